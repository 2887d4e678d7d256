"""What a recipe says about itself: servings, times, tags and where it is from."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
import re

from ...food.folding import fold
from ...limits import MAX_LINE_CHARS, MAX_SERVINGS
from ..errors import BrokenRecipeError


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


# In lower case, without accents, spaces or punctuation.
_LABELS = {
    Fact.TITLE: "title name titel naam",
    Fact.SERVINGS: "servings serving serves portions people persons feeds porties personen aantalpersonen portionen",
    Fact.YIELD: "yield yields recipeyield makes aantal opbrengst ergibt menge",
    Fact.TAGS: "tags tag category categories recipecategory course courses meal mealtype type keywords categorie "
    "categorieen gang menugang soort trefwoorden kategorie kategorien schlagworte schlagworter stichworte",
    Fact.DINNER: "dinner avondeten abendessen",
    Fact.CUISINE: "cuisine recipecuisine keuken kuche",
    Fact.TIME: "time totaltime total minutes duration readyin tijd totaletijd duur zeit gesamtzeit dauer",
    Fact.PREP_TIME: "preptime prep preparationtime activetime voorbereidingstijd voorbereiding bereidingstijd "
    "arbeitszeit vorbereitungszeit zubereitungszeit",
    Fact.COOK_TIME: "cooktime cook cookingtime baketime bakingtime kooktijd baktijd oventijd kochzeit backzeit garzeit "
    "kochbackzeit",
    Fact.WAIT_TIME: "waittime resttime restingtime chilltime wachttijd rusttijd ruhezeit wartezeit",
    Fact.DESCRIPTION: "description summary beschrijving omschrijving beschreibung",
    Fact.IMAGE: "image images photo picture cover thumbnail banner featuredimage imageurl afbeelding foto bild",
    Fact.SOURCE: "source sourceurl url link originalurl sourcename bron quelle",
    Fact.LANGUAGE: "language lang taal sprache",
    Fact.INGREDIENTS: "ingredients recipeingredient recipeingredients ingredientlist ingredientslist "
    "ingredientgroups ingredienten ingredientenlijst zutaten zutatenliste",
    Fact.COMPONENTS: "components",
    Fact.STEPS: "steps directions instructions recipeinstructions method preparation stappen bereiding bereidingswijze "
    "werkwijze zubereitung schritte anleitung",
}
_FACTS = {label: fact for fact, labels in _LABELS.items() for label in labels.split()}
_ONLY_IN_FRONT_MATTER = (Fact.TITLE, Fact.INGREDIENTS, Fact.COMPONENTS, Fact.STEPS)

# The tag that an answer to `dinner` stands for.
VERDICTS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "ja", "waar", "wahr"), "dinner"),
    **dict.fromkeys(("false", "no", "n", "off", "0", "nee", "nein", "onwaar", "falsch"), "no dinner"),
}
_SHOWN_CHARS = 30
_NUMERIC = (Fact.SERVINGS, Fact.YIELD, Fact.TIME, Fact.PREP_TIME, Fact.COOK_TIME, Fact.WAIT_TIME)
# Negative, or a number as only a program writes it.
_NO_AMOUNT = re.compile(r"[-−–] ?[.,]?\d|(?:[-+]?\.?(?:nan|inf|infinity)|[\d.]++e[-+]?\d++|0x[\da-f]++)$")

_LABELLED = re.compile(r"\W*+([^\W\d][^:\d]{1,24}+)(?::++\s*+(.*)|(\d.*))")
_PEOPLE = (
    r"(?:(?!(?:per|pro|je|a|each) )\w+ ){0,2}?"
    r"(?:servings?|portions?|people|persons?|porties?|persoon|pers\.?|personen|portionen)(?!\w)"
)
_COUNT = r"(?:\d[\d.,]*(?: ?(?:-|–|to|tot|bis|à) ?\d+)?|one|two|three|four|five|six|eight|twee|drie|vier|zes|zwei|drei)"
_ONLY_SERVINGS = re.compile(rf"\W*+(?:about |ca\. )?({_COUNT} {_PEOPLE})\W*+$", re.IGNORECASE)
_PORTIONS_OF = re.compile(r"[^\W\d] porti", re.IGNORECASE)
_SERVINGS_IN_PROSE = re.compile(
    rf"\b(?:serves (?:about |around )?({_COUNT})\b"
    rf"|^({_COUNT} {_PEOPLE})(?=,| \(| (?:as|or|if|with|als|met|mit|oder) )"
    rf"|(?:for |makes |voor |für |ergibt |\w+ \()(?:\w+\.? )??({_COUNT} {_PEOPLE}))",
    re.IGNORECASE,
)
_ONLY_TIME = re.compile(
    r"\W*+(?:(?:takes|ready in|about|around|ca\.?|ongeveer|etwa) )*+\d[\d.,–-]*+ ?(?:min\w*|hours?|uur|stunden?)\.?",
    re.IGNORECASE,
)
_HASHTAGS = re.compile(r"(?:#[^\W\d][\w/-]*+[ ,]*+)++")
_LIST_COMMA = re.compile(r"(?<!\d),|,(?!\d)|;")

_NUMBER = r"\d{1,4}(?:[.,]\d{1,2})?"
_DURATION = re.compile(
    rf"(?<![\d.,/])({_NUMBER})?\s?(½|1/2)?\s*+(?<![^\W\d_½T])"
    r"(?:(d|days?|dag|dagen|tage?)|(h|hrs?|hours?|u|uur|uren|std|stunden?)|(m|mins?|minutes?|minuut|minuten))(?![^\W\d])",
    re.IGNORECASE,
)
_CLOCK = re.compile(r"(\d{1,2})[:hu](\d\d)(?::\d\d)?")
_ASIDE = re.compile(r"\(| or | of | oder ")


def fact_named(label: str) -> Fact | None:
    """Return what a key such as `prepTime` or "Küche" stands for."""
    return _FACTS.get(label) or _FACTS.get("".join(filter(str.isalpha, fold(label))))


def check_values(facts: Mapping[Fact, list[str]]) -> None:
    """Raise BrokenRecipeError for a value in the front matter that would be misread. Zero means unknown."""
    for fact, values in facts.items():
        for value in values:
            shown = value[:_SHOWN_CHARS]
            if fact in _NUMERIC and _NO_AMOUNT.match(value.lower()):
                raise BrokenRecipeError("not_an_amount", key=fact, value=shown)
            if fact is Fact.SERVINGS and value.isdecimal() and float(value) > MAX_SERVINGS:
                raise BrokenRecipeError("too_many_servings", value=shown, limit=MAX_SERVINGS)
            if fact is Fact.DINNER and value.lower() not in VERDICTS:
                raise BrokenRecipeError("not_true_or_false", key=fact, value=shown)


def stated_fact(line: str, *, in_prose: bool = True) -> tuple[Fact, str] | None:
    """Return the fact that a whole line of plain text states."""
    if len(line) > MAX_LINE_CHARS:
        return None
    if match := _ONLY_SERVINGS.match(line):
        # In a list, "4 salmon portions" is something to buy.
        is_food = not in_prose and _PORTIONS_OF.search(line)
        return (Fact.SERVINGS, match[1]) if line.count(" ") < 4 and not is_food else None
    if not in_prose and ":" not in line:
        return None
    if (match := _LABELLED.match(line)) and (fact := fact_named(match[1])):
        has_colon = match[3] is None
        if fact in (Fact.SERVINGS, Fact.YIELD) or (has_colon and fact not in _ONLY_IN_FRONT_MATTER):
            return fact, match[2] or match[3] or ""
    if _ONLY_TIME.fullmatch(line):
        return Fact.TIME, line
    return (Fact.TAGS, line) if _HASHTAGS.fullmatch(line) else None


def servings_in_prose(text: str) -> str | None:
    """Return the yield in a sentence such as "This is for two hungry people"."""
    match = _SERVINGS_IN_PROSE.search(text[:MAX_LINE_CHARS])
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
    text = _ASIDE.split(text[:MAX_LINE_CHARS], maxsplit=1)[0].strip()
    if clock := _CLOCK.fullmatch(text):
        return int(clock[1]) * 60 + int(clock[2])
    if re.fullmatch(r"(?:\d{1,4} ?[-–] ?)?\d{1,6}", text):
        return int(re.split(r"\D", text)[-1])
    by_unit: dict[int, float] = {}
    for whole, half, days, hours, _ in _DURATION.findall(text):
        if whole or half:
            unit = 24 * 60 if days else 60 if hours else 1
            by_unit[unit] = max(by_unit.get(unit, 0), float(whole.replace(",", ".") or 0) + (0.5 if half else 0))
    return round(sum(unit * count for unit, count in by_unit.items())) if by_unit else None
