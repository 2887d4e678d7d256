"""A plan's items: what its dinners need and the staples that are due, less what is probably at home."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import replace
from math import ceil

from ..cart.item import Item, ItemStatus
from ..cart.lists.journal import outstanding
from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import convert, subtract
from ..food.need import Need, Purpose
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.food import Food
from ..food.vocabulary.vocabulary import Vocabulary
from ..history.purchase import StockLevel
from ..recipes.dinner import Dinner, Origin
from ..recipes.needs import merge_needs, place_in_shop
from ..rules.screen import screen_for
from ..stock.leftovers import CUPBOARD_KEEPS_DAYS, Leftover, at_home
from ..stock.restock import Verdict, assess_stock
from .inputs import PlanInputs, digest
from .menu.menu import MenuInputs
from .other_plans import changes, counting_on
from .plan import Found, Plan, StockSnapshot

# The share of a staple that dinners may take before more is bought for them.
_SPARED = 0.25


def list_items(plan: Plan, situation: PlanInputs, *, look_again: bool = False) -> Plan:
    """Return the plan with its items and questions. An item that has not changed keeps its status."""
    return _listed(replace(plan, cupboard=_staples(plan, situation, look_again=look_again)), situation)


def list_only(plan: Plan, situation: PlanInputs, keys: Set[str]) -> Plan:
    """List some items again and leave the rest, so that no other change slips in and buys something."""
    fresh = _listed(plan, situation)
    items = [item for item in plan.items if item.need.key not in keys]
    items += [item for item in fresh.items if item.need.key in keys]
    items.sort(key=lambda item: place_in_shop(item.need, situation.tastes.vocabulary))
    return replace(fresh, items=tuple(items))


def add_missing_leftovers(plan: Plan, situation: PlanInputs, arrived: Set[str]) -> Plan:
    """Return the plan with what other plans no longer leave it. `arrived` are its own items that the ledger has."""
    evidence, vocabulary = situation.evidence, situation.tastes.vocabulary
    changed, cupboard = changes(plan.cupboard, situation.others, vocabulary)
    start = max(plan.start, evidence.today)
    to_cook = {need.key for dinner in plan.dinners if dinner.date >= start for need in situation.needs_of(dinner)}
    in_doubt = {key for key in to_cook if cupboard.found.get(key) and family_of(key, vocabulary) in changed}
    leftovers = at_home(evidence, start, in_doubt)
    own = {item.need.key: item.need.amount for item in plan.items if item.need.key in arrived}
    found = {
        key: _at_most(cupboard.found[key], leftovers.get(key), own.get(key), vocabulary.get(key)) for key in in_doubt
    }
    known = {need.key for need in cupboard.due} | situation.refused
    due = [
        item.need
        for item in assess_stock(evidence, start, plan.end)
        if item.verdict is Verdict.ADD and item.key not in known and family_of(item.key, vocabulary) in changed
    ]
    keys = {key for key in in_doubt if found[key] != cupboard.found[key]} | {need.key for need in due}
    plan = replace(plan, cupboard=replace(cupboard, found={**cupboard.found, **found}, due=(*cupboard.due, *due)))
    return list_only(plan, situation, keys) if keys else plan


def _at_most(found: Found, now: Leftover | None, own: Amount | None, food: Food | None) -> Found:
    """Return what was found, or what is at home now besides the plan's own groceries if that is less."""
    if found is None or now is None:
        return None
    if now.amount is None:
        return found
    if (left := subtract(now.amount, own, food) if own else now.amount) is None:
        return None
    return found if found[0] and not subtract(found[0], left, food) else (left, now.reason)


def _listed(plan: Plan, situation: PlanInputs) -> Plan:
    tastes = situation.tastes
    vocabulary, language = tastes.vocabulary, tastes.language
    ingredients = merge_needs(
        (need for dinner in plan.dinners for need in _needs(dinner, situation)), vocabulary, language
    )
    cupboard = _look_for(ingredients, plan, situation)
    wishes = plan.wishes
    staples = [*cupboard.due, *(asked_for(need) for need in cupboard.doubtful if need.key in wishes.accepted)]
    stocked = {need.key: need.amount for need in staples}

    buy, ask = staples, []
    for need in ingredients:
        found, food = cupboard.found[need.key], vocabulary.get(need.food)
        if need.key in stocked:
            buy.append(replace(need, amount=None) if _is_spared(need.amount, stocked[need.key], food) else need)
        elif found is None or need.key in wishes.accepted:
            buy.append(need)
        elif rest := need.amount and found[0] and _top_up(need.amount, found[0], food):
            buy.append(replace(need, amount=rest))
        else:
            ask.append(replace(need, reason=found[1]))

    needs = _with_unreadable(merge_needs(buy, vocabulary, language), plan, tastes)
    needs = [need for need in needs if need.key not in wishes.dropped]
    answered = wishes.dropped | {need.key for need in needs}
    questions = {need.key: need for need in (*cupboard.doubtful, *ask) if need.key not in answered}
    earlier = {item.need.key: item for item in plan.items}
    return replace(
        plan,
        cupboard=cupboard,
        items=tuple(_item(need, earlier.get(need.key), plan, tastes) for need in needs),
        ask=tuple(questions.values()),
    )


def _is_spared(amount: Amount | None, staple: Amount | None, food: Food | None) -> bool:
    """Return whether dinners can take an amount from a staple that keeps, which is then just due a little sooner."""
    if not (amount and staple and food and food.keeps_days >= CUPBOARD_KEEPS_DAYS):
        return False
    return subtract(amount, staple.times(_SPARED), food) is None


def _top_up(amount: Amount, have: Amount, food: Food | None) -> Amount | None:
    """Return what is missing of an amount. Nobody sells 27 g of rice, so that is a pack, or all that is needed."""
    rest = subtract(amount, have, food)
    pack = convert(food.usual_pack, amount.unit, food) if food and food.usual_pack else None
    if rest is None or pack is None or amount.unit is BaseUnit.COUNT:
        return rest
    return Amount(max(rest.quantity, min(amount.quantity, pack.quantity)), amount.unit)


def _needs(dinner: Dinner, situation: PlanInputs) -> Iterator[Need]:
    """Yield what a dinner takes. What the rules forbid in one that a person asked for is theirs, so a shop adds it."""
    screen = screen_for(situation.tastes.rules, situation.tastes.vocabulary)
    for need in situation.needs_of(dinner):
        yield asked_for(need) if dinner.origin is Origin.REQUEST and screen.need(need) else need


def asked_for(need: Need) -> Need:
    """Return a need as a person's own choice."""
    return replace(need, purpose=Purpose.REQUEST)


def staples_cents(plan: Plan, situation: PlanInputs) -> int:
    """Return how much of the budget the staples take, where there is a budget."""
    tastes = situation.tastes
    if tastes.rules.budget_cents is None:
        return 0
    due = _staples(plan, situation, look_again=False).due
    return sum(estimate_cents(need, tastes.prices, tastes.vocabulary) or 0 for need in due)


def estimate_cents(need: Need, prices: Mapping[str, tuple[Amount, int]], vocabulary: Vocabulary) -> int | None:
    """Return the cost in whole packs at the price last seen."""
    if need.key not in prices:
        return None
    pack, cents = prices[need.key]
    amount = need.amount and convert(need.amount, pack.unit, vocabulary.get(need.food))
    packs = ceil(round(amount.quantity / pack.quantity, 2)) if amount else 0
    return cents * max(packs + (need.packs or 0), 1)


def _with_unreadable(needs: list[Need], plan: Plan, tastes: MenuInputs) -> list[Need]:
    """Keep what was listed for a dinner whose recipe cannot be read now."""
    unreadable = {dinner.recipe for dinner in plan.dinners} - tastes.recipes.keys()
    if not unreadable:
        return needs
    by_key = {need.key: need for need in needs}
    for old in (item.need for item in plan.items if unreadable.intersection(item.need.recipes)):
        if old.key not in by_key or not outstanding(by_key[old.key], [old], tastes.vocabulary.get(old.food)):
            by_key[old.key] = old
    return merge_needs(by_key.values(), tastes.vocabulary, tastes.language)


def _item(need: Need, earlier: Item | None, plan: Plan, tastes: MenuInputs) -> Item:
    if (
        earlier
        and (earlier.need.amount, earlier.need.packs) == (need.amount, need.packs)
        and _choice_holds(earlier, plan, tastes)
    ):
        return replace(earlier, need=need)
    return Item(need=need, estimate_cents=estimate_cents(need, tastes.prices, tastes.vocabulary))


def _choice_holds(item: Item, plan: Plan, tastes: MenuInputs) -> bool:
    if item.choice is None:
        return True
    key = item.need.key
    wanted = plan.wishes.products.get(key) or tastes.rules.products.get(key, {}).get(plan.shop)
    as_wanted = not wanted or bool(item.choice.instead_of) or any(each.offer.id == wanted for each in item.choice.packs)
    return as_wanted and screen_for(tastes.rules, tastes.vocabulary).allows_all(item.product_names, item.need)


def _staples(plan: Plan, situation: PlanInputs, *, look_again: bool) -> StockSnapshot:
    """Return the plan's view of the cupboard, changed as far as the rules, the evidence and its status allow."""
    evidence, earlier = situation.evidence, plan.cupboard
    rules = evidence.rules
    away = [absence for absence in rules.away if absence.last >= plan.start and absence.first <= plan.end]
    rules_digest = digest(rules.restock_days, rules.keep_packs, sorted(rules.avoid), away, plan.end)
    evidence_digest = digest(len(evidence.purchases), evidence.said)
    same_rules = rules_digest == earlier.rules_digest
    sent = {item.need.key for item in plan.items if item.status is ItemStatus.ADDED}
    all_sent = all(need.key in sent for need in earlier.due)
    if same_rules and (evidence_digest == earlier.evidence_digest or (all_sent and not look_again)):
        return earlier

    stock = assess_stock(evidence, max(plan.start, evidence.today), plan.end)
    due = {item.key: item.need for item in stock if item.verdict is Verdict.ADD and item.key not in situation.refused}
    doubtful = tuple(item.need for item in stock if item.verdict is Verdict.ASK)
    # A staple that is yet to be sent may have been bought in another way meanwhile.
    agreed = {need.key: need for need in earlier.due if need.key in sent or need.key in due}
    if same_rules and not look_again:
        return replace(earlier, due=tuple(agreed.values()))
    if same_rules and plan.binding:
        # Only what a person has reported missing joins a plan that was agreed on.
        missing = {key for key, said in evidence.said.items() if said.level is not StockLevel.ENOUGH}
        due, doubtful = {key: need for key, need in due.items() if key in missing} | agreed, earlier.doubtful
    elif plan.binding:
        due |= {need.key: need for need in earlier.due if need.key in situation.bought}
    accepted = tuple(need for need in earlier.doubtful if need.key in plan.wishes.accepted and need.key not in due)
    cupboard = StockSnapshot(
        rules_digest=rules_digest,
        evidence_digest=evidence_digest,
        due=tuple(due.values()),
        doubtful=tuple({need.key: need for need in (*doubtful, *accepted)}.values()),
        found=earlier.found if plan.binding else {},
        counted_on=earlier.counted_on if plan.binding else {},
    )
    theirs = (item.need.key for other in situation.others for item in other.items if not item.need.for_recipe)
    return counting_on(cupboard, theirs, situation)


def _look_for(ingredients: Iterable[Need], plan: Plan, situation: PlanInputs) -> StockSnapshot:
    cupboard, evidence = plan.cupboard, situation.evidence
    unknown = [need.key for need in ingredients if need.key not in cupboard.found]
    if not unknown:
        return cupboard
    leftovers = at_home(evidence, max(plan.start, evidence.today), set(unknown))
    found = {key: (leftovers[key].amount, leftovers[key].reason) if key in leftovers else None for key in unknown}
    return counting_on(replace(cupboard, found={**cupboard.found, **found}), filter(found.get, found), situation)
