"""What a photo of a plate takes from the cupboard."""

from datetime import date

from PIL import ExifTags, Image
import pytest

from .samples import line, meal, picture, receipt


async def test_a_meal_lowers_what_is_on_hand(album):
    await album.read(receipt(line("Rice", 2, size="1 kg")))
    before = (await album.stock())["rice"]["on_hand"]
    photo = await album.read(meal(rice="600 g", eggs="2"))
    assert (photo["status"], photo["date"], len(album.files("meals"))) == ("counted", "2027-01-07", 1)
    assert (await album.stock())["rice"]["on_hand"] <= min(before - 100, 400)


async def test_only_known_foods_in_likely_amounts_count(album):
    photo = await album.read(meal(rice="40 kg", eggs="2", egg="3", salt="5 g", mystery="100 g", peas="some"))
    assert [(item["food"], item["quantity"], item["unit"]) for item in photo["items"]] == [("egg", 2, "count")]
    assert (await album.read(meal("Takeaway pizza")))["status"] == "ignored"


@pytest.mark.parametrize(
    ("seen", "status"),
    [
        (meal(planned=True, chickpeas="200 g"), "planned"),
        (meal(lentils="200 g", rice="150 g", coriander="5 g"), "planned"),
        (meal(eggs="2", bread="80 g", onion="1"), "counted"),
    ],
)
async def test_a_planned_dinner_is_not_counted_twice(album, seen, status):
    album.home.write_recipe("dal", "250 g red lentils", "300 g basmati rice", "1 onion")
    plan = await album.home.act("plan_week", days=1, dinners=1)
    assert plan["dinners"][0]["date"] == "2027-01-07"
    assert (await album.read(seen))["status"] == status
    assert len(album.home.ledger()) == (status == "counted")
    assert '["Dal"]' in album.server.requests[0]["messages"][0]["content"][-1]["text"]


async def test_a_model_cannot_call_a_meal_planned_when_none_is(album):
    assert (await album.read(meal(planned=True, eggs="2")))["status"] == "counted"


async def test_two_photos_of_one_plate_count_once(album):
    await album.read(meal(rice="200 g", eggs="2"))
    assert (await album.read(meal("Egg rice", rice="150 g", eggs="1")))["status"] == "duplicate"
    assert (await album.read(meal(pasta="200 g", eggs="2")))["status"] == "counted"


@pytest.mark.parametrize(("noted", "day"), [("2027:01:04", 4), ("1980:01:01", 7), ("2031:01:01", 7), ("    :  :  ", 7)])
async def test_a_meal_has_the_day_of_its_photo(album, noted, day):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"{noted} 19:00:00"
    photo = await album.read(meal(eggs="2"), content=picture(exif=exif))
    assert photo["date"] == date(2027, 1, day).isoformat()
