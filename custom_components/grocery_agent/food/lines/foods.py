"""Decides which food a line means, from its name, its unit and its notes."""

from ...locale import Language
from ..amounts.units import EXACT_UNITS, LENGTHS, PACK_UNITS
from ..languages import line_words
from ..vocabulary.food import Aisle, Food, Form
from ..vocabulary.vocabulary import Vocabulary
from .names import NameParts
from .narrowing import as_deli, narrowed
from .syntax import SYNTAX, Syntax

_FORM_OF_UNIT = {"can": Form.TINNED, "jar": Form.TINNED} | dict.fromkeys(("bunch", "sprig", "handful"), Form.PLAIN)
_SPICE_UNITS = frozenset({"tsp", "pinch", "dash"})
# These name another thing to buy: a stick of cinnamon is a cinnamon stick.
_SHAPES = {"cube": "cube", "pod": "pod", "ear": "cob", "stick": "stick"}
_SPICE_SHAPES = _SHAPES | dict.fromkeys(("stalk", *LENGTHS), "stick")
# One word for two foods. Which is meant shows in whether the line spoons it or counts it.
_WHEN_SPOONED = {"bell pepper": "paprika powder", "chilli": "chilli powder"}
_WHEN_COUNTED = {"black pepper": "bell pepper", "paprika powder": "bell pepper"}
# A teaspoon of these is still the fresh thing.
_SPOONED_FRESH = frozenset({"garlic", "onion", "chives", "parsley"})
_MAX_FORM_NOTE_WORDS = 4
_MIN_HEAD_LETTERS = 2
_MAX_HEAD_WORDS = 2


def choose_food(
    parts: NameParts, unit: str | None, vocabulary: Vocabulary, language: Language, *, counted: bool
) -> Food | None:
    """Return a line's food, moving a word of the prefix back into the name if it belongs there."""
    syntax = SYNTAX[language]
    food = parts.food or _find_first_option(parts.name, vocabulary, language)
    # "Of" starts no name, and neither does the size in "2 large eggs".
    if parts.prefix and not (food and parts.prefix[-1] in (syntax.sizes if counted else syntax.of)):
        food = _find_with_prefix(parts, food, unit, vocabulary, language) or food
    if food is None:
        return None
    if counted and food.id in _WHEN_COUNTED and parts.name.lower() in line_words("spice_or_vegetable"):
        food = vocabulary.get(_WHEN_COUNTED[food.id]) or food
    if parts.notes:
        food = narrowed(food, parts, vocabulary, language, has_amount=counted or unit is not None)
    if unit == "slice" and "poultry" in food.contains:
        food = as_deli(food, vocabulary)
    if unit in _SPICE_SHAPES and (unit in _SHAPES or food.aisle is Aisle.SPICES):
        food = vocabulary.kinds.named(food.id, _SPICE_SHAPES[unit]) or food
    return _with_form(food, parts, unit, vocabulary, syntax)


def _find_with_prefix(
    parts: NameParts, plain: Food | None, unit: str | None, vocabulary: Vocabulary, language: Language
) -> Food | None:
    """Return the food of a name such as "minced beef", whose first word looked like a preparation."""
    whole = f"{parts.prefix[-1]} {parts.name}"
    if not vocabulary.knows(whole, language) or not (food := vocabulary.find(whole, language)):
        return None
    # Two chopped tomatoes are fresh ones, while 400 g of them is a tin.
    if food.form is Form.TINNED and unit not in EXACT_UNITS and unit not in PACK_UNITS:
        return None
    if len(parts.prefix) > 1 and parts.prefix[-2].lower() in SYNTAX[language].adverbs:
        return food if food.aisle is Aisle.SPICES else None
    if food is not plain:
        parts.name = whole
        parts.prefix.pop()
    return food


def _find_first_option(name: str, vocabulary: Vocabulary, language: Language) -> Food | None:
    """Return the first known food among a name's alternatives."""
    syntax = SYNTAX[language]
    if name.isalpha() or ("," not in name and "/" not in name and syntax.alternatives.isdisjoint(name.lower().split())):
        return vocabulary.find(name, language)
    options = syntax.alternative.split(name)
    # In "chicken or beef broth or stock" the ending to borrow is not in the last.
    last = next((option.split() for option in reversed(options[1:]) if " " in option), options[-1].split())
    for option in options[:-1]:
        if food := _complete(option, last, vocabulary, language):
            return food
    return vocabulary.find(options[-1], language)


def _complete(option: str, last: list[str], vocabulary: Vocabulary, language: Language) -> Food | None:
    """Return an alternative's food. It may borrow its ending from the last: "chicken or vegetable stock"."""
    if option.endswith("-") and last:
        names = (option[:-1] + last[-1][start:] for start in range(len(last[-1]) - _MIN_HEAD_LETTERS + 1))
        foods = (vocabulary.find(name, language) for name in names if vocabulary.knows(name, language))
        # A mere plural ending completes nothing.
        return next((food for food in foods if food is not vocabulary.find(option, language)), None)
    words = option.split()
    only_describes = SYNTAX[language].modifiers.issuperset(map(str.lower, words))
    alone = None if only_describes else vocabulary.find(option, language)
    if not words or (alone and len(words) > 1 and vocabulary.knows(option, language)):
        return alone
    for start in range(max(len(last) - _MAX_HEAD_WORDS, 1), len(last)):
        name = " ".join([words[-1], *last[start:]])
        if only_describes or vocabulary.knows(name, language) or _is_parallel(alone, last, start, vocabulary, language):
            return vocabulary.find(" ".join([option, *last[start:]]), language) or vocabulary.find(name, language)
    return alone


def _is_parallel(food: Food | None, last: list[str], start: int, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a food can stand in for a word of the last alternative: "raspberry or strawberry jam"."""
    other = vocabulary.find(last[start - 1], language) if food else None
    if food is None or other is None or other.aisle is not food.aisle:
        return False
    whole = vocabulary.find(" ".join(last), language)
    return whole is not None and whole.aisle is not food.aisle


def _with_form(food: Food, parts: NameParts, unit: str | None, vocabulary: Vocabulary, syntax: Syntax) -> Food:
    """Return the fresh, tinned, dried or frozen kind, where the notes or the unit tell and the name does not."""
    stated = _stated_form(food, parts, syntax) if parts.notes or parts.prefix else None
    form = stated or _FORM_OF_UNIT.get(unit or "")
    # A herb that is usually dried is fresh when it is chopped.
    if form is None and food.aisle is Aisle.SPICES and (parts.prefix or parts.notes):
        form = None if syntax.choppings.isdisjoint(_surrounding_words(parts)) else Form.PLAIN
    if form is None and food.aisle is Aisle.TINS and "pulses" in food.contains:
        form = None if syntax.soakings.isdisjoint(_surrounding_words(parts)) else Form.DRIED
    if form is None and (food.aisle is not Aisle.VEGETABLES or not (unit in _SPICE_UNITS or unit == "tbsp")):
        return food
    if syntax.form.search(parts.name.lower()):
        return food
    if form is Form.PLAIN and not (food.aisle is Aisle.SPICES or (stated and food.form is not Form.PLAIN)):
        return food
    if form:
        return vocabulary.in_form(food, form)
    return _spice_for_spoonful(food, parts, unit, vocabulary, syntax)


def _surrounding_words(parts: NameParts) -> list[str]:
    """Return the words of a name's prefix and notes."""
    return " ".join([*parts.prefix, *parts.notes]).lower().split()


def _spice_for_spoonful(food: Food, parts: NameParts, unit: str | None, vocabulary: Vocabulary, syntax: Syntax) -> Food:
    """Return the dried spice for a spoonful of a fresh herb or vegetable, unless the line says how to prepare it."""
    said = _surrounding_words(parts)
    if " " in parts.name or not syntax.preparations.isdisjoint(said) or not syntax.treatments.isdisjoint(said):
        return food
    if any(map(syntax.participle.fullmatch, said)):
        return food
    if spice := vocabulary.get(_WHEN_SPOONED.get(food.id)):
        return spice
    dried = vocabulary.in_form(food, Form.DRIED)
    return dried if unit in _SPICE_UNITS and dried.aisle is Aisle.SPICES and food.id not in _SPOONED_FRESH else food


def _stated_form(food: Food, parts: NameParts, syntax: Syntax) -> Form | None:
    """Return the form that a short note gives, unless it is a second choice or a step such as "washed and dried"."""
    for note in (*parts.prefix, *parts.notes):
        lower = note.lower()
        if match := syntax.form.search(lower):
            before = lower[: match.start()].split()
            form = syntax.forms[match[0]]
            is_step = form is Form.DRIED and bool(before)
            if len(before) < _MAX_FORM_NOTE_WORDS and syntax.exclusions.isdisjoint(before) and not is_step:
                # "Fresh or frozen" leaves the choice, so the food stays as it is usually bought.
                return food.form if food.form in map(syntax.forms.get, syntax.form.findall(lower)) else form
    return None
