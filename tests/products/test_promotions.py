"""What a number of packs costs."""

import pytest

from custom_components.grocery_agent.products.packs.promotions import cost

from .offers import offer


@pytest.mark.parametrize(
    ("label", "count", "cents"),
    [
        ("1+1 gratis", 1, 300),
        ("1+1 gratis", 2, 300),
        ("1 + 1 GRATIS", 3, 600),
        ("2+1", 3, 600),
        ("Buy 2 Get 1 Free", 7, 1500),
        ("2e gratis", 2, 300),
        ("2e halve prijs", 2, 450),
        ("2. Artikel zum halben Preis", 4, 900),
        ("2ème à -50%", 2, 450),
        ("2e 25% korting", 2, 525),
        ("3 halen, 2 betalen", 3, 600),
        ("3 für 2", 3, 600),
        ("3 for the price of 2", 4, 900),
        ("2 voor €4.50", 3, 750),
        ("2 voor 4,5", 2, 450),
        ("2 für 5 €", 2, 500),
        ("3 for £2", 3, 200),
        ("2 voor 5,-", 2, 500),
        ("20% korting", 2, 480),
        ("-10%", 1, 270),
        ("2 voor €9.00", 2, 600),
        ("BundelBonus", 2, 600),
        ("20% extra inhoud", 1, 300),
        ("tot 50% korting", 1, 300),
        ("0 voor €1", 2, 600),
        ("0+1 gratis", 2, 600),
    ],
)
def test_label(label, count, cents):
    assert cost(offer("Rijst", price=300, promotion=label), count) == cents


def test_a_reduced_price_and_its_label_are_not_stacked():
    assert cost(offer("Rijst", price=300, tiers=((1, 240),), promotion="20% korting"), 2) == 480


def test_a_tier_prices_every_pack_from_its_quantity_upward():
    bundle = offer("Rijst", price=300, tiers=((2, 280), (4, 250)))
    assert [cost(bundle, count) for count in range(5)] == [0, 300, 560, 840, 1000]


def test_without_a_price_only_tiers_tell():
    assert cost(offer("Rijst", price=None), 1) is None
    assert cost(offer("Rijst", price=None, tiers=((1, 200),)), 2) == 400
