"""Sorts purchases, rules and reports into staples: the things that each have a rhythm of their own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from math import inf
from operator import attrgetter
from statistics import fmean, median_low, mode

from ..food.amount import Amount, BaseUnit
from ..food.food import Aisle, Food
from ..food.measure import convert
from ..food.vocabulary import Vocabulary
from .home_time import HomeTime
from .purchase import Chooser, Purchase, StockReport
from .rhythm import Buy, Rhythm, learn_rhythm, ruled_rhythm
from .stock import Evidence

# What is usual is judged by this many purchases.
_LATEST = 7
# Kinds are one staple unless that makes the gaps this much more uneven than those of the main kind alone.
_UNEVENNESS_ALLOWED = 0.1
_FEWEST_TO_MERGE = 4
_SMALLEST_SHARE = 0.25
_WEEK = timedelta(days=7)


@dataclass(frozen=True, slots=True, kw_only=True)
class Staple:
    """An item with all that is known of it. Its key, food and name are those of the kind usually bought."""

    key: str
    food: Food | None
    name: str
    # Not those that were for a recipe.
    purchases: Sequence[Purchase]
    buys: Sequence[Buy]
    pack: Amount | None
    rhythm: Rhythm | None
    ruled: bool
    keep_packs: int | None
    report: StockReport | None
    # Whether the report is newer than the last purchase.
    report_stands: bool


def family_of(key: str, vocabulary: Vocabulary) -> str:
    """Return what a food is a mere variety of: milk for whole milk, but not cheese for feta."""
    food = vocabulary.get(key)
    while food and (food := vocabulary.get(food.broader)):
        if key.endswith(f" {food.id}"):
            key = food.id
    return key


def assumed_pack(food: Food | None) -> Amount | None:
    """Return the least that one pack of unstated size holds: six oranges on a till roll are not six nets."""
    if food and food.piece_grams and food.aisle in (Aisle.FRUIT, Aisle.VEGETABLES):
        return Amount(1, BaseUnit.COUNT)
    return food.usual_pack if food else None


def find_staples(evidence: Evidence, time: HomeTime, until: date) -> list[Staple]:
    """Return everything that was bought lately, has a rule or was spoken of. Later arrivals are left out."""
    rules, vocabulary = evidence.rules, evidence.vocabulary
    own = {
        key: [each for each in bought if not each.for_recipe and each.date <= until]
        for key, bought in evidence.bought.items()
    }
    groups = {kinds[0]: kinds for kinds in _group_kinds(own, vocabulary)}
    holder = {kind: main for main, kinds in groups.items() for kind in kinds}
    subjects = defaultdict(list)
    for subject in dict.fromkeys([*rules.restock_days, *rules.keep_packs, *evidence.said]):
        # A word about milk is about the milk that they buy.
        kinds = [kind for kind, bought in own.items() if bought and vocabulary.is_a(kind, subject)]
        varieties = [kind for kind in kinds if len(own[kind]) > 1 or family_of(kind, vocabulary) == subject]
        kind = max(varieties, key=lambda kind: len(own[kind]), default=subject)
        main = holder.setdefault(kind, kind)
        groups.setdefault(main, [main])
        subjects[main].append(subject)
    staples = []
    household = (rules, vocabulary, evidence.today, time.days_left_out)
    for main, kinds in groups.items():
        basis = (household, [(own.get(kind), evidence.bought.get(kind), evidence.used.get(kind)) for kind in kinds])
        known, staple = evidence.memory.get(main, (None, None))
        # A rule or a report looks beyond the staple's own purchases.
        if main in subjects or known != basis:
            purchases = sorted((each for kind in kinds for each in own.get(kind, ())), key=attrgetter("date"))
            staple = _staple(main, purchases, subjects.get(main, ()), evidence, time)
            evidence.memory[main] = (None if main in subjects else basis, staple)
        staples.append(staple)
    return staples


def _group_kinds(own: dict[str, list[Purchase]], vocabulary: Vocabulary) -> Iterator[list[str]]:
    """Yield the keys that share a rhythm, the most bought first: varieties that stand in for one another."""
    families = defaultdict(list)
    for key, bought in own.items():
        families[family_of(key, vocabulary) if bought else (key,)].append(key)
    for family in families.values():
        main, *others = sorted(family, key=lambda key: -len(own[key]))
        if sum(len(own[key]) for key in family) < _FEWEST_TO_MERGE:
            yield from ([key] for key in family)
            continue
        if others:
            alone = _unevenness(own[main]) + _UNEVENNESS_ALLOWED
            if _unevenness([each for key in family for each in own[key]]) > alone:
                apart = [key for key in others if _unevenness(own[main] + own[key]) > alone]
                others = [key for key in others if key not in apart]
                yield from ([key] for key in apart)
        yield [main, *others]


def _unevenness(purchases: Sequence[Purchase]) -> float:
    """Return how much the gaps differ, as a share. Two kinds bought on one day make a gap of nothing."""
    days = sorted(day for day, _ in {(each.date.toordinal(), each.key) for each in purchases})
    gaps = [after - before for before, after in pairwise(days)]
    if len(gaps) < 2 or not (mean := fmean(gaps)):
        return 0.0 if all(gaps) else 1.0
    return fmean(abs(gap - mean) for gap in gaps) / mean


def _staple(
    key: str, purchases: Sequence[Purchase], subjects: Sequence[str], evidence: Evidence, time: HomeTime
) -> Staple:
    rules = evidence.rules
    chosen = [each for each in purchases if each.by is Chooser.PERSON][-_LATEST:] or purchases[:1]
    said = [each for each in subjects if each in evidence.said]
    subject = max(said, key=lambda each: evidence.said[each].date, default=key)
    report = evidence.said.get(subject)
    stands = bool(
        report and evidence.still_stands(subject, report) and not (purchases and purchases[-1].date > report.date)
    )
    if stands and any(each.key == subject for each in chosen):
        key = subject
    elif any(each.key != key for each in chosen):
        key = mode(each.key for each in reversed(chosen))
    food = evidence.vocabulary.get(key)
    pack = _usual_pack(chosen, food)
    buys = _buys(purchases, pack, food, evidence, time)
    every_days = next((rules.restock_days[each] for each in subjects if each in rules.restock_days), None)
    named = evidence.bought[key][-1] if key in evidence.bought else report
    return Staple(
        key=key,
        food=food,
        name=named.name if named else key,
        purchases=purchases,
        buys=buys,
        pack=pack,
        rhythm=ruled_rhythm(buys, every_days, time.day(evidence.today))
        if every_days
        else learn_rhythm(buys, food.keeps_days if food else inf),
        ruled=bool(every_days),
        keep_packs=next((rules.keep_packs[each] for each in subjects if each in rules.keep_packs), None),
        report=report,
        report_stands=stands,
    )


def _usual_pack(purchases: Sequence[Purchase], food: Food | None) -> Amount | None:
    """Return the size of one pack, or of one purchase where packs were not counted."""
    sizes = [(each.amount, each.packs or 1) for each in purchases if each.amount and each.amount.quantity > 0]
    if not sizes:
        return None
    unit = sizes[-1][0].unit
    return Amount(
        median_low(size.quantity / packs for each, packs in sizes if (size := convert(each, unit, food))), unit
    )


def _buys(
    purchases: Sequence[Purchase], pack: Amount | None, food: Food | None, evidence: Evidence, time: HomeTime
) -> list[Buy]:
    buys: list[Buy] = []
    for purchase in purchases:
        packs: float = max(purchase.packs or 1, 1)
        by_person = purchase.by is Chooser.PERSON
        if pack and purchase.amount and (amount := convert(purchase.amount, pack.unit, food)):
            packs = amount.quantity / pack.quantity
            if not by_person and packs > 1:
                packs = max(1, packs - _for_dinners(purchase, pack, food, evidence))
            # A slightly heavier bunch of bananas is no sign that it will last longer.
            packs = round(packs) or max(packs, _SMALLEST_SHARE)
        day = time.day(purchase.date)
        if buys and buys[-1].day == day:
            earlier = buys.pop()
            packs, by_person = packs + earlier.packs, by_person or earlier.by_person
        buys.append(Buy(day, packs, by_person))
    return buys


def _for_dinners(purchase: Purchase, pack: Amount, food: Food | None, evidence: Evidence) -> float:
    """Return how many packs of one of the agent's lines were for that week's dinners, which share the line."""
    first, last = purchase.date, purchase.date + _WEEK
    amounts = (use.amount for use in evidence.used.get(purchase.key, ()) if first <= use.date < last and use.amount)
    return sum(used.quantity for amount in amounts if (used := convert(amount, pack.unit, food))) / pack.quantity
