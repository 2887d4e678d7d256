"""Judges a week's lines against the true kitchen, and then shops and cooks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from .amounts import Amount, packs_for
from .dinners import Use, uses_of
from .homes import Life, Week
from .pantry import Pantry, shelves_for
from .products import Product, load_products

# A cook makes do with this much less than the recipes say.
_MAKES_DO = 0.15


class Verdict(StrEnum):
    """What the shopper says of a line."""

    FINE = "fine"
    NEEDLESS = "needless"
    MISSING = "missing"
    UNBUYABLE = "not buyable"


@dataclass
class Line:
    """A line of a list, or an item in a cart."""

    name: str
    text: str
    food: str | None
    amounts: list[Amount]
    # A cart holds the shop's own packs, and a list leaves the packs to the shopper.
    in_cart: bool = False
    # The shopper asked for it after a look in the cupboard.
    asked_for: bool = False
    verdict: Verdict = Verdict.FINE
    remark: str = ""


@dataclass
class Outcome:
    """One week as the shopper saw it."""

    lines: list[Line] = field(default_factory=list)
    # What no line names, and the grams that were lacking.
    absent: dict[str, float] = field(default_factory=dict)
    questions: list[str] = field(default_factory=list)
    under_ask: int = 0

    @property
    def verdicts(self) -> Counter[Verdict]:
        """Return how often each verdict fell."""
        return Counter(line.verdict for line in self.lines) + Counter({Verdict.MISSING: len(self.absent)})


class Shopper:
    """The person who knows the true kitchen."""

    def __init__(self, life: Life) -> None:
        """Move in."""
        self._people = life.setting.people
        self._seed = f"{life.seed} {life.setting.country}"
        self._products = load_products(life.setting.country, life.seed)
        self._pantry = Pantry()
        self._pantry.stock_cupboard(self._products.values(), self._seed)
        self._uses: list[Use] = []
        self._lacking: dict[str, float] = {}

    def product(self, food: str | None) -> Product | None:
        """Return what is bought for a food."""
        return self._products.get(food or "")

    def begin(self, week: Week) -> None:
        """See what the week's dinners lack before any shopping."""
        self._uses = [use for dinner in week.dinners for use in uses_of(dinner, self._people, self._products)]
        self._lacking = self._pantry.lacking(self._uses)

    def lacks(self, food: str | None) -> bool:
        """Return whether buying a food would help a dinner."""
        product = self.product(food)
        return product is not None and any(product.shelf in shelves_for(shelf) for shelf in self._lacking)

    def shop(self, lines: Iterable[Line], day: int) -> dict[str, float]:
        """Give each line its verdict, and buy it. Return what is lacking that no line names."""
        first: dict[str, Line] = {}
        for line in lines:
            if (product := self.product(line.food)) is None or not self.lacks(line.food):
                is_used = product is not None and any(use.product.shelf == product.shelf for use in self._uses)
                line.verdict, line.remark = Verdict.NEEDLESS, "at home" if is_used else "no dinner lacks it"
                continue
            if first.setdefault(product.shelf, line) is not line:
                self._correct(line, Verdict.UNBUYABLE, f"the same product as {first[product.shelf].name}")
            self._buy(line, product, day)
        absent = {}
        for shelf, (product, grams) in self._shortfalls().items():
            if named := next((first[place] for place in shelves_for(shelf) if place in first), None):
                self._correct(named, Verdict.MISSING, f"{grams:.0f} g too little")
            else:
                absent[shelf] = grams
            self._pantry.top_up(product, grams, day)
        return absent

    def cook(self, week: Week) -> None:
        """Eat the dinners that are not skipped, and some of what they leave."""
        for dinner in week.dinners:
            for use in () if dinner.skipped else uses_of(dinner, self._people, self._products):
                self._pantry.take(use.product.shelf, use.grams, use.day)
        self._pantry.use_unplanned(week.first_day + 6, self._seed)

    def _buy(self, line: Line, product: Product, day: int) -> None:
        if line.in_cart:
            for packs in line.amounts:
                one = Amount(1, packs.unit, packs.size).grams(product)
                self._pantry.put(product, [one] * round(packs.quantity), day)
            return
        if fault := next(filter(None, (amount.fault(product) for amount in line.amounts)), None):
            self._correct(line, Verdict.UNBUYABLE, fault)
        grams = sum(amount.grams(product) for amount in line.amounts)
        # A bare number of packs is taken at its word.
        is_in_packs = all(amount.unit == "pack" and not amount.size for amount in line.amounts)
        packs = max(round(grams / product.pack), 1) if is_in_packs else packs_for(grams, product)
        self._pantry.put(product, [product.pack] * packs, day)

    def _shortfalls(self) -> dict[str, tuple[Product, float]]:
        """Return the shelves on which the dinners are still short by more than a cook can make up for."""
        required = [use for use in self._uses if not use.optional]
        short = {}
        for shelf, grams in self._pantry.lacking(required).items():
            uses = [use for use in required if use.product.shelf == shelf]
            if grams > _MAKES_DO * sum(use.grams for use in uses):
                short[shelf] = (uses[0].product, grams)
        return short

    @staticmethod
    def _correct(line: Line, verdict: Verdict, remark: str) -> None:
        """Mark a line, once at most. What the shopper asked for is no correction."""
        if line.verdict is Verdict.FINE and not line.asked_for:
            line.verdict, line.remark = verdict, remark
