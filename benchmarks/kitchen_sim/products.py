"""What the true shop sells: each product's pack, shelf life and weight."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from random import Random

# The household sees to these itself, as the agent's default rules assume.
ALWAYS_THERE = frozenset(
    {"salt", "flaky salt", "black pepper", "water", "oil", "vegetable oil", "sunflower oil", "rapeseed oil"}
)
# What a cook takes in place of the plain food that a recipe asks for.
WILL_DO = {
    "rice": ("basmati rice",),
    "pasta": ("penne", "fusilli", "macaroni", "rigatoni"),
    "mince": ("beef mince",),
    "cheese": ("grated cheese", "cheddar"),
    "mustard": ("dijon mustard",),
}


class Sold(StrEnum):
    """How a product is sold."""

    WEIGHT = "weight"
    PIECE = "piece"
    PACK = "pack"
    BOTTLE = "bottle"
    TIN = "tin"
    JAR = "jar"
    BUNCH = "bunch"
    CUBES = "cubes"
    BROTH = "broth"


@dataclass(frozen=True)
class Product:
    """Something to buy. Every amount is in grams."""

    # Where it is kept. Lemons and their bottled juice share a shelf.
    shelf: str
    sold: Sold
    usual_sizes: tuple[float, ...]
    pack: float
    days_closed: int
    days_open: int
    piece: float | None
    density: float
    in_most_cupboards: bool


def load_products(country: str, seed: int) -> dict[str, Product]:
    """Return the products by food, each in the size that this home's shop has."""
    products: dict[str, Product] = {}
    for row in Path(__file__).with_name("products.txt").read_text("utf-8").splitlines():
        if not row or row.startswith("#"):
            continue
        names, sold, metric, customary, closed, opened, piece, density = row.split(" | ")
        listed, _, other = names.replace("*", "").partition(" > ")
        foods = listed.split(", ")
        shelf, sizes = other or foods[0], customary if country == "US" else metric
        if sizes == "-":
            products |= dict.fromkeys(foods, replace(products[shelf], in_most_cupboards=False))
            continue
        grams_per_ml = 1 if density == "-" else float(density)
        scale = grams_per_ml if sold in {Sold.BOTTLE, Sold.BROTH} else 1
        usual = tuple(float(size) * scale or float(piece) for size in sizes.split())
        product = Product(
            shelf=shelf,
            sold=Sold(sold),
            usual_sizes=usual,
            pack=Random(f"{seed} {country} pack {foods[0]}").choice(usual),
            days_closed=int(closed),
            days_open=int(opened),
            piece=None if piece == "-" else float(piece),
            density=grams_per_ml,
            in_most_cupboards="*" in names,
        )
        products |= dict.fromkeys(foods, product)
    return products
