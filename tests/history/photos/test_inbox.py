"""The ways in, and what happens to a photo that cannot be read."""

import asyncio
from base64 import b64decode
from dataclasses import replace
import errno
from pathlib import Path

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.util import dt as dt_util
import pytest

from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.history.photos import inbox as photo_inbox
from custom_components.grocery_agent.history.photos.folder import InboxFile
from custom_components.grocery_agent.limits import MAX_PHOTO_BYTES
from tests.models.server import answer, fails, says

from .conftest import Album
from .samples import picture, receipt

OTHER = answer({"kind": "other"})
PDF = b"%PDF-1.4\n1 0 obj\n<<>>\nendobj\n%%EOF\n"


@pytest.fixture(autouse=True)
def files_follow_the_test_clock(monkeypatch):
    """Nothing can set the time of a file's last change, so its time of modification stands in."""
    look = InboxFile.at
    monkeypatch.setattr(InboxFile, "at", lambda path: replace(arrival := look(path), changed=arrival.modified))


async def test_a_pile_is_read_a_few_at_a_time(album):
    album.server.always = OTHER
    for number in range(7):
        album.drop(f"{number}.jpg")
    for left in (4, 1, 0):
        await album.wait(minutes=1)
        assert (await album.home.act("get_photos"))["waiting"] == len(album.files("inbox")) == left
    assert len(album.files("other")) == 7


async def test_placeholders_and_half_synced_files_wait(album, tmp_path):
    whole = picture((600, 800))
    for name in (".a.jpg.icloud", ".syncthing.b.jpg", "c.jpg.part", "~d.jpg", ".stversions/e.jpg", "@eaDir/f.jpg"):
        album.drop(name)
    album.drop("empty.jpg", b"")
    (tmp_path / "private.jpg").write_bytes(whole)
    (album.folder / "inbox/link.jpg").symlink_to(tmp_path / "private.jpg")
    half = whole[: len(whole) // 2]
    for content in (half, half.ljust(len(whole), b"\0")):
        album.drop("slow.jpg", content)
        await album.wait(minutes=1)
        assert (album.server.requests, await album.photos()) == ([], [])

    album.drop("slow.jpg", whole)
    album.server.always = OTHER
    await album.wait(minutes=1)
    assert (len(album.server.requests), len(album.files("other")), len(album.files("inbox"))) == (1, 1, 8)


async def test_a_file_that_changes_while_it_is_read_is_not_filed_unseen(album):
    def rewrite(_):
        album.drop(content=picture((300, 300)))
        return OTHER

    await album.read(rewrite)
    assert album.files("inbox") == ["photo.jpg"]


async def test_a_corrupt_or_huge_file_stays_with_its_reason_and_holds_up_no_other(album):
    album.drop("a.jpg", b"not a picture")
    with album.drop("b.jpg").open("r+b") as file:
        file.truncate(MAX_PHOTO_BYTES + 1)
    album.drop("c.jpg")
    album.server.always = answer(receipt())
    await album.wait(minutes=11)
    await album.wait(days=2)

    photos = {photo["file"]: photo for photo in await album.photos()}
    assert "damaged" in photos["photos/inbox/a.jpg"]["note"]
    assert "32 MiB" in photos["photos/inbox/b.jpg"]["note"]
    assert (len(album.server.requests), len(album.home.ledger())) == (1, 1)
    assert any("2 photos in the inbox" in note for note in (await album.home.act("plan_week"))["notes"])

    await album.home.act("undo_photo", photo=photos["photos/inbox/a.jpg"]["photo"])
    (album.folder / "inbox/b.jpg").unlink()
    assert (album.files("inbox"), len(album.files("other"))) == ([], 1)
    assert "failed" not in [photo["status"] for photo in await album.photos()]


@pytest.mark.parametrize(
    ("step", "reason", "requests_a_try"),
    [
        (fails(529), "Overloaded", 3),
        (fails(429), "too many requests", 3),
        (fails(401), "API key", 1),
        (says("", "refusal"), "declined", 2),
        (says("{", "max_tokens"), "cut off", 2),
        (answer({"kind": 7}), "could not be used", 2),
    ],
)
async def test_a_failing_photo_is_tried_five_times(album, step, reason, requests_a_try):
    album.server.always = step
    album.drop()
    await album.wait(minutes=1)
    await album.wait(minutes=1)
    [photo] = await album.photos()
    assert (photo["status"], photo["will_retry"], len(album.server.requests)) == ("failed", True, requests_a_try)
    assert reason in photo["note"]

    for _ in range(6):
        await album.wait(days=1)
    assert (len(album.server.requests), album.files("inbox")) == (5 * requests_a_try, ["photo.jpg"])
    assert not (await album.photos())[0]["will_retry"]

    album.server.always = answer(receipt())
    await album.home.act("read_photo", file=photo["file"])
    assert [photo["status"] for photo in await album.photos()] == ["counted"]


async def test_an_outage_costs_one_try_and_new_settings_end_it(album):
    album.server.always = fails(401)
    for number in range(3):
        album.drop(f"{number}.jpg")
    await album.wait(minutes=1)
    await album.wait(minutes=1)
    assert len(album.server.requests) == 1
    album.server.always = OTHER
    await album.home.restart()
    await album.wait(minutes=1)
    assert album.files("inbox") == []


@pytest.mark.parametrize(("step", "requests"), [(fails(401), 4), (fails(400), 10)])
async def test_a_model_that_fails_on_every_photo_is_asked_ever_less_often(album, step, requests):
    album.server.always = step
    for number in range(12):
        album.drop(f"{number}.jpg")
    for minutes in (1, 1, 5, 5, 60, 60, 360, 360):
        await album.wait(minutes=minutes)
    assert len(album.server.requests) == requests
    assert all(photo["will_retry"] for photo in await album.photos())


async def test_new_settings_give_new_tries_after_wrong_answers(album):
    with pytest.raises(HomeAssistantError):
        await album.read({"kind": 7}, {"kind": 7})
    album.server.always = OTHER
    await album.home.restart()
    await album.wait(minutes=1)
    assert album.files("inbox") == []


async def test_a_placeholder_that_cannot_be_opened_yet_is_read_later(album, monkeypatch):
    placeholder, read_bytes = album.drop(), Path.read_bytes

    def not_fetched(path):
        if path == placeholder:
            raise OSError(errno.EIO, "Input/output error")
        return read_bytes(path)

    album.server.always = answer(receipt())
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", not_fetched)
        await album.wait(minutes=1)
        assert [(photo["status"], photo["will_retry"]) for photo in await album.photos()] == [("failed", True)]
    await album.wait(minutes=6)
    assert [photo["status"] for photo in await album.photos()] == ["counted"]


async def test_the_daily_cap_leaves_the_rest_for_tomorrow(dated_home, model_server):
    await dated_home.hass.config.async_update(language="nl")
    await dated_home.set_up(starters=False, subentries=[model_server.subentry(daily_calls=1)])
    album, model_server.always = Album(dated_home, model_server), OTHER
    album.drop("a.jpg")
    album.drop("b.jpg")
    photos = (await dated_home.act("read_photo"))["photos"]
    assert "van vandaag zijn op" in photos[1]["note"]
    await album.wait(hours=13)
    assert album.files("inbox") == ["b.jpg"]
    await album.wait(hours=2)
    assert album.files("inbox") == []


async def test_planning_does_not_wait_for_ever_and_a_reload_ends_the_reading(album, monkeypatch):
    # On a frozen clock, only a time in the past ever comes.
    monkeypatch.setattr(photo_inbox, "PLANNING_SECONDS", -1)
    asked, released = asyncio.Event(), asyncio.Event()

    async def slowly(_):
        asked.set()
        await released.wait()
        return answer(receipt())

    album.server.always = slowly
    album.drop()
    assert any("One photo" in note for note in (await album.home.act("plan_week"))["notes"])
    await asked.wait()
    await album.home.restart()
    released.set()
    await album.wait(minutes=1)
    assert len(album.home.ledger()) == 1


async def test_a_folder_that_cannot_be_used_is_reported_once(album, caplog):
    caplog.set_level("INFO", f"custom_components.{DOMAIN}")
    (album.folder / "other").write_text("A file is in the way")
    album.server.always = OTHER
    album.drop()
    await album.wait(minutes=1)
    await album.wait(minutes=1)
    assert caplog.text.count("Could not work through the photo inbox") == 1
    assert any("photo inbox" in note for note in (await album.home.act("plan_week"))["notes"])
    assert (len(album.server.requests), album.files("inbox")) == (1, ["photo.jpg"])


async def test_a_pdf_goes_to_claude_as_a_document(album):
    assert (await album.read(receipt(), name="bon.pdf", content=PDF))["file"].endswith(".pdf")
    assert album.server.requests[0]["messages"][0]["content"][0]["type"] == "document"


async def test_a_pdf_is_not_sent_to_a_model_that_would_drop_it(dated_home, model_server):
    model_server.ollama = True
    await dated_home.set_up(starters=False, subentries=[model_server.subentry()])
    with pytest.raises(ServiceValidationError, match="does not read PDFs"):
        await Album(dated_home, model_server).read(name="bon.pdf", content=PDF)
    assert model_server.requests == []


async def test_a_file_elsewhere_is_copied_once_however_often_it_fails(album, tmp_path):
    media = tmp_path / "media"
    media.mkdir()
    album.home.hass.config.allowlist_external_dirs = {str(media)}
    (source := media / "bon.png").write_bytes(picture(file_format="PNG"))
    album.drop("bon.png", b"another file of that name")
    for _ in range(2):
        with pytest.raises(HomeAssistantError):
            await album.home.act("read_photo", file=str(source))
    assert album.files("inbox") == ["bon-2.png", "bon.png"]
    assert source.exists()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"file": "../secret.jpg"}, "secret.jpg"),
        ({"file": "photos/../../secret.jpg"}, "secret.jpg"),
        ({"file": "{config}/secret.jpg"}, "secret.jpg"),
        ({"file": "rules.yaml"}, "is no JPEG"),
        ({"file": "missing.jpg"}, "missing.jpg"),
        ({"file": "empty.jpg"}, "incomplete"),
        ({"upload": "unknown"}, "upload is gone"),
    ],
)
async def test_only_the_households_photos_can_be_named(album, tmp_path, fields, message):
    (tmp_path / "secret.jpg").write_bytes(picture())
    album.home.write("empty.jpg", "")
    with pytest.raises(ServiceValidationError, match=message):
        await album.home.act("read_photo", **{key: value.format(config=tmp_path) for key, value in fields.items()})
    assert (album.server.requests, album.files("inbox")) == ([], [])


async def test_an_upload_is_read_and_shown_again_without_its_notes(new_home, model_server, upload, hass_ws_client):
    await new_home.set_up(starters=False, subentries=[model_server.subentry()])
    model_server.always = answer(receipt(date=dt_util.now().date().isoformat()))
    file_id = await upload("photo.jpg", picture(comment="Home address"))
    [photo] = (await new_home.act("read_photo", upload=file_id))["photos"]

    client = await hass_ws_client()
    await client.send_json_auto_id({"type": "grocery_agent/photos"})
    assert (await client.receive_json())["result"] == {"photos": [photo], "waiting": 0, "has_model": True}
    await client.send_json_auto_id({"type": "grocery_agent/photo_preview", "photo": photo["photo"]})
    shown = b64decode((await client.receive_json())["result"].removeprefix("data:image/jpeg;base64,"))
    assert shown.startswith(b"\xff\xd8")
    assert b"Home address" not in shown


async def test_without_a_model_the_inbox_is_left_alone(home, model_server):
    album = Album(home, model_server)
    assert not album.folder.exists()
    album.drop()
    await album.wait(minutes=5)
    assert (await home.act("plan_week"))["status"] == "filled"
    with pytest.raises(ServiceValidationError, match="needs a model"):
        await home.act("read_photo")
    assert (album.files("inbox"), await album.photos()) == (["photo.jpg"], [])
