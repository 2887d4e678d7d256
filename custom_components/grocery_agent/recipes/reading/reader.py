"""Reads a recipe's text: its language, its servings, each ingredient, and whether it is a dinner."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
import re

from ...food.amounts.measure import scale
from ...food.amounts.numerals import NUMBER
from ...food.amounts.units import EXACT_UNITS
from ...food.folding import words_of
from ...food.lines.equipment import is_equipment
from ...food.lines.ingredient import Ingredient
from ...food.lines.literal import is_unsupported_language, read_literally
from ...food.lines.parser import parse_ingredients
from ...food.vocabulary.phrase import is_vague
from ...food.vocabulary.vocabulary import Vocabulary
from ...food.vocabulary.words import OPENERS, Role, Word
from ...locale import LANGUAGES, Language
from ..recipe import IngredientText, LinePosition, Recipe, RecipeText
from ..screen.sentences import ends_in_verb
from ..words import table, word_pattern
from .course import is_dinner
from .groups import grouped
from .servings import for_one_person, people_fed, servings_of

_SAMPLE_CHARS = 500
_MAX_GARLIC_BULBS = 2
_BARE_NUMBER = re.compile(NUMBER)
_OPTIONAL = word_pattern(r"\b<headings.optional>")
_ALTERNATIVE = word_pattern(r"<headings.alternative>[:,]?(?: |$)")
_SETTING = word_pattern(r"\d ?(?:[°º]|(?:<time.alone>|<headings.degrees>)\b)|\b<headings.oven>\b")
_LETTUCE = word_pattern("<names.lettuce>")
_CUSTARD_POWDER = word_pattern("<names.custard_powder>$", re.NOFLAG)


type LineReader = Callable[[IngredientText], Sequence[Ingredient]]

_LONGEST_LINE = 9
_NEXT_SENTENCE = re.compile(r"\w{4}[.!?] \w")


def language_in(text: RecipeText, language: Language) -> Language:
    """Return a recipe's language. `language` is the household's, for a recipe that shows none."""
    words = _sample_words(text)
    return text.language or max(LANGUAGES, key=lambda each: (len(words & _common_words(each)), each == language))


def _sample_words(text: RecipeText) -> set[str]:
    listed = (line.text for line in text.ingredients if line.position is LinePosition.LIST)
    return set(" ".join([*listed, *text.steps[:2]])[:_SAMPLE_CHARS].lower().replace(",", " ").split())


def read_recipe(text: RecipeText, vocabulary: Vocabulary, language: Language) -> Recipe:
    """Return a recipe with its lines parsed."""
    language, words = language_in(text, language), _sample_words(text)
    literal = is_unsupported_language(words, max(len(words & _common_words(each)) for each in LANGUAGES))
    servings = servings_of(text.yields)
    lines, headings = grouped(text.ingredients)
    text = replace(text, ingredients=tuple(lines), headings=(*text.headings, *headings))

    def read(line: IngredientText) -> Sequence[Ingredient]:
        return _read_line(_for_all_servings(line, servings), vocabulary, language, literal)

    ingredients, steps, remarks = _classify_lines(text, read, vocabulary, language)
    return Recipe(
        id=text.id,
        title=text.title,
        ingredients=ingredients,
        steps=steps,
        headings=text.headings,
        remarks=remarks,
        links=text.links,
        servings=servings,
        feeds=people_fed(ingredients, vocabulary) if servings == 1 else None,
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


def _for_all_servings(line: IngredientText, servings: float | None) -> IngredientText:
    """Return a line scaled to all servings, if it was written per person."""
    if servings and (text := for_one_person(line.text)):
        return replace(line, text=text, factor=line.factor * servings)
    return line


def _with_marked_amount(read: Ingredient, amount: str) -> Ingredient:
    """Correct the guessed amount of an unknown food by the amount that its file marks."""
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


def _read_line(line: IngredientText, vocabulary: Vocabulary, language: Language, literal: bool) -> Sequence[Ingredient]:
    ingredients = (read_literally(line.text),) if literal else parse_ingredients(line.text, vocabulary, language)
    if line.is_name and ingredients[0].quantity is not None:
        ingredients = (Ingredient(text=line.text, name=line.text, food=ingredients[0].food),)
    elif line.amount is not None and not literal and ingredients[0].food is None:
        ingredients = (_with_marked_amount(ingredients[0], line.amount), *ingredients[1:])
    ingredients = tuple(_in_a_recipe(read, vocabulary, language) for read in ingredients)
    if line.factor != 1:
        ingredients = tuple(scale(read, line.factor, language) for read in ingredients)
    if line.at_home:
        ingredients = tuple(replace(read, at_home=True) for read in ingredients)
    if line.group is None:
        return ingredients
    optional = _OPTIONAL().search(line.group) is not None
    return [replace(read, group=line.group, optional=read.optional or optional) for read in ingredients]


def _classify_lines(
    text: RecipeText, read: LineReader, vocabulary: Vocabulary, language: Language
) -> tuple[tuple[Ingredient, ...], tuple[str, ...], tuple[str, ...]]:
    """Return the ingredients, steps and remarks. Outside the list, "Chopped nuts" is bought and "Fry it" is not."""

    def is_ingredient(line: str, first: Ingredient) -> bool:
        return not _is_prose(line, vocabulary, language) and _names_only_food(first, vocabulary, language)

    def in_section(line: IngredientText) -> Sequence[Ingredient]:
        found = read(line)
        is_listed = line.position is LinePosition.LIST or _is_measured(found[0]) or is_ingredient(line.text, found[0])
        return found if is_listed and not _is_setting(found[0]) else ()

    def is_further(line: str, first: Ingredient, group: str | None) -> bool:
        if _is_setting(first):
            return False
        if group and _is_measured(first) and len(line.split()) <= _LONGEST_LINE:
            # A German step may start with an amount too.
            return not _is_instruction(line.rstrip(".!"), vocabulary, language)
        return not line.endswith((".", "!")) and is_ingredient(line, first)

    ingredients: list[Ingredient] = []
    steps, remarks = text.steps, list(text.remarks)
    for line in _unwrapped(text.ingredients, in_section):
        ingredients += (found := in_section(line))
        remarks += [] if found else [line.text]

    for group, lines in groupby(text.further, key=lambda line: line.group):
        candidates = ((line.text, read(line)) for line in lines)
        further = {line: found for line, found in candidates if is_further(line, found[0], group)}
        listed = {line.key for line in ingredients}
        new = [line for found in further.values() for line in found if line.key not in listed]
        if group and new:
            # A list of its own, so its onion comes on top of the first list's, and it is no step.
            ingredients += (line for found in further.values() for line in found)
            steps = tuple(step for step in steps if step.removeprefix(f"{group}: ") not in further)
        else:
            ingredients += new
    return tuple(ingredients), steps, tuple(remarks)


def _unwrapped(lines: Sequence[IngredientText], read: LineReader) -> Iterator[IngredientText]:
    """Yield the lines, each joined with the one under it if that is its alternative, or no ingredient by itself."""
    item: IngredientText | None = None
    waiting = ""
    for line in lines:
        if item and item.group == line.group and (waiting or _ALTERNATIVE().match(line.text)):
            # The word may have a line to itself.
            other = f"{waiting} {line.text}".strip()
            waiting = other if " " not in other else ""
            item = item if waiting else replace(item, text=f"{item.text} ({other})")
            continue
        if (
            item
            and line.position is LinePosition.UNDER_ITEM
            and not (read(line) and any(one.food for one in read(item)))
        ):
            item = replace(item, text=f"{item.text} {line.text}")
            continue
        if item:
            yield item
        item = line
    if item:
        yield item


def _is_prose(text: str, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a line with no amount in front has several sentences, or ends in a verb."""
    return not text[0].isnumeric() and bool(_is_instruction(text, vocabulary, language) or _NEXT_SENTENCE.search(text))


def _is_instruction(text: str, vocabulary: Vocabulary, language: Language) -> bool:
    return ends_in_verb(text, language) and not vocabulary.knows(text.rsplit(maxsplit=1)[-1], language)


def _is_setting(read: Ingredient) -> bool:
    """Return whether a line gives a time or the oven's heat, and no food."""
    return read.food is None and read.text.count(" ") < _LONGEST_LINE and _SETTING().search(read.text) is not None


def _is_measured(read: Ingredient) -> bool:
    return read.quantity is not None and read.food is not None


def _names_only_food(read: Ingredient, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a line names a food and no action, or measures out something unknown."""
    if is_vague(read.food):
        return read.quantity is not None and (read.unit is not None or read.food is not None)
    words = words_of(read.name)
    terms = vocabulary.lexicons_for(words, language)[0].read(words)
    roles = [term.role if isinstance(term, Word) else None for term in terms]
    return Role.UNKNOWN not in roles and roles[0] not in (*OPENERS, Role.WITHOUT)
