"""What is served over HTTP."""

import json
import re

from homeassistant.components.frontend import DATA_EXTRA_MODULE_URL
from homeassistant.setup import async_setup_component
import pytest

from custom_components.grocery_agent.frontend.websocket.dishes import PICTURES_URL
from custom_components.grocery_agent.locale import ENGLISH, FOLDER, LANGUAGES


@pytest.fixture
async def served(new_home):
    assert await async_setup_component(new_home.hass, "frontend", {})
    new_home.write_recipe("soups/crème #1", "1 leek")
    new_home.write("recipes/soups/crème #1.jpg", "pixels")
    new_home.write_recipe("plain", "1 leek")
    new_home.write_recipe("linked", "1 leek")
    new_home.write("../secrets.yaml", "password: secret")
    (new_home.folder / "recipes/linked.jpg").symlink_to(new_home.folder / "../secrets.yaml")
    await new_home.set_up()
    return new_home


async def test_every_module_has_the_version_in_its_path(served, hass_client_no_auth):
    (url,) = served.hass.data[DATA_EXTRA_MODULE_URL].urls
    client = await hass_client_no_auth()
    response = await client.get(url.replace("index.js", "kit/dom.js"))
    assert response.status == 200
    assert "max-age" in response.headers["Cache-Control"]
    assert (await client.get("/grocery_agent/kit/dom.js")).status == 404


@pytest.mark.parametrize(
    ("tag", "language", "save"),
    [("nl", "nl", "Opslaan"), ("de-CH", "de", "Speichern"), ("tlh", "en", "Save"), ("starters", "en", "Save")],
)
async def test_texts_come_in_the_users_language_or_else_in_english(served, hass_client_no_auth, tag, language, save):
    (url,) = served.hass.data[DATA_EXTRA_MODULE_URL].urls
    response = await (await hass_client_no_auth()).get(url.replace("index.js", f"texts/{tag}"))
    assert (await response.json())["common"]["save"] == save
    assert response.headers["Content-Language"] == language
    assert "max-age" in response.headers["Cache-Control"]


def placeholders(language):
    return {
        (section, key): set(re.findall(r"{(\w+)}", text["other"] if isinstance(text, dict) else text))
        for section, texts in json.loads((FOLDER / language / "cards.json").read_bytes()).items()
        for key, text in texts.items()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_text_with_the_same_values(language):
    assert placeholders(language) == placeholders(ENGLISH)


async def test_a_picture_needs_a_login(served, hass_client, hass_client_no_auth, hass_read_only_access_token):
    url = f"{PICTURES_URL}/soups/cr%C3%A8me%20%231"
    assert await (await (await hass_client(hass_read_only_access_token)).get(url)).text() == "pixels"
    assert (await (await hass_client_no_auth()).get(url)).status == 401


async def test_nothing_but_a_recipes_picture_is_served(served, hass_client):
    client = await hass_client()
    for name in ("plain", "plain.md", "linked", "unknown"):
        assert (await client.get(f"{PICTURES_URL}/{name}")).status == 404
