"""The records of Paprika, Mela and Tandoor."""

from collections.abc import Iterator

from ..markdown.facts import Fact
from ..markdown.inline import plain
from ..recipe import IngredientText
from .fields import Json, Record, clean, ingredients_in, listed, recipe_from, stars_of, steps_in

_FAVOURITE = 5
_TANDOOR_PHOTOS = tuple(f"image.{ending}" for ending in ("jpeg", "jpg", "png", "webp", "gif"))


def read_paprika(data: Json) -> Record:
    """Return a recipe of Paprika."""
    facts = {
        Fact.TITLE: data.get("name"),
        Fact.YIELD: data.get("servings"),
        Fact.TAGS: data.get("categories"),
        Fact.TIME: data.get("total_time"),
        Fact.PREP_TIME: data.get("prep_time"),
        Fact.COOK_TIME: data.get("cook_time"),
        Fact.DESCRIPTION: data.get("description"),
        Fact.IMAGE: data.get("image_url"),
        Fact.SOURCE: [data.get("source_url"), data.get("source")],
    }
    recipe = recipe_from(
        facts, ingredients_in(data["ingredients"]), steps_in(data.get("directions")), data.get("notes")
    )
    photos = listed([data.get("photo_data"), *(photo.get("data") for photo in listed(data.get("photos")))])
    return Record(recipe=recipe, key=clean(data.get("uid")), stars=stars_of(data.get("rating")), photo=_first(photos))


def read_mela(data: Json) -> Record:
    """Return a recipe of Mela, which has favourites and no stars."""
    facts = {
        Fact.TITLE: data.get("title"),
        Fact.YIELD: data.get("yield"),
        Fact.TAGS: data.get("categories"),
        Fact.TIME: data.get("totalTime"),
        Fact.PREP_TIME: data.get("prepTime"),
        Fact.COOK_TIME: data.get("cookTime"),
        Fact.DESCRIPTION: plain(clean(data.get("text"))),
        Fact.SOURCE: data.get("link"),
    }
    lines = (IngredientText(plain(line.text)) for line in ingredients_in(data["ingredients"]))
    return Record(
        recipe=recipe_from(facts, lines, map(plain, steps_in(data.get("instructions"))), data.get("notes")),
        key=clean(data.get("id")),
        stars=_FAVOURITE if data.get("favorite") else None,
        photo=_first(listed(data.get("images"))),
    )


def read_tandoor(data: Json) -> Record:
    """Return a recipe of Tandoor, whose steps each have their own ingredients."""
    servings, steps = clean(data.get("servings")), listed(data["steps"])
    facts = {
        Fact.TITLE: data.get("name"),
        Fact.YIELD: servings and f"{servings} {clean(data.get('servings_text')).removeprefix(servings)}",
        Fact.TAGS: [keyword["name"] for keyword in listed(data.get("keywords"))],
        Fact.PREP_TIME: data.get("working_time"),
        Fact.WAIT_TIME: data.get("waiting_time"),
        Fact.DESCRIPTION: data.get("description"),
        Fact.SOURCE: data.get("source_url"),
    }
    lines = (line for step in steps for line in _tandoor_lines(step))
    texts = (plain(text) for step in steps for text in steps_in(step.get("instruction"), step.get("name")))
    return Record(recipe=recipe_from(facts, lines, filter(None, texts)), photo_paths=_TANDOOR_PHOTOS)


def _tandoor_lines(step: Json) -> Iterator[IngredientText]:
    group = clean(step.get("name")) or None
    for line in listed(step.get("ingredients")):
        food, note = clean((line.get("food") or {}).get("name")), clean(line.get("note"))
        amount = "" if line.get("no_amount") else clean(line.get("amount"))
        unit = clean((line.get("unit") or {}).get("name")) if amount else ""
        if line.get("is_header"):
            group = note or food or None
        elif food or note:
            yield IngredientText(clean(f"{amount} {unit} {', '.join(filter(None, (food, note)))}"), group)


def _first(photos: list[object]) -> str:
    return str(photos[0]) if photos else ""
