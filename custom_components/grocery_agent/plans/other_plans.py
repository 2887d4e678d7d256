"""What one plan counts on from the others: the rest of their packs, their staples, and what they leave at home."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..food.need import Need
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.vocabulary import Vocabulary
from .inputs import PlanInputs, digest
from .plan import Plan, PlanStatus, StockSnapshot


def counting_on(cupboard: StockSnapshot, keys: Iterable[str], situation: PlanInputs) -> StockSnapshot:
    """Return the view with a note of how the other plans stand on some foods, where it has none yet."""
    vocabulary = situation.tastes.vocabulary
    families = {family_of(key, vocabulary) for key in keys}
    counted_on = dict(cupboard.counted_on)
    for other in situation.others:
        shared = families & {family_of(need.key, vocabulary) for need in _needs(other)}
        if shared and other.last_day >= situation.today:
            marks = {family: _mark(other, family, vocabulary) for family in sorted(shared)}
            counted_on[other.id] = marks | dict(counted_on.get(other.id, {}))
    return replace(cupboard, counted_on=counted_on)


def changes(cupboard: StockSnapshot, plans: Sequence[Plan], vocabulary: Vocabulary) -> tuple[set[str], StockSnapshot]:
    """Return the foods on which other plans have changed since, and the view with its notes up to date."""
    by_id = {plan.id: plan for plan in plans}
    changed, counted_on = set[str](), {}
    for plan_id, marks in cupboard.counted_on.items():
        if (other := by_id.get(plan_id)) is None:
            changed.update(marks)
        elif other.status is PlanStatus.FILLING:
            # What is on its way for it is known once its fill is done.
            counted_on[plan_id] = marks
        else:
            counted_on[plan_id] = now = {family: _mark(other, family, vocabulary) for family in marks}
            changed.update(family for family in marks if marks[family] != now[family])
    return changed, replace(cupboard, counted_on=counted_on)


def _needs(plan: Plan) -> Iterator[Need]:
    """Yield what a plan buys, and what its dinners take from the cupboard."""
    yield from (item.need for item in plan.items)
    yield from (need for need in plan.ask if need.recipes)


def _mark(plan: Plan, family: str, vocabulary: Vocabulary) -> str:
    """Return a mark of what a plan buys and takes of a food, and of whether the cart has followed."""
    amounts = [(need.amount, need.packs) for need in _needs(plan) if family_of(need.key, vocabulary) == family]
    return digest(plan.status is PlanStatus.FILLED, amounts)
