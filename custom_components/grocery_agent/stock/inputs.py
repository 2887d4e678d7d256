"""The inputs that stock is estimated from."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from operator import attrgetter

from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import as_bought
from ..food.vocabulary.vocabulary import Vocabulary
from ..history.purchase import Purchase, StockLevel, StockReport, Use
from ..locale import Language
from ..products.packs.sizes import STOCK_MILLILITRES
from ..rules.rules import Rules

# Older purchases say nothing of today's habits, and little that was bought then is still good.
LOOK_BACK = timedelta(weeks=65)
# Older dinners say nothing of what is at home.
DINNERS_REMEMBERED = timedelta(weeks=13)


@dataclass(frozen=True, kw_only=True)
class StockInputs:
    """The household's purchases, uses and stock reports."""

    # By date. Those dated today or later are on their way.
    purchases: Sequence[Purchase]
    uses: Sequence[Use]
    stock_reports: Mapping[str, StockReport]
    rules: Rules
    vocabulary: Vocabulary
    language: Language
    today: date
    metric: bool = True

    @cached_property
    def recent(self) -> Sequence[Purchase]:
        """Return the purchases within `LOOK_BACK`."""
        return self.purchases[bisect_left(self.purchases, self.today - LOOK_BACK, key=attrgetter("date")) :]

    @cached_property
    def bought(self) -> Mapping[str, Sequence[Purchase]]:
        """Return the recent purchases by key, without refunds."""
        bought = defaultdict(list)
        for purchase in self.recent:
            if (purchase.price_cents or 0) >= 0:
                bought[purchase.key].append(purchase)
        return dict(bought)

    @cached_property
    def used(self) -> Mapping[str, Sequence[Use]]:
        """Return the recent uses by key."""
        used, since = defaultdict(list), self.today - LOOK_BACK
        for use in self.uses:
            if use.date >= since:
                used[use.key].append(use)
        return dict(used)

    @cached_property
    def as_for_recipes(self) -> StockInputs:
        """Return these inputs with each purchase as recipes count it: cubes as the stock that they make."""
        vocabulary = self.vocabulary
        packagings = {key: vocabulary.packaging(vocabulary.get(key)) for key in self.bought}
        if not (keys := {key for key, one in packagings.items() if one.bought_as or one.container == "cube"}):
            return self
        return replace(self, purchases=[_as_made(one, vocabulary) if one.key in keys else one for one in self.recent])

    def report(self, key: str, food: str | None, name: str, level: StockLevel) -> StockReport:
        """Return a stock report dated today, ordered after today's purchases so far."""
        before = self._dates_bought(key).count(self.today)
        return StockReport(food=food, name=name, level=level, date=self.today, purchases_before=before)

    def still_stands(self, key: str, report: StockReport) -> bool:
        """Return whether a report is newer than every purchase of the food, those for recipes aside."""
        dates = self._dates_bought(key)
        return dates.count(report.date) <= report.purchases_before and all(day <= report.date for day in dates)

    def _dates_bought(self, key: str) -> list[date]:
        return [
            purchase.date
            for kind, purchases in self.bought.items()
            if kind == key or self.vocabulary.is_a(kind, key)
            for purchase in purchases
            if not purchase.for_recipe
        ]


def _as_made(purchase: Purchase, vocabulary: Vocabulary) -> Purchase:
    food, _ = as_bought(vocabulary.get(purchase.key), None, vocabulary)
    amount = purchase.amount
    if amount and amount.unit in STOCK_MILLILITRES:
        amount = Amount(amount.quantity * STOCK_MILLILITRES[amount.unit], BaseUnit.MILLILITRE)
    return replace(purchase, key=food.id, food=food.id, amount=amount) if food else purchase
