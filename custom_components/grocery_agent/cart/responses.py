"""Items and a shop's bill as callers see them."""

from collections.abc import Iterable, Sequence, Set

from ..core.action import Response
from ..core.files import HouseholdFiles
from ..core.snapshot import Snapshot
from ..files.numbers import int_if_whole
from ..food.amounts.amount import Amount
from ..food.diets.allergens import entry_name
from ..food.need import Need, Purpose
from ..food.vocabulary.food import Aisle
from ..locale.formats import money
from ..locale.phrases import say
from ..recipes.needs import reason_text
from .adding import Added
from .item import Item, ItemStatus, total_cents
from .lists.lines import amount_text


def cart_response(snapshot: Snapshot, shop_id: str | None) -> Response:
    """Return `cart`, the whole cart as the shop last showed it, or nothing for a shop that shows no bill."""
    shop = next((shop for shop in snapshot.shops if shop.cart.id == shop_id), None)
    if shop is None or (bill := shop.bill) is None or (catalogue := shop.cart.catalogue) is None:
        return {}
    prices = [line.cents for line in bill.lines]
    products = [
        {
            "name": line.offer.name,
            "size": line.offer.size,
            "packs": line.packs,
            "price": money(line.cents),
            "url": line.offer.url,
        }
        for line in bill.lines
    ]
    return {
        "cart": {
            "shop": shop.cart.id,
            "currency": catalogue.currency,
            "read_at": bill.read_at.isoformat(),
            "products": products,
            "subtotal": None if None in prices else money(sum(filter(None, prices))),
            "fees": fees_response(bill.fees),
            "total": money(bill.total_cents),
            "delivers": bill.delivers,
            "share_link": bill.share_link,
            "notes": list(bill.notes),
        }
    }


def fees_response(fees: Iterable[tuple[str, int]] | None) -> list[Response] | None:
    """Describe fees in the shop's words. None means that they were not seen, which is not that there are none."""
    return None if fees is None else [{"name": name, "amount": money(cents)} for name, cents in fees]


def items_response(
    items: Sequence[Item], snapshot: Snapshot, dishes: Sequence[str] = (), warned_of: Set[str] = frozenset()
) -> Response:
    """Describe items, with their total and what a person should know of them.

    `warned_of` are the recipes whose own warning the caller gives.
    """
    files = snapshot.files
    notes = [note for item in items if (note := _avoid_note(item, warned_of, files))]
    total = total_cents(items)
    if total is not None and (
        unpriced := sum(item.price_cents is None and item.status is not ItemStatus.REMOVED for item in items)
    ):
        notes.append(say(files.language, "plan.unpriced", count=unpriced))
    return {"items": [_item(item, snapshot, dishes) for item in items], "total": money(total), "notes": notes}


def added_response(added: Added, snapshot: Snapshot, recipe: str = "") -> Response:
    """Describe items that were added outside any plan, which may be a recipe's."""
    warnings = snapshot.files.warnings(recipe)
    response = items_response(added.items, snapshot, warned_of={recipe} if warnings else frozenset())
    notes = [*warnings, *snapshot.files.gaps(recipe), *response["notes"], *added.notes]
    own = {"currency": snapshot.currency_at(added.shop), "notes": notes, "repeated": added.repeated}
    return response | own | cart_response(snapshot, added.shop)


def ask_response(need: Need) -> Response:
    """Describe something that is perhaps needed."""
    return {"food": need.food, "name": need.name, "reason": need.reason}


def _item(item: Item, snapshot: Snapshot, dishes: Sequence[str]) -> Response:
    need, packs = item.need, item.choice.packs if item.choice else ()
    food = snapshot.files.vocabulary.get(need.food)
    return {
        "food": need.food,
        "name": need.name,
        **amount_response(need.amount),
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


def amount_response(amount: Amount | None) -> Response:
    """Describe an amount."""
    return {"quantity": amount and tidy_number(amount.quantity), "unit": amount and amount.unit.value}


def tidy_number(value: float) -> float:
    """Return a number rounded for a response, and whole where it can be."""
    return int_if_whole(round(value, 3))
