"""Recipes in schema.org's JSON, as web pages and Nextcloud Cookbook hold them."""

from collections.abc import Iterator
from html import unescape
import re

from ..markdown.facts import Fact, split_tags
from .fields import Json, Record, clean, ingredients_in, listed, recipe_from, steps_in

_BREAK = re.compile(r"<br\b[^<>]*+>|</(?:p|li|div)>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.IGNORECASE)
# Nextcloud keeps these beside each recipe.
_PHOTOS = ("full.jpg", "thumb.jpg")


def is_recipe(data: Json) -> bool:
    """Return whether a record is a schema.org recipe."""
    return "recipeIngredient" in data or any(str(kind).endswith("Recipe") for kind in listed(data.get("@type")))


def read_schema_org(data: Json) -> Record:
    """Return a recipe. Its `aggregateRating` is other people's, so it has no stars."""
    facts = {
        Fact.TITLE: _texts(data.get("name") or data.get("headline")),
        Fact.YIELD: yields_in(data.get("recipeYield")),
        Fact.TAGS: site_tags(_texts(data.get("recipeCategory")) + _texts(data.get("keywords"))),
        Fact.CUISINE: _texts(data.get("recipeCuisine")),
        Fact.TIME: data.get("totalTime"),
        Fact.PREP_TIME: data.get("prepTime"),
        Fact.COOK_TIME: data.get("cookTime"),
        Fact.DESCRIPTION: _texts(data.get("description")),
        Fact.IMAGE: _addresses(data.get("image")),
        Fact.SOURCE: _addresses(data.get("url") or data.get("mainEntityOfPage")),
    }
    ingredients = ingredients_in(_texts(data.get("recipeIngredient") or data.get("ingredients")))
    return Record(recipe=recipe_from(facts, ingredients, _steps(data.get("recipeInstructions"))), photo_paths=_PHOTOS)


def site_tags(categories: list[str]) -> list[str]:
    """Return a site's categories. Its "dinner" is a hint, where the household's own tag would settle the matter."""
    return ["main course" if tag.lower() == "dinner" else tag for tag in split_tags(categories)]


def yields_in(stated: object) -> list[str]:
    """Return the yields. Many pages give both "12" and "12 muffins", and then 12 is no number of people."""
    texts = _texts(stated)
    return [text for text in texts if not any(other.startswith(f"{text} ") for other in texts)]


def _texts(value: object) -> list[str]:
    """Return the plain text of each value, which may be a PropertyValue or hold HTML."""
    parts = (
        " ".join(clean(each.get(key)) for key in ("value", "unitText", "name")) if isinstance(each, dict) else each
        for each in listed(value)
    )
    texts = (part if isinstance(part, str) else clean(part) for part in parts)
    return [unescape(_TAG.sub("", _BREAK.sub("\n", text))).strip() for text in texts]


def _addresses(value: object) -> list[object]:
    return [each.get("url") or each.get("@id") if isinstance(each, dict) else each for each in listed(value)]


def _steps(value: object, title: object = None) -> Iterator[str]:
    for step in listed(value):
        if isinstance(step, dict) and "itemListElement" in step:
            yield from _steps(step["itemListElement"], step.get("name"))
        else:
            yield from steps_in(_texts(step.get("text") or step.get("name") if isinstance(step, dict) else step), title)
        title = None
