"""Reads a recipe's text: its language, its servings, each ingredient, and whether it is a dinner."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
import re

from ...food.amounts.measure import scale
from ...food.amounts.numerals import NUMBER
from ...food.amounts.units import EXACT_UNITS
from ...food.lines.equipment import is_equipment
from ...food.lines.french import is_french, read_french
from ...food.lines.ingredient import Ingredient
from ...food.lines.parser import parse_ingredients
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import LANGUAGES, Language
from ..recipe import IngredientText, Place, Recipe, RecipeText
from ..words import table, word_pattern
from .course import is_dinner
from .loose_lines import sort_lines
from .servings import for_one_person, servings_of

_SAMPLE_CHARS = 500
_MAX_GARLIC_BULBS = 2
_BARE_NUMBER = re.compile(NUMBER)
_OPTIONAL = word_pattern(r"\b<headings.optional>")
_LETTUCE = word_pattern("<names.lettuce>")
_CUSTARD_POWDER = word_pattern("<names.custard_powder>$", re.NOFLAG)


def read_recipe(text: RecipeText, vocabulary: Vocabulary, language: Language) -> Recipe:
    """Return what a recipe means. `language` is the household's, for a recipe that does not show its own."""
    listed = (line.text for line in text.ingredients if line.place is Place.LIST)
    sample = " ".join([*listed, *text.steps[:2]])[:_SAMPLE_CHARS]
    words = set(sample.lower().replace(",", " ").split())
    known = {each: len(words & _common_words(each)) for each in LANGUAGES}
    language = text.language or max(LANGUAGES, key=lambda each: (known[each], each == language))
    french = is_french(words, max(known.values()))
    servings = servings_of(text.yields)

    def read(line: IngredientText) -> Sequence[Ingredient]:
        return _read_line(_for_everyone(line, servings), vocabulary, language, french)

    ingredients, steps, remarks = sort_lines(text, read, vocabulary, language)
    return Recipe(
        id=text.id,
        title=text.title,
        ingredients=ingredients,
        steps=steps,
        headings=text.headings,
        remarks=remarks,
        links=text.links,
        servings=servings,
        yields=text.yields,
        dinner=is_dinner(text, ingredients, vocabulary),
        tags=frozenset(tag.lower() for tag in text.tags),
        cuisine=text.cuisine,
        minutes=text.minutes,
        description=text.description,
        image=text.image,
        source=text.source,
        language=language,
    )


@cache
def _common_words(language: Language) -> frozenset[str]:
    return frozenset(table(language, "words")["common"].split())


def _for_everyone(line: IngredientText, servings: float | None) -> IngredientText:
    """Return a line for the whole table, where it was written for one person."""
    if servings and (text := for_one_person(line.text)):
        return replace(line, text=text, factor=line.factor * servings)
    return line


def _as_marked(read: Ingredient, amount: str) -> Ingredient:
    """Take back what was guessed about an unknown food, where its file says which words are the amount."""
    if not amount and not read.text[0].isnumeric():
        return Ingredient(text=read.text, name=read.text, optional=read.optional) if read.quantity else read
    if read.unit and read.unit not in EXACT_UNITS and _BARE_NUMBER.fullmatch(amount):
        return replace(read, name=read.text.removeprefix(amount).strip(), unit=None, written=(read.quantity, None))
    return read


def _in_a_recipe(read: Ingredient, vocabulary: Vocabulary, language: Language) -> Ingredient:
    """Return a line as a cook means it. A shopper may well ask for a whisk, or for four bulbs as "4 garlic"."""
    if read.food is None and is_equipment(read, vocabulary, language):
        return replace(read, equipment=True, at_home=True)
    if read.food == "garlic" and read.unit in (None, "pod") and (read.quantity or 0) > _MAX_GARLIC_BULBS:
        return replace(read, unit="clove")
    if read.food == "salad" and _LETTUCE().fullmatch(read.name):
        return replace(read, food="lettuce")
    if read.food == "custard" and read.unit in ("pack", "sachet") and _CUSTARD_POWDER().search(read.name):
        return replace(read, food="custard powder")
    return read


def _read_line(line: IngredientText, vocabulary: Vocabulary, language: Language, french: bool) -> Sequence[Ingredient]:
    ingredients = (read_french(line.text),) if french else parse_ingredients(line.text, vocabulary, language)
    if line.amount is not None and not french and ingredients[0].food is None:
        ingredients = (_as_marked(ingredients[0], line.amount), *ingredients[1:])
    ingredients = tuple(_in_a_recipe(read, vocabulary, language) for read in ingredients)
    if line.factor != 1:
        ingredients = tuple(scale(read, line.factor, language) for read in ingredients)
    if line.at_home:
        ingredients = tuple(replace(read, at_home=True) for read in ingredients)
    if line.group is None:
        return ingredients
    optional = _OPTIONAL().search(line.group) is not None
    return [replace(read, group=line.group, optional=read.optional or optional) for read in ingredients]
