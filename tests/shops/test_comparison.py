"""Which shop is recommended."""

import pytest

from custom_components.grocery_agent.cart.bill import Quote
from custom_components.grocery_agent.cart.item import Item
from custom_components.grocery_agent.food.need import Need, Purpose
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.products.offer import Choice
from custom_components.grocery_agent.shops.comparison import recommend


def quote(shop, *prices, fee=None, currency="INR", delivers=None, **of_choice):
    items = tuple(
        Item(
            need=Need(key=str(key), food=None, name="", amount=None, reason="", purpose=Purpose.REQUEST),
            choice=price and Choice(packs=(), price_cents=price, **of_choice),
        )
        for key, price in enumerate(prices)
    )
    fees = None if fee is None else (("Delivery", fee),)
    return Quote(shop=shop, name=shop, currency=currency, items=items, fees=fees, delivers=delivers)


@pytest.mark.parametrize(
    ("loser", "winner", "reason"),
    [
        (quote("A", 100, None), quote("B", 900, 900), "B has the most of the list: 2 of the 2 items."),
        (quote("A", 100, fee=500), quote("B", 300, fee=0), "B is 3.00 INR cheaper than A. That includes the fees."),
        (quote("A", 300), quote("B", 100, fee=500), "That leaves out the fees, which were not seen at every shop."),
        (quote("A", 200, 1, None), quote("B", 100, None, 900), "Only the one item that they all have was compared."),
        (quote("A", 100, instead_of="x"), quote("B", 900), "no item in common"),
        (quote("A", 100, short=True), quote("B", 900), "Only B comes into question."),
        (quote("A", 100, delivers=False), quote("B", 900), "Only B comes into question."),
        (quote("A", 1, currency="EUR"), quote("B", 900), "Only B comes into question."),
    ],
)
def test_the_winner_in_either_order(loser, winner, reason):
    for quotes in ([loser, winner], [winner, loser]):
        advice = recommend(quotes, "INR", ENGLISH)
        assert advice.shop == "B"
        assert reason in advice.reason


def test_a_tie():
    assert "A and B cost the same." in recommend([quote("A", 100), quote("B", 100)], "INR", ENGLISH).reason


def test_no_shop_has_anything():
    assert recommend([quote("A", None), quote("B")], "INR", ENGLISH).shop is None


def test_a_total_needs_the_fees():
    assert [quote("A", 100, None, fee=fee).total_cents for fee in (None, 0, 25)] == [None, 100, 125]
