"""The shops card, with a second Chromium at work in the stand-in shops."""

from contextlib import AsyncExitStack

from playwright.async_api import expect
import pytest

from demo.browser_shops import async_connect
from demo.instance import Instance
from demo.stand_ins.browser.stand_in import StandIn

from .tablet import PHONE, press

CARDS = [{"type": "custom:grocery-agent-shops"}]


@pytest.fixture
def new_instance(socket_enabled, tmp_path):
    return Instance(tmp_path, country="IN", currency="INR")


async def test_from_a_comparison_to_a_cart(instance, tablets):
    tablet = await tablets.open(cards=CARDS)
    card = tablet.card("shops")
    await expect(card).to_contain_text("No shop with prices")
    blinkit, zepto = StandIn("blinkit"), StandIn("zepto")
    zepto.product("Khet Cashews").stock = 0
    blinkit.product("Khet Cashews").name = "<b>Khet</b> Cashews"
    async with AsyncExitStack() as stack:
        for shop in (blinkit, zepto):
            await async_connect(instance, shop, stack)
        at_blinkit = card.get_by_role("region", name="Blinkit")

        await card.get_by_role("textbox").fill("100 g cashews, 200 g paneer")
        await press(card, "Compare")
        await expect(card).to_contain_text("Blinkit has the most of the list: 2 of the 2 items.", timeout=60_000)
        await expect(card).to_contain_text("Missing: Cashews")
        await expect(card.locator(".best dl")).to_contain_text("Handling charge₹9.00")
        assert await tablet.faults() == []

        await press(at_blinkit, "Show the browser")
        blinkit.answering.clear()
        await press(card, "Send to Blinkit")
        await expect(at_blinkit.get_by_role("progressbar", name="Filling the cart")).to_be_visible()
        blinkit.answering.set()
        await expect(at_blinkit).to_contain_text("1 × <b>Khet</b> Cashews")
        await expect(at_blinkit.get_by_role("link", name="Open in Blinkit")).to_have_attribute(
            "href", f"{blinkit.url}/bln/2", timeout=60_000
        )
        await expect(at_blinkit.locator("dd.sum")).to_have_text(f"₹{blinkit.bill()['total']}.00")
        await expect(card.get_by_role("button", name="Sent to Blinkit")).to_be_disabled()
        await expect(at_blinkit.locator("img")).to_have_js_property("naturalWidth", 1200)
        assert (blinkit.cart.total(), zepto.holding()) == (2, {})

        await press(at_blinkit, "I ordered this")
        await expect(card.get_by_role("status")).to_contain_text("2 products are on record", timeout=60_000)
        assert blinkit.holding() == {}

        zepto.troubles = {"wall": "login"}
        await instance.act("add_items_to_cart", text="milk", shop="zepto")
        phone = await tablets.open(cards=CARDS, size=PHONE, dark=True, language="de")
        await expect(phone.card("shops").get_by_role("alert")).to_contain_text("asks for a login")
        await phone.card("shops").locator("summary").last.tap()
        assert await phone.faults() == []
