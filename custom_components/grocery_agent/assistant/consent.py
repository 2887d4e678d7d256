"""Decides whether the user wants a change: by a yes to a held-back call, or by asking for it in their own words.

A call that the user did not ask for is held back, so neither a confused model nor an instruction hidden in a recipe can
change anything by itself.
"""

from dataclasses import dataclass, field
from difflib import get_close_matches
import re

from homeassistant.components.conversation import ChatLog, UserContent

from ..core.action import Fields
from ..core.snapshot import Snapshot
from ..food.folding import words_of
from ..food.lines.parser import parse_items
from ..history.purchase import StockLevel
from .sentences.message import Message
from .tools.cart import ADD_ITEMS, ADD_RECIPE
from .tools.plans import CANCEL_PLAN, SKIP_DINNER, SWAP_DINNER
from .tools.rules import ADD_RULE
from .tools.stock import SET_STOCK
from .tools.tool import Call, Effect, PendingCall, Tool

_DIGITS = re.compile(r"[0-9]+")
_SLIP = 0.8
_SHORTEST_NAME = 3


@dataclass
class Consent:
    """The calls of a conversation that wait for a yes, as they stand while one message is answered."""

    message: UserContent | None = None
    # Held back during the previous message. Only these can get a yes now.
    asked: list[PendingCall] = field(default_factory=list)
    # Held back during this message, for the next to answer.
    held: list[PendingCall] = field(default_factory=list)
    # The revisions of plans that another agent was given before this message, and during it.
    earlier_revisions: set[int] = field(default_factory=set)
    revisions: set[int] = field(default_factory=set)

    def advanced(self, chat_log: ChatLog) -> Consent:
        """Return the state for the log's last message. Held calls lapse if another message came in between."""
        *_, previous, message = None, None, *(one for one in chat_log.content if isinstance(one, UserContent))
        if message is self.message:
            return self
        asked = self.held if previous is self.message else []
        return Consent(message, asked, earlier_revisions=self.earlier_revisions | self.revisions)

    def hold(self, *calls: PendingCall) -> None:
        """Keep calls for the next message to answer, each once."""
        for pending in calls:
            if all(pending.call != other.call for other in self.held):
                self.held.append(pending)

    def release(self, call: Call) -> None:
        """Stop waiting for a call, so that one yes runs it once."""
        self.asked = [one for one in self.asked if one.call != call]
        self.held = [one for one in self.held if one.call != call]

    def drop_stale(self, snapshot: Snapshot) -> None:
        """Drop the held calls for a revision of a plan that has changed since."""
        live = {None, *(plan.revision for plan in snapshot.live_plans)}
        self.held = [one for one in self.held if one.call.arguments.get("revision") in live]

    def awaits_yes(self, call: Call) -> bool:
        """Return whether a yes in this message can be for a call."""
        if "revision" in call.arguments:
            return call.arguments["revision"] in self.earlier_revisions
        return any(one.call == call for one in self.asked)


def agrees_to(call: Call, message: Message) -> bool:
    """Return whether a message is a yes to a call. Praise such as "looks good" is no yes to throwing something away."""
    return message.is_plain_yes if call.tool in (CANCEL_PLAN.name, SKIP_DINNER.name) else message.answer is True


def is_requested(tool: Tool, fields: Fields, message: Message, snapshot: Snapshot) -> bool:
    """Return whether a message asks for this tool, and names the call's arguments. This blocks."""
    if tool.effect is Effect.PROPOSE:
        return not message.is_negated
    # A rule lasts, and "don't avoid onions" names onions too.
    if tool is ADD_RULE or message.is_question or not message.chat_words.cues[tool.name].search(message.folded):
        return False
    if tool in (ADD_ITEMS, ADD_RECIPE) and message.is_negated:
        return False
    if tool is SWAP_DINNER and fills_cart(tool, fields, snapshot):
        # It would change the cart at once, and we cannot tell whether the model has the day right.
        return False
    return is_named(tool, fields, message, snapshot)


def fills_cart(tool: Tool, fields: Fields, snapshot: Snapshot) -> bool:
    """Return whether a call would change the cart at once."""
    if tool is not SWAP_DINNER:
        return tool in (ADD_ITEMS, ADD_RECIPE)
    state, day = snapshot.state, fields["day"]
    # A confirmed plan's dinner goes before a free day of a proposal.
    if any(plan.dinner_on(day) for plan in state.proposals):
        return False
    return any(plan.dinner_on(day) for plan in state.plans) or not any(plan.covers(day) for plan in state.proposals)


def is_named(tool: Tool, fields: Fields, message: Message, snapshot: Snapshot) -> bool:
    """Return whether a message names the foods, recipe, shop and numbers of a call. This blocks."""
    if not _states_details(message, fields):
        return False
    if tool is SET_STOCK or tool is ADD_ITEMS:
        return _names_foods(message, fields.get("items") or fields["food"], snapshot)
    return "recipe" not in fields or _has_word_of(message, snapshot.files.recipes[fields["recipe"]].title)


def unstated_numbers(message: Message, arguments: Fields) -> list[str]:
    """Return the arguments of a proposal whose number the message lacks. One number stands for one argument."""
    numbers, lacking = _numbers(message), []
    for key in ("days", "servings", "dinners"):
        if arguments.get(key) in numbers:
            numbers.remove(arguments[key])
        elif key in arguments:
            lacking.append(key)
    return lacking


def _numbers(message: Message) -> list[float]:
    spelled = message.chat_words.numbers
    return [
        *(spelled[word] for word in message.folded.split() if word in spelled),
        *map(float, _DIGITS.findall(message.text)),
    ]


def _states_details(message: Message, fields: Fields) -> bool:
    """Return whether the call's shop, stock level and numbers are all in the message."""
    if "shop" in fields and words_of(fields["shop"])[-1] not in message.folded.split():
        return False
    plenty = message.chat_words.cues["enough"].search(message.folded) is not None and not message.is_negated
    if "level" in fields and plenty != (fields["level"] == StockLevel.ENOUGH):
        return False
    stated = [fields[key] for key in ("servings", "stars") if key in fields]
    return set(_numbers(message)).issuperset([*stated, *map(float, _DIGITS.findall(fields.get("items", "")))])


def _names_foods(message: Message, text: str, snapshot: Snapshot) -> bool:
    """Return whether the message names these foods, and all are known: "set the heating to 20" names "20" too."""
    said = set(message.folded.split())
    return all(
        line.food is not None and (line.food in message.foods or said.issuperset(words_of(line.name)))
        for line in parse_items(text, snapshot.files.vocabulary, message.language)
    )


def _has_word_of(message: Message, title: str) -> bool:
    said = message.folded.split()
    stop_words = message.own_words.stop_words
    distinctive = (word for word in words_of(title) if len(word) >= _SHORTEST_NAME and word not in stop_words)
    return any(get_close_matches(word, said, n=1, cutoff=_SLIP) for word in distinctive)
