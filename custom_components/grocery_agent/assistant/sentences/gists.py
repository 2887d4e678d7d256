"""Commands in any word order, for the wordings that no template has. Everything here blocks.

A gist holds when the text has the roles that it needs, and every other word either plays a role that it allows or is
part of its one subject. So a word that we do not know, such as "if", "already" or "Peter", never leads to a change.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import Any, Final

from .days import LAST_WEEK
from .reading import ADD, Force, Match
from .roles import Phrase


class Mood(Enum):
    """What kind of sentence a gist is."""

    # "I buy milk" tells us something, so a speaker must also want or need it.
    ORDER = auto()
    STATEMENT = auto()
    QUESTION = auto()


@dataclass(frozen=True)
class Gist:
    """Its `needs` and `allows` are roles between spaces. Each need takes its own phrase; "|" offers a choice."""

    tool: str
    mood: Mood
    needs: str
    allows: str = ""
    # The wildcard that the remaining words fill.
    subject: str | None = None
    force: Force = Force.WISH
    slots: Mapping[str, str] = field(default_factory=dict)


_ALWAYS: Final = "idle a to for who"
# By role, the argument that a phrase's value is.
_ARGUMENTS: Final = {
    **{role: role for role in ("day", "start", "days", "dinners", "servings", "stars")},
    **dict.fromkeys(("grade", "number"), "stars"),
}
_MOST_SPARE_WORDS: Final = 2

_ASKING: Final = "what want be have was now"
_PLANNING: Final = "help want need have be make plan menu meal meals cook week what new start days dinners servings"
_SWAPPING: Final = "want need have be make put pick cook meal it dislike other plan menu"
_BUYING: Final = "want need have be add put along list now"
_COOKING: Final = f"{_BUYING} make cook makings servings"
_RATING: Final = "want be was have rate give praise meal it star_unit"
_STOCK: Final = "be have home now"

_GISTS: Final = (
    Gist("get_cart", Mood.QUESTION, "what list", f"{_ASKING} put"),
    Gist("get_cart", Mood.QUESTION, "what want|need add", _ASKING),
    Gist("propose_plan", Mood.ORDER, "plan week|start|days|dinners|meal|meals|menu", _PLANNING),
    Gist("get_plan", Mood.QUESTION, "what past", f"{_ASKING} meal meals cook", slots={"day": LAST_WEEK}),
    Gist("get_plan", Mood.QUESTION, "what day", f"{_ASKING} meal meals cook make menu plan planned"),
    Gist("get_plan", Mood.QUESTION, "planned|menu day", _ASKING),
    Gist("get_plan", Mood.QUESTION, "what menu|planned|meals", f"{_ASKING} meal menu week"),
    Gist("get_plan", Mood.QUESTION, "what meal|cook week", _ASKING),
    Gist("get_plan", Mood.QUESTION, "what meal|cook", f"{_ASKING} meal", slots={"day": "today"}),
    Gist("propose_plan", Mood.ORDER, "make|need|want|new menu|meals", _PLANNING),
    Gist("propose_plan", Mood.ORDER, "menu|meals|meal week|start|days", _PLANNING),
    Gist("swap_dinner", Mood.ORDER, "other day", _SWAPPING),
    Gist("swap_dinner", Mood.ORDER, "dislike meal day", _SWAPPING),
    Gist("swap_dinner", Mood.ORDER, "other day", f"{_SWAPPING} servings", "recipe", Force.ORDER),
    Gist("swap_dinner", Mood.ORDER, "want|make|cook|plan day", f"{_SWAPPING} servings", "recipe"),
    Gist("swap_dinner", Mood.ORDER, "other", _SWAPPING, "dish"),
    Gist("add_recipe", Mood.ORDER, "makings add|put|need|want|list|servings", _COOKING, "recipe", Force.ORDER),
    Gist(ADD, Mood.ORDER, "add|put|need|want list", f"{_BUYING} servings", "things", Force.ORDER),
    Gist(ADD, Mood.ORDER, "add|need", f"{_BUYING} servings", "things"),
    Gist(ADD, Mood.ORDER, "put along", _BUYING, "things"),
    Gist(ADD, Mood.ORDER, "want fetch", _BUYING, "things"),
    Gist(ADD, Mood.STATEMENT, "out|low|gone add", f"{_BUYING} {_STOCK} them almost", "things"),
    Gist(ADD, Mood.ORDER, "want|put", _BUYING, "things", Force.BARE),
    Gist("add_recipe", Mood.ORDER, "cook|need|servings", _COOKING, "recipe"),
    Gist("rate_dinner", Mood.STATEMENT, "stars", f"{_RATING} day"),
    Gist("rate_dinner", Mood.STATEMENT, "stars", _RATING, "recipe"),
    Gist("rate_dinner", Mood.STATEMENT, "grade was|give|rate meal|it", f"{_RATING} day"),
    Gist("rate_dinner", Mood.STATEMENT, "grade give|rate day", _RATING),
    Gist("rate_dinner", Mood.STATEMENT, "grade was|give|rate", _RATING, "recipe"),
    Gist("rate_dinner", Mood.STATEMENT, "number rate meal|it|day", f"{_RATING} day"),
    Gist("set_stock", Mood.STATEMENT, "almost out|gone|none", f"{_STOCK} out", "food", slots={"level": "low"}),
    Gist(
        "set_stock",
        Mood.STATEMENT,
        "low be|have|home|who|almost",
        f"{_STOCK} almost still",
        "food",
        slots={"level": "low"},
    ),
    Gist("set_stock", Mood.STATEMENT, "out", f"{_STOCK} out gone none still", "food", slots={"level": "out"}),
    Gist("set_stock", Mood.STATEMENT, "gone is", _STOCK, "food", slots={"level": "out"}),
    Gist("set_stock", Mood.STATEMENT, "none have|home", _STOCK, "food", slots={"level": "out"}),
    Gist(
        "set_stock",
        Mood.STATEMENT,
        "enough be|have|home|who|still",
        f"{_STOCK} enough",
        "food",
        slots={"level": "enough"},
    ),
    Gist("get_stock", Mood.QUESTION, "have|be|need", f"{_STOCK} what still enough low out gone almost", "food"),
)


def find_gists(text: str, phrases: Sequence[Phrase], *, request: bool, question: bool) -> list[Match]:
    """Return the gists that a text's phrases fit, the likeliest first. A request began like "can you"."""
    if request:
        phrases = [Phrase(0, 0, frozenset({"want"})), *phrases]
    telling = [phrase.roles for phrase in phrases if "idle" not in phrase.roles]
    # "Get the milk from the list" has the roles of adding, and means the opposite.
    removes = any("from" in first and "list" in second for first, second in pairwise(telling))
    matches = (
        _match(gist, text, phrases)
        for gist in _GISTS
        # What has no question word, as "is there milk", must start as a question does.
        if ((question or "what" in gist.needs) if gist.mood is Mood.QUESTION else not (question or removes))
    )
    return sorted(filter(None, matches), key=lambda match: match.partial)


def _match(gist: Gist, text: str, phrases: Sequence[Phrase]) -> Match | None:
    allowed = {*f"{_ALWAYS} {gist.needs} {gist.allows}".replace("|", " ").split()}
    strange = [place for place, phrase in enumerate(phrases) if allowed.isdisjoint(phrase.roles)]
    slots: dict[str, Any] = dict(gist.slots)
    if gist.subject:
        if not strange or (span := _subject(gist, phrases, strange)) is None:
            return None
        slots[gist.subject] = text[phrases[span.start].start : phrases[span.stop - 1].end]
        phrases = [*phrases[: span.start], *phrases[span.stop :]]
    elif strange and not _can_spare(gist, phrases, strange):
        return None
    roles = {role for phrase in phrases for role in phrase.roles}
    is_told = roles & {"who", "be", "have"} and roles.isdisjoint({"want", "need", "dislike", "what"})
    if (gist.mood is Mood.ORDER and is_told) or not _has_needs(gist, phrases):
        return None
    for phrase in phrases:
        for argument in {_ARGUMENTS[role] for role in phrase.roles & allowed if role in _ARGUMENTS}:
            if slots.setdefault(argument, phrase.value) != phrase.value:
                return None
    return Match(gist.tool, slots, gist.force, partial=bool(strange) and not gist.subject, is_gist=True)


def _subject(gist: Gist, phrases: Sequence[Phrase], strange: Sequence[int]) -> slice | None:
    start, stop = strange[0], strange[-1] + 1
    if gist.subject in ("things", "food"):
        lead = [phrase.roles for phrase in phrases[:start] if not phrase.roles & {"idle", "a"}]
        # "Add to the soup" does not ask for soup, and "wir haben alle Eier" does not say that they are gone.
        if (lead and lead[-1] & {"to", "for"}) or any("gone" in roles and "out" not in roles for roles in lead):
            return None
    # "Er zit genoeg zout in" is said of a dish.
    if (
        gist.force is Force.WISH
        and gist.subject in ("food", "recipe")
        and "to" in phrases[-1].roles
        and "gone" not in phrases[-1].roles
    ):
        return None
    if gist.subject == "things" and start and "a" in phrases[start - 1].roles:
        start -= 1
    return slice(start, stop)


def _can_spare(gist: Gist, phrases: Sequence[Phrase], strange: Sequence[int]) -> bool:
    """Return whether a gist is clear enough without a few words that play no role in it."""
    roles = {role for phrase in phrases for role in phrase.roles}
    if len(strange) > _MOST_SPARE_WORDS or any(phrases[place].value is not None for place in strange):
        return False
    if gist.mood is Mood.QUESTION:
        return bool(roles & {"day", "list", "menu"})
    # "Plan a trip next week" has no word for food: its "plan" is the verb.
    food_words = [one for one in phrases if one.roles & {"meal", "meals", "menu"} and "plan" not in one.roles]
    about_food = bool(food_words) and bool(roles & {"plan", "make", "want", "need", "other"})
    return about_food and gist.tool in ("propose_plan", "swap_dinner") and "was" not in roles


def _has_needs(gist: Gist, phrases: Sequence[Phrase]) -> bool:
    unused = list(phrases)
    for need in gist.needs.split():
        if (phrase := next((one for one in unused if not one.roles.isdisjoint(need.split("|"))), None)) is None:
            return False
        unused.remove(phrase)
    return True
