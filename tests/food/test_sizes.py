"""Pack sizes as shops write them."""

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.amounts.sizes import PackSize, parse_size
from tests.shared import DATA, catalogues, needs_shared


@pytest.mark.parametrize(
    ("text", "quantity", "unit", "pieces"),
    [
        ("227gram", 227, "g", None),
        ("1,5 kg", 1500, "g", None),
        ("2.5 kilo", 2500, "g", None),
        ("1.000 g", 1000, "g", None),
        ("1.155 Liters", 1155, "ml", None),
        ("circa 388 gram", 388, "g", None),
        ("24cl", 240, "ml", None),
        ("4 pints", 2272, "ml", None),
        ("450-550 g", 450, "g", None),
        ("4 x 125 gram", 500, "g", 4),
        ("2 x 4 x 85 gram", 680, "g", 8),
        ("Fles 6 x 300 ml", 1800, "ml", 6),
        ("300 ml x 2", 600, "ml", 2),
        ("12x0,70l (1 l = 0,71 €)", 8400, "ml", 12),
        ("750 gram €6.12/kg", 750, "g", None),
        ("2 x 4 stuks à 100 gram", 800, "g", 8),
        ("2 x 1 stuk (ca. 170 gram)", 340, "g", 2),
        ("6 of 7 stuks (850 gram)", 850, "g", 6),
        ("600 gram, 30 stuks", 600, "g", 30),
        ("1 Stück ca. 200 g (1 kg = 1,99 €)", 200, "g", 1),
        ("1 pack (500 ml)", 500, "ml", None),
        ("1L (20 wasbeurten)", 1000, "ml", None),
        ("per kg", 1000, "g", None),
        ("4 Stück (1 Stück = 0,50 €)", 4, "count", 4),
        ("6st", 6, "count", 6),
        ("24s", 24, "count", 24),
        ("6-pack", 6, "count", 6),
        ("4 x stuks", 4, "count", 4),
        ("4x200 Stück", 800, "count", 800),
        ("10 stuks M/L", 10, "count", 10),
        ("1 pack (32 + 32 pieces)", 64, "count", 64),
        ("1 dozen", 12, "count", 12),
        ("1 bosje", 1, "count", 1),
        ("per stuk", 1, "count", 1),
        ("Hele plant", 1, "count", 1),
        ("minimum 3", 3, "count", 3),
        ("Volle melk 3,5% 1L 3-pack", 3000, "ml", 3),
        ("Kaas 48+ 2-pack", 2, "count", 2),
        ("Koekjes 6 x 2 Stuks 150 g", 150, "g", 12),
        ("Bar 20g protein 55g", 55, "g", None),
        ("Luiers 4-8 kg 44 stuks", 44, "count", 44),
        ("Kausnack 12-25kg, 115g", 115, "g", None),
        ("Paracetamol 500 mg 20 tabletten", 20, "count", 20),
        ("Scrub pad (Pack of 3)", 3, "count", 3),
    ],
)
def test_sizes(text, quantity, unit, pieces):
    assert parse_size(text) == PackSize(Amount(quantity, BaseUnit(unit)), pieces)


@pytest.mark.parametrize(
    "text", [None, "", "Halfvolle melk", "3-4 pers | 30 min", "30 meter", "0 g", "7 granen", "€2/kg"]
)
def test_no_size(text):
    assert parse_size(text) is None


@needs_shared
def test_real_shops_sizes_are_read():
    for shop, rows in catalogues(DATA / "catalogue"):
        assert sum(parse_size(row["size"]) is not None for row in rows) >= 0.98 * len(rows), shop
