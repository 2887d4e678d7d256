"""From a photo to the plan through a real AI Task entity."""

from base64 import b64decode
import tempfile

from homeassistant.components import media_source
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
import pytest

from tests.models.server import answer, fails, says
from tests.models.task import add_task_entity

from .conftest import Album
from .samples import picture, receipt


@pytest.fixture
async def album(dated_home, model_server, monkeypatch):
    entity_id = await add_task_entity(dated_home.hass, model_server, monkeypatch)
    data = {"entity_id": er.async_get(dated_home.hass).async_get(entity_id).id, "daily_calls": 9}
    subentry = {"subentry_type": "ai_task", "title": "Task", "unique_id": None, "data": data}
    await dated_home.set_up(starters=False, subentries=[subentry])
    return Album(dated_home, model_server)


async def test_a_receipt_reaches_the_plan_and_leaves_no_copy(album, monkeypatch, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    home = album.home
    home.write_recipe("pilaf", "300 g basmati rice", "2 onions")
    album.drop(content=picture((600, 2400), comment="Home address"))
    album.server.script.append(answer(receipt()))

    foods = [item["food"] for item in (await home.act("plan_week", dinners=1))["items"]]

    assert ("onion" in foods, "basmati rice" in foods) == (True, False)
    [request] = album.server.requests
    images = [b64decode(block["source"]["data"]) for block in request["messages"][0]["content"] if "source" in block]
    assert [b"Home address" in image for image in images] == [False, False]
    assert home.entity("sensor.model_calls").state == "1"
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("step", [fails(400), says("", "refusal"), says("{", "max_tokens"), answer({"kind": "cat"})])
async def test_a_failure_leaves_the_photo_in_the_inbox(album, step):
    with pytest.raises(HomeAssistantError):
        await album.read(step, step)
    assert ((await album.photos())[0]["status"], album.files("inbox")) == ("failed", ["photo.jpg"])


async def test_an_entity_that_is_gone_is_reported(album):
    hass = album.home.hass
    await hass.config_entries.async_unload(hass.config_entries.async_entries("anthropic")[0].entry_id)
    with pytest.raises(HomeAssistantError, match="cannot be reached"):
        await album.read()


async def test_the_media_source_gives_nothing_away(album):
    await album.read(receipt(), name="bon.pdf", content=b"%PDF-1.4 %%EOF")
    assert (await media_source.async_browse_media(album.home.hass, "media-source://grocery_agent")).children == []
    with pytest.raises(media_source.Unresolvable):
        await media_source.async_resolve_media(album.home.hass, "media-source://grocery_agent/rules.yaml", None)


async def test_an_error_pauses_the_inbox_and_one_bad_photo_holds_up_no_other(album):
    for number in range(4):
        album.drop(f"{number}.jpg")
    album.server.script.append(fails(400))
    album.server.always = answer({"kind": "other"})
    for _ in range(2):
        await album.wait(minutes=1)
    assert len(album.server.requests) == 1
    await album.wait(minutes=5)
    assert album.files("inbox") == ["0.jpg"]
