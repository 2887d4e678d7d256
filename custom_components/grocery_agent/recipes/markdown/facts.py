"""Reads a recipe's metadata: servings, times, tags and source."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
import re

from ...food.amounts.numerals import NUMBER, parse_quantity
from ...food.folding import fold
from ...limits import MAX_LINE_CHARS, MAX_SERVINGS
from ..recipe import BrokenRecipeError
from ..words import key_by_word, word_pattern


class Fact(StrEnum):
    """Something that front matter, or a line such as "Prep time: 10 min", can state."""

    TITLE = "title"
    SERVINGS = "servings"
    YIELD = "yield"
    TAGS = "tags"
    DINNER = "dinner"
    CUISINE = "cuisine"
    TIME = "time"
    PREP_TIME = "prep time"
    COOK_TIME = "cook time"
    WAIT_TIME = "wait time"
    DESCRIPTION = "description"
    IMAGE = "image"
    SOURCE = "source"
    LANGUAGE = "language"
    INGREDIENTS = "ingredients"
    COMPONENTS = "components"
    STEPS = "steps"
    IMPORTED = "imported"
    SEVERAL = "several"


_ONLY_IN_FRONT_MATTER = (Fact.TITLE, Fact.INGREDIENTS, Fact.COMPONENTS, Fact.STEPS, Fact.IMPORTED, Fact.SEVERAL)
_SHOWN_CHARS = 30
NUMERIC_FACTS = (Fact.SERVINGS, Fact.YIELD, Fact.TIME, Fact.PREP_TIME, Fact.COOK_TIME, Fact.WAIT_TIME)
# Negative, or a number as only a program writes it.
_NO_AMOUNT = re.compile(r"[-−–] ?[.,]?\d|(?:[-+]?\.?(?:nan|inf|infinity)|[\d.]++e[-+]?\d++|0x[\da-f]++)$")

_LABELLED = re.compile(r"\W*+([^\W\d][^:\d]{1,24}+)(?::++\s*+(.*)|(\d.*))")
_COUNT = r"(?:\d[\d.,]*(?: ?(?:-|–|<servings.to>) ?\d+)?|<servings.counts>)"
_SERVINGS = rf"{_COUNT} (?:(?!<servings.each> )\w+ ){{0,2}}?<servings.people>(?!\w)"
_ONLY_SERVINGS = word_pattern(rf"\W*+(?:<servings.about> )?({_SERVINGS})(?:\W*+$|,? <servings.aside> )")
_PORTIONS_OF = word_pattern(r"[^\W\d] <servings.portion>")
_SERVINGS_IN_PROSE = word_pattern(
    rf"\b(?:<servings.serves> (?:<servings.about> )?({_COUNT})\b"
    rf"|^({_SERVINGS})(?=,| \(| <servings.goes_on> )"
    rf"|(?:<servings.for> |\w+:? \()(?:\w+\.? )??({_SERVINGS}))"
)
_ONLY_TIME = word_pattern(r"\W*+(?:<time.about> )*+\d[\d.,–-]*+ ?<time.alone>\.?")
_HASHTAGS = re.compile(r"(?:#[^\W\d][\w/-]*+[ ,]*+)++")
_LIST_COMMA = re.compile(r"(?<!\d),|,(?!\d)|;")

# "20/25 min" is no fraction.
_DURATION = word_pattern(
    rf"(?<![\d.,/])(?!\d\d ?/)({NUMBER})\s*+(?:(<time.days>)|(<time.hours>)|<time.minutes>)(?![^\W\d])"
)
_CLOCK = re.compile(r"(\d{1,2})[:hu](\d\d)(?::\d\d)?")
_ASIDE = word_pattern(r"\(| <time.or> ")


def fact_named(label: str) -> Fact | None:
    """Return what a key such as `prepTime` or "Küche" stands for."""
    facts = key_by_word("facts")
    fact = facts.get(label) or facts.get("".join(filter(str.isalpha, fold(label))))
    return Fact(fact) if fact else None


def dinner_tag(answer: str) -> str | None:
    """Return the tag that an answer to the key `dinner` stands for."""
    return key_by_word("answers").get(answer.lower())


def is_no_amount(fact: Fact, value: str) -> bool:
    """Return whether a fact takes an amount, and this value would be misread as one."""
    return fact in NUMERIC_FACTS and _NO_AMOUNT.match(value.lower()) is not None


def check_values(facts: Mapping[Fact, list[str]]) -> None:
    """Raise BrokenRecipeError for a value in the front matter that would be misread. Zero means unknown."""
    for fact, values in facts.items():
        for value in values:
            shown = value[:_SHOWN_CHARS]
            if is_no_amount(fact, value):
                raise BrokenRecipeError("not_an_amount", key=fact, value=shown)
            if fact is Fact.SERVINGS and value.isdecimal() and float(value) > MAX_SERVINGS:
                raise BrokenRecipeError("too_many_servings", value=shown, limit=MAX_SERVINGS)
            if fact is Fact.DINNER and not dinner_tag(value):
                raise BrokenRecipeError("not_true_or_false", key=fact, value=shown)


def stated_fact(line: str, *, in_prose: bool = True) -> tuple[Fact, str] | None:
    """Return the fact that a whole line of plain text states."""
    if len(line) > MAX_LINE_CHARS:
        return None
    if match := _ONLY_SERVINGS().match(line):
        # In a list, "4 salmon portions" is something to buy.
        is_food = not in_prose and _PORTIONS_OF().search(line)
        return (Fact.SERVINGS, match[1]) if line.count(" ", 0, match.end(1)) < 4 and not is_food else None
    if not in_prose and ":" not in line:
        return None
    if (match := _LABELLED.match(line)) and (fact := fact_named(match[1])):
        has_colon = match[3] is None
        if fact in (Fact.SERVINGS, Fact.YIELD) or (has_colon and fact not in _ONLY_IN_FRONT_MATTER):
            return fact, match[2] or match[3] or ""
    if _ONLY_TIME().fullmatch(line):
        return Fact.TIME, line
    return (Fact.TAGS, line) if _HASHTAGS.fullmatch(line) else None


def servings_in_prose(text: str) -> str | None:
    """Return the yield in a sentence such as "This is for two hungry people"."""
    match = _SERVINGS_IN_PROSE().search(text[:MAX_LINE_CHARS])
    return match[match.lastindex or 0] if match else None


def split_list(texts: Iterable[str]) -> list[str]:
    """Return the entries of comma-separated lists, where a decimal comma separates nothing."""
    return [entry for text in texts for part in _LIST_COMMA.split(text) if (entry := part.strip())]


def split_tags(texts: Iterable[str]) -> tuple[str, ...]:
    """Return the tags in lists and rows of hashtags, each once."""
    tags = (tag.strip(" []") for entry in split_list(texts) for tag in entry.split("#"))
    return tuple(dict.fromkeys(filter(None, tags)))


def parse_minutes(text: str) -> int | None:
    """Return the minutes in "1 hr 15 min", "PT45M", "1:30" or "45"; of a range, its upper end."""
    text = _ASIDE().split(text[:MAX_LINE_CHARS], maxsplit=1)[0].strip()
    if clock := _CLOCK.fullmatch(text):
        return int(clock[1]) * 60 + int(clock[2])
    if re.fullmatch(r"(?:\d{1,4} ?[-–] ?)?\d{1,6}", text):
        return int(re.split(r"\D", text)[-1])
    by_unit: dict[int, float] = {}
    for number, days, hours in _DURATION().findall(text):
        unit = 24 * 60 if days else 60 if hours else 1
        by_unit[unit] = max(by_unit.get(unit, 0), parse_quantity(number))
    return round(sum(unit * count for unit, count in by_unit.items())) if by_unit else None
