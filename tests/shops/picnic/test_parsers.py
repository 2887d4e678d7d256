"""Picnic's answers: recorded ones where they are at hand, and the local server's."""

from collections import Counter
from datetime import date
import json

import pytest

from custom_components.grocery_agent.food.amounts.sizes import parse_size
from custom_components.grocery_agent.shops.picnic.parsers.offers import read_offers, read_product, read_unit
from custom_components.grocery_agent.shops.picnic.parsers.orders import read_cart, read_deliveries, read_delivery
from custom_components.grocery_agent.shops.picnic.parsers.recipes import read_recipe_page
from demo.stand_ins.picnic import bodies
from demo.stand_ins.picnic.account import CURRY, PESTO_PASTA, Account
from tests.shared import SHARED, needs_shared

TIMES = "selling-group-time-and-price-section"

RECORDED = SHARED / "reference" / "picnic-fixtures"


def recorded(name):
    return json.loads((RECORDED / f"{name}.json").read_text())


def page(*children):
    return {"body": {"children": list(children)}}


@needs_shared
@pytest.mark.parametrize(
    ("name", "count"), [("2024_search_page_melk_nl", 78), ("2026_search_page_nl", 3), ("2026_search_page_de", 3)]
)
def test_recorded_searches(name, count):
    offers = read_offers(recorded(name), "NL")
    assert len(offers) == count
    assert all(offer.price_cents and offer.size and offer.image and offer.available for offer in offers)


@needs_shared
def test_recorded_articles_and_their_sizes():
    offers = [read_unit(article, "NL") for article in recorded("2023_articles_nl")]
    sizes = [offer.size for offer in offers if offer.size]
    assert len(offers) == 2307
    assert sum(parse_size(size) is not None for size in sizes) >= 0.98 * len(sizes)


@needs_shared
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("page_nl", ("Picnic", "500 gram", 799)),
        ("page_de", ("Gut&Günstig", "1L", 95)),
        ("multipack_nl", ("Fanta", "4 x 1.5 liter", 1035)),
        ("bundle_de", ("Barilla", "4 x 500g", None)),
    ],
)
def test_recorded_product_pages(name, expected):
    offer = read_product(recorded(f"2026_product_details_{name}"), "s1")
    assert (offer.brand, offer.size, offer.price_cents) == expected


@needs_shared
def test_recorded_carts():
    assert read_cart(recorded("2026_cart_de"), "DE").counts == {}
    cart = read_cart(recorded("2023_cart_nl"), "NL")
    assert (sum(cart.counts.values()), cart.total_cents) == (17, 3886)
    assert [offer.id for offer in cart.offers.values() if not offer.available] == ["s1018191"]
    mixed = read_cart(recorded("2023_cart_multi_article_lines_nl"), "NL")
    assert (len(mixed.counts), mixed.counts["s1046297"]) == (10, 2)
    assert mixed.prices["s1018253"] + mixed.prices["s1007025"] == pytest.approx(1889, abs=1)


@needs_shared
def test_recorded_deliveries():
    summary = recorded("2023_deliveries_summary_nl")
    deliveries = read_deliveries(summary)
    assert len(deliveries) == sum(each["status"] != "CANCELLED" for each in summary) < len(summary)
    assert (deliveries[0].date, len(deliveries[0].orders)) == (date(2023, 8, 30), 2)
    [coming] = read_deliveries(recorded("2026_current_deliveries_de"))
    assert (coming.date, coming.arrived) == (date(2026, 7, 15), False)
    [line] = read_delivery(recorded("2026_delivery_de"), "DE")
    assert (line.offer.price_cents, line.price_cents) == (169, 169)
    assert sum(line.price_cents for line in read_delivery(recorded("2023_delivery_nl"), "NL")) == 4812 - 35


def test_a_tile_tells_of_promotions_stock_and_tiers():
    account = Account()
    feta, tofu = account.product("Feta"), account.product("Tofu naturel")
    feta.promotion, feta.reduced, tofu.available = "20% korting", 183, False
    tiered = {
        "id": "s1",
        "name": "Cola",
        "price_ranges": [{"from_quantity": 4, "price": 90}, {"from_quantity": 1, "price": 99}],
    }
    offers = read_offers(page(*map(bodies.tile, (feta, tofu, feta)), {"sellingUnit": tiered}), "NL")
    assert [(each.price_cents, each.tiers, each.promotion, each.available) for each in offers] == [
        (229, ((1, 183),), "20% korting", True),
        (189, (), None, False),
        (99, ((1, 99), (4, 90)), None, True),
    ]


@pytest.mark.parametrize("totals_on_lines", [False, True])
def test_a_product_on_several_lines(totals_on_lines):
    account = Account()
    packs = Counter({(None, "s1001"): 2, (CURRY, "s1001"): 1, (PESTO_PASTA, "s1001"): 3})
    cart = read_cart(bodies.order(account, packs, in_cart=True, totals_on_lines=totals_on_lines), "NL")
    assert cart.counts == {"s1001": 2}
    assert cart.recipes == {f"picnic:{CURRY}": {"s1001": 1}, f"picnic:{PESTO_PASTA}": {"s1001": 3}}


def recipe(*more, account=None, names=None):
    account = account or Account()
    body = page(*more, *bodies.recipe_page(account, account.recipes[PESTO_PASTA], 6))
    return read_recipe_page(body, PESTO_PASTA, "NL", names or {})


def test_a_recipe():
    text = recipe().text
    assert [(line.text, line.at_home) for line in text.ingredients] == [
        ("525 g Penne", False),
        ("150 g Groene pesto", False),
        ("3 x 1 stuk Courgette", False),
        ("375 g Cherrytomaten", False),
        ("180 g Gele uien", False),
        ("?", True),
        ("3 g Chilivlokken", True),
    ]
    assert (text.yields, text.minutes, text.steps[0]) == (("6",), 25, "Kook de penne beetgaar.")
    assert text.image.endswith(f"/static/images/recipes/{PESTO_PASTA}/large.png")


def test_a_recipe_whose_steps_are_for_other_portions_says_so():
    assert (
        recipe(bodies.block("warning-banner", bodies.text("Voor 4 porties"))).text.steps[0].startswith("Voor 4 porties")
    )


@pytest.mark.parametrize("hidden", [True, {"type": "EXPRESSION"}], ids=str)
def test_what_is_hidden_is_not_read(hidden):
    banner = bodies.block("warning-banner", bodies.text("Voor 4 porties"))
    times = bodies.block(TIMES, bodies.text("20 min"), bodies.text("90 min") | {"isHidden": hidden})
    text = recipe({"isHidden": hidden, "child": banner}, times).text
    assert (text.minutes, text.steps[0]) == (20, "Kook de penne beetgaar.")


def test_a_time_in_two_parts_is_added_up():
    assert recipe(bodies.block(TIMES, bodies.text("15 + 25 min"))).text.minutes == 40


def test_a_sold_out_ingredient_is_still_needed():
    account = Account()
    account.product("Penne").available = False
    penne = recipe(account=account).kit.parts[0]
    assert (penne.standard, penne.available) == (True, False)


def test_a_recipe_without_state_and_with_a_discontinued_product():
    units = [
        {"ingredient_id": "a", "selling_unit_id": "s1", "quantity": 2, "checked": True},
        {"ingredient_id": "b", "selling_unit_id": "", "quantity": 0, "checked": False},
    ]
    read = read_recipe_page(
        page(
            {"recipe_id": CURRY, "recipe_name": "Eintopf", "portions": 2, "selling_units": units},
            bodies.block("core-wide-selling-unit-tile-a", *map(bodies.text, ("Linsen", "500g", "125 g benötigt"))),
            bodies.block("core-wide-selling-unit-tile-0", bodies.text("Lauch"), {"target": "x,ingredient_id=b&y"}),
            bodies.block("selling-group-time-and-price-section", bodies.text("15 Min."), bodies.text("1 Std. 10 Min.")),
            bodies.block("instructions-block", bodies.text("Schritt 1"), bodies.text("Kochen.")),
        ),
        CURRY,
        "DE",
        {},
    )
    assert [(part.text, part.standard, part.available) for part in read.kit.parts] == [
        ("125 g Linsen", True, True),
        ("Lauch", True, False),
    ]
    assert (read.text.minutes, read.text.steps) == (70, ("Kochen.",))
