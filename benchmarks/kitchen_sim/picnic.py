"""The Picnic stand-in, selling a real supermarket's catalogue."""

import gzip
import json
from pathlib import Path
import re
import unicodedata

from demo.stand_ins.picnic.account import Product
from demo.stand_ins.picnic.server import PicnicServer

from .amounts import Amount, read_amounts

_RESULTS = 40
_SHORTEST_STEM = 4
_UNIT_PRICE = re.compile(r"\([^)]*[=€].*")
_MEASURE = re.compile(r"(?:\d+ ?x ?)?\d+(?:[.,]\d+)? ?(?:gram|gr|g|kilo|kg|ml|cl|liter|l|stuks?|stück)\b")


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode())


class CatalogueShop(PicnicServer):
    """A Picnic with thousands of products and no recipes."""

    def __init__(self, catalogue: Path) -> None:
        """Fill the shelves."""
        super().__init__()
        with gzip.open(catalogue, "rt", encoding="utf-8") as file:
            rows = [row for row in map(json.loads, file) if row["price"]]
        products = [
            Product(f"s{place}", row["name"], _UNIT_PRICE.sub("", row["size"] or "").strip(), round(row["price"] * 100))
            for place, row in enumerate(rows, 100_000)
        ]
        self.products = {product.id: product for product in products}
        self.recipes.clear()
        self._names = [(f" {' '.join(_words(product.name))} ", product) for product in products]

    def sizes_of(self, product_id: str) -> list[Amount]:
        """Return the counts and weights that a product's size and name state."""
        product = self.products[product_id]
        return [read_amounts(size)[0] for size in _MEASURE.findall(f"{product.size} | {product.name}".lower())]

    def _search(self, term: str) -> list[Product]:
        """Return one page, with whole words and short names first. The stand-in's own search would give hundreds."""
        words = _words(term)
        stems = [word[: max(len(word) - 2, _SHORTEST_STEM)] for word in words]
        found = {product.id: (name, product) for stem in stems for name, product in self._names if stem in name}

        def rank(name: str) -> tuple[int, int, int]:
            return -sum(stem in name for stem in stems), -sum(f" {word} " in name for word in words), len(name)

        return [product for _, product in sorted(found.values(), key=lambda hit: rank(hit[0]))[:_RESULTS]]
