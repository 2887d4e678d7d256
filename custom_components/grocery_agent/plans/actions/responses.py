"""Plans, items and recipes as callers see them."""

from collections.abc import Sequence, Set

from ...cart.item import Item, total_cents
from ...cart.lists.lines import amount_text
from ...core.action import Response
from ...core.files import HouseholdFiles
from ...core.snapshot import Snapshot
from ...food.amounts.amount import Amount
from ...food.amounts.measure import scale
from ...food.diets.allergens import entry_name
from ...food.need import Need, Purpose
from ...food.vocabulary.food import Aisle
from ...locale.formats import money
from ...locale.phrases import say
from ...recipes.dinner import Dinner
from ...recipes.needs import reason_text
from ...recipes.recipe import Recipe
from ...shops.responses import cart_response
from ...stock.restock import StockItem
from ..plan import Plan, PlanStatus


def plan_response(plan: Plan | None, snapshot: Snapshot) -> Response:
    """Describe a plan, or the lack of one."""
    if plan is None:
        nothing = dict.fromkeys(("revision", "start", "end", "shop", "total"))
        return {"status": PlanStatus.IDLE.value, **nothing, "dinners": [], "items": [], "ask": [], "notes": []}
    warned_of = {dinner.recipe for dinner in plan.dinners if snapshot.files.warnings(dinner.recipe)}
    goods = items_response(plan.items, snapshot, [dinner.title for dinner in plan.dinners], warned_of)
    warnings = [warning for dinner in plan.dinners for warning in snapshot.warnings(dinner)]
    return {
        "status": plan.status.value,
        "revision": plan.revision,
        "start": plan.start.isoformat(),
        "end": plan.end.isoformat(),
        "shop": plan.shop,
        "dinners": [dinner_response(dinner, snapshot) for dinner in plan.dinners],
        "items": goods["items"],
        "ask": [ask_response(need) for need in plan.ask],
        "total": goods["total"],
        "notes": [*warnings, *plan.menu_notes, *plan.cart_notes, *goods["notes"]],
        **cart_response(next((shop for shop in snapshot.shops if shop.cart.id == plan.shop and plan.confirmed), None)),
    }


def dinner_response(dinner: Dinner, snapshot: Snapshot) -> Response:
    """Describe a dinner."""
    return {
        "date": dinner.date.isoformat(),
        "recipe": dinner.recipe,
        "title": dinner.title,
        "servings": _number(dinner.servings),
        "reason": dinner.reason,
        "warning": " ".join(snapshot.warnings(dinner)) or None,
    }


def items_response(
    items: Sequence[Item], snapshot: Snapshot, dishes: Sequence[str] = (), warned_of: Set[str] = frozenset()
) -> Response:
    """Describe items, with their total and what a person should know of them.

    `warned_of` are the recipes whose own warning the caller gives.
    """
    files = snapshot.files
    notes = [note for item in items if (note := _avoid_note(item, warned_of, files))]
    total = total_cents(items)
    if total is not None and (unpriced := sum(item.price_cents is None for item in items)):
        notes.append(say(files.language, "plan.unpriced", count=unpriced))
    return {"items": [_item(item, snapshot, dishes) for item in items], "total": money(total), "notes": notes}


def ask_response(need: Need) -> Response:
    """Describe something that is perhaps needed."""
    return {"food": need.food, "name": need.name, "reason": need.reason}


def stock_response(item: StockItem) -> Response:
    """Describe what we know of one staple."""
    on_hand = _amount(item.on_hand)
    return {
        "food": item.food,
        "name": item.name,
        "last_bought": item.last_bought and item.last_bought.isoformat(),
        "every_days": item.every_days and _number(round(item.every_days, 1)),
        "on_hand": on_hand["quantity"],
        "unit": on_hand["unit"],
        "weekly_use": item.weekly_use and _number(item.weekly_use),
        "chance": round(item.chance, 2),
        "verdict": item.verdict.value,
        "reason": item.need.reason,
    }


def recipe_response(recipe: Recipe, servings: float | None, snapshot: Snapshot) -> Response:
    """Describe a recipe, scaled to the servings if it states its own."""
    language = snapshot.files.language
    factor = servings / recipe.servings if servings and recipe.servings else 1
    ingredients = (scale(line, factor, recipe.language) if factor != 1 else line for line in recipe.ingredients)
    unscaled = [say(language, "plan.not_scaled")] if servings and not recipe.servings else []
    return {
        "recipe": recipe.id,
        "title": recipe.title,
        "servings": recipe.servings and _number(servings or recipe.servings),
        "steps": list(recipe.steps),
        "ingredients": [
            {
                field: getattr(line, field)
                for field in ("text", "quantity", "quantity_max", "unit", "name", "note", "food")
            }
            for line in ingredients
        ],
        "minutes": recipe.minutes,
        "source": recipe.source,
        "notes": [*snapshot.files.warnings(recipe.id), *unscaled],
    }


def _item(item: Item, snapshot: Snapshot, dishes: Sequence[str]) -> Response:
    need, packs = item.need, item.choice.packs if item.choice else ()
    food = snapshot.files.vocabulary.get(need.food)
    return {
        "food": need.food,
        "name": need.name,
        **_amount(need.amount),
        "amount": amount_text(need, snapshot),
        "aisle": (food.aisle if food else Aisle.OTHER).value,
        "reason": reason_text(need, dishes, snapshot.files.language),
        "status": item.status.value,
        "product": " + ".join(part.offer.name for part in packs) or None,
        "packs": sum(part.count for part in packs) or need.packs,
        "price": money(item.price_cents),
        "url": packs[0].offer.url if packs else None,
        "remark": item.remark,
    }


def _avoid_note(item: Item, warned_of: Set[str], files: HouseholdFiles) -> str | None:
    """Say so when an item or its product holds what is avoided, unless its dinner's warning does."""
    screen, need, language = files.screen, item.need, files.language
    if not screen.avoid:
        return None
    own = screen.need(need).avoid
    is_told = need.purpose is Purpose.DINNER or (need.for_recipe and not warned_of.isdisjoint(need.recipes))
    held = {name: screen.product(name).avoid - own for name in item.product_names}
    held[need.name] = held.get(need.name, frozenset()) | (frozenset() if is_told else own)
    if not (entries := frozenset[str]().union(*held.values())):
        return None
    words = sorted(entry_name(entry, files.vocabulary, language) for entry in entries)
    name = ", ".join(name for name, avoid in held.items() if avoid)
    return say(language, "plan.breaks_avoid", name=name, avoid=", ".join(words))


def _amount(amount: Amount | None) -> Response:
    return {"quantity": amount and _number(amount.quantity), "unit": amount and amount.unit.value}


def _number(value: float) -> float:
    value = round(value, 3)
    return int(value) if value == int(value) else value
