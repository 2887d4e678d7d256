"""Which of a model's own words are passed on. What is in the cart, the plan or the cupboard is ours to tell."""

from collections.abc import Iterator
import re
from typing import Final

from ..food.folding import words_of
from .cart_tools import GET_CART
from .kitchen_tools import GET_RECIPE, GET_STOCK
from .message import Message
from .plan_tools import GET_PLAN
from .tool import Call, Tool

# The one topic that is no tool's name.
PRICE: Final = "price"
SENTENCE_END: Final = re.compile(r"(?<=[.!?\n])(?=\s)")

_MONEY: Final = re.compile(
    r"[$€£₹¥]|(?<![^\W\d])(?:euros?|eur|dollars?|usd|gbp|chf|inr|rs|rupees?|rupaye|cents)\b", re.IGNORECASE
)
_DIGITS: Final = re.compile(r"\d+")
_MOST_FOODS: Final = 3


class Claims:
    """Checks what a model says in answer to one message. After one sentence fails, so do the rest."""

    def __init__(self, message: Message) -> None:
        """Start with what the message asks about."""
        self._message = message
        self.topics = set(message.topics)
        self.withheld = bool(self.topics)
        # Once it has looked something up, the numbers that it may use.
        self._numbers: set[str] | None = None

    def read(self, tool: Tool, result: str) -> None:
        """Note a look-up. A model may go on to talk about a dish, but anything else is answered by the result."""
        self.withheld |= tool not in (GET_PLAN, GET_RECIPE)
        self._numbers = {*(self._numbers or ()), *_DIGITS.findall(f"{result} {self._message.text}")}

    def allows(self, text: str) -> bool:
        """Return whether a text claims no change, and no fact that only we can know."""
        speech = self._message.speech
        if _MONEY.search(text):
            self.topics.add(PRICE)
        for sentence in SENTENCE_END.split(text):
            if not sentence.rstrip().endswith("?"):
                words = " ".join(words_of(sentence))
                if speech.claim.search(words):
                    self.withheld = True
                else:
                    self.topics.update(topic for topic, fact in speech.facts.items() if fact.search(words))
        made_up = self._numbers is not None and not self._numbers.issuperset(_DIGITS.findall(text))
        self.withheld |= made_up or bool(self.topics)
        return not self.withheld

    def look_ups(self) -> Iterator[Call]:
        """Yield the calls that tell the truth about the topics."""
        if GET_PLAN.name in self.topics:
            yield Call(GET_PLAN.name)
        if GET_CART.name in self.topics or self.topics == {PRICE}:
            yield Call(GET_CART.name)
        if GET_STOCK.name in self.topics:
            foods = sorted(self._message.foods.values())[:_MOST_FOODS]
            yield from [Call(GET_STOCK.name, {"food": food}) for food in foods] or [Call(GET_STOCK.name)]
