"""Pages that Picnic has moved, and the evidence that a failure leaves."""

from datetime import timedelta
import json
import logging

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.diagnostics import async_get_config_entry_diagnostics
from custom_components.grocery_agent.shops.picnic.api.moving_page import LOOK_AGAIN_AFTER
from demo.stand_ins.picnic.server import EMAIL, TOKEN, USER_ID, Fault

from .shopper import DEVICE, OWN_LOGIN, WEEK, items

SEARCH, NEWER_SEARCH = "search-page-results", "search-page-root-content"
PROMOTIONS, NEWER_PROMOTIONS = "promo-page-all-promos-redirect", "promo-page-root"


def repairs(hass):
    return {issue for domain, issue in ir.async_get(hass).issues if domain == DOMAIN}


def searches(picnic):
    return [path.removeprefix("pages/") for path in picnic.requests if "search" in path]


async def add(shopper, text):
    return (await shopper.act("add_items_to_cart", text=text))["items"]


async def test_the_newer_search_page_is_tried_and_remembered(shopper, picnic, hass):
    picnic.gone = {SEARCH}
    assert (await shopper.act("plan_week"))["status"] == "filled"
    assert picnic.names() == WEEK

    picnic.requests.clear()
    await add(shopper, "penne")
    assert searches(picnic) == [NEWER_SEARCH]

    picnic.gone = {NEWER_SEARCH}
    assert (await add(shopper, "garlic"))[0]["status"] == "added"
    assert not repairs(hass)


@pytest.mark.parametrize("newer", ["gone", "refuses"])
async def test_with_no_search_page_a_repair_is_up_until_one_answers(shopper, picnic, hass, freezer, newer):
    picnic.gone = {SEARCH, NEWER_SEARCH} if newer == "gone" else {SEARCH}
    picnic.on_request = lambda path: Fault.REFUSE if newer == "refuses" and NEWER_SEARCH in path else None
    names = [product.name for product in picnic.products.values() if product.name.isalpha()][:36]

    failed = await add(shopper, ", ".join(names))

    assert len(failed) > 30
    assert all(item["remark"].startswith("Picnic's search has moved") for item in failed)
    # Four searches are under way at once.
    assert len(searches(picnic)) <= 8
    assert repairs(hass) == {"picnic_search_gone"}

    picnic.gone = set()
    freezer.tick(LOOK_AGAIN_AFTER + timedelta(seconds=1))
    assert (await add(shopper, "milk"))[0]["status"] == "added"
    assert not repairs(hass)


async def test_remembered_products_need_no_search_page(shopper, picnic):
    await add(shopper, "feta")
    picnic.gone = {SEARCH, NEWER_SEARCH}
    assert [item["status"] for item in await add(shopper, "feta, penne")] == ["added", "failed"]


async def test_a_search_that_fails_once_has_not_moved(shopper, picnic, hass):
    picnic.on_request = lambda path: Fault.REFUSE if SEARCH in path else None
    assert (await add(shopper, "milk"))[0]["status"] == "failed"
    assert searches(picnic) == [SEARCH]
    assert not repairs(hass)


async def test_removing_picnic_takes_the_repair_along(shopper, picnic, hass):
    picnic.gone = {SEARCH, NEWER_SEARCH}
    await add(shopper, "milk")
    hass.config_entries.async_remove_subentry(shopper.home.entry, next(iter(shopper.home.entry.subentries)))
    await shopper.settle()
    assert "picnic_search_gone" not in repairs(hass)


@pytest.mark.parametrize(
    ("gone", "price", "repair"),
    [({PROMOTIONS}, 1.83, set()), ({PROMOTIONS, NEWER_PROMOTIONS}, 2.29, {"picnic_promotions_gone"})],
)
async def test_promotions_that_moved_never_fail_a_plan(shopper, picnic, hass, caplog, gone, price, repair):
    await add(shopper, "feta")
    picnic.cart.clear()
    picnic.product("Feta").promotion, picnic.product("Feta").reduced = "20% korting", 183
    picnic.gone = gone
    await shopper.pass_days(8)

    assert items(await shopper.act("plan_week", review=True))["feta"]["price"] == price
    assert (await shopper.act("confirm_plan"))["status"] == "filled"
    assert repairs(hass) == repair
    assert caplog.text.count("Picnic answers at none of pages/promo") == len(repair)


async def test_failures_are_kept_and_logged_with_nothing_private(shopper, picnic, hass, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG, "custom_components.grocery_agent")
    picnic.gone = {SEARCH}
    await add(shopper, "feta")
    cart = {"basket": [{"street": "Dorpsstraat", "phone": "0612345678", EMAIL: USER_ID}], "state_token": TOKEN}
    monkeypatch.setattr(picnic, "_cart", lambda: cart)
    await add(shopper, "feta")

    gone, unreadable = (await async_get_config_entry_diagnostics(hass, shopper.home.entry))["failures"]

    assert (gone["shop"], gone["request"]) == ("picnic", f"GET pages/{SEARCH}")
    assert (gone["status"], gone["code"]) == (404, "NOT_FOUND")
    assert unreadable["errors"][0].startswith("KeyError at orders.py:")
    assert unreadable["answer"]["basket[].street"] == "str"
    assert "picnic: POST cart/add_product: 200" in caplog.text
    logged = [record.getMessage() for record in caplog.records if record.name.startswith("custom_components")]
    shared = json.dumps([gone, unreadable, logged])
    for private in ("Dorpsstraat", "0612345678", EMAIL, USER_ID, TOKEN, DEVICE, "127.0.0.1", "feta"):
        assert private not in shared


async def test_belgium_is_a_dutch_shop(new_shopper, picnic):
    picnic.recipes.clear()
    await new_shopper.set_up(OWN_LOGIN | {"country_code": "BE"})
    await new_shopper.act("plan_week")
    assert picnic.names() == WEEK
