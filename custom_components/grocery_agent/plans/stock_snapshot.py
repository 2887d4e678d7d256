"""A plan's snapshot of the stock: the staples due, the leftovers, and what it expects from other plans."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..cart.item import ItemStatus
from ..core.memo import digest
from ..food.need import Need
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.vocabulary import Vocabulary
from ..history.purchase import StockLevel
from ..rules.rules import DEFAULT_AT_HOME
from ..stock.item import Verdict
from ..stock.leftovers import at_home, in_cupboard
from ..stock.restock import assess_stock
from .inputs import PlanInputs
from .plan import Plan, PlanStatus, StockSnapshot


def snapshot_staples(plan: Plan, inputs: PlanInputs, *, look_again: bool) -> StockSnapshot:
    """Return the plan's snapshot with its staples updated, as far as the plan's status allows."""
    rules, stock_reports, earlier = inputs.rules, inputs.stock.stock_reports, plan.stock
    away = [absence for absence in rules.away if absence.last >= plan.start and absence.first <= plan.end]
    # Only what differs from the defaults, so that a stored plan of a household that has those keeps its digest.
    at_home_changes = sorted(rules.always_at_home ^ DEFAULT_AT_HOME)
    rules_digest = digest(rules.restock_days, rules.keep_packs, sorted(rules.avoid), away, plan.end, *at_home_changes)
    inputs_digest = digest(len(inputs.stock.purchases), stock_reports)
    same_rules = rules_digest == earlier.rules_digest
    sent = {item.need.key for item in plan.items if item.status is ItemStatus.ADDED}
    all_sent = all(need.key in sent for need in earlier.due)
    if same_rules and (inputs_digest == earlier.inputs_digest or (all_sent and not look_again)):
        return earlier

    items = assess_stock(inputs.stock, inputs.first_day(plan), plan.end)
    # What a household used to buy for its dinners, the plan now buys.
    items = tuple(item for item in items if not (plan.dinners and item.is_for_dinners))
    due = {item.key: item.need for item in items if item.verdict is Verdict.ADD and item.key not in inputs.refused}
    doubtful = tuple(item.need for item in items if item.verdict is Verdict.ASK)
    # A staple that is yet to be sent may have been bought in another way meanwhile.
    agreed = {need.key: need for need in earlier.due if need.key in sent or need.key in due}
    if same_rules and not look_again:
        return replace(earlier, due=tuple(agreed.values()))
    if same_rules and plan.binding:
        # Only what a person has reported missing joins a plan that was agreed on.
        missing = {key for key, report in stock_reports.items() if report.level is not StockLevel.ENOUGH}
        due, doubtful = {key: need for key, need in due.items() if key in missing} | agreed, earlier.doubtful
    elif plan.binding:
        due |= {need.key: need for need in earlier.due if need.key in inputs.bought}
    accepted = tuple(need for need in earlier.doubtful if need.key in plan.wishes.accepted and need.key not in due)
    stock = StockSnapshot(
        rules_digest=rules_digest,
        inputs_digest=inputs_digest,
        due=tuple(due.values()),
        doubtful=tuple({need.key: need for need in (*doubtful, *accepted)}.values()),
        found=earlier.found if plan.binding else {},
        doubts=earlier.doubts if plan.binding else {},
        counted_on=earlier.counted_on if plan.binding else {},
    )
    theirs = (item.need.key for other in inputs.others for item in other.items if not item.need.for_recipe)
    return _with_dependencies(stock, theirs, inputs)


def without_dinner_staples(plan: Plan, inputs: PlanInputs) -> StockSnapshot:
    """Return the snapshot of a plan that has got its first dinner, without what was bought in place of dinners."""
    spare = {item.key for item in assess_stock(inputs.stock, inputs.first_day(plan), plan.end) if item.is_for_dinners}
    return replace(plan.stock, due=tuple(need for need in plan.stock.due if need.key not in spare))


def snapshot_leftovers(ingredients: Iterable[Need], plan: Plan, inputs: PlanInputs) -> StockSnapshot:
    """Return the plan's snapshot with the leftovers of any ingredient that it has not looked up yet."""
    stock = plan.stock
    unknown = [need.key for need in ingredients if need.key not in stock.found]
    if not unknown:
        return stock
    start = inputs.first_day(plan)
    known = at_home(inputs.stock, start, set(unknown))
    leftovers = {key: known.get(key) or in_cupboard(key, inputs.stock, start) for key in unknown}
    found = {key: (left.amount, left.reason) if left else None for key, left in leftovers.items()}
    doubts = {key: (left.sure, inputs.today) for key, left in leftovers.items() if left and left.sure < 1}
    stock = replace(stock, found={**stock.found, **found}, doubts={**stock.doubts, **doubts})
    return _with_dependencies(stock, known.keys(), inputs)


def _with_dependencies(stock: StockSnapshot, keys: Iterable[str], inputs: PlanInputs) -> StockSnapshot:
    """Return the snapshot with a digest of how each other plan stands on these foods, where it has none yet."""
    vocabulary = inputs.vocabulary
    families = {family_of(key, vocabulary) for key in keys}
    counted_on = dict(stock.counted_on)
    for other in inputs.others:
        shared = families & {family_of(need.key, vocabulary) for need in _needs(other)}
        if shared and other.last_day >= inputs.today:
            digests = {family: _digest_of(other, family, vocabulary) for family in sorted(shared)}
            counted_on[other.id] = digests | dict(counted_on.get(other.id, {}))
    return replace(stock, counted_on=counted_on)


def changed_foods(
    stock: StockSnapshot, plans: Sequence[Plan], vocabulary: Vocabulary
) -> tuple[set[str], StockSnapshot]:
    """Return the foods on which other plans have changed, and the snapshot with its digests updated."""
    by_id = {plan.id: plan for plan in plans}
    changed, counted_on = set[str](), {}
    for plan_id, digests in stock.counted_on.items():
        if (other := by_id.get(plan_id)) is None:
            changed.update(digests)
        elif other.status is PlanStatus.FILLING:
            # What is on its way for it is known once its fill is done.
            counted_on[plan_id] = digests
        else:
            counted_on[plan_id] = now = {family: _digest_of(other, family, vocabulary) for family in digests}
            changed.update(family for family in digests if digests[family] != now[family])
    return changed, replace(stock, counted_on=counted_on)


def _needs(plan: Plan) -> Iterator[Need]:
    """Yield the needs that a plan buys, and those that its dinners take from stock."""
    yield from (item.need for item in plan.items)
    yield from (need for need in (*plan.ask, *plan.check, *plan.at_home) if need.recipes)


def _digest_of(plan: Plan, family: str, vocabulary: Vocabulary) -> str:
    """Return a digest of how much of a food a plan buys and uses, and of whether its cart is filled."""
    amounts = [(need.amount, need.packs) for need in _needs(plan) if family_of(need.key, vocabulary) == family]
    return digest(plan.status is PlanStatus.FILLED, amounts)
