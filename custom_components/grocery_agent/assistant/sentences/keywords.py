"""Matches commands by their keywords in any order, for wordings that no template has. Everything here blocks.

Each keyword has roles, from sentences.yaml. A rule matches when the text has the roles that it needs, and every other
word has a role that it allows or is part of its one subject. So an unknown word, as "if" or "Peter", blocks it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise
import re
from string import ascii_lowercase
from typing import Any, Final

from ...food.folding import fold
from ...food.vocabulary.vocabulary import Vocabulary
from ..tools.registry import LAST_WEEK
from .message import LONGEST_FOOD, Message
from .slots import ADD, Directness, Match
from .words import LanguageWords

# Anything but plain punctuation is a word, so that "4/5" and "👎" are seen.
_WORD: Final = re.compile(r"\d+[.,]\d+|[^\W_]+(?:'[^\W_]+)*|[^\s.,;:!?-]")
_LONGEST_PHRASE: Final = 5
_SHORTEST_WITH_GAP: Final = 4
_UNITS: Final = {"day_unit": "days", "people": "servings", "star_unit": "stars", "meals": "dinners"}


@dataclass(frozen=True)
class Phrase:
    """A span of a text with its roles and, for a day or a number, its value."""

    start: int
    end: int
    roles: frozenset[str]
    value: str | int | None = None


class Mood(Enum):
    """The kind of sentence that a rule matches."""

    # "I buy milk" tells us something, so a speaker must also want or need it.
    IMPERATIVE = auto()
    STATEMENT = auto()
    QUESTION = auto()


@dataclass(frozen=True)
class KeywordRule:
    """The roles that make a command."""

    tool: str
    mood: Mood
    # Roles between spaces. Each need takes a phrase of its own, and "|" offers a choice.
    needs: str
    allows: str = ""
    # The wildcard that the remaining words fill.
    subject: str | None = None
    directness: Directness = Directness.WISH
    slots: Mapping[str, str] = field(default_factory=dict)


_ALWAYS: Final = "idle a to for who"
# By role, the argument that a phrase's value is.
_ARGUMENTS: Final = {
    **{role: role for role in ("day", "start", "days", "dinners", "servings", "stars")},
    **dict.fromkeys(("grade", "number"), "stars"),
}
_MOST_IGNORED_WORDS: Final = 2

_ASKING: Final = "what want be have was now"
_PLANNING: Final = "help want need have be make plan menu meal meals cook week what new start days dinners servings"
_SWAPPING: Final = "want need have be make put pick cook meal it dislike other plan menu"
_BUYING: Final = "want need have be add put along list now"
_COOKING: Final = f"{_BUYING} make cook makings servings"
_RATING: Final = "want be was have rate give praise meal it star_unit"
_STOCK: Final = "be have home now"

_RULES: Final = (
    KeywordRule("get_cart", Mood.QUESTION, "what list", f"{_ASKING} put"),
    KeywordRule("get_cart", Mood.QUESTION, "what want|need add", _ASKING),
    KeywordRule("propose_plan", Mood.IMPERATIVE, "plan week|start|days|dinners|meal|meals|menu", _PLANNING),
    KeywordRule("get_plan", Mood.QUESTION, "what past", f"{_ASKING} meal meals cook", slots={"day": LAST_WEEK}),
    KeywordRule("get_plan", Mood.QUESTION, "what day", f"{_ASKING} meal meals cook make menu plan planned"),
    KeywordRule("get_plan", Mood.QUESTION, "planned|menu day", _ASKING),
    KeywordRule("get_plan", Mood.QUESTION, "what menu|planned|meals", f"{_ASKING} meal menu week"),
    KeywordRule("get_plan", Mood.QUESTION, "what meal|cook week", _ASKING),
    KeywordRule("get_plan", Mood.QUESTION, "what meal|cook", f"{_ASKING} meal", slots={"day": "today"}),
    KeywordRule("propose_plan", Mood.IMPERATIVE, "make|need|want|new menu|meals", _PLANNING),
    KeywordRule("propose_plan", Mood.IMPERATIVE, "menu|meals|meal week|start|days", _PLANNING),
    KeywordRule("swap_dinner", Mood.IMPERATIVE, "other day", _SWAPPING),
    KeywordRule("swap_dinner", Mood.IMPERATIVE, "dislike meal day", _SWAPPING),
    KeywordRule("swap_dinner", Mood.IMPERATIVE, "other day", f"{_SWAPPING} servings", "recipe", Directness.IMPERATIVE),
    KeywordRule("swap_dinner", Mood.IMPERATIVE, "want|make|cook|plan day", f"{_SWAPPING} servings", "recipe"),
    KeywordRule("swap_dinner", Mood.IMPERATIVE, "other", _SWAPPING, "dish"),
    KeywordRule(
        "add_recipe",
        Mood.IMPERATIVE,
        "makings add|put|need|want|list|servings",
        _COOKING,
        "recipe",
        Directness.IMPERATIVE,
    ),
    KeywordRule(ADD, Mood.IMPERATIVE, "add|put|need|want list", f"{_BUYING} servings", "things", Directness.IMPERATIVE),
    KeywordRule(ADD, Mood.IMPERATIVE, "add|need", f"{_BUYING} servings", "things"),
    KeywordRule(ADD, Mood.IMPERATIVE, "put along", _BUYING, "things"),
    KeywordRule(ADD, Mood.IMPERATIVE, "want fetch", _BUYING, "things"),
    KeywordRule(ADD, Mood.STATEMENT, "out|low|gone add", f"{_BUYING} {_STOCK} them almost", "things"),
    KeywordRule(ADD, Mood.IMPERATIVE, "want|put", _BUYING, "things", Directness.BARE),
    KeywordRule("add_recipe", Mood.IMPERATIVE, "cook|need|servings", _COOKING, "recipe"),
    KeywordRule("rate_dinner", Mood.STATEMENT, "stars", f"{_RATING} day"),
    KeywordRule("rate_dinner", Mood.STATEMENT, "stars", _RATING, "recipe"),
    KeywordRule("rate_dinner", Mood.STATEMENT, "grade was|give|rate meal|it", f"{_RATING} day"),
    KeywordRule("rate_dinner", Mood.STATEMENT, "grade give|rate day", _RATING),
    KeywordRule("rate_dinner", Mood.STATEMENT, "grade was|give|rate", _RATING, "recipe"),
    KeywordRule("rate_dinner", Mood.STATEMENT, "number rate meal|it|day", f"{_RATING} day"),
    KeywordRule("set_stock", Mood.STATEMENT, "almost out|gone|none", f"{_STOCK} out", "food", slots={"level": "low"}),
    KeywordRule(
        "set_stock",
        Mood.STATEMENT,
        "low be|have|home|who|almost",
        f"{_STOCK} almost still",
        "food",
        slots={"level": "low"},
    ),
    KeywordRule("set_stock", Mood.STATEMENT, "out", f"{_STOCK} out gone none still", "food", slots={"level": "out"}),
    KeywordRule("set_stock", Mood.STATEMENT, "gone is", _STOCK, "food", slots={"level": "out"}),
    KeywordRule("set_stock", Mood.STATEMENT, "none have|home", _STOCK, "food", slots={"level": "out"}),
    KeywordRule(
        "set_stock",
        Mood.STATEMENT,
        "enough be|have|home|who|still",
        f"{_STOCK} enough",
        "food",
        slots={"level": "enough"},
    ),
    KeywordRule("get_stock", Mood.QUESTION, "have|be|need", f"{_STOCK} what still enough low out gone almost", "food"),
)


def match_keywords(text: str, phrases: Sequence[Phrase], *, request: bool, question: bool) -> list[Match]:
    """Return the rules that a text's phrases match, the likeliest first. A request began like "can you"."""
    if request:
        phrases = [Phrase(0, 0, frozenset({"want"})), *phrases]
    significant = [phrase.roles for phrase in phrases if "idle" not in phrase.roles]
    # "Get the milk from the list" has the roles of adding, and means the opposite.
    removes = any("from" in first and "list" in second for first, second in pairwise(significant))
    matches = (
        _match(rule, text, phrases)
        for rule in _RULES
        # What has no question word, as "is there milk", must start as a question does.
        if ((question or "what" in rule.needs) if rule.mood is Mood.QUESTION else not (question or removes))
    )
    return sorted(filter(None, matches), key=lambda match: match.partial)


def _match(rule: KeywordRule, text: str, phrases: Sequence[Phrase]) -> Match | None:
    allowed = {*f"{_ALWAYS} {rule.needs} {rule.allows}".replace("|", " ").split()}
    unknown = [place for place, phrase in enumerate(phrases) if allowed.isdisjoint(phrase.roles)]
    slots: dict[str, Any] = dict(rule.slots)
    if rule.subject:
        if not unknown or (span := _subject(rule, phrases, unknown)) is None:
            return None
        slots[rule.subject] = text[phrases[span.start].start : phrases[span.stop - 1].end]
        phrases = [*phrases[: span.start], *phrases[span.stop :]]
    elif unknown and not _can_ignore(rule, phrases, unknown):
        return None
    roles = {role for phrase in phrases for role in phrase.roles}
    is_statement = roles & {"who", "be", "have"} and roles.isdisjoint({"want", "need", "dislike", "what"})
    if (rule.mood is Mood.IMPERATIVE and is_statement) or not _has_needs(rule, phrases):
        return None
    for phrase in phrases:
        for argument in {_ARGUMENTS[role] for role in phrase.roles & allowed if role in _ARGUMENTS}:
            if slots.setdefault(argument, phrase.value) != phrase.value:
                return None
    return Match(rule.tool, slots, rule.directness, partial=bool(unknown) and not rule.subject, by_keywords=True)


def _subject(rule: KeywordRule, phrases: Sequence[Phrase], unknown: Sequence[int]) -> slice | None:
    start, stop = unknown[0], unknown[-1] + 1
    if rule.subject in ("things", "food"):
        lead = [phrase.roles for phrase in phrases[:start] if not phrase.roles & {"idle", "a"}]
        # "Add to the soup" does not ask for soup, and "wir haben alle Eier" does not say that they are gone.
        if (lead and lead[-1] & {"to", "for"}) or any("gone" in roles and "out" not in roles for roles in lead):
            return None
    # "Er zit genoeg zout in" is said of a dish.
    if (
        rule.directness is Directness.WISH
        and rule.subject in ("food", "recipe")
        and "to" in phrases[-1].roles
        and "gone" not in phrases[-1].roles
    ):
        return None
    if rule.subject == "things" and start and "a" in phrases[start - 1].roles:
        start -= 1
    return slice(start, stop)


def _can_ignore(rule: KeywordRule, phrases: Sequence[Phrase], unknown: Sequence[int]) -> bool:
    """Return whether a rule still matches when a few words without a role are ignored."""
    roles = {role for phrase in phrases for role in phrase.roles}
    if len(unknown) > _MOST_IGNORED_WORDS or any(phrases[place].value is not None for place in unknown):
        return False
    if rule.mood is Mood.QUESTION:
        return bool(roles & {"day", "list", "menu"})
    # "Plan a trip next week" has no word for food: its "plan" is the verb.
    food_words = [one for one in phrases if one.roles & {"meal", "meals", "menu"} and "plan" not in one.roles]
    about_food = bool(food_words) and bool(roles & {"plan", "make", "want", "need", "other"})
    return about_food and rule.tool in ("propose_plan", "swap_dinner") and "was" not in roles


def _has_needs(rule: KeywordRule, phrases: Sequence[Phrase]) -> bool:
    unused = list(phrases)
    for need in rule.needs.split():
        if (phrase := next((one for one in unused if not one.roles.isdisjoint(need.split("|"))), None)) is None:
            return False
        unused.remove(phrase)
    return True


def read_phrases(text: str, own: LanguageWords, vocabulary: Vocabulary) -> list[Phrase]:
    """Split a text into the longest keywords and food names, and the other words one by one."""
    found = list(_WORD.finditer(text))
    words = [fold(one[0]) for one in found]
    phrases, at = [], 0
    while at < len(words):
        for size in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1):
            key = " ".join(words[at : at + size])
            # The "new" of "new potatoes" plays no role.
            if key in own.roles or (1 < size <= LONGEST_FOOD and vocabulary.knows(key, own.language)):
                break
        roles, value = own.roles.get(key, frozenset()), own.values.get(key)
        if key.isascii() and key.isdigit():
            roles, value = frozenset({"number"}), int(key)
        phrases.append(Phrase(found[at].start(), found[at + size - 1].end(), roles, value))
        at += size
    return list(_with_units(phrases))


def _with_units(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Yield the phrases, with each number joined to what it counts."""
    edge = Phrase(0, 0, frozenset({"edge"}))
    joined = False
    for before, phrase, after in zip([edge, *phrases], phrases, [*phrases[1:], edge], strict=False):
        if joined:
            joined = False
        elif "number" not in phrase.roles or not after.roles:
            yield phrase
        elif slot := next((slot for unit, slot in _UNITS.items() if unit in after.roles), None):
            joined = True
            yield replace(phrase, end=after.end, roles=frozenset({slot}))
        elif "for" in before.roles:
            yield replace(phrase, roles=frozenset({"servings"}))
        else:
            yield replace(phrase, roles=phrase.roles | {"grade"}) if before.roles & {"a", "praise"} else phrase


def fix_typos(message: Message, vocabulary: Vocabulary) -> str:
    """Return a message's text with typos in keywords fixed. A wrong letter is left, since it may be another word."""
    roles, languages = message.own_words.roles, message.chat_words.languages.values()

    def fixed(found: re.Match[str]) -> str:
        word = fold(found[0])
        is_known = any(word in one.roles or word in one.stop_words or word in one.markers for one in languages)
        if is_known or not 1 < len(word) <= max(map(len, roles)) or vocabulary.knows(word, message.language):
            return found[0]
        meant = {one for one in _typo_fixes(word) if one in roles and "idle" not in roles[one]}
        return meant.pop() if len(meant) == 1 else found[0]

    return _WORD.sub(fixed, message.text)


def _typo_fixes(word: str) -> Iterator[str]:
    """Yield what a word was before two letters changed places, or one was left out or typed twice."""
    yield word + word[-1]
    for at in range(1, len(word)):
        head, tail = word[:at], word[at:]
        # "Cat" is no typo for "cart".
        if len(word) >= _SHORTEST_WITH_GAP:
            yield from (head + letter + tail for letter in ascii_lowercase)
        yield head + tail[1:2] + tail[0] + tail[2:]
        if head[-1] == tail[0]:
            yield head + tail[1:]
