"""Say what is in the cupboard, and add the staples that are due."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import InputError
from ..food.ingredient import Ingredient
from ..food.lines import parse_line
from ..planning.cupboard import asked_for
from ..planning.dates import DAY
from ..planning.need import Need
from ..planning.needs import merge_needs
from ..planning.plan import Item, Plan, PlanStatus
from ..planning.purchase import StockLevel
from ..planning.restock import Verdict, assess_stock
from .fill import async_catch_up, async_send
from .home import Household
from .revise import async_revise_proposals
from .situation import evidence_of, refused_staples
from .snapshot import Snapshot
from .state import State


@dataclass(frozen=True)
class Restocked:
    """What a restock added, and what it was unsure of."""

    items: Sequence[Item]
    ask: Sequence[Need]
    notes: Sequence[str]


def identify(words: str, snapshot: Snapshot) -> Ingredient:
    """Return the item that words mean: one of the household's own by its key or name, or else any food."""
    folded = words.strip().casefold()
    known = (
        *(item.need for item in snapshot.stock),
        *(need for plan in snapshot.live_plans for need in (*plan.ask, *(item.need for item in plan.items))),
    )
    for need in known:
        if folded in (need.key, need.name.casefold()):
            return Ingredient(text=words, name=need.name if need.food else need.key, food=need.food)
    return parse_line(words, snapshot.kitchen.vocabulary, snapshot.kitchen.language)


async def async_set_stock(household: Household, words: str, level: StockLevel) -> Ingredient:
    """Record what a person said of one item, and return the item."""

    def decide(snapshot: Snapshot) -> tuple[State, Ingredient]:
        state, item = snapshot.state, identify(words, snapshot)
        report = evidence_of(snapshot).report(item.key, item.food, item.name, level)
        for plan in snapshot.live_plans:
            state = state.with_plan(_answered(plan, item.key, level))
        return replace(state, said={**state.said, item.key: report}), item

    item = await household.async_decide(decide)
    await async_revise_proposals(household)
    return item


async def async_restock(
    household: Household, days: int | None = None, foods: Sequence[str] = (), shop: str | None = None
) -> Restocked:
    """Add the staples that are due in the coming days or, if some are named, just those."""
    filler = household.shop(shop)
    notes = await async_catch_up(household)
    # Held while judging too, or two calls at once would both find the milk due.
    async with household.fill_lock, household.staples_lock:
        due, ask = await household.hass.async_add_executor_job(_judge, household.look(), days, foods)
        items = await async_send(household, filler, due)
    return Restocked(items, ask, notes)


def _judge(snapshot: Snapshot, days: int | None, foods: Sequence[str]) -> tuple[list[Need], list[Need]]:
    kitchen, today = snapshot.kitchen, snapshot.today
    stock = assess_stock(evidence_of(snapshot), today, today + DAY * ((days or kitchen.rules.days) - 1))
    if foods:
        by_key = {item.key: item.need for item in stock}
        keys = {identify(words, snapshot).key: words for words in foods}
        if unknown := [words for key, words in keys.items() if key not in by_key]:
            raise InputError("no_staple", food=unknown[0])
        due = [asked_for(by_key[key]) for key in keys]
    else:
        left_out = refused_staples(snapshot) | _about_to_be_sent(snapshot)
        due = [item.need for item in stock if item.verdict is Verdict.ADD and item.key not in left_out]
    added = {need.key for need in due}
    ask = [item.need for item in stock if item.verdict is Verdict.ASK and item.key not in added]
    return merge_needs(due, kitchen.vocabulary, kitchen.language), ask


def _about_to_be_sent(snapshot: Snapshot) -> set[str]:
    filling = (plan for plan in snapshot.state.plans if plan.status is PlanStatus.FILLING)
    return {need.key for plan in filling for need in plan.cupboard.due}


def _answered(plan: Plan, key: str, level: StockLevel) -> Plan:
    if level is not StockLevel.ENOUGH:
        return replace(plan, wishes=replace(plan.wishes, dropped=plan.wishes.dropped - {key}))
    if all(need.key != key for need in plan.ask):
        return plan
    wishes = replace(plan.wishes, dropped=plan.wishes.dropped | {key})
    return replace(plan, wishes=wishes, ask=tuple(need for need in plan.ask if need.key != key))
