"""Tools that read and report what is at home."""

from probatio import In, Optional, Required, Schema

from ...core.action import Fields
from ...food.lines.parser import parse_items
from ...history.purchase import StockLevel
from ...stock import actions as stock
from ...stock.actions import identify
from ...stock.item import Verdict
from .cart import ADD_ITEMS
from .parameters import WORDS
from .replies import MOST_NAMED, destination, food_name, lines, listed, spoken_day
from .tool import Call, ChatContext, Effect, PendingCall, Tool, ToolOutput


async def _async_get_stock(chat: ChatContext, fields: Fields) -> ToolOutput:
    items = (await chat.async_act(stock.GET_STOCK))["items"]
    if "food" not in fields:
        low = [food_name(chat, item) for item in items if item["verdict"] != Verdict.SKIP]
        speech = chat.say("running_low", items=listed(chat, low)) if low else chat.say("nothing_low")
        return ToolOutput(speech, {"items": items[:MOST_NAMED]})
    snapshot = chat.snapshot
    wanted = await chat.hass.async_add_executor_job(identify, fields["food"], snapshot)
    is_a = snapshot.files.vocabulary.is_a
    items = [
        item
        for item in items
        if (is_a(item["food"], wanted.food) if wanted.food else item["name"].casefold() == wanted.key)
    ]
    if said := snapshot.state.stock_reports.get(wanted.key):
        told = chat.say(f"said_{said.level}", name=fields["food"], day=spoken_day(chat, said.date))
    else:
        told = None
    guesses = [chat.say(f"stock_{item['verdict']}", name=food_name(chat, item)) for item in items]
    speech = lines(*guesses) or told or chat.say("stock_unknown", name=fields["food"])
    return ToolOutput(speech, {"items": items, "last_said": told})


async def _async_set_stock(chat: ChatContext, fields: Fields) -> ToolOutput:
    level = fields["level"]
    foods = await chat.hass.async_add_executor_job(parse_items, fields["food"], chat.files.vocabulary, chat.language)
    texts = [food.text for food in foods] if len(foods) > 1 else [fields["food"]]
    noted = [await chat.async_act(stock.SET_STOCK, food=text, level=level) for text in texts]
    speech = chat.say(f"noted_{level}", name=listed(chat, [food_name(chat, one) for one in noted]))
    buy = Call(ADD_ITEMS.name, {"items": ", ".join(one["name"] for one in noted)})
    pending = (
        None if level == StockLevel.ENOUGH else PendingCall(chat.say("ask_add_it", to=destination(chat, None)), buy)
    )
    return ToolOutput(speech, {"noted": noted}, pending)


GET_STOCK = Tool(
    name="get_stock",
    description="Only for a question: do we still have a food, or what should we buy?",
    schema=Schema({Optional("food"): WORDS}),
    effect=Effect.READ,
    handler=_async_get_stock,
)
SET_STOCK = Tool(
    name="set_stock",
    description="The user tells us that a food is running low, almost gone or out, or that there is enough: note that.",
    schema=Schema({Required("food"): WORDS, Required("level"): In([level.value for level in StockLevel])}),
    effect=Effect.ADD,
    handler=_async_set_stock,
    question=lambda chat, fields: chat.say(f"ask_{fields['level']}", name=fields["food"]),
)
