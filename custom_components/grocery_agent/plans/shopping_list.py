"""A plan's items: what its dinners need and the staples that are due, less what is probably at home."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from math import ceil

from ..cart.item import Item
from ..cart.journal import outstanding
from ..food.amounts.amount import Amount
from ..food.amounts.measure import convert, subtract
from ..food.need import Need, Purpose
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.food import Food
from ..food.vocabulary.vocabulary import Vocabulary
from ..recipes.needs import merge_needs, place_in_shop
from ..recipes.recipe import Dinner, Origin
from ..rules.screen import screen_for
from ..stock.item import Verdict
from ..stock.leftovers import Leftover, at_home
from ..stock.restock import assess_stock
from .inputs import PlanInputs
from .plan import Found, Plan
from .sourcing import source, takes_a_little, with_kinds
from .stock_snapshot import changed_foods, snapshot_leftovers, snapshot_staples, without_dinner_staples

# Who drops a food that keeps this long, such as onions, mostly has enough for one more dinner.
_KEEPS_DAYS = 21


def list_items(plan: Plan, inputs: PlanInputs, *, look_again: bool = False) -> Plan:
    """Return the plan with its items and questions. An item that has not changed keeps its status."""
    return _with_items(replace(plan, stock=snapshot_staples(plan, inputs, look_again=look_again)), inputs)


def list_only(plan: Plan, inputs: PlanInputs, keys: Set[str] | None) -> Plan:
    """Update only the items with these keys, so that an edit buys nothing else. None is all, with the same staples."""
    fresh = _with_items(plan, inputs)
    if keys is None:
        return fresh
    # An ingredient that the edit moves between kinds, or between the list and the cupboard, goes along.
    families = {family_of(key, inputs.vocabulary) for key in keys}
    ingredients = (item.need for item in (*plan.items, *fresh.items) if item.need.recipes)
    keys = {*keys, *(need.key for need in ingredients if family_of(need.key, inputs.vocabulary) in families)}
    keys |= {need.key for need in plan.check} ^ {need.key for need in fresh.check}
    items = [item for item in plan.items if item.need.key not in keys]
    items += [item for item in fresh.items if item.need.key in keys]
    items.sort(key=lambda item: place_in_shop(item.need, inputs.vocabulary))
    return replace(fresh, items=tuple(items))


def list_for_dinners(before: Plan, after: Plan, inputs: PlanInputs) -> Plan:
    """Update only the items of the dinners that came, went or changed in size."""
    old, new = ({(dinner.recipe, dinner.servings): dinner for dinner in plan.dinners} for plan in (before, after))
    changed = [(old | new)[dish] for dish in old.keys() ^ new.keys()]
    keys = {need.key for dinner in changed if dinner in after.dinners for need in inputs.needs_of(dinner)}
    keys |= {item.need.key for item in before.items if any(one.recipe in item.need.recipes for one in changed)}
    if changed and not (before.dinners or before.confirmed):
        after = replace(after, stock=without_dinner_staples(after, inputs))
        keys |= {need.key for need in before.stock.due if need not in after.stock.due}
    return list_only(after, inputs, keys) if changed else after


def without_spare_staples(plan: Plan, inputs: PlanInputs) -> Plan:
    """Drop or lessen the staples that were restocked, or that a rule now speaks against. None is added."""
    earlier = {need.key: need for need in plan.stock.due}
    now = {need.key: need for need in snapshot_staples(plan, inputs, look_again=False).due}
    due = {
        key: need if outstanding(now[key], [need], inputs.vocabulary.get(need.food)) else now[key]
        for key, need in earlier.items()
        if key in now
    }
    if keys := {key for key, need in earlier.items() if due.get(key) != need}:
        return list_only(replace(plan, stock=replace(plan.stock, due=tuple(due.values()))), inputs, keys)
    return plan


def add_missing_leftovers(plan: Plan, inputs: PlanInputs, arrived: Set[str]) -> Plan:
    """Add what a plan expected from other plans that have changed. `arrived` are its items in the ledger."""
    vocabulary = inputs.vocabulary
    changed, stock = changed_foods(plan.stock, inputs.others, vocabulary)
    start = inputs.first_day(plan)
    to_cook = {need.key for dinner in plan.dinners if dinner.date >= start for need in inputs.needs_of(dinner)}
    to_cook |= {need.key for need in (*plan.check, *plan.at_home) if family_of(need.key, vocabulary) in to_cook}
    affected = {key for key in to_cook if stock.found.get(key) and family_of(key, vocabulary) in changed}
    leftovers = at_home(inputs.stock, start, affected)
    own = {item.need.key: item.need.amount for item in plan.items if item.need.key in arrived}
    found = {key: _at_most(stock.found[key], leftovers.get(key), own.get(key), vocabulary.get(key)) for key in affected}
    known = {need.key for need in stock.due} | inputs.refused
    due = [
        item.need
        for item in assess_stock(inputs.stock, start, plan.end)
        if item.verdict is Verdict.ADD and item.key not in known and family_of(item.key, vocabulary) in changed
    ]
    keys = {key for key in affected if found[key] != stock.found[key]} | {need.key for need in due}
    plan = replace(plan, stock=replace(stock, found={**stock.found, **found}, due=(*stock.due, *due)))
    return list_only(plan, inputs, keys) if keys else plan


def _at_most(found: Found, now: Leftover | None, own: Amount | None, food: Food | None) -> Found:
    """Return the leftover that was found, capped at what is at home now besides the plan's own groceries."""
    if found is None or now is None:
        return None
    if now.amount is None:
        return found
    if (left := subtract(now.amount, own, food) if own else now.amount) is None:
        return None
    return found if found[0] and not subtract(found[0], left, food) else (left, now.reason)


def _with_items(plan: Plan, inputs: PlanInputs) -> Plan:
    vocabulary, language = inputs.vocabulary, inputs.menu.language
    wishes = plan.wishes
    wanted = [
        *plan.stock.due,
        *(asked_for(need) for need in plan.stock.doubtful if need.key in wishes.accepted),
        *with_kinds([need for dinner in plan.dinners for need in _needs(dinner, inputs)], vocabulary),
    ]
    dropped = [need for need in wanted if _is_dropped(need, plan, vocabulary)]
    ingredients = merge_needs((need for need in wanted if need.recipes and need not in dropped), vocabulary, language)
    stock = snapshot_leftovers(ingredients, plan, inputs)
    staples = [need for need in wanted if not need.recipes and need not in dropped]
    sources = source(ingredients, staples, replace(plan, stock=stock), vocabulary)

    needs = _with_unreadable(merge_needs(sources.buy, vocabulary, language), plan, inputs)
    listed = {need.key for need in needs}
    settled = listed | wishes.dropped | {need.key for need in sources.check}
    # A drop ends with the dinners that it was for.
    ended = {need.key for need in plan.dropped if need.for_recipe} - {need.key for need in dropped}
    earlier = {item.need.key: item for item in plan.items}
    return replace(
        plan,
        stock=stock,
        items=tuple(_item(need, earlier.get(need.key), plan, inputs) for need in needs),
        ask=tuple(need for need in stock.doubtful if need.key not in settled),
        check=tuple(sorted(sources.check, key=lambda need: place_in_shop(need, vocabulary))),
        at_home=tuple(sources.at_home),
        dropped=tuple(merge_needs(dropped, vocabulary, language)),
        wishes=replace(wishes, dropped=wishes.dropped - ended, at_home=wishes.at_home - ended),
    )


def _is_dropped(need: Need, plan: Plan, vocabulary: Vocabulary) -> bool:
    """Return whether a person dropped a need. A dinner that came later gets its own, unless there is surely enough."""
    if need.key not in plan.wishes.dropped:
        return False
    earlier = next((each for each in plan.dropped if each.key == need.key), None)
    if earlier is None or set(need.recipes) <= set(earlier.recipes):
        return True
    if need.key in plan.wishes.at_home:
        return takes_a_little(need, vocabulary)
    keeps = (food := vocabulary.get(need.food)) is not None and food.keeps_days >= _KEEPS_DAYS
    is_asked_for = any(dinner.origin is Origin.REQUEST for dinner in plan.dinners if dinner.recipe in need.recipes)
    return keeps and not is_asked_for


def _needs(dinner: Dinner, inputs: PlanInputs) -> Iterator[Need]:
    """Yield a dinner's needs. In a requested dinner, those that fail the screen count as a person's own choice."""
    screen = screen_for(inputs.rules, inputs.vocabulary)
    for need in inputs.needs_of(dinner):
        yield asked_for(need) if dinner.origin is Origin.REQUEST and screen.need(need) else need


def asked_for(need: Need) -> Need:
    """Return a need marked as a person's own request."""
    return replace(need, purpose=Purpose.REQUEST)


def staples_cents(plan: Plan, inputs: PlanInputs) -> int:
    """Return how much of the budget the staples take, where there is a budget."""
    if inputs.rules.budget_cents is None:
        return 0
    due = snapshot_staples(plan, inputs, look_again=False).due
    return sum(estimate_cents(need, inputs.menu.prices, inputs.vocabulary) or 0 for need in due)


def estimate_cents(need: Need, prices: Mapping[str, tuple[Amount, int]], vocabulary: Vocabulary) -> int | None:
    """Return the cost in whole packs at the price last seen."""
    if need.key not in prices:
        return None
    pack, cents = prices[need.key]
    amount = need.amount and convert(need.amount, pack.unit, vocabulary.get(need.food))
    packs = ceil(round(amount.quantity / pack.quantity, 2)) if amount else 0
    return cents * max(packs + (need.packs or 0), 1)


def _with_unreadable(needs: list[Need], plan: Plan, inputs: PlanInputs) -> list[Need]:
    """Keep the earlier needs of a dinner whose recipe cannot be read now."""
    unreadable = {dinner.recipe for dinner in plan.dinners} - inputs.menu.recipes.keys()
    if not unreadable:
        return needs
    by_key = {need.key: need for need in needs}
    for old in (item.need for item in plan.items if unreadable.intersection(item.need.recipes)):
        if old.key in plan.wishes.dropped:
            continue
        if old.key not in by_key or not outstanding(by_key[old.key], [old], inputs.vocabulary.get(old.food)):
            by_key[old.key] = old
    return merge_needs(by_key.values(), inputs.vocabulary, inputs.menu.language)


def _item(need: Need, earlier: Item | None, plan: Plan, inputs: PlanInputs) -> Item:
    """Return the item for a need: the earlier one, if its amount and product still hold."""
    if (
        earlier
        and (earlier.need.amount, earlier.need.packs) == (need.amount, need.packs)
        and _choice_holds(earlier, plan, inputs)
    ):
        return replace(earlier, need=need)
    return Item(need=need, estimate_cents=estimate_cents(need, inputs.menu.prices, inputs.vocabulary))


def _choice_holds(item: Item, plan: Plan, inputs: PlanInputs) -> bool:
    if item.choice is None:
        return True
    key = item.need.key
    wanted = plan.wishes.products.get(key) or inputs.rules.products.get(key, {}).get(plan.shop)
    as_wanted = not wanted or bool(item.choice.instead_of) or any(each.offer.id == wanted for each in item.choice.packs)
    return as_wanted and screen_for(inputs.rules, inputs.vocabulary).allows_all(item.product_names, item.need)
