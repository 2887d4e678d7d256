"""Propose, confirm and cancel a plan."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date

from ...core.snapshot import Snapshot
from ...core.state import State
from ...errors import InputError
from ...recipes.recipe import Origin
from ...stock.reports import with_enough
from ..calendars import async_read_evenings
from ..cupboard import unanswered
from ..dates import is_fresh, last_day, next_start
from ..gather import plan_inputs
from ..menu.ballot import pass_over
from ..plan import Plan, PlanStatus
from ..planner import FillScope, Planner
from ..revision import as_shown, revise
from ..shopping_list import without_spare_staples
from ..storing import at_shop, changes_the_cart, differs, store_plan


async def async_plan_week(
    planner: Planner,
    *,
    start: date | None = None,
    days: int | None = None,
    dinners: int | None = None,
    servings: float | None = None,
    shop: str | None = None,
    review: bool = False,
) -> Plan:
    """Make or revise a plan, and fill the cart unless it is for review."""
    coordinator = planner.coordinator
    shop_id = planner.carts.find(shop).cart.id
    notes = await planner.async_prepare()
    evenings = await async_read_evenings(coordinator, start)

    def decide(snapshot: Snapshot) -> tuple[State, Plan]:
        state = snapshot.state
        before = _meant(snapshot, start)
        plan = _with_days(before or _new_plan(snapshot, start, days, shop_id), days, snapshot)
        plan = _with_wishes(plan if before else _inheriting(plan, state.proposals), dinners, servings)
        if plan.shop != shop_id and (shop or not plan.binding):
            plan = at_shop(plan, shop_id, snapshot)
        if not plan.binding:
            is_unseen = not (review or state.recovering) and plan.shop in planner.carts
            plan = replace(plan, unreviewed=is_unseen and planner.carts[plan.shop].cart.catalogue is not None)
        plan = revise(plan, plan_inputs(plan, snapshot, evenings), look_again=True)
        state = replace(state, proposals=tuple(other for other in state.proposals if not plan.collides_with(other)))
        if not (review or state.recovering):
            return _confirmed(*store_plan(state, plan), snapshot)
        if plan.confirmed and (differs(before, plan) or changes_the_cart(before, plan)):
            plan = replace(plan, status=PlanStatus.PROPOSED, amends=True)
        return store_plan(state, plan)

    plan = await _async_commit_and_sync(planner, decide)
    if coordinator.state.recovering:
        notes.append(coordinator.say("plan.recovering"))
    return replace(plan, cart_notes=(*plan.cart_notes, *notes, *evenings.notes))


async def async_confirm_plan(
    planner: Planner, start: date | None = None, revision: int | None = None, shop: str | None = None
) -> Plan:
    """Fill the cart with what a proposal showed, or try again what is missing from a confirmed plan."""
    evenings = await async_read_evenings(planner.coordinator, start)
    shop_id = shop and planner.carts.find(shop).cart.id

    def decide(snapshot: Snapshot) -> tuple[State, Plan]:
        state = snapshot.state
        shown = find_plan(state, start)
        if revision != shown.confirmed_revision or shop_id not in (None, shown.shop):
            check_revision(shown, revision)
        if shown.last_day < snapshot.today:
            raise InputError("plan_over", start=shown.start)
        inputs = plan_inputs(shown, snapshot, evenings)
        plan = without_spare_staples(shown, inputs) if shown.confirmed else as_shown(shown, inputs)
        if plan is None:
            return store_plan(state, revise(shown, inputs))
        if shop_id and shop_id != plan.shop:
            plan = at_shop(plan, shop_id, snapshot)
        if not shown.confirmed and (sync := planner.carts.get(plan.shop)) and sync.cart.catalogue:
            # A shop has no line to tick, so the yes to the proposal answers it.
            state = with_enough(state, (need.key for need in unanswered(plan, state)), snapshot.today)
        return _confirmed(*store_plan(replace(state, recovering=False), plan), snapshot)

    plan = await _async_commit_and_sync(planner, decide)
    if plan.status is PlanStatus.PROPOSED:
        raise InputError("proposal_changed")
    return plan


async def async_cancel_plan(planner: Planner, start: date | None = None, revision: int | None = None) -> Plan:
    """Forget a plan, and take out of the cart what is still open. Of a proposed change, only that goes."""
    coordinator = planner.coordinator

    def decide(snapshot: Snapshot) -> tuple[State, Plan]:
        plan = find_plan(snapshot.state, start)
        check_revision(plan, revision)
        if start is None and plan.last_day < snapshot.today:
            raise InputError("plan_over", start=plan.start)
        state = snapshot.state.without_proposal(plan.id)
        if plan.confirmed:
            state = state.postponing([dinner.recipe for dinner in plan.dinners if dinner.origin is Origin.PICK])
            state = replace(state.without_plan(plan.id), withdrawn=state.withdrawn | {plan.id})
        return state, plan

    try:
        plan = await coordinator.async_commit(decide)
    except InputError:
        # It may be a second try, after the shop missed the first.
        if coordinator.state.withdrawn:
            await planner.async_withdraw()
        raise
    if standing := coordinator.state.plan(plan.id):
        return standing
    notes = await planner.async_withdraw() if plan.confirmed else []
    return replace(
        plan,
        status=PlanStatus.IDLE,
        dinners=(),
        items=(),
        ask=(),
        check=(),
        at_home=(),
        dropped=(),
        menu_notes=(),
        cart_notes=tuple(notes),
    )


def find_plan(state: State, start: date | None) -> Plan:
    """Return the plan that starts on a day, or the newest."""
    plan = state.starting(start) if start else state.newest
    if plan is None:
        raise InputError("no_plan_starting", start=start) if start else InputError("no_plan")
    return plan


def check_revision(plan: Plan, revision: int | None) -> None:
    """Refuse a caller who saw another revision of a plan."""
    if revision not in (None, plan.revision):
        raise InputError("stale_revision")


async def _async_commit_and_sync(planner: Planner, decide: Callable[[Snapshot], tuple[State, Plan]]) -> Plan:
    async with planner.staples_lock:
        plan = await planner.coordinator.async_commit(decide)
    return await planner.async_sync(plan, FillScope(clears_past=True))


def _meant(snapshot: Snapshot, start: date | None) -> Plan | None:
    plan = snapshot.state.starting(start) if start else snapshot.state.newest
    if plan is None or plan.end < snapshot.today:
        return None
    return plan if start or is_fresh(plan, snapshot.today) else None


def _new_plan(snapshot: Snapshot, start: date | None, days: int | None, shop: str) -> Plan:
    state, rules = snapshot.state, snapshot.files.rules
    start = start or next_start(state.plans, rules, snapshot.today)
    end = last_day(start, days, rules, state.plans)
    return Plan(id=f"plan-{state.revision + 1}-{start}", first_start=start, start=start, end=end, shop=shop)


def _with_days(plan: Plan, days: int | None, snapshot: Snapshot) -> Plan:
    """Return the plan with the days that it should have, which no other confirmed plan may have."""
    others = [other for other in snapshot.state.plans if other.id != plan.id]
    asked = days not in (None, plan.wishes.days)
    if asked:
        plan = replace(plan, first_start=plan.start, wishes=replace(plan.wishes, days=days))
    # A running plan keeps its days unless others are asked for.
    if asked or plan.start >= snapshot.today:
        plan = replace(plan, end=last_day(plan.first_start, plan.wishes.days, snapshot.files.rules, others))
    if plan.end < snapshot.today:
        raise InputError("plan_over", start=plan.start)
    if clash := next((other for other in others if plan.collides_with(other)), None):
        raise InputError("plans_overlap", start=clash.start, end=clash.end)
    return plan


def _inheriting(plan: Plan, proposals: Iterable[Plan]) -> Plan:
    """Return a new plan with what a person asked of the proposals whose place it takes."""
    replaced = [other for other in proposals if plan.collides_with(other)]
    requests = (dinner for other in replaced for dinner in other.dinners if dinner.origin is Origin.REQUEST)
    dinners = {dinner.recipe: dinner for dinner in requests if plan.covers(dinner.date)}
    wishes = replace(
        plan.wishes,
        declined=frozenset(recipe for other in replaced for recipe in other.wishes.declined),
        dropped=frozenset(key for other in replaced for key in other.wishes.dropped),
    )
    return replace(plan, dinners=tuple(dinners.values()), wishes=wishes)


def _with_wishes(plan: Plan, dinners: int | None, servings: float | None) -> Plan:
    wishes = replace(plan.wishes, servings=servings or plan.wishes.servings)
    if dinners not in (None, wishes.dinners):
        # A new number is the whole number, whatever was added or skipped before.
        wishes = replace(wishes, dinners=dinners, extra_dinners=len(plan.skipped))
    return replace(plan, wishes=wishes)


def _confirmed(state: State, plan: Plan, snapshot: Snapshot) -> tuple[State, Plan]:
    """Make a stored plan due a fill, unless all of it is in the cart. The first time, roll the candidates over."""
    if plan.status is PlanStatus.FILLED and not plan.stuck and snapshot.has_cart(plan.shop):
        return state, plan
    if not plan.binding and state.ballot and state.ballot.is_for(plan):
        planned = {dinner.recipe for dinner in plan.dinners} | plan.wishes.declined
        unused = [pick for pick in state.ballot.picks if pick not in planned]
        skipped = [dinner.recipe for dinner in plan.skipped]
        ballot = pass_over(replace(state.ballot, slots=(), passed_over=frozenset()))
        state = replace(state, ballot=ballot, postponed=()).postponing([*skipped, *unused])
    if proposal := snapshot.state.proposal(plan.id):
        # A Cancel button that was made for the proposal must not empty the cart.
        state = replace(state, revision=state.revision + 1)
        plan = replace(plan, revision=state.revision)
    if (seen := proposal or snapshot.state.plan(plan.id)) and seen.revision != plan.revision:
        plan = replace(plan, confirmed_revision=seen.revision)
    plan = replace(plan, status=PlanStatus.FILLING, amends=False)
    return state.without_proposal(plan.id).with_plan(plan), plan
