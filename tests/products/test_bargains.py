"""When a price is a bargain."""

from datetime import date, timedelta

import pytest

from custom_components.grocery_agent.products.bargains import find_bargain, is_regular
from custom_components.grocery_agent.products.offer import Offer

TODAY = date(2027, 1, 9)


def weekly(*cents):
    return [(TODAY - timedelta(weeks=ago), each) for ago, each in enumerate(cents, 1)]


@pytest.mark.parametrize(
    ("offer", "earlier", "expected"),
    [
        ({"price_cents": 85}, weekly(100, 100, 100), (85, 100, 1)),
        ({"price_cents": 86}, weekly(100, 100, 100), None),
        ({"price_cents": 100}, weekly(100, 300, 100), None),
        ({"price_cents": 50}, weekly(100, 100), None),
        ({"price_cents": 50}, [(TODAY, 100), *weekly(100, 100)], None),
        ({"price_cents": 50, "available": False}, weekly(100, 100, 100), None),
        ({}, weekly(100, 100, 100), None),
        ({"price_cents": 100, "promotion": "1+1 gratis"}, weekly(100, 100, 100), (50, 100, 2)),
        ({"price_cents": 100, "promotion": "1+1 gratis", "max_count": 1}, weekly(100, 100, 100), None),
        ({"price_cents": 100, "tiers": ((12, 50),)}, weekly(100, 100, 100), None),
    ],
)
def test_bargains(offer, earlier, expected):
    bargain = find_bargain(Offer(id="1", name="Milk", **offer), earlier, TODAY)

    assert (bargain and (bargain.cents, bargain.usual_cents, bargain.packs)) == expected


@pytest.mark.parametrize(("weeks_ago", "regular"), [((1, 5, 26), True), ((1, 5, 27), False), ((1, 1, 5), False)])
def test_regulars(weeks_ago, regular):
    assert is_regular([TODAY - timedelta(weeks=ago) for ago in weeks_ago], TODAY) is regular
