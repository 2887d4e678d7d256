"""Whether the person's own words ask for a change that a model wants to make.

If they do not, the change is put to the person as a question. So neither a confused model nor an instruction hidden in
a recipe can change anything by itself.
"""

from difflib import get_close_matches
import re

from ..core.action import Fields
from ..core.snapshot import Snapshot
from ..food.folding import words_of
from ..food.lines.parser import parse_items
from ..history.purchase import StockLevel
from .sentences.message import Message
from .tools.cart import ADD_ITEMS, ADD_RECIPE
from .tools.household import ADD_RULE, SET_STOCK
from .tools.plans import SWAP_DINNER
from .tools.tool import Effect, Tool

_DIGITS = re.compile(r"[0-9]+")
_SLIP = 0.8
_SHORTEST_NAME = 3


def is_asked_for(tool: Tool, fields: Fields, message: Message, snapshot: Snapshot) -> bool:
    """Return whether a message is a request of this kind, and names what the call names. This blocks."""
    if tool.effect is Effect.PROPOSE:
        return not message.is_negated
    # A rule lasts, and "don't avoid onions" names onions too.
    if tool is ADD_RULE or message.is_question or not message.speech.cues[tool.name].search(message.words):
        return False
    if tool in (ADD_ITEMS, ADD_RECIPE) and message.is_negated:
        return False
    if tool is SWAP_DINNER and fills_cart(tool, fields, snapshot):
        # It would change the cart at once, and we cannot tell whether the model has the day right.
        return False
    return names(tool, fields, message, snapshot)


def fills_cart(tool: Tool, fields: Fields, snapshot: Snapshot) -> bool:
    """Return whether a call would change the cart at once."""
    if tool is not SWAP_DINNER:
        return tool in (ADD_ITEMS, ADD_RECIPE)
    state, day = snapshot.state, fields["day"]
    # A confirmed plan's dinner goes before a free day of a proposal.
    if any(plan.dinner_on(day) for plan in state.proposals):
        return False
    return any(plan.dinner_on(day) for plan in state.plans) or not any(plan.covers(day) for plan in state.proposals)


def names(tool: Tool, fields: Fields, message: Message, snapshot: Snapshot) -> bool:
    """Return whether a message names the foods, recipe, shop and numbers of a call. This blocks."""
    if not _states_details(message, fields):
        return False
    if tool is SET_STOCK or tool is ADD_ITEMS:
        return _names_foods(message, fields.get("items") or fields["food"], snapshot)
    return "recipe" not in fields or _has_word_of(message, snapshot.files.recipes[fields["recipe"]].title)


def unstated(message: Message, arguments: Fields) -> list[str]:
    """Return the arguments of a proposal whose number the message lacks. One number stands for one argument."""
    numbers, lacking = _numbers(message), []
    for key in ("days", "servings", "dinners"):
        if arguments.get(key) in numbers:
            numbers.remove(arguments[key])
        elif key in arguments:
            lacking.append(key)
    return lacking


def _numbers(message: Message) -> list[float]:
    spelled = message.speech.numbers
    return [
        *(spelled[word] for word in message.words.split() if word in spelled),
        *map(float, _DIGITS.findall(message.text)),
    ]


def _states_details(message: Message, fields: Fields) -> bool:
    """Return whether the call's shop, stock level and numbers are the person's own."""
    said, speech = message.words.split(), message.speech
    if "shop" in fields and words_of(fields["shop"])[-1] not in said:
        return False
    plenty = speech.cues["enough"].search(message.words) is not None and not message.is_negated
    if "level" in fields and plenty != (fields["level"] == StockLevel.ENOUGH):
        return False
    stated = [fields[key] for key in ("servings", "stars") if key in fields]
    return set(_numbers(message)).issuperset([*stated, *map(float, _DIGITS.findall(fields.get("items", "")))])


def _names_foods(message: Message, text: str, snapshot: Snapshot) -> bool:
    """Return whether the message names these, and they are groceries: "set the heating to 20" names "20" too."""
    said = set(message.words.split())
    return all(
        line.food is not None and (line.food in message.foods or said.issuperset(words_of(line.name)))
        for line in parse_items(text, snapshot.files.vocabulary, message.language)
    )


def _has_word_of(message: Message, title: str) -> bool:
    said = message.words.split()
    glue = message.speech.tongues[message.language].glue
    telling = (word for word in words_of(title) if len(word) >= _SHORTEST_NAME and word not in glue)
    return any(get_close_matches(word, said, n=1, cutoff=_SLIP) for word in telling)
