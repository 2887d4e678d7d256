"""Tells whose records a JSON file holds."""

from collections.abc import Callable, Iterator
import json

from ..markdown.facts import Fact, fact_named
from ..markdown.reader import parse_recipe_file
from ..recipe import BrokenRecipeError
from .apps import read_mela, read_paprika, read_tandoor
from .fields import Json, Record
from .mealie import backup_recipes, read_backup_recipe, read_mealie
from .schema_org import is_recipe, read_schema_org

type Reader = Callable[[Json], Record]

# Keys that tell these apps' records from any with a title and ingredients.
_MELA = frozenset({"images", "favorite", "wantToCook"})
_PAPRIKA = frozenset({"uid", "photo_data", "hash"})
# What a record with a field of the wrong type runs into.
_WRONG_SHAPE = (AttributeError, KeyError, TypeError, ValueError, OverflowError, RecursionError)


def read_json(content: str) -> Iterator[Record | BrokenRecipeError]:
    """Yield each recipe in a file, or why it cannot be read. Raise BrokenRecipeError if none can."""
    try:
        records = list(_records(document := json.loads(content, strict=False)))
    except json.JSONDecodeError as err:
        raise BrokenRecipeError("json_syntax", line=err.lineno) from err
    except _WRONG_SHAPE as err:
        raise BrokenRecipeError("json_syntax") from err
    # A file's name may stand in for the title.
    if not records and isinstance(document, dict) and Fact.INGREDIENTS in _facts(document):
        records = [(_read_plain, document)]
    for reader, data in records:
        try:
            yield reader(data)
        except BrokenRecipeError as err:
            yield err
        except _WRONG_SHAPE:
            yield BrokenRecipeError("wrong_shape", title=str(data.get("name") or data.get("title") or "?")[:80])


def _records(data: object) -> Iterator[tuple[Reader, Json]]:
    if isinstance(data, dict) and "recipes_ingredients" in data:
        yield from ((read_backup_recipe, recipe) for recipe in backup_recipes(data))
    elif isinstance(data, dict) and (reader := _reader(data)):
        yield reader, data
    elif isinstance(data, dict | list):
        for child in data.values() if isinstance(data, dict) else data:
            yield from _records(child)


def _reader(data: Json) -> Reader | None:
    if "recipe_ingredient" in data or ("recipeIngredient" in data and "slug" in data and "@type" not in data):
        return read_mealie
    if is_recipe(data):
        return read_schema_org
    if "working_time" in data and "steps" in data:
        return read_tandoor
    if isinstance(data.get("ingredients"), str) and "title" in data and not _MELA.isdisjoint(data):
        return read_mela
    if isinstance(data.get("ingredients"), str) and "name" in data and not _PAPRIKA.isdisjoint(data):
        return read_paprika
    return _read_plain if {Fact.TITLE, Fact.INGREDIENTS} <= _facts(data) else None


def _facts(data: Json) -> set[Fact | None]:
    return set(map(fact_named, data))


def _read_plain(data: Json) -> Record:
    """Return a record of no known app, which has the keys of front matter. JSON is YAML."""
    return Record(recipe=parse_recipe_file("", f"---\n{json.dumps(data, ensure_ascii=False)}\n---"))
