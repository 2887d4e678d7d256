"""Groups purchases, rules and reports into staples, each with its usual pack and its rhythm."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import pairwise
from math import inf
from operator import attrgetter
from statistics import fmean, median_low, mode

from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import convert
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.food import Aisle, Food
from ..food.vocabulary.vocabulary import Vocabulary
from ..history.purchase import Chooser, Purchase, StockReport, Use
from .inputs import DINNERS_REMEMBERED, StockInputs
from .rhythm import HomeTime, PurchaseDay, Rhythm, learn_rhythm, ruled_rhythm

# Kinds are one staple unless that makes the gaps this much more uneven than those of the main kind alone.
_UNEVENNESS_ALLOWED = 0.1
_FEWEST_TO_MERGE = 4

# What is usual is judged by this many purchases.
_LATEST = 7
_SMALLEST_SHARE = 0.25
# A purchase is for the dinners of this many days, if they take this share of it.
_DINNER_DAYS = 7
_DINNERS_SHARE = 0.4


@dataclass(frozen=True, slots=True, kw_only=True)
class Staple:
    """A food with its purchases, rules and report. The key and name are those of the kind usually bought."""

    key: str
    food: Food | None
    name: str
    # Without those that were for a recipe.
    purchases: Sequence[Purchase]
    buys: Sequence[PurchaseDay]
    pack: Amount | None
    rhythm: Rhythm | None
    # Whether the rhythm comes from `restock_days`.
    ruled: bool
    keep_packs: int | None
    report: StockReport | None
    # Whether the report is newer than the last purchase.
    report_stands: bool

    @property
    def food_id(self) -> str | None:
        """Return the food's id, where it is known."""
        return self.food.id if self.food else None


def find_staples(inputs: StockInputs, time: HomeTime, until: date) -> list[Staple]:
    """Return everything with a recent purchase, a rule or a report. Deliveries after `until` are left out."""
    rules, vocabulary = inputs.rules, inputs.vocabulary
    own = {
        key: [each for each in bought if not each.for_recipe and each.date <= until]
        for key, bought in inputs.bought.items()
    }
    groups = {kinds[0]: kinds for kinds in _group_kinds(own, vocabulary)}
    holder = {kind: main for main, kinds in groups.items() for kind in kinds}
    subjects = defaultdict(list)
    for subject in dict.fromkeys([*rules.restock_days, *rules.keep_packs, *inputs.stock_reports]):
        # A rule or report about milk applies to the kind of milk that the household buys.
        kinds = [kind for kind, bought in own.items() if bought and vocabulary.is_a(kind, subject)]
        varieties = [kind for kind in kinds if len(own[kind]) > 1 or family_of(kind, vocabulary) == subject]
        kind = max(varieties, key=lambda kind: len(own[kind]), default=subject)
        main = holder.setdefault(kind, kind)
        groups.setdefault(main, [main])
        subjects[main].append(subject)
    return [_staple(kinds, own, subjects.get(main, ()), inputs, time) for main, kinds in groups.items()]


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
    """Return how much the gaps between purchases vary, as a share. Two kinds on one day make a gap of zero."""
    days = sorted(day for day, _ in {(each.date.toordinal(), each.key) for each in purchases})
    gaps = [after - before for before, after in pairwise(days)]
    if len(gaps) < 2 or not (mean := fmean(gaps)):
        return 0.0 if all(gaps) else 1.0
    return fmean(abs(gap - mean) for gap in gaps) / mean


def _staple(
    kinds: Sequence[str],
    own: Mapping[str, Sequence[Purchase]],
    subjects: Sequence[str],
    inputs: StockInputs,
    time: HomeTime,
) -> Staple:
    """Return the staple made up of some kinds. The `subjects` are the keys by which rules and reports name it."""
    key = kinds[0]
    purchases, uses = tuple(own.get(key, ())), tuple(inputs.used.get(key, ()))
    usual_kinds = [key]
    if len(kinds) > 1:
        purchases = tuple(sorted((each for kind in kinds for each in own[kind]), key=attrgetter("date")))
        uses = tuple(use for kind in kinds for use in inputs.used.get(kind, ()))
        usual_kinds = [each.key for each in reversed(_typical(purchases))]
        key = mode(usual_kinds)
    report, stands, every_days, keep_packs = None, False, None, None
    if subjects:
        every_days = next(filter(None, map(inputs.rules.restock_days.get, subjects)), None)
        keep_packs = next(filter(None, map(inputs.rules.keep_packs.get, subjects)), None)
    if said := [subject for subject in subjects if subject in inputs.stock_reports]:
        subject = max(said, key=lambda each: inputs.stock_reports[each].date)
        report = inputs.stock_reports[subject]
        stands = inputs.still_stands(subject, report) and not (purchases and purchases[-1].date > report.date)
        # A report that whole milk is out asks for that kind, even if another is usually bought.
        key = subject if stands and subject in usual_kinds else key
    food = inputs.vocabulary.get(key)
    pack, buys, rhythm = _pack_and_rhythm(purchases, uses, food, time)
    if every_days:
        rhythm = ruled_rhythm(buys, every_days, time.day(inputs.today))
    elif uses and _is_for_dinners(purchases, uses, food, inputs.today):
        rhythm = None
    named = inputs.bought[key][-1] if key in inputs.bought else report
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


def assumed_pack(food: Food | None) -> Amount | None:
    """Return the least that a pack of unstated size holds: six oranges on a receipt are not six nets."""
    if food and food.piece_grams and food.aisle in (Aisle.FRUIT, Aisle.VEGETABLES):
        return Amount(1, BaseUnit.COUNT)
    return food.usual_pack if food else None


def _typical(purchases: Sequence[Purchase]) -> Sequence[Purchase]:
    """Return the latest purchases that a person chose, which show what is usual."""
    return [each for each in purchases if each.by is Chooser.PERSON][-_LATEST:] or purchases[:1]


# Every action assesses the stock again, and few staples change in between.
@lru_cache(maxsize=2048)
def _pack_and_rhythm(
    purchases: tuple[Purchase, ...], uses: tuple[Use, ...], food: Food | None, time: HomeTime
) -> tuple[Amount | None, Sequence[PurchaseDay], Rhythm | None]:
    """Return a staple's usual pack, its packs by day and its rhythm, from its purchases by date."""
    pack = _usual_pack(_typical(purchases), food)
    packs: dict[int, float] = {}
    by_person = set()
    for purchase in purchases:
        day = time.day(purchase.date)
        packs[day] = packs.get(day, 0) + _packs(purchase, uses, pack, food)
        if purchase.by is Chooser.PERSON:
            by_person.add(day)
    buys = tuple(PurchaseDay(day, count, day in by_person) for day, count in packs.items())
    return pack, buys, learn_rhythm(buys, food.keeps_days if food else inf)


def _is_for_dinners(purchases: Sequence[Purchase], uses: Sequence[Use], food: Food | None, today: date) -> bool:
    """Return whether planned dinners explain every purchase. A receipt or an export does not say what was for them."""
    shares = []
    for purchase in reversed(purchases[-_LATEST:]):
        # Dinners are not remembered for ever, so older purchases prove nothing.
        if purchase.date < today - DINNERS_REMEMBERED:
            break
        dinners = [use for use in _uses_after(purchase, uses) if use.planned]
        if purchase.by is Chooser.AGENT or not dinners:
            return False
        size = purchase.amount or ((pack := assumed_pack(food)) and pack.times(purchase.packs or 1))
        is_measured = size and size.quantity > 0 and all(use.amount for use in dinners)
        shares.append(min(_packs_used(dinners, size, food), 1) if size and is_measured else 1)
    return len(shares) > 1 and fmean(shares) >= _DINNERS_SHARE


def _usual_pack(purchases: Sequence[Purchase], food: Food | None) -> Amount | None:
    """Return the size of one pack, or of one purchase where packs were not counted."""
    sizes = [(each.amount, each.packs or 1) for each in purchases if each.amount and each.amount.quantity > 0]
    if not sizes:
        return None
    unit = sizes[-1][0].unit
    return Amount(
        median_low(size.quantity / packs for each, packs in sizes if (size := convert(each, unit, food))), unit
    )


def _packs(purchase: Purchase, uses: Iterable[Use], pack: Amount | None, food: Food | None) -> float:
    """Return a purchase in usual packs."""
    if not (pack and purchase.amount and (amount := convert(purchase.amount, pack.unit, food))):
        return max(purchase.packs or 1, 1)
    packs = amount.quantity / pack.quantity
    if packs > 1 and purchase.by is Chooser.AGENT:
        # The staple shares its line with that week's dinners.
        packs = max(1, packs - _packs_used(_uses_after(purchase, uses), pack, food))
    # A slightly heavier bunch of bananas is no sign that it will last longer.
    return round(packs) or max(packs, _SMALLEST_SHARE)


def _uses_after(purchase: Purchase, uses: Iterable[Use]) -> list[Use]:
    return [use for use in uses if use.key == purchase.key and 0 <= (use.date - purchase.date).days < _DINNER_DAYS]


def _packs_used(uses: Iterable[Use], pack: Amount, food: Food | None) -> float:
    amounts = (convert(use.amount, pack.unit, food) for use in uses if use.amount)
    return sum(amount.quantity for amount in amounts if amount) / pack.quantity
