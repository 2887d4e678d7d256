"""What a person's own words ask to put in a cart, or to take out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from math import ceil
import re

from ..core.files import HouseholdFiles
from ..errors import InputError
from ..food.amounts.measure import amount_of
from ..food.amounts.units import PACK_UNITS
from ..food.folding import fold, words_of
from ..food.lines.ingredient import Ingredient, item_key
from ..food.lines.parser import parse_items
from ..food.need import Need, Purpose
from ..food.product_names.marks import find_marks
from ..food.product_names.natures import Nature, natures_of
from ..food.product_names.parser import name_parser
from ..food.product_names.synonyms import FOR_BREAD, find_synonyms, word_list
from ..food.vocabulary.food import Aisle, Food
from ..limits import MAX_ITEMS
from ..locale import LANGUAGES, load_words
from ..locale.phrases import say
from ..recipes.needs import merge_needs

# With an "x" after it, a number is always an amount.
_BARE_NUMBER = r",? ([0-9]+(?:[.,][0-9]+)?)(?=$|, | [^xX×])"


def needs_for_text(text: str, files: HouseholdFiles) -> list[Need]:
    """Return the items that a text such as "2 apples and milk" names."""
    return _as_needs(_items(text, files), files)


def needs_to_remove(text: str, files: HouseholdFiles) -> list[Need]:
    """Return the items that a text such as "the apples and 1 milk" names."""
    determiners = {word for language in LANGUAGES for word in load_words(language, "lines")["determiners"].split()}
    lines: list[Ingredient] = []
    for line in _items(text, files):
        words = " ".join(dropwhile(lambda word: word.casefold() in determiners, line.text.split()))
        lines += _items(words, files) if words else [line]
    return _as_needs(lines, files)


def _items(text: str, files: HouseholdFiles) -> list[Ingredient]:
    """Return the things in a text. What only describes a product goes with the thing before it: "nappies, size 5"."""
    items: list[Ingredient] = []
    for line in parse_items(text, files.vocabulary, files.language):
        if items and f"{items[-1].text}, {line.text}" in text and _only_describes(line, files):
            last = items.pop()
            note = ", ".join(filter(None, (last.note, line.text)))
            items.append(replace(last, text=f"{last.text}, {line.text}", note=note))
        else:
            items.append(line)
    return items


def _only_describes(line: Ingredient, files: HouseholdFiles) -> bool:
    name = name_parser(files.vocabulary, files.language).parse(line.text)
    told = {place for span in name.traits if span.trait.has_synonyms for place in span.places}
    told = told.union(*(places for places, _ in find_synonyms(name.tokens)))
    in_marks = words_of(" ".join(mark.words for mark in find_marks(line.text) if mark.is_labelled or mark.unit))
    return not line.food and all(place in told or token.text in in_marks for place, token in enumerate(name.tokens))


def _as_needs(lines: Sequence[Ingredient], files: HouseholdFiles) -> list[Need]:
    if not lines:
        raise InputError("no_items")
    if len(lines) > MAX_ITEMS:
        raise InputError("too_many_items", limit=MAX_ITEMS)
    return merge_needs((as_need(line, files) for line in lines), files.vocabulary, files.language)


def as_need(line: Ingredient, files: HouseholdFiles) -> Need:
    """Return a line as asked for. Words that say more than the food, such as a brand, make a line of their own."""
    line = _with_version(line, files)
    food = _food_asked_for(line, files)
    in_packs = line.unit in PACK_UNITS and line.equivalent is None
    # In "2 tins of tomatoes" the container tells the food, and the name is as plain as that of fresh ones.
    named = (food, files.vocabulary.find(line.name, files.language) if line.unit in PACK_UNITS else None)
    names_of = files.vocabulary.country.names
    plain_names = {
        fold(name)
        for one in filter(None, named)
        for language, names in one.names.items()
        for name in (*names, *names_of(one, language))
    }
    wording = None
    if line.note:
        wording = line.text.strip() if line.quantity is None else f"{line.name} ({line.note})"
    elif line.food and fold(line.name) not in plain_names:
        wording = line.name
    return Need(
        key=item_key(None, wording) if wording else line.key,
        food=food.id if food else None,
        name=wording or line.name,
        amount=None if in_packs else amount_of(line, files.vocabulary),
        packs=ceil(line.quantity_max or line.quantity or 1) if in_packs else None,
        reason=say(files.language, "plan.requested"),
        purpose=Purpose.REQUEST,
        wording=wording,
        written=line.name,
    )


def _with_version(line: Ingredient, files: HouseholdFiles) -> Ingredient:
    """Return a line with the bare number after its name as a part of that name, unless it counts: "eggs 12"."""
    match = re.search(re.escape(line.name) + _BARE_NUMBER, line.text)
    # In "2 Nutrilon 2" the note has it already.
    if not match or match[1] in (line.note or "").split(", "):
        return line
    if line.written != (float(match[1].replace(",", ".")), None):
        return line
    # Of an unknown thing it cannot be told, and a refusal is better than several of the wrong one.
    is_numbered = not line.food or any(files.vocabulary.is_a(line.food, food) for food in word_list("numbered"))
    if line.quantity and match[1].isdigit() and not is_numbered:
        return line
    return replace(line, name=f"{line.name} {match[1]}", quantity=None, counted=None)


def _food_asked_for(line: Ingredient, files: HouseholdFiles) -> Food | None:
    """Return a request's food. People word one as a shop names a product, with its flavour or its use last."""
    vocabulary, parser = files.vocabulary, name_parser(files.vocabulary, files.language)
    if (food := vocabulary.get(line.food)) is None:
        return None
    meanings = (meaning for _, meaning in find_synonyms(parser.parse(line.text).tokens))
    if food.aisle is Aisle.MEAT and Nature.CURED not in natures_of(food, vocabulary.kinds) and FOR_BREAD in meanings:
        return vocabulary.get(f"{food.id} cold cuts") or food
    if vocabulary.knows(line.name, files.language) or not vocabulary.is_in(line.name, files.language):
        return food
    name = parser.parse(line.name)
    if name.head is None:
        # Milka sells no hazelnuts.
        return None if any(span.trait.is_narrow and span.places <= name.brand for span in name.traits) else food
    return food if name.head.aisle is food.aisle or len(name.foods) < 2 else name.head
