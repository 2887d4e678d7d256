"""Sorts purchases, rules and reports into staples: the things that each have a rhythm of their own."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from operator import attrgetter
from statistics import fmean, mode

from ..food.amounts.amount import Amount
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.food import Food
from ..food.vocabulary.vocabulary import Vocabulary
from ..history.purchase import Purchase, StockReport
from .evidence import StockInputs
from .forecast.buying import buying_of, is_for_dinners, typical
from .forecast.home_time import HomeTime
from .forecast.rhythm import Buy, Rhythm, ruled_rhythm

# Kinds are one staple unless that makes the gaps this much more uneven than those of the main kind alone.
_UNEVENNESS_ALLOWED = 0.1
_FEWEST_TO_MERGE = 4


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


def find_staples(evidence: StockInputs, time: HomeTime, until: date) -> list[Staple]:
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
    return [_staple(kinds, own, subjects.get(main, ()), evidence, time) for main, kinds in groups.items()]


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
    kinds: Sequence[str],
    own: Mapping[str, Sequence[Purchase]],
    subjects: Sequence[str],
    evidence: StockInputs,
    time: HomeTime,
) -> Staple:
    """Return the staple made up of some kinds. The `subjects` are the keys by which rules and reports name it."""
    key = kinds[0]
    purchases, uses = tuple(own.get(key, ())), tuple(evidence.used.get(key, ()))
    usual_kinds = [key]
    if len(kinds) > 1:
        purchases = tuple(sorted((each for kind in kinds for each in own[kind]), key=attrgetter("date")))
        uses = tuple(use for kind in kinds for use in evidence.used.get(kind, ()))
        usual_kinds = [each.key for each in reversed(typical(purchases))]
        key = mode(usual_kinds)
    report, stands, every_days, keep_packs = None, False, None, None
    if subjects:
        every_days = next(filter(None, map(evidence.rules.restock_days.get, subjects)), None)
        keep_packs = next(filter(None, map(evidence.rules.keep_packs.get, subjects)), None)
    if said := [subject for subject in subjects if subject in evidence.said]:
        subject = max(said, key=lambda each: evidence.said[each].date)
        report = evidence.said[subject]
        stands = evidence.still_stands(subject, report) and not (purchases and purchases[-1].date > report.date)
        # Who is out of whole milk wants that kind, though they usually buy another.
        key = subject if stands and subject in usual_kinds else key
    food = evidence.vocabulary.get(key)
    pack, buys, rhythm = buying_of(purchases, uses, food, time)
    if every_days:
        rhythm = ruled_rhythm(buys, every_days, time.day(evidence.today))
    elif uses and is_for_dinners(purchases, uses, food, evidence.today):
        rhythm = None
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
