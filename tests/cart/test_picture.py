"""The shopping list as a picture."""

from datetime import timedelta
from io import BytesIO

from homeassistant.components.image import async_get_image
from hypothesis import given, settings, strategies as st
from PIL import Image
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.grocery_agent.cart.picture.canvas import Face, font_of, printable, wrap
from custom_components.grocery_agent.cart.picture.drawing import draw_picture
from custom_components.grocery_agent.cart.picture.export import picture_contents, picture_of
from custom_components.grocery_agent.cart.picture.picture import Picture, Row, Section
from custom_components.grocery_agent.food.vocabulary.food import Aisle
from tests.fridge import FRIDGE, FridgeList
from tests.home import BUILT_IN
from tests.phone import Phone
from tests.shops.picnic.conftest import new_shopper, picnic, shopper  # noqa: F401

ENTITY = "image.grocery_agent_shopping_list"
FONT = font_of(Face.TEXT, 40)


async def shown(home):
    return Image.open(BytesIO((await async_get_image(home.hass, ENTITY)).content))


def words(home):
    snapshot = home.entry.runtime_data.coordinator.snapshot
    return picture_of(picture_contents(snapshot), snapshot)


async def pass_time(home, **duration):
    home.freezer.tick(timedelta(**duration))
    async_fire_time_changed(home.hass)
    await home.rest()


def drawn(*counts):
    sections = tuple(
        Section(aisle, "Aisle", (Row("Thing", "1 kg"),) * count) for aisle, count in zip(Aisle, counts, strict=False)
    )
    texts = dict.fromkeys(("date", "greeting", "summary", "menu_title", "footer"), "Words")
    return Image.open(BytesIO(draw_picture(Picture(sections=sections, dinners=(), **texts))))


async def test_it_lists_the_open_lines_by_aisle(home):
    await home.act("add_items_to_cart", text="1400 g rice, 3 onions, 1 l milk")
    await home.call("todo.add_item", BUILT_IN, item="Qwertz", description="the big one, " * 9)
    await home.tick("Milk")
    picture = words(home)
    assert (picture.date, picture.greeting) == ("7 January 2027", "Happy Thursday!")
    assert [(section.aisle, section.rows) for section in picture.sections] == [
        (Aisle.VEGETABLES, (Row("Onions", "3"),)),
        (Aisle.GRAINS, (Row("Rice", "1.4 kg"),)),
        (Aisle.OTHER, (Row("Qwertz", "the big one, " * 9),)),
    ]
    assert (await shown(home)).format == "PNG"


async def test_it_grows_with_the_list_and_changes_state_only_with_it(home):
    empty, state = await shown(home), home.entity("image.shopping_list").state
    await pass_time(home, seconds=5)
    await home.act("get_stock")
    assert home.entity("image.shopping_list").state == state
    plan = await home.act("plan_week")
    full = await shown(home)
    assert home.entity("image.shopping_list").state != state
    assert (full.width, full.height > empty.height + 70 * 18) == (1080, True)
    assert [row.name for row in words(home).dinners] == [dinner["title"] for dinner in plan["dinners"]]


@pytest.mark.parametrize("counts", [(80,), (40, 40), (2, 76, 2), (4,) * 20, (39, 2, 39)])
def test_a_long_list_is_set_in_two_even_columns(counts):
    assert drawn(*counts).height < 700 + 66 * 44 + 60 * len(counts)
    assert drawn(*counts).height > 66 * 40


def test_accents_are_drawn_and_other_scripts_spelled_out():
    assert printable("Cre\u0300me fraîche, Żurek, ½ Maß, 2 €, чай", FONT) == "Crème fraîche, Żurek, ½ Maß, 2 €, чай"
    assert printable("दूध 🥛\n\x00", FONT) == "duudh"


@given(st.text(max_size=120) | st.text("Wi -", max_size=120))
@settings(derandomize=True, deadline=None, max_examples=60)
def test_no_line_is_ever_too_wide(text):
    lines = wrap(text, FONT, 200, 3)
    assert len(lines) <= 3
    assert all(FONT.getlength(line) <= 200 for line in lines)


def test_a_long_name_loses_nothing():
    assert "".join(wrap("Kürbiskernölvinaigrette bio", FONT, 250, 4)).replace("-", "") == "Kürbiskernölvinaigrette bio"


@pytest.mark.parametrize("wanted", [True, False])
async def test_a_dated_copy_outlasts_the_shopping(dated_home, wanted):
    home = dated_home
    await home.set_up(starters=False, options={"picture_copy": wanted})
    await home.act("add_items_to_cart", text="3 onions, 1 l milk")
    await pass_time(home, seconds=11)
    png = (await async_get_image(home.hass, ENTITY)).content
    await home.tick("Milk")
    await home.restart()
    await pass_time(home, seconds=11)
    copies = {path.name: path.read_bytes() for path in home.folder.glob("photos/lists/*")}
    assert copies == ({"2027-01-07-shopping-list.png": png} if wanted else {})


async def test_with_a_shop_for_a_cart_it_shows_the_plan(shopper, dated_home):  # noqa: F811
    plan = await dated_home.act("plan_week")
    await dated_home.call("todo.add_item", BUILT_IN, item="Stamps")
    in_cart = [item["name"] for item in plan["items"] if item["status"] != "unavailable"]
    assert in_cart
    assert {row.name for section in words(dated_home).sections for row in section.rows} == {*in_cart, "Stamps"}
    shopper.check_out()
    await dated_home.act("restock")
    assert [row.name for section in words(dated_home).sections for row in section.rows] == ["Stamps"]


async def test_it_is_unavailable_while_its_list_is(dated_home):
    (await FridgeList().hang_up(dated_home.hass)).go_down()
    await dated_home.set_up(starters=False, options={"cart": FRIDGE})
    await dated_home.act("get_stock")
    assert dated_home.entity("image.shopping_list").state == "unavailable"


async def test_a_copy_that_cannot_be_written_is_logged(dated_home, caplog):
    await dated_home.set_up(starters=False, options={"picture_copy": True})
    dated_home.write("photos", "A file is in the way")
    await dated_home.act("add_items_to_cart", text="3 onions")
    await pass_time(dated_home, seconds=11)
    assert "Could not keep a copy" in caplog.text


async def test_it_is_not_served_without_a_login(new_home, hass_client, hass_client_no_auth):
    await new_home.set_up(starters=False)
    assert (await (await hass_client_no_auth()).get(f"/api/image_proxy/{ENTITY}")).status in {401, 403}
    assert (await (await hass_client()).get(f"/api/image_proxy/{ENTITY}")).content_type == "image/png"


@pytest.mark.parametrize("text", ["3 onions", None])
async def test_the_blueprint_sends_it_on_friday_morning(home, aioclient_mock, hass_admin_user, text):
    phone = Phone(home.hass, aioclient_mock)
    await phone.register(hass_admin_user)
    await phone.automate("shopping_list_picture", restock=True)
    if text:
        await home.act("add_items_to_cart", text=text)
    await pass_time(home, hours=21)
    assert phone.notifications == []
    await pass_time(home, hours=1)
    await pass_time(home, days=1)
    assert [sent["data"]["image"] for sent in phone.notifications] == ([f"/api/image_proxy/{ENTITY}"] if text else [])
    await home.call("automation.turn_off", "all")
