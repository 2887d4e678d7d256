"""A plan's items: what its dinners need and the staples that are due, less what is probably at home."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import ceil

from ..food.amount import Amount
from ..food.measure import convert, subtract
from ..food.vocabulary import Vocabulary
from .menu import Tastes
from .need import Need, Purpose
from .needs import merge_needs, recipe_needs
from .pantry import at_home
from .plan import Cupboard, Item, Plan
from .restock import Verdict, assess_stock
from .situation import Situation, digest
from .stock import Evidence


def list_items(plan: Plan, situation: Situation, *, look_again: bool = False) -> Plan:
    """Return the plan with its items and questions. An item that has not changed keeps its status."""
    tastes = situation.tastes
    vocabulary, language = tastes.vocabulary, tastes.language
    ingredients = merge_needs(
        [
            need
            for dinner in plan.dinners
            if (recipe := tastes.recipes.get(dinner.recipe))
            for need in recipe_needs(recipe, dinner.servings, tastes.rules, vocabulary, language)
        ],
        vocabulary,
        language,
    )
    cupboard = _look_for(ingredients, _staples(plan, situation, look_again=look_again), plan, situation.evidence)
    wishes = plan.wishes
    staples = [*cupboard.due, *(asked_for(need) for need in cupboard.doubtful if need.key in wishes.accepted)]
    wanted_anyway = wishes.accepted | {need.key for need in staples}

    buy, ask = staples, []
    for need in ingredients:
        found = None if need.key in wanted_anyway else cupboard.found[need.key]
        if found is None:
            buy.append(need)
        elif rest := need.amount and found[0] and subtract(need.amount, found[0], vocabulary.get(need.food)):
            buy.append(replace(need, amount=rest))
        else:
            ask.append(replace(need, reason=found[1]))

    needs = merge_needs([need for need in buy if need.key not in wishes.dropped], vocabulary, language)
    answered = wishes.dropped | {need.key for need in needs}
    questions = {need.key: need for need in (*cupboard.doubtful, *ask) if need.key not in answered}
    earlier = {item.need.key: item for item in plan.items}
    return replace(
        plan,
        cupboard=cupboard,
        items=tuple(_item(need, earlier.get(need.key), plan, tastes) for need in needs),
        ask=tuple(questions.values()),
    )


def asked_for(need: Need) -> Need:
    """Return a need as a person's own choice."""
    return replace(need, purpose=Purpose.REQUEST)


def staples_cents(plan: Plan, situation: Situation) -> int:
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


def _item(need: Need, earlier: Item | None, plan: Plan, tastes: Tastes) -> Item:
    if earlier and (earlier.need.amount, earlier.need.packs) == (need.amount, need.packs):
        wanted = plan.wishes.products.get(need.key) or tastes.rules.products.get(need.key, {}).get(plan.shop)
        choice = earlier.choice
        if not (wanted and choice) or choice.instead_of or any(packs.offer.id == wanted for packs in choice.packs):
            return replace(earlier, need=need)
    return Item(need=need, estimate_cents=estimate_cents(need, tastes.prices, tastes.vocabulary))


def _staples(plan: Plan, situation: Situation, *, look_again: bool) -> Cupboard:
    evidence, earlier = situation.evidence, plan.cupboard
    rules = evidence.rules
    away = [absence for absence in rules.away if absence.last >= plan.start and absence.first <= plan.end]
    rules_digest = digest(rules.restock_days, rules.keep_packs, sorted(rules.avoid), away, plan.end)
    evidence_digest = digest(len(evidence.purchases), evidence.said)
    same_rules = rules_digest == earlier.rules_digest
    if same_rules and (not look_again or evidence_digest == earlier.evidence_digest):
        return earlier

    stock = assess_stock(evidence, max(plan.start, evidence.today), plan.end)
    due = {item.key: item.need for item in stock if item.verdict is Verdict.ADD and item.key not in situation.refused}
    doubtful = tuple(item.need for item in stock if item.verdict is Verdict.ASK)
    if plan.binding and same_rules:
        # Only what a person has since reported missing joins a plan that was agreed on.
        due = {key: need for key, need in due.items() if key in evidence.said} | {
            need.key: need for need in earlier.due
        }
        doubtful = earlier.doubtful
    elif plan.binding:
        due |= {need.key: need for need in earlier.due if need.key in situation.bought}
    accepted = tuple(need for need in earlier.doubtful if need.key in plan.wishes.accepted and need.key not in due)
    return Cupboard(
        rules_digest=rules_digest,
        evidence_digest=evidence_digest,
        due=tuple(due.values()),
        doubtful=tuple({need.key: need for need in (*doubtful, *accepted)}.values()),
        found=earlier.found if plan.binding else {},
    )


def _look_for(ingredients: Iterable[Need], cupboard: Cupboard, plan: Plan, evidence: Evidence) -> Cupboard:
    unknown = [need.key for need in ingredients if need.key not in cupboard.found]
    if not unknown:
        return cupboard
    leftovers = at_home(evidence, max(plan.start, evidence.today))
    found = {key: (leftovers[key].amount, leftovers[key].reason) if key in leftovers else None for key in unknown}
    return replace(cupboard, found={**cupboard.found, **found})
