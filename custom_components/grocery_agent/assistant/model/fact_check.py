"""Withholds a model's claims about changes, the cart, the plan, the stock and prices."""

from collections.abc import Iterator, Sequence
import re
from typing import Final

from ...food.folding import words_of
from ..sentences.message import Message
from ..sentences.slots import Command
from ..tools.cart import GET_CART
from ..tools.plans import GET_PLAN
from ..tools.recipes import GET_RECIPE
from ..tools.stock import GET_STOCK
from ..tools.tool import Call, Tool

# The one topic that is no tool's name.
PRICE: Final = "price"
SENTENCE_END: Final = re.compile(r"(?<=[.!?\n])(?=\s)")


# A small model may write out its tool call in place of making it.
_CODE: Final = re.compile(r"[{}]|[a-z]_[a-z]")
_DIGITS: Final = re.compile(r"\d+")
_MOST_FOODS: Final = 3


class FactChecker:
    """Checks what a model says in answer to one message. After one sentence fails, so do the rest."""

    def __init__(self, message: Message, commands: Sequence[Command]) -> None:
        """Start with the topics that the message and its parsed commands ask about."""
        self._message = message
        self._calls = [one.call for one in commands if one.call.tool in message.chat_words.facts and not one.partial]
        self.asked = message.topics | {call.tool for call in self._calls}
        self.topics = set(self.asked)
        self._failed = False
        self._result_is_answer = False
        # Once it has looked something up, the numbers that it may use.
        self._numbers: set[str] | None = None

    @property
    def withheld(self) -> bool:
        """Return whether the model's words are replaced by real results."""
        return self._failed or self._result_is_answer or bool(self.topics)

    def note_lookup(self, tool: Tool, result: str) -> None:
        """Note a look-up. A model may go on to talk about a recipe, but anything else is answered by the result."""
        self._result_is_answer = tool is not GET_RECIPE
        self._numbers = {*(self._numbers or ()), *_DIGITS.findall(f"{result} {self._message.text}")}

    def allows(self, text: str) -> bool:
        """Return whether a text claims no change, and no fact that only we can know."""
        chat_words = self._message.chat_words
        if chat_words.money.search(text):
            self.topics.add(PRICE)
        for sentence in SENTENCE_END.split(text):
            if not sentence.rstrip().endswith("?"):
                words = " ".join(words_of(sentence))
                if chat_words.claim.search(words):
                    self._failed = True
                else:
                    self.topics.update(topic for topic, fact in chat_words.facts.items() if fact.search(words))
        made_up = self._numbers is not None and not self._numbers.issuperset(_DIGITS.findall(text))
        self._failed |= made_up or _CODE.search(text) is not None
        return not self.withheld

    def lookups(self) -> Iterator[Call]:
        """Yield the calls that fetch the real facts on the topics."""
        yield from self._calls
        topics = self.topics - {call.tool for call in self._calls}
        if GET_PLAN.name in topics:
            yield Call(GET_PLAN.name)
        if GET_CART.name in topics or self.topics == {PRICE}:
            yield Call(GET_CART.name)
        if GET_STOCK.name in topics:
            foods = sorted(self._message.foods.values())[:_MOST_FOODS]
            yield from [Call(GET_STOCK.name, {"food": food}) for food in foods] or [Call(GET_STOCK.name)]
