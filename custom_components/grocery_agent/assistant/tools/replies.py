"""Puts an action's response into words, in the language of the message."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import Literal

from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers.translation import async_get_translations

from ...cart.item import ItemStatus
from ...const import BUILT_IN_LIST, DOMAIN
from ...core.action import Response
from ...errors import explain
from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.wording import shopping_amount, shopping_name
from ...locale.formats import format_date, format_list, format_money, format_number
from .tool import ChatContext

# A longer list is tiresome when spoken.
MOST_NAMED = 25


def lines(*parts: str | None) -> str:
    """Join the parts that hold anything, one a line."""
    return "\n".join(part for part in parts if part)


def listed(chat: ChatContext, names: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
    """Return "a, b and c", cut short when the list is long."""
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], chat.say("more", count=len(names) - MOST_NAMED + 1)]
    return format_list(names, chat.language, style)


def number(chat: ChatContext, value: float) -> str:
    """Return a number with the language's decimal mark."""
    return format_number(value, chat.language)


def money(chat: ChatContext, amount: float, currency: str | None = None) -> str:
    """Return a price with its currency, which by default is Home Assistant's."""
    return format_money(round(amount * 100), chat.language, currency or chat.hass.config.currency)


def spoken_day(chat: ChatContext, day: date | str) -> str:
    """Return a date as "Friday 8 January"."""
    return format_date(date.fromisoformat(str(day)), chat.say("date"), chat.language)


def destination(chat: ChatContext, shop_id: str | None) -> str:
    """Return "to the shopping list" or "to Picnic"."""
    cart = chat.carts.find(shop_id).cart
    return chat.say("to_list") if cart.id == BUILT_IN_LIST else chat.say("to_shop", shop=cart.name)


def food_name(chat: ChatContext, item: Response, amount: Amount | None = None) -> str:
    """Return an item's name in the chat's language, or as written if its food is unknown."""
    return shopping_name(
        chat.files.vocabulary.get(item["food"]), item["name"], amount, chat.files.vocabulary, chat.language
    )


def item_name(chat: ChatContext, item: Response) -> str:
    """Return an item as "Onions (3)", or as the product that the shop shows."""
    if item["product"]:
        return f"{item['packs']} × {item['product']}"
    if chat.language == chat.runtime.coordinator.language:
        return f"{item['name']} ({item['amount']})" if item["amount"] else str(item["name"])
    amount = Amount(item["quantity"], BaseUnit(item["unit"])) if item["quantity"] else None
    vocabulary = chat.files.vocabulary
    size = shopping_amount(
        amount, vocabulary.get(item["food"]), vocabulary, chat.language, metric=chat.snapshot.metric, in_packs=False
    )
    name = food_name(chat, item, amount)
    return f"{name} ({size})" if size else name


def shortfalls(chat: ChatContext, items: Sequence[Response]) -> str:
    """Return what did not reach the cart, and why."""
    sentences = (
        chat.say(f"items_{status}", items=listed(chat, names))
        for status in (ItemStatus.UNAVAILABLE, ItemStatus.FAILED, ItemStatus.PENDING)
        if (names := [food_name(chat, item) for item in items if item["status"] == status])
    )
    return lines(*sentences, *dict.fromkeys(item["remark"] for item in items))


def added(items: Iterable[Response]) -> list[Response]:
    """Return the items that the shop shows in the cart."""
    return [item for item in items if item["status"] == ItemStatus.ADDED]


def items_report(chat: ChatContext, response: Response, shop: str | None) -> str:
    """Return what a request put in the cart, and what it did not."""
    names = [item_name(chat, item) for item in added(response["items"])]
    done = chat.say("added", to=destination(chat, shop), items=listed(chat, names)) if names else None
    return lines(done or chat.say("added_nothing"), shortfalls(chat, response["items"]), *remarks(chat, response))


def remarks(chat: ChatContext, response: Response) -> list[str]:
    """Return a response's notes and, from a shop that shows a bill, the whole cart's total and its link."""
    if not (cart := response.get("cart")):
        return list(response["notes"])
    total = chat.say("cart_total", total=money(chat, cart["total"], cart["currency"])) if cart["total"] else ""
    link = chat.say("cart_link", link=cart["share_link"]) if cart["share_link"] else ""
    return [*response["notes"], total, link, *cart["notes"]]


def menu(chat: ChatContext, dinners: Iterable[Response]) -> str:
    """Return one line a dinner, with its warning under it."""
    return lines(*(lines(f"{spoken_day(chat, one['date'])}: {one['title']}.", one["warning"]) for one in dinners))


def brief_items(items: Iterable[Response]) -> list[Response]:
    """Return items with only what a model needs of them."""
    keys = ("name", "amount", "status", "product", "packs", "price", "remark")
    return [{key: item[key] for key in keys if item[key]} for item in items]


async def async_explain(chat: ChatContext, error: HomeAssistantError) -> str:
    """Return an error's message in the chat's language. Home Assistant's own is always English."""
    if isinstance(error, Unauthorized):
        return chat.say("unauthorized")
    await async_get_translations(chat.hass, chat.language, "exceptions", [DOMAIN])
    days = {}
    for key, value in (error.translation_placeholders or {}).items():
        if key in ("date", "start", "end", "first", "last"):
            with suppress(ValueError):
                days[key] = spoken_day(chat, value)
    return explain(chat.hass, error, chat.language, **days)
