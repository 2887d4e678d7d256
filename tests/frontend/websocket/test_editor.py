"""A photo of a page, as a draft for the editor."""

import pytest

from tests.history.photos.samples import picture
from tests.models.server import answer

from .conftest import Page

SOUP = {"title": "Leek soup", "servings": "2", "time": None, "ingredients": ["3 leeks"], "steps": ["Simmer."]}


@pytest.fixture
def read_photo(new_home, upload, hass_ws_client):
    """Set the household up with some models, upload a photo, and return the reply to it."""

    async def run(*subentries):
        await new_home.set_up(subentries=subentries)
        photo = await upload("photo.jpg", picture())
        return await Page(await hass_ws_client(new_home.hass)).send("recipe_from_photo", upload=photo)

    return run


async def test_null_steps_still_make_a_draft_and_nothing_is_saved(new_home, read_photo, model_server):
    model_server.script.append(answer(SOUP | {"steps": None}))
    text = (await read_photo(model_server.subentry()))["result"]["text"]
    assert "title: Leek soup" in text
    assert "- 3 leeks" in text
    assert not (new_home.folder / "recipes/leek-soup.md").exists()


@pytest.mark.parametrize("steps", [None, ["Simmer."]])
async def test_null_ingredients_are_no_recipe(read_photo, model_server, steps):
    model_server.script.append(answer(SOUP | {"ingredients": None, "steps": steps}))
    assert (await read_photo(model_server.subentry()))["error"]["translation_key"] == "no_recipe_in_photo"


async def test_a_photo_needs_a_model(read_photo):
    assert (await read_photo())["error"]["translation_key"] == "no_model"
