"""Calls to Picnic, and each way in which they fail."""

import asyncio
from datetime import timedelta
import traceback

from aiohttp import web
import pytest

from custom_components.grocery_agent.errors import ShopAuthError, ShopError, ShopUnavailableError
from custom_components.grocery_agent.products.offer import Offer
from custom_components.grocery_agent.shops.picnic.api import pacing, routes
from custom_components.grocery_agent.shops.picnic.api.routes import Route
from demo.stand_ins.picnic.server import FORBIDDEN, TOKEN, Fault

MILK = Offer(id="s1010", name="Halfvolle melk")


def test_no_route_orders_pays_or_clears():
    assert [route for route in Route if FORBIDDEN.match(route.path.format("x"))] == []


@pytest.mark.parametrize("path_id", ["", "..", "../cart/clear", "d1/rating", "d1?x=", "d1\n"])
def test_an_id_cannot_lead_to_another_route(path_id):
    with pytest.raises(ShopError):
        Route.DELIVERY.url("NL", path_id)


@pytest.mark.parametrize("country", routes.COUNTRIES)
def test_each_country_has_its_storefront(country):
    assert (
        str(Route.CART.url(country)) == f"https://storefront-prod.{country.lower()}.picnicinternational.com/api/15/cart"
    )


async def test_ids_that_are_not_picnics_are_not_sent(shop, picnic):
    with pytest.raises(ShopError, match=r"picnic_unknown_id|not one of"):
        await shop.async_change(Offer(id="milk", name="Milk"), 1)
    with pytest.raises(ShopError, match=r"picnic_unknown_id|not one of"):
        await shop.async_remove_kit("picnic:dal")
    assert await shop.async_offer("milk") is None
    assert not picnic.requests


async def test_a_search_term_stays_a_search_term(shop):
    assert [offer.name for offer in await shop.async_search("crème&search_term=#?/")] == ["Crème fraîche"]


@pytest.mark.parametrize("pages", ["wrapped", "bare"])
async def test_both_forms_of_page_are_read(shop, picnic, pages):
    picnic.pages = pages
    assert [offer.name for offer in await shop.async_search("feta")] == ["Feta"]
    assert await shop.async_search("durian") == []


async def test_a_page_that_is_not_json_is_an_error_and_no_empty_search(shop, picnic):
    picnic.pages = "not json"
    with pytest.raises(ShopError) as raised:
        await shop.async_search("feta")
    assert raised.value.translation_key == "picnic_unreadable"


async def test_an_answer_of_another_shape_is_an_error_and_no_empty_cart(shop, picnic, monkeypatch):
    monkeypatch.setattr(picnic, "_record", lambda parts: {"basket": []})
    with pytest.raises(ShopError) as raised:
        await shop.async_contents()
    assert raised.value.translation_key == "picnic_unreadable"


async def test_a_redirect_is_not_followed(shop, picnic, monkeypatch):
    monkeypatch.setattr(picnic, "_answer", lambda *_: web.Response(status=307, headers={"Location": "/api/15/user"}))
    with pytest.raises(ShopError):
        await shop.async_contents()
    assert picnic.requests == ["cart"]


@pytest.mark.parametrize("style", ["401", "200 with code", "200 empty"])
async def test_a_dead_token_is_recognised(shop, picnic, style):
    picnic.tokens, picnic.auth_errors = set(), style
    for call in (shop.async_contents, shop.async_deliveries, shop.async_promotions):
        with pytest.raises(ShopAuthError):
            await call()


@pytest.mark.parametrize("survive", [True, False])
async def test_replaced_tokens_are_adopted_also_by_calls_under_way(shop, picnic, survive):
    picnic.replaces_tokens, picnic.old_tokens_survive, picnic.latency = True, survive, 0.005
    assert all(await asyncio.gather(*(shop.async_search("feta") for _ in range(9))))
    assert await shop.async_change(MILK, 2) == 2


async def test_writes_go_one_at_a_time(shop, picnic):
    picnic.latency = 0.005
    assert sorted(await asyncio.gather(*(shop.async_change(MILK, 1) for _ in range(5)))) == [1, 2, 3, 4, 5]


async def test_a_failed_write_is_not_repeated(shop, picnic):
    picnic.on_request = lambda path: Fault.APPLY_THEN_FAIL
    with pytest.raises(ShopError):
        await shop.async_change(MILK, 1)
    assert picnic.names() == {"Halfvolle melk": 1}


async def test_a_block_is_waited_out_for_longer_each_time(freezer, shop, picnic):
    picnic.blocked = True
    for asked, minutes in enumerate((11, 22), 1):
        for _ in range(3):
            with pytest.raises(ShopUnavailableError) as raised:
                await shop.async_contents()
            assert not isinstance(raised.value, ShopAuthError)
            assert raised.value.translation_placeholders == {"minutes": str(minutes)}
        assert len(picnic.requests) == asked
        freezer.tick(timedelta(minutes=minutes))
        await asyncio.sleep(0)
    picnic.blocked = False
    assert (await shop.async_contents()).counts == {}


async def test_after_a_burst_calls_are_spaced(freezer, monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    pace = pacing.Pace()
    with monkeypatch.context() as patch:
        patch.setattr(pacing.asyncio, "sleep", sleep)
        for _ in range(pacing.BURST + 3):
            await pace.async_wait()
    assert waits == pytest.approx([0.5, 1, 1.5])


async def test_a_broken_answer_does_not_show_the_token(shop, picnic, monkeypatch):
    monkeypatch.setattr(picnic, "_answer", lambda *_: web.Response(body=b"{}", headers={"Content-Encoding": "gzip"}))
    with pytest.raises(ShopUnavailableError) as raised:
        await shop.async_contents()
    assert TOKEN not in "".join(traceback.format_exception(raised.value))
