"""A file of purchases, replayed week by week as the product would have seen it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
import csv
from dataclasses import dataclass
from datetime import date, timedelta
import gzip
from operator import attrgetter
from pathlib import Path

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.purchase import Purchase
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.rules.rules import Rules
from custom_components.grocery_agent.stock.evidence import StockInputs
from tests.shared import DATA, Row

PURCHASES = DATA / "restock/purchases.csv.gz"
SCORED_WEEKS = 12


@dataclass(frozen=True)
class Week:
    """A week in which a household shopped: what was known before it, and what it bought."""

    household: str
    evidence: StockInputs
    basket: frozenset[str]

    @property
    def days(self) -> tuple[date, date]:
        """Return the first and last day to shop for."""
        return self.evidence.today, self.evidence.today + timedelta(days=6)


def monday_of(day: date) -> date:
    """Return the first day of a date's week."""
    return day - timedelta(days=day.weekday())


class Purchases:
    """Rows of household, date, item and quantity. Items are opaque: the vocabulary knows none of them."""

    def __init__(self, path: Path) -> None:
        """Read the file."""
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            self.rows: list[Row] = list(csv.DictReader(file))
        self.households: dict[str, list[Purchase]] = defaultdict(list)
        for row in sorted(self.rows, key=lambda row: row["date"]):
            item, packs = row["item"], round(float(row.get("quantity") or 1))
            self.households[row["household"]].append(
                Purchase(
                    key=item, food=None, name=item, date=date.fromisoformat(row["date"]), source="csv", packs=packs
                )
            )
        last = max(purchases[-1].date for purchases in self.households.values())
        self.first_scored = monday_of(last) - timedelta(weeks=SCORED_WEEKS - 1)

    def weeks(self, household: str, *, scored: bool) -> Iterator[Week]:
        """Yield the scored weeks, or else those before them. Each is dated at its first trip."""
        purchases, by_week = self.households[household], defaultdict(list)
        for purchase in purchases:
            by_week[monday_of(purchase.date)].append(purchase)
        for monday, bought in by_week.items():
            earlier = purchases[: bisect_left(purchases, monday, key=attrgetter("date"))]
            if earlier and (monday >= self.first_scored) == scored:
                evidence = StockInputs(
                    purchases=earlier,
                    uses=(),
                    said={},
                    rules=Rules(),
                    vocabulary=load_vocabulary(),
                    language=ENGLISH,
                    today=bought[0].date,
                )
                yield Week(household, evidence, frozenset(each.key for each in bought))
