"""Reads an amount as a shopper or a cook would, and says whether a shop sells it."""

from dataclasses import dataclass
from math import ceil
import re
import unicodedata

from .products import Product, Sold

_GRAMS = {"g": 1, "kg": 1000, "oz": 28.35, "lb": 453.6}
_MILLILITRES = {"ml": 1, "cl": 10, "dl": 100, "l": 1000, "fl oz": 29.57, "pint": 473, "quart": 946, "gallon": 3785}
_SPOONS = {"pinch": 0.3, "dash": 1, "tsp": 5, "tbsp": 15, "splash": 15, "cup": 240}
_BITS = {"leaf": 0.5, "sprig": 1.5, "clove": 5, "knob": 15, "handful": 25}
_PACKS = frozenset({"pack", "bunch", "can", "jar", "bottle", "sachet", "bag", "tub", "tube", "roll", "block"})
_SPELLINGS = {
    "g": "gr gram gramm grams",
    "kg": "kilo",
    "lb": "lbs pound pounds",
    "oz": "ounce ounces",
    "l": "liter litre litres",
    "pint": "pints pt",
    "quart": "quarts qt",
    "gallon": "gallons gal",
    "pinch": "pinches snufje snufjes prise prisen",
    "tsp": "tl",
    "tbsp": "el",
    "cup": "cups tasse tassen kopje kopjes",
    "leaf": "leaves blaadje blaadjes blatt blätter",
    "sprig": "sprigs takje takjes zweig zweige",
    "clove": "cloves teen tenen teentje teentjes zehe zehen",
    "handful": "handfuls handje handjes handvoll",
    "piece": """x × pieces pc pcs ct count st stuk stuks stück stalk stalks stengel stengels stange stangen cube cubes
        blokje blokjes würfel slice slices plak plakken plakje plakjes snee sneetje sneetjes scheibe scheiben sheet
        sheets vel vellen""",
    "head": """heads bulb bulbs ball balls krop kroppen bol bollen stronk stronken kopf köpfe knolle knollen kugel
        kugeln""",
}
_UNITS = {unit: unit for unit in (*_GRAMS, *_MILLILITRES, *_SPOONS, *_BITS, *_SPELLINGS)} | {
    word: unit for unit, words in _SPELLINGS.items() for word in words.split()
}
_FRACTIONS = "¼½¾⅓⅔⅛⅜⅝⅞"
_FIGURE = re.compile(rf"(?=[\d{_FRACTIONS}])(\d+(?:[.,]\d+)?)? ?([{_FRACTIONS}])? ?(fl\.? oz|×|[^\W\d_]+)?")
# Nobody opens a third tin for the last twentieth.
_NEAR = 0.05
_LEAST_WEIGHED = 45
_LEAST_COUNTED = 10
_MOST_CUBE_GRAMS = 250
_MOST_ROUND_PACKS = 2
_MOST_PACKS = 50


@dataclass(frozen=True)
class Amount:
    """A number and its unit. Packs may state the size of one."""

    quantity: float
    unit: str
    size: Amount | None = None

    def grams(self, product: Product) -> float:
        """Return how much of a product this is."""
        if self.size:
            return self.quantity * self.size.grams(product)
        if self.unit in _GRAMS:
            grams = self.quantity * _GRAMS[self.unit]
            is_liquid = product.sold is Sold.BROTH or (product.sold is Sold.CUBES and grams > _MOST_CUBE_GRAMS)
            return grams * product.density if is_liquid else grams
        if volume := _MILLILITRES.get(self.unit) or _SPOONS.get(self.unit):
            return self.quantity * volume * product.density
        if self.unit in _BITS:
            return self.quantity * _BITS[self.unit]
        if self.unit in _PACKS or (self.unit == "head" and product.sold is not Sold.PIECE):
            return self.quantity * product.pack
        if product.piece is None and self.quantity > _MOST_PACKS:
            # "320 spaghetti" has lost its unit.
            return self.quantity
        return self.quantity * (product.piece or product.pack)

    def fault(self, product: Product) -> str | None:
        """Return why one cannot pick this up as it is written."""
        if self.unit in _SPOONS or self.unit in _BITS:
            return "a cook's measure"
        if self.unit in _GRAMS or self.unit in _MILLILITRES:
            return self._measure_fault(product)
        is_small = product.sold is Sold.JAR and (product.piece or _LEAST_COUNTED) < _LEAST_COUNTED
        return "sold by the jar" if self.unit == "piece" and is_small and not self.size else None

    def _measure_fault(self, product: Product) -> str | None:
        grams, is_volume = self.grams(product), self.unit in _MILLILITRES
        if product.sold in {Sold.WEIGHT, Sold.PIECE}:
            if is_volume:
                return "not sold by volume"
            return "too little to weigh out" if grams < _LEAST_WEIGHED else None
        if product.sold is Sold.CUBES and is_volume:
            return "sold as cubes"
        # A kilo of pasta is plainly two packs, but 1.2 kg of tomatoes has to be turned into tins.
        most = _MOST_ROUND_PACKS if product.sold in {Sold.PACK, Sold.BOTTLE} else 1
        is_whole = any(
            abs(grams - size * packs) <= _NEAR * size for size in product.usual_sizes for packs in range(1, most + 1)
        )
        return None if is_whole else "no whole pack"


def read_amounts(text: str) -> list[Amount]:
    """Return the parts of "9 + 1 pack (500 g)". No amount means one pack."""
    amounts = []
    for part in text.lower().split("+"):
        if figures := [_amount(*match.groups()) for match in _FIGURE.finditer(part)]:
            first, size = figures[0], figures[1] if len(figures) > 1 else None
            is_counted = first.unit in {"pack", "piece", "head"}
            amounts.append(Amount(first.quantity, first.unit, size if is_counted else None))
    return amounts or [Amount(1, "pack")]


def _amount(number: str | None, fraction: str | None, word: str | None) -> Amount:
    quantity = float((number or "0").replace(",", ".")) + (unicodedata.numeric(fraction) if fraction else 0)
    # Any other word names a container, of which the languages have dozens.
    return Amount(quantity, _UNITS.get(word.replace(".", ""), "pack") if word else "piece")


def packs_for(grams: float, product: Product) -> int:
    """Return how many true packs a shopper takes for an amount."""
    return max(ceil(grams * (1 - _NEAR) / product.pack - 1e-9), 1)
