"""Turns a match into a command, if its wildcards really are groceries, a recipe or a planned dinner."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, Final

from ...core.snapshot import Snapshot
from ...food.folding import words_of
from ...food.lines.parser import parse_items
from ...food.vocabulary.food import Aisle
from ...locale import Language
from ...recipes.search import match_title
from ...rules.file.reader import WordResolver
from ..tools.registry import TOOLS
from ..tools.tool import Call, Effect
from .message import Message

# The intent for "add X", which is add_items or add_recipe depending on X.
ADD: Final = "add"

_NOT_EATEN: Final = (Aisle.HOUSEHOLD, Aisle.CARE, Aisle.OTHER)
_LONGEST_NAME: Final = 4
# As long as "bibimbap". Shorter words of a title, such as "spring", mean other things too.
_DISTINCTIVE_WORD: Final = 8


@dataclass(frozen=True)
class Command:
    """A call parsed from a message. One that is not sure goes to the model, or becomes a question."""

    call: Call
    language: Language
    sure: bool
    # Some words were ignored, so a model would do better.
    partial: bool = False
    # It has no verb, as "two apples".
    is_bare: bool = False

    @property
    def writes(self) -> bool:
        """Return whether it changes anything without a yes."""
        return _writes(self.call.tool)


def _writes(intent: str) -> bool:
    return intent == ADD or (intent in TOOLS and TOOLS[intent].effect in (Effect.ADD, Effect.REVISE))


class GroceryLikeness(IntEnum):
    """How much a text looks like a list of groceries."""

    SENTENCE = auto()
    UNKNOWN = auto()
    # It has a food, with words that we cannot place: a brand, perhaps.
    LIKELY = auto()
    PLAIN = auto()


class Directness(IntEnum):
    """How clearly a template asks for something to be bought. Sentence files name it under `metadata`."""

    # "Two apples."
    BARE = auto()
    # "We need apples", "make dal".
    WISH = auto()
    # "Add apples."
    IMPERATIVE = auto()
    # "Put apples on the list."
    LISTING = auto()


@dataclass(frozen=True)
class Match:
    """The intent and slots that a template or a keyword rule found."""

    intent: str
    slots: Mapping[str, Any]
    directness: Directness
    partial: bool = False
    # Whether it is a request even when it is put as a question.
    may_ask: bool = False
    # A keyword rule's wildcard is whatever words were left over, so it must name something known.
    by_keywords: bool = False


class SlotChecker:
    """Checks one match's wildcards, and works out its arguments and how sure it is."""

    def __init__(self, message: Message, snapshot: Snapshot, language: Language, match: Match) -> None:
        """Take a match of the message in a language."""
        self._message = message
        self._snapshot = snapshot
        self._vocabulary = snapshot.files.vocabulary
        self._language = language
        self._own_words = message.chat_words.languages[language]
        self._tool = match.intent
        self._directness = match.directness
        self._by_keywords = match.by_keywords
        self._slots = dict(match.slots)
        is_asked = "?" in message.text and not (match.may_ask or message.core(language)[1])
        self._partial = match.partial
        self._sure = not ((is_asked or match.partial) and _writes(self._tool))

    def command(self) -> Command | None:
        """Return the command, or None if a wildcard is not what it should be."""
        checks: dict[str, Callable[[str], bool]] = {
            "things": self._take_things,
            "recipe": self._take_recipe,
            "dish": self._take_dish,
            "food": self._take_food,
            "who": self._take_who,
            "avoided": self._take_avoided,
            "allergy": self._take_allergy,
        }
        if not all(self._slots.values()) or (self._partial and self._message.is_negated):
            return None
        wildcards = {name: self._slots.pop(name) for name in checks if name in self._slots}
        if self._by_keywords and any(map(self._is_negated, wildcards.values())):
            return None
        if not all(checks[name](words) for name, words in wildcards.items()):
            return None
        is_bare = self._directness is Directness.BARE
        return Command(Call(self._tool, self._slots), self._language, self._sure, self._partial, is_bare)

    def _is_negated(self, words: str) -> bool:
        return self._message.chat_words.negation.search(" ".join(words_of(words))) is not None

    def _take_things(self, words: str) -> bool:
        """Take the words as groceries, or else as a recipe."""
        items = self._own_words.article.sub("", words)
        likeness = self._likeness(items)
        if self._is_negated(words) or not items:
            return False
        is_recipe = "servings" in self._slots or (likeness is not GroceryLikeness.PLAIN and self._is_title(words))
        if self._tool != ADD:
            self._slots["recipe" if is_recipe else "items"] = items
            return bool(is_recipe) or likeness > GroceryLikeness.SENTENCE
        if is_recipe:
            self._tool = "add_recipe"
            self._directness = Directness.WISH if self._directness > Directness.BARE else self._directness
            return self._take_recipe(words)
        self._tool = "add_items"
        self._slots["items"] = items
        match self._directness:
            case Directness.LISTING:
                self._sure &= likeness > GroceryLikeness.SENTENCE
                return not self._own_words.stop_words.issuperset(words_of(items))
            case Directness.IMPERATIVE:
                self._sure &= likeness >= (GroceryLikeness.PLAIN if self._by_keywords else GroceryLikeness.LIKELY)
                return likeness > GroceryLikeness.SENTENCE
            case Directness.WISH:
                # "I need a beer" is seldom meant for the list.
                self._sure &= likeness is GroceryLikeness.PLAIN and not self._is_one_of_something(items)
                return likeness >= GroceryLikeness.LIKELY
        lines = parse_items(items, self._vocabulary, self._language)
        counted = any(line.quantity for line in lines) and not items[-1].isdigit()
        self._sure &= len(lines) > 1 or (counted and not self._is_one_of_something(items))
        return likeness is GroceryLikeness.PLAIN

    def _is_one_of_something(self, items: str) -> bool:
        lines = parse_items(items, self._vocabulary, self._language)
        return len(lines) == 1 and lines[0].quantity == 1 and lines[0].unit is None and not items[0].isdigit()

    def _likeness(self, text: str) -> GroceryLikeness:
        lines = parse_items(text, self._vocabulary, self._language)
        # A food's own name may hold such a word: "all purpose flour".
        named = [line for line in lines if line.food and self._vocabulary.knows(line.name, self._language)]
        own = {word for line in named for word in words_of(line.name)}
        if not lines or self._own_words.stop_words.intersection(words_of(text)) - own:
            return GroceryLikeness.SENTENCE
        if len(named) == len(lines) and not any(line.note for line in lines):
            return GroceryLikeness.PLAIN
        # Beside a food, one strange word is a product. Several may be anything: "add milk and call mum".
        placed = all(len(line.name.split()) <= (_LONGEST_NAME if line.food else 1) for line in lines)
        return GroceryLikeness.LIKELY if placed and any(line.food for line in lines) else GroceryLikeness.UNKNOWN

    def _titles(self, words: str) -> list[str]:
        if self._own_words.stop_words.issuperset(words_of(words)):
            return []
        return [recipe.title for recipe in match_title(self._snapshot.files.recipes, words)]

    def _is_title(self, words: str) -> bool:
        """Return whether words name a recipe. "New potatoes" are a food, and only a small part of a long title."""
        titles, said = self._titles(words), words_of(words)
        is_food = [word for word in said if self._vocabulary.knows(word, self._language)] == said[-1:]
        return any(not is_food or 2 * len(said) >= len(words_of(title)) for title in titles)

    def _take_recipe(self, words: str) -> bool:
        words = self._own_words.article.sub("", words)
        self._slots["recipe"] = words
        titles = self._titles(words)
        if not titles:
            # The model may know the dish. Without one, the reply says that the cookbook does not.
            self._sure = False
            is_name = not self._by_keywords and self._own_words.stop_words.isdisjoint(words_of(words))
            return is_name and (
                self._directness > Directness.WISH
                or (self._directness is Directness.WISH and "servings" in self._slots)
            )
        if self._directness <= Directness.WISH and "servings" not in self._slots:
            # "Make rice" need not mean the egg fried rice, and a title alone asks for nothing.
            self._sure &= self._directness is Directness.WISH and (
                len(titles) > 1 or self._is_distinctive(words, titles[0])
            )
        return True

    def _is_distinctive(self, words: str, title: str) -> bool:
        """Return whether words are enough of a title to mean nothing else."""
        said, whole = words_of(words), words_of(title)
        if len(said) > 1 or len(whole) == 1:
            return len(whole) == 1 or self._is_title(words)
        return (
            said[0] in whole and len(said[0]) >= _DISTINCTIVE_WORD and not self._vocabulary.knows(words, self._language)
        )

    def _take_dish(self, words: str) -> bool:
        """Take the day on which a dish is planned, or that of "the second" dinner."""
        snapshot = self._snapshot
        place = self._message.chat_words.ordinals.get(" ".join(words_of(self._own_words.article.sub("", words))))
        if place is not None:
            if snapshot.plan and place < len(snapshot.plan.dinners):
                self._slots["day"] = snapshot.plan.dinners[place].date.isoformat()
            return "day" in self._slots
        recipes = snapshot.files.recipes
        days = {
            dinner.recipe: dinner.date
            for plan in snapshot.live_plans
            for dinner in plan.dinners
            if dinner.date >= snapshot.today and dinner.recipe in recipes
        }
        matches = match_title({key: recipes[key] for key in days}, words)
        if len(matches) != 1 or self._own_words.stop_words.issuperset(words_of(words)):
            return False
        self._slots["day"] = days[matches[0].id].isoformat()
        return True

    def _take_food(self, words: str) -> bool:
        """Take a food that is known or that the household buys. Several can have run out at once."""
        words = self._own_words.article.sub("", words)
        self._slots["subject" if "rule" in self._slots else "food"] = words
        is_staple = any(words_of(item.name) == words_of(words) for item in self._snapshot.stock)
        lines = parse_items(words, self._vocabulary, self._language)
        self._sure &= self._directness is not Directness.BARE
        if self._likeness(words) is not GroceryLikeness.PLAIN or (len(lines) > 1 and self._tool != "set_stock"):
            return is_staple
        food = self._vocabulary.get(lines[0].food)
        if self._tool == "set_stock" and len(lines) == 1 and food and food.aisle in _NOT_EATEN:
            # "The battery is empty" speaks of one thing, and not of the stock.
            singular, plural = food.names[self._language]
            self._sure &= singular == plural or words_of(words) == words_of(plural)
        return True

    def _take_who(self, words: str) -> bool:
        """Accept the name of whoever has an allergy, unless the words deny it, suppose it or ask about it."""
        message = self._message
        is_supposed = message.chat_words.condition.search(" ".join(words_of(words)))
        is_denied = self._is_negated(words) or message.chat_words.no_allergy.search(message.folded)
        self._sure &= len(words.split()) <= _LONGEST_NAME
        return not (is_denied or is_supposed or message.asks_for_facts)

    def _take_allergy(self, words: str) -> bool:
        """Take a name such as "nut allergy" or "Zöliakie"."""
        is_allergy = self._message.chat_words.allergy.search
        return self._take_avoided(words) and bool(is_allergy(" ".join(words_of(self._slots["value"]))))

    def _take_avoided(self, words: str) -> bool:
        """Take things to avoid. If the message goes on about something else, the user is asked."""
        said = self._own_words.article.sub("", words).split()
        resolver = WordResolver(self._vocabulary, self._language, lambda _: False)
        # The rest may name a second allergy, so such a message is searched as a whole instead.
        stops = () if self._message.chat_words.allergy.search(self._message.folded) else range(len(said) - 1, 0, -1)
        for end in (
            len(said),
            *(stop for stop in stops if said[stop - 1][-1] in ",.;:!" or self._is_aside(said[stop:])),
        ):
            value = " ".join(said[:end]).strip(",.;:!")
            if not self._is_negated(value) and resolver.is_avoidable(value):
                self._slots["value"] = value
                self._sure &= end == len(said) and self._directness is not Directness.BARE
                return True
        return False

    def _is_aside(self, words: list[str]) -> bool:
        """Return whether the end of a message names no food, and does not start with a denial."""
        return not (self._is_negated(words[0]) or any(self._vocabulary.knows(word, self._language) for word in words))
