"""The guards. The `shops` fixture fails any test in which a pay button is pressed or an order is sent."""

import asyncio

from homeassistant.helpers import issue_registry as ir
import pytest
from yarl import URL

from custom_components.grocery_agent.cart.failures import FailureLog
from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.shops.browser.driver.guard import Press, Target, may_press, may_request
from custom_components.grocery_agent.shops.browser.driver.tab import Tab
from custom_components.grocery_agent.shops.browser.site import load_site

from .conftest import IMPATIENT, add, statuses


@pytest.mark.parametrize(
    ("troubles", "says"),
    [
        ({"wall": "login"}, "asks for a login"),
        ({"wall": "challenge"}, "checks for a human visitor"),
        ({"status": "429"}, "checks for a human visitor"),
        ({"refusesHeadless": True}, "Start it without --headless"),
        ({"wall": "address"}, "asks where to deliver"),
        ({"overlay": "stuck"}, "does not know"),
        ({"redirect": "/checkout"}, "does not know"),
    ],
    ids=str,
)
async def test_it_stops_and_tells_the_household(start, blinkit, troubles, says):
    home = await start(IMPATIENT if "overlay" in troubles else "")
    blinkit.troubles = troubles

    result = await add(home, blinkit, "garlic, ginger")

    assert statuses(result) == ["failed", "failed"]
    assert says in result["items"][0]["remark"]
    assert blinkit.pages == 1
    issue = ir.async_get(home.hass).async_get_issue(DOMAIN, "browser_shop_blinkit")
    assert says in issue.translation_placeholders["cause"]


@pytest.mark.parametrize(("wall", "says"), [("unknown", "does not know"), ("closed", "Store is closed")])
async def test_a_stop_in_the_middle_leaves_a_plan_that_can_be_confirmed_again(start, zepto, wall, says):
    home = await start("[seconds]\npage = 1.5\n", cart="zepto")
    home.write_recipe("paste", "100 g garlic", "100 g ginger")
    zepto.on_write = lambda: zepto.troubles.update(wall=wall)

    plan = await home.act("plan_week", dinners=1)
    assert (plan["status"], statuses(plan)) == ("incomplete", ["added", "failed"])

    zepto.troubles, zepto.on_write = {}, lambda: None
    assert (await home.act("confirm_plan"))["status"] == "filled"
    assert zepto.holding() == {"Garlic 100 g": 1, "Ginger 100 g": 1}
    assert not ir.async_get(home.hass).async_get_issue(DOMAIN, "browser_shop_zepto")


async def test_it_stays_on_the_shops_site(start, blinkit, zepto):
    home = await start()
    blinkit.troubles = {"redirect": zepto.url}

    assert statuses(await add(home, blinkit, "garlic")) == ["failed"]
    assert zepto.pages == 0


@pytest.mark.parametrize("tag", ["button", "div"])
async def test_an_add_label_inside_a_pay_button_is_not_pressed(start, shop, tag):
    home = await start()
    shop.troubles = {"addPays": tag}

    [item] = (await add(home, shop, "garlic"))["items"]

    assert item["status"] == "failed"
    assert "was not made" in item["remark"]


async def test_a_description_cannot_point_a_control_at_the_pay_button(start, blinkit):
    home = await start('[selectors]\nnever = ""\ncart_button = "footer button"\n')

    [item] = (await add(home, blinkit, "garlic"))["items"]

    assert "would have hit something else: “Pay Now”" in item["remark"]


async def test_a_page_that_asks_to_order_is_refused(start, zepto):
    home = await start()
    zepto.troubles = {"pushy": True}

    assert statuses(await add(home, zepto, "100 g garlic")) == ["added"]


async def test_a_share_link_to_somewhere_else_is_not_passed_on(start, blinkit):
    home = await start()
    blinkit.troubles = {"link": "javascript:alert(1)"}

    assert (await add(home, blinkit, "garlic"))["cart"]["share_link"] is None


async def test_a_click_that_lands_elsewhere_than_was_checked_reaches_nothing(new_home, zepto, chromium):
    new_home.write("sites/zepto.toml", zepto.description())
    site = load_site("zepto", new_home.folder, ENGLISH)
    zepto.scrambled = True
    tab = await Tab.async_open(new_home.hass, URL(chromium), site, FailureLog("zepto"))
    try:
        await tab.async_go(site.url("search", term="garlic"))
        while not zepto.layout:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        page = await tab.async_call("read", {"selectors": site.selectors, "words": site.words}, ["garlic"])
        aimed = await tab.async_call("aim", page["cards"][0]["add"], None, "")

        await tab.async_click(**zepto.layout["pay"])
        assert await tab.async_call("landed") is False
        await tab.async_click(aimed["x"], aimed["y"])
        assert await tab.async_call("landed") is True
    finally:
        await tab.async_close()


def target(text, hint="", enclosing="", fenced=False):
    return Target(x=0, y=0, text=text, hint=hint, enclosing=enclosing, fenced=fenced)


@pytest.mark.parametrize("press", Press)
@pytest.mark.parametrize(
    "words",
    ["Proceed", "Proceed to Pay", "Pay Now", "Place Order", "Click to Pay ₹108", "Add & pay", "Remove Items", "₹108"],
)
def test_nothing_passes_for_a_button_that_buys(press, words):
    assert not may_press(press, target(words))
    if words not in ("Remove Items", "₹108"):
        assert not may_press(press, target("", hint=words))
        assert not may_press(press, target("+", enclosing=words))


@pytest.mark.parametrize(
    ("press", "control"),
    [
        (Press.ADD, target("ADD")),
        (Press.ADD, target("+", hint="Add to cart")),
        (Press.PLUS, target("", hint="Increase quantity by 1")),
        (Press.CART, target("3 items ₹1,120")),
        (Press.SHARE, target("Share")),
        (Press.CLOSE, target("", hint="Close")),
    ],
)
def test_the_six_controls_pass_unless_fenced(press, control):
    assert may_press(press, control)
    assert not may_press(press, target(control.text, control.hint, fenced=True))


@pytest.mark.parametrize(
    ("method", "url", "is_page", "allowed"),
    [
        ("GET", "https://zepto.com/search?query=pay+order", True, True),
        ("GET", "https://www.zepto.com/pn/papaya/pvid/1", True, True),
        ("GET", "https://www.zepto.com/checkout", True, False),
        ("GET", "https://www.zepto.com.example/", True, False),
        ("GET", "http://www.zepto.com/", True, False),
        ("GET", "https://cdn.example/payment.js", False, True),
        ("POST", "https://api.example/v3/order/", False, False),
        ("POST", "https://api.example/placeOrder", False, False),
        ("POST", "https://payments.example/start", False, False),
        ("POST", "https://www.zepto.com/api/create_order", False, False),
    ],
)
def test_requests(tmp_path, method, url, is_page, allowed):
    assert may_request(load_site("zepto", tmp_path, ENGLISH), URL(url), method=method, is_page=is_page) is allowed


async def test_a_stop_is_told_in_the_households_language(new_home, start, zepto):
    await new_home.hass.config.async_update(language="de")
    home = await start()
    zepto.troubles = {"wall": "login"}

    comparison = await home.act("compare_shops", text="Knoblauch", fees=False)

    issue = ir.async_get(home.hass).async_get_issue(DOMAIN, "browser_shop_zepto")
    assert comparison["shops"][1]["error"] == issue.translation_placeholders["cause"]
    assert "verlangt eine Anmeldung" in comparison["shops"][1]["error"]
