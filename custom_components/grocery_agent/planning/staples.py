"""Sorts purchases, rules and reports into staples: the things that each have a rhythm of their own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, pairwise
from math import inf
from operator import attrgetter
from statistics import fmean, median_low

from ..food.amount import Amount, BaseUnit
from ..food.food import Aisle, Food
from ..food.measure import convert
from ..food.vocabulary import Vocabulary
from .everyday import family_of
from .home_time import HomeTime
from .purchase import Chooser, Purchase, StockReport, Use
from .rhythm import Buy, Rhythm, learn_rhythm, ruled_rhythm
from .stock import DINNERS_REMEMBERED, Evidence

# What is usual is judged by this many purchases.
_LATEST = 7
# Kinds are one staple unless that makes the gaps this much more uneven than those of the main kind alone.
_UNEVENNESS_ALLOWED = 0.1
_FEWEST_TO_MERGE = 4
_SMALLEST_SHARE = 0.25
_WEEK_DAYS = 7
# A pack that dinners take this much of was bought for them.
_DINNERS_SHARE = 0.4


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

    @property
    def food_id(self) -> str | None:
        """Return the food's id, where it is known."""
        return self.food.id if self.food else None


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
    return [
        _staple(main, _by_date([own.get(kind, []) for kind in kinds]), subjects.get(main, ()), evidence, time)
        for main, kinds in groups.items()
    ]


def _by_date(lists: Sequence[list[Purchase]]) -> list[Purchase]:
    return lists[0] if len(lists) == 1 else sorted(chain(*lists), key=attrgetter("date"))


def _group_kinds(own: dict[str, list[Purchase]], vocabulary: Vocabulary) -> Iterator[list[str]]:
    """Yield the keys that share a rhythm, the most bought first: varieties that stand in for one another."""
    families = defaultdict(list)
    for key, bought in own.items():
        families[family_of(key, vocabulary) if bought else (key,)].append(key)
    for family in families.values():
        if len(family) == 1 or sum(len(own[key]) for key in family) < _FEWEST_TO_MERGE:
            yield from ([key] for key in family)
            continue
        main, *others = sorted(family, key=lambda key: -len(own[key]))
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
    main: str, purchases: Sequence[Purchase], subjects: Sequence[str], evidence: Evidence, time: HomeTime
) -> Staple:
    """Return a staple from its purchases and the `subjects`: the keys by which rules and reports name it."""
    chosen = [each for each in purchases if each.by is Chooser.PERSON][-_LATEST:] or purchases[:1]
    kinds = [each.key for each in reversed(chosen)]
    key = max(kinds, key=kinds.count, default=main)
    report, stands, every_days, keep_packs = None, False, None, None
    if subjects:
        every_days = next(filter(None, map(evidence.rules.restock_days.get, subjects)), None)
        keep_packs = next(filter(None, map(evidence.rules.keep_packs.get, subjects)), None)
    if said := evidence.said.keys() & subjects:
        subject = max(sorted(said), key=lambda each: evidence.said[each].date)
        report = evidence.said[subject]
        stands = evidence.still_stands(subject, report) and not (purchases and purchases[-1].date > report.date)
        # Who is out of whole milk wants that kind, though they usually buy another.
        key = subject if stands and subject in kinds else key
    food = evidence.vocabulary.get(key)
    pack = _usual_pack(chosen, food)
    buys = _buys(purchases, pack, food, evidence, time)
    if every_days:
        rhythm: Rhythm | None = ruled_rhythm(buys, every_days, time.day(evidence.today))
    elif key in evidence.used and _is_for_dinners(purchases[-_LATEST:], food, evidence):
        rhythm = None
    else:
        rhythm = learn_rhythm(buys, food.keeps_days if food else inf)
    named = evidence.bought[key][-1] if key in evidence.bought else report
    return Staple(
        key=key,
        food=food,
        name=named.name if named else key,
        purchases=purchases,
        buys=buys,
        pack=pack,
        rhythm=rhythm,
        ruled=bool(every_days),
        keep_packs=keep_packs,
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
        median_low([size.quantity / packs for each, packs in sizes if (size := convert(each, unit, food))]), unit
    )


def _buys(
    purchases: Sequence[Purchase], pack: Amount | None, food: Food | None, evidence: Evidence, time: HomeTime
) -> tuple[Buy, ...]:
    """Return the packs that came in on each day at home."""
    packs: dict[int, float] = {}
    by_person = set()
    for purchase in purchases:
        day = time.day(purchase.date)
        packs[day] = packs.get(day, 0) + _packs(purchase, pack, food, evidence)
        if purchase.by is Chooser.PERSON:
            by_person.add(day)
    return tuple([Buy(day, count, day in by_person) for day, count in packs.items()])


def _packs(purchase: Purchase, pack: Amount | None, food: Food | None, evidence: Evidence) -> float:
    """Return a purchase in usual packs."""
    if not (pack and purchase.amount and (amount := convert(purchase.amount, pack.unit, food))):
        return max(purchase.packs or 1, 1)
    packs = amount.quantity / pack.quantity
    if packs > 1 and purchase.by is Chooser.AGENT:
        # The staple shares its line with that week's dinners.
        packs = max(1, packs - _packs_used(_uses_after(purchase, evidence), pack, food))
    # A slightly heavier bunch of bananas is no sign that it will last longer.
    return round(packs) or max(packs, _SMALLEST_SHARE)


def _is_for_dinners(purchases: Sequence[Purchase], food: Food | None, evidence: Evidence) -> bool:
    """Return whether planned dinners explain every purchase. A receipt or an export does not say what was for them."""
    shares = []
    for purchase in reversed(purchases):
        dinners = [use for use in _uses_after(purchase, evidence) if use.planned]
        if purchase.by is Chooser.AGENT or not dinners:
            # Dinners are not remembered for ever, so older purchases prove nothing.
            if purchase.date >= evidence.today - DINNERS_REMEMBERED:
                return False
            break
        size = purchase.amount or ((pack := assumed_pack(food)) and pack.times(purchase.packs or 1))
        is_measured = size and size.quantity > 0 and all(use.amount for use in dinners)
        shares.append(min(_packs_used(dinners, size, food), 1) if size and is_measured else 1)
    return len(shares) > 1 and fmean(shares) >= _DINNERS_SHARE


def _uses_after(purchase: Purchase, evidence: Evidence) -> list[Use]:
    """Return the uses in the week after a purchase."""
    return [use for use in evidence.used.get(purchase.key, ()) if 0 <= (use.date - purchase.date).days < _WEEK_DAYS]


def _packs_used(uses: Iterable[Use], pack: Amount, food: Food | None) -> float:
    amounts = (convert(use.amount, pack.unit, food) for use in uses if use.amount)
    return sum(amount.quantity for amount in amounts if amount) / pack.quantity
