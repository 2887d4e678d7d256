"""Swap, move and skip one dinner."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from ...core.snapshot import Snapshot
from ...core.state import State
from ...errors import InputError
from ...locale.phrases import say
from ...recipes.actions import find_recipe
from ...recipes.recipe import Dinner, Origin
from ...rules.rules import Rules
from ..calendars import async_read_evenings
from ..dates import WEEK, dinner_count
from ..edits import async_edit_plan
from ..gather import Evenings, plan_inputs
from ..inputs import PlanInputs
from ..plan import Plan
from ..planner import Planner
from ..revision import choose_for, with_fresh_notes
from ..shopping_list import list_for_dinners


async def async_swap_dinner(
    planner: Planner, day: date, recipe: str | None = None, servings: float | None = None
) -> Plan:
    """Put a recipe on a day. With no recipe the agent chooses one, unless only the servings are to change."""
    evenings = await async_read_evenings(planner.coordinator)

    def edit(snapshot: Snapshot) -> tuple[State, Plan]:
        plan = before = _plan_on(day, (*snapshot.state.proposals, *snapshot.state.plans))
        old = plan.dinner_on(day)
        if day < snapshot.today:
            raise InputError("day_past", date=day)
        inputs = plan_inputs(plan, snapshot, evenings)
        new = old
        if recipe or not (old and servings):
            plan = _make_room(plan, day, snapshot.files.rules)
            new = _requested(plan, day, recipe, snapshot) if recipe else choose_for(day, plan, inputs)
        if new is None:
            raise InputError("no_other_recipe")
        if guests := servings or (old.servings if old and old.own_servings else None):
            new = replace(new, servings=guests, own_servings=True)
        # The agent would not have chosen such a day, and must not clear it again.
        if not (plan.covers(day) and inputs.is_free(day)):
            new = replace(new, own_date=True)
        wishes = replace(plan.wishes, declined=plan.wishes.declined - {new.recipe})
        plan = list_for_dinners(before, _with_dinners(replace(plan, wishes=wishes), new), inputs)
        return snapshot.state, with_fresh_notes(plan, inputs)

    return await async_edit_plan(planner, edit)


async def async_move_dinner(planner: Planner, day: date, to: date) -> Plan:
    """Move a dinner. If the other day has one, they change places."""

    def edit(snapshot: Snapshot) -> tuple[State, Plan]:
        plans = (*snapshot.state.plans, *snapshot.state.proposals)
        plan, dinner = _dinner_on(day, plans)
        if not plan.start <= to <= plan.end + WEEK:
            raise InputError("move_too_far", first=plan.start, last=plan.end + WEEK)
        if any(other.id != plan.id and other.dinner_on(to) for other in snapshot.state.plans):
            raise InputError("day_taken", date=to)
        if to > plan.last_day:
            plan = replace(plan, overrun=to)
        moved = [replace(dinner, date=to, own_date=True)]
        if (other := plan.dinner_on(to)) and to != day:
            moved.append(replace(other, date=day, own_date=True))
        return snapshot.state, _with_dinners(_without_dinner(plan, day), *moved)

    return await async_edit_plan(planner, edit)


async def async_skip_dinner(planner: Planner, day: date) -> Plan:
    """Mark a dinner as not cooked. It leads the next candidates, and what only it needed leaves the cart."""

    def edit(snapshot: Snapshot) -> tuple[State, Plan]:
        state = snapshot.state
        before, dinner = _dinner_on(day, (*state.plans, *state.proposals))
        plan = replace(_without_dinner(before, day), skipped=(*before.skipped, dinner))
        if plan.last_day >= snapshot.today:
            inputs = plan_inputs(plan, snapshot, Evenings())
            plan = with_fresh_notes(_without_groceries(before, plan, inputs), inputs)
        return state.postponing([dinner.recipe]), plan

    return await async_edit_plan(planner, edit)


def _without_groceries(before: Plan, plan: Plan, inputs: PlanInputs) -> Plan:
    """List again what a dinner had a part in. What did not reach the cart is not tried again, and still says why."""
    shorter = list_for_dinners(before, plan, inputs)
    stuck = {item.need.key: item for item in before.items if item.need.key in before.stuck}
    items = (
        replace(item, status=old.status, remark=old.remark) if (old := stuck.get(item.need.key)) else item
        for item in shorter.items
    )
    return replace(shorter, items=tuple(items))


def _plan_on(day: date, plans: tuple[Plan, ...]) -> Plan:
    found = [plan for plan in plans if plan.dinner_on(day)] or [plan for plan in plans if plan.covers(day)]
    if not found:
        raise InputError("no_plan_covering", date=day)
    return found[0]


def _dinner_on(day: date, plans: Iterable[Plan]) -> tuple[Plan, Dinner]:
    for plan in plans:
        if dinner := plan.dinner_on(day):
            return plan, dinner
    raise InputError("no_dinner", date=day)


def _make_room(plan: Plan, day: date, rules: Rules) -> Plan:
    """Return the plan with a day free for a new dinner, and wishes that keep it so."""
    if old := plan.dinner_on(day):
        wishes = replace(plan.wishes, declined=plan.wishes.declined | {old.recipe})
    else:
        is_full = len(plan.dinners) >= dinner_count(plan, rules)
        wishes = replace(plan.wishes, extra_dinners=plan.wishes.extra_dinners + is_full)
    return replace(_without_dinner(plan, day), wishes=wishes)


def _requested(plan: Plan, day: date, words: str, snapshot: Snapshot) -> Dinner:
    files = snapshot.files
    recipe = find_recipe(files.recipes, words)
    if twin := next((dinner for dinner in plan.dinners if dinner.recipe == recipe.id), None):
        raise InputError("dinner_twice", title=recipe.title, date=twin.date)
    return Dinner(
        date=day,
        recipe=recipe.id,
        title=recipe.title,
        servings=plan.wishes.servings or files.rules.servings,
        reason=say(files.language, "plan.requested" if recipe.servings else "plan.requested_unscaled"),
        origin=Origin.REQUEST,
    )


def _without_dinner(plan: Plan, day: date) -> Plan:
    return replace(plan, dinners=tuple(dinner for dinner in plan.dinners if dinner.date != day))


def _with_dinners(plan: Plan, *dinners: Dinner) -> Plan:
    by_day = {dinner.date: dinner for dinner in (*plan.dinners, *dinners)}
    return replace(plan, dinners=tuple(by_day[day] for day in sorted(by_day)))
