"""Turns the facts that a file states, in any format, into a recipe that has yet to get its lines."""

from collections import defaultdict
from collections.abc import Mapping
import posixpath
import re
import unicodedata
from urllib.parse import unquote

from ...limits import MAX_TEXT_CHARS
from ...locale import LANGUAGES, Language
from ..recipe import BrokenRecipeError, RecipeText
from .facts import Fact, check_values, dinner_tag, parse_minutes, split_list, split_tags
from .front_matter import Value, texts

type Facts = defaultdict[Fact, list[str]]

PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".gif")
ADDRESS = re.compile(r"https?://[^\s<>\"]*[^\s<>\").,]", re.IGNORECASE)

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
# Files that are named after the folder that they are in.
_NAMELESS = re.compile(r"/(?:_?index|readme|recipe)$", re.IGNORECASE)


def plain_characters(content: str) -> str:
    """Return a file's text with composed letters and nothing invisible, or raise BrokenRecipeError."""
    if "\0" in content:
        raise BrokenRecipeError("not_text")
    if content.isascii():
        return content
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", content)).replace("\u00a0", " ")


def facts_in(front: Mapping[Fact, list[Value]]) -> Facts:
    """Return the facts of some front matter, or raise BrokenRecipeError."""
    facts: Facts = defaultdict(list, {fact: texts(values) for fact, values in front.items()})
    check_values(facts)
    return facts


def stated_recipe(recipe_id: str, facts: Facts) -> RecipeText:
    """Return a recipe with these facts. Of a fact that has one value, the first counts."""
    language = (_first(facts[Fact.LANGUAGE]) or "")[:2].lower()
    return RecipeText(
        id=recipe_id,
        title=_first(facts[Fact.TITLE]) or _title_from_name(recipe_id),
        ingredients=(),
        yields=tuple(split_list(facts[Fact.SERVINGS] + facts[Fact.YIELD])),
        tags=split_tags([*facts[Fact.TAGS], *filter(None, map(dinner_tag, facts[Fact.DINNER]))]),
        cuisine=_first(split_list(facts[Fact.CUISINE])),
        minutes=_minutes(facts),
        description=_first([text[:MAX_TEXT_CHARS] for text in facts[Fact.DESCRIPTION]]),
        image=_image(recipe_id, _first(facts[Fact.IMAGE])),
        source=_source(facts[Fact.SOURCE]),
        language=Language(language) if language in LANGUAGES else None,
        revision=_first(facts[Fact.IMPORTED]),
    )


def _first(values: list[str]) -> str | None:
    return " ".join(values[0].split()) if values else None


def _title_from_name(recipe_id: str) -> str:
    name = " ".join(re.split(r"[-_\s]+", posixpath.basename(_NAMELESS.sub("", recipe_id)))).strip() or recipe_id
    return name[:1].upper() + name[1:]


def _minutes(facts: Facts) -> int | None:
    def stated(*kinds: Fact) -> int:
        return sum(parse_minutes(facts[kind][0]) or 0 for kind in kinds if facts[kind])

    return stated(Fact.TIME) or stated(Fact.PREP_TIME, Fact.COOK_TIME, Fact.WAIT_TIME) or None


def _source(sources: list[str]) -> str | None:
    addresses = (source if ADDRESS.match(source) and " " not in source else "" for source in sources)
    return next(filter(None, addresses), None) or _first(sources)


def _image(recipe_id: str, target: str | None) -> str | None:
    """Return an address as it is, and a picture's path as seen from the recipes folder if it lies in there."""
    if not target or ADDRESS.match(target):
        return target
    name = unquote(target.strip("![]")).replace("\\", "/")
    path = posixpath.normpath(posixpath.join(posixpath.dirname(recipe_id), name)).lstrip("/")
    return path if path.lower().endswith(PICTURE_ENDINGS) and not path.startswith("../") and "\0" not in path else None
