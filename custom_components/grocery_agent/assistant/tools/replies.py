"""Puts an action's response into words, in the language of the message."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal

from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers.translation import async_get_translations

from ...cart.item import ItemStatus
from ...const import BUILT_IN_LIST, DOMAIN
from ...core.action import Response
from ...errors import explain
from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.wording import shopping_amount, shopping_name
from ...locale.formats import format_list, format_money, format_number
from ..sentences.days import spoken_day
from .tool import Scene

# Nobody listens to more.
MOST_NAMED = 25


def lines(*parts: str | None) -> str:
    """Join the parts that hold anything, one a line."""
    return "\n".join(part for part in parts if part)


def listed(scene: Scene, names: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    """Return "a, b and c", cut short when the list is long."""
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], scene.say("more", count=len(names) - MOST_NAMED + 1)]
    return format_list(names, scene.language, style)


def number(scene: Scene, value: float) -> str:
    """Return a number with the language's decimal mark."""
    return format_number(value, scene.language)


def money(scene: Scene, amount: float, currency: str | None = None) -> str:
    """Return a price with its currency, which by default is Home Assistant's."""
    return format_money(round(amount * 100), scene.language, currency or scene.runtime.coordinator.hass.config.currency)


def destination(scene: Scene, shop_id: str | None) -> str:
    """Return "to the shopping list" or "to Picnic"."""
    cart = scene.runtime.carts.find(shop_id).cart
    return scene.say("to_list") if cart.id == BUILT_IN_LIST else scene.say("to_shop", shop=cart.name)


def food_name(scene: Scene, item: Response, amount: Amount | None = None) -> str:
    """Return an item's name in the scene's language, or as written if its food is unknown."""
    return shopping_name(
        scene.runtime.coordinator.files.vocabulary.get(item["food"]), item["name"], amount, scene.language
    )


def item_name(scene: Scene, item: Response) -> str:
    """Return an item as "Onions (3)", or as the product that the shop shows."""
    if item["product"]:
        return f"{item['packs']} × {item['product']}"
    snapshot = scene.runtime.coordinator.snapshot
    if scene.language == scene.runtime.coordinator.language:
        return f"{item['name']} ({item['amount']})" if item["amount"] else str(item["name"])
    amount = Amount(item["quantity"], BaseUnit(item["unit"])) if item["quantity"] else None
    size = shopping_amount(amount, snapshot.files.vocabulary.get(item["food"]), scene.language, metric=snapshot.metric)
    name = food_name(scene, item, amount)
    return f"{name} ({size})" if size else name


def shortfalls(scene: Scene, items: Sequence[Response]) -> str:
    """Return what did not reach the cart, and why."""
    sentences = (
        scene.say(f"items_{status}", items=listed(scene, names))
        for status in (ItemStatus.UNAVAILABLE, ItemStatus.FAILED, ItemStatus.PENDING)
        if (names := [food_name(scene, item) for item in items if item["status"] == status])
    )
    return lines(*sentences, *dict.fromkeys(item["remark"] for item in items))


def added(items: Iterable[Response]) -> list[Response]:
    """Return the items that the shop shows in the cart."""
    return [item for item in items if item["status"] == ItemStatus.ADDED]


def items_report(scene: Scene, response: Response, shop: str | None) -> str:
    """Return what a request put in the cart, and what it did not."""
    names = [item_name(scene, item) for item in added(response["items"])]
    done = scene.say("added", to=destination(scene, shop), items=listed(scene, names)) if names else None
    return lines(done or scene.say("added_nothing"), shortfalls(scene, response["items"]), *remarks(scene, response))


def remarks(scene: Scene, response: Response) -> list[str]:
    """Return a response's notes and, from a shop that shows a bill, the whole cart's total and its link."""
    if not (cart := response.get("cart")):
        return list(response["notes"])
    total = scene.say("cart_total", total=money(scene, cart["total"], cart["currency"])) if cart["total"] else ""
    link = scene.say("cart_link", link=cart["share_link"]) if cart["share_link"] else ""
    return [*response["notes"], total, link, *cart["notes"]]


def menu(scene: Scene, dinners: Iterable[Response]) -> str:
    """Return one line a dinner, with its warning under it."""
    return lines(*(lines(f"{spoken_day(scene, one['date'])}: {one['title']}.", one["warning"]) for one in dinners))


def brief_items(items: Iterable[Response]) -> list[Response]:
    """Return items with only what a model needs of them."""
    keys = ("name", "amount", "status", "product", "packs", "price", "remark")
    return [{key: item[key] for key in keys if item[key]} for item in items]


async def async_explain(scene: Scene, error: HomeAssistantError) -> str:
    """Return an error's message in the scene's language. Home Assistant's own is always English."""
    if isinstance(error, Unauthorized):
        return scene.say("unauthorized")
    await async_get_translations(scene.runtime.coordinator.hass, scene.language, "exceptions", [DOMAIN])
    days = {}
    for key, value in (error.translation_placeholders or {}).items():
        if key in ("date", "start", "end", "first", "last"):
            with suppress(ValueError):
                days[key] = spoken_day(scene, value)
    return explain(scene.runtime.coordinator.hass, error, scene.language, **days)
