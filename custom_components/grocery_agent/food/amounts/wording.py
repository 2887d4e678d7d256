"""Formats amounts and names for a shopping list."""

from dataclasses import replace
from functools import partial
import math

from ...locale import ENGLISH, Language, load_words
from ...locale.phrases import say
from ..languages import entries_of
from ..vocabulary.food import PRODUCE_AISLES, Aisle, Food
from ..vocabulary.inflection import GRAMMAR
from ..vocabulary.kinds import GOODS
from ..vocabulary.vocabulary import Vocabulary
from .amount import Amount, BaseUnit
from .measure import convert, to_buy
from .numerals import write_quantity
from .units import PACK_UNITS, UNITS

# The units to write a base unit in, largest first.
_METRIC = {BaseUnit.GRAM: ("kg", "g"), BaseUnit.MILLILITRE: ("l", "ml")}
_CUSTOMARY = {BaseUnit.GRAM: ("lb", "oz"), BaseUnit.MILLILITRE: ("gallon", "quart", "fl oz")}
# A list rounds up to a multiple of these.
_STEPS = {"kg": 0.05, "g": 5, "l": 0.05, "ml": 5, "oz": 0.5, "fl oz": 1}
_LOOSE_STEP_GRAMS = 50
_LOOSE_STEP_GRAMS = 50
_FRACTION_STEP = 0.25
_MIN_ROUNDED_GRAMS = 20
# Converted amounts overshoot a round figure by a hair: 1 lb is not worth calling 1¼.
_SLACK = 0.02
# Nobody buys a second tin for 410 g.
_PACK_SLACK = 0.06
_MAX_SPOONED_ML = 90
_ONE_SIZE = frozenset({"ball", "bunch", "head", "loaf"})
_MIN_STANDARD_CAN = 350
_MIN_WINE_BOTTLE = 500
_ANY_SIZE_SHARE = 0.5
_MIN_COUNTED_GRAMS = 45
# A cauliflower or a pumpkin is bought whole.
_MIN_WHOLE_GRAMS = 600
# Anything lighter, such as a berry, goes into a cup whole.
_MIN_CHOPPED_GRAMS = 15
_MAX_WATERY_DENSITY = 1.1
_MIN_LARGE_GRAMS = 450
_MIN_SEVERAL = 2
# By how a food's id ends.
_COUNTED_IN = {"garlic": "bulb", "lettuce": "head", "celery": "stalk", "lemongrass": "stalk", "mozzarella": "ball"}
_WEIGHED = frozenset({"ginger", "galangal", "horseradish"})
_DRINK_AISLES = frozenset({Aisle.DRINKS, Aisle.ALCOHOL})


def format_amount(amount: Amount | None, language: Language, *, metric: bool = True) -> str:
    """Return an amount in words that `parse_line` reads back: "1.4 kg", "3", or "" for none."""
    if amount is None:
        return ""
    if amount.unit is BaseUnit.COUNT:
        return write_quantity(amount.quantity, None, load_words(language, "lines")["decimal_mark"])
    unit = _fitting_unit(amount, metric=metric)
    return _format(_quantity_in(unit, amount), unit, language)


def shopping_amount(
    amount: Amount | None,
    food: Food | None,
    vocabulary: Vocabulary,
    language: Language,
    *,
    metric: bool = True,
    in_packs: bool = True,
) -> str:
    """Return what to pick up: "3 tins", "1 bunch", "500 g". Without `in_packs`, any figure but a spoonful stays."""
    if amount is None:
        return ""
    is_spoonful = amount.unit is BaseUnit.MILLILITRE and amount.quantity <= _MAX_SPOONED_ML
    in_packs = in_packs or is_spoonful or vocabulary.packaging(food).container == "bunch"
    if food and in_packs and (text := _in_containers(amount, food, vocabulary, language, metric=metric)):
        return text
    if food:
        amount = _in_shopping_unit(amount, food, metric=metric)
    if food and in_packs and food.id in _WEIGHED:
        # Nobody breaks off less than a piece.
        grams = convert(amount, BaseUnit.GRAM, food) or amount
        amount = replace(grams, quantity=max(grams.quantity, food.piece_grams or _MIN_COUNTED_GRAMS))
    elif food and in_packs and _is_within_a_piece(amount, food):
        amount = Amount(1, BaseUnit.COUNT)
    if food and in_packs and metric and food.aisle in PRODUCE_AISLES and amount.unit is BaseUnit.GRAM:
        # Nobody weighs out 384 g of onions.
        amount = replace(amount, quantity=_round_up(amount.quantity, _LOOSE_STEP_GRAMS))
    if amount.unit is BaseUnit.COUNT:
        return _format_count(to_buy(amount, food), food, language)
    if amount.unit is BaseUnit.MILLILITRE and food and _is_sold_by_weight(food):
        amount = _by_weight(amount, food)
    elif (is_spoonful and amount.unit is BaseUnit.MILLILITRE) or (
        food is None and in_packs and amount.quantity < _MIN_ROUNDED_GRAMS
    ):
        # Any pack has that much.
        return ""
    return _format_figure(amount, language, metric=metric)


def containers_for(amount: Amount, size: Amount, food: Food) -> int | None:
    """Return how many containers hold an amount, or None if the two cannot be compared."""
    needed = convert(amount, size.unit, food)
    return max(math.ceil(needed.quantity / size.quantity - _PACK_SLACK), 1) if needed else None


def standard_size(food: Food, vocabulary: Vocabulary) -> Amount | None:
    """Return what a food's container holds, if it comes in one size as a tin or a bunch does."""
    packaging = vocabulary.packaging(food)
    is_tin = packaging.container == "can" and packaging.size and packaging.size.quantity >= _MIN_STANDARD_CAN
    return packaging.size if is_tin or packaging.container in _ONE_SIZE else None


def _in_containers(amount: Amount, food: Food, vocabulary: Vocabulary, language: Language, *, metric: bool) -> str:
    """Return an amount in whole containers, with their size where it matters. Nothing for what is sold loose."""
    packaging, word_for = vocabulary.packaging(food), partial(vocabulary.country.unit_word, language)
    container, size = packaging.container, packaging.size
    if amount.counted_in in PACK_UNITS:
        return _format(to_buy(amount, food).quantity, amount.counted_in, language, word_for(amount.counted_in))
    if container is None:
        return ""
    if size is None or (count := containers_for(amount, size, food)) is None:
        is_little = amount.unit is not BaseUnit.COUNT and amount.quantity <= _MAX_SPOONED_ML
        return _format(1, container, language, word_for(container)) if is_little or food.aisle is Aisle.SPICES else ""
    text = _format(count, container, language, word_for(container))
    # Any size will do for a little.
    if (
        container == "cube"
        or standard_size(food, vocabulary)
        or containers_for(amount, size.times(_ANY_SIZE_SHARE), food) == 1
    ):
        return text
    # Wine and spirits are labelled in millilitres everywhere.
    metric = metric or (food.aisle is Aisle.ALCOHOL and size.quantity >= _MIN_WINE_BOTTLE)
    each = (
        format_amount(size, language) if size.unit is BaseUnit.COUNT else _format_figure(size, language, metric=metric)
    )
    return say(language, "needs.packs_of", packs=text, size=each)


def _format_figure(amount: Amount, language: Language, *, metric: bool) -> str:
    # What rounds up to 16 oz is a pound.
    return _format_rounded(
        amount, _fitting_unit(amount if metric else amount.times(1 + _SLACK), metric=metric), language
    )


def shopping_name(
    food: Food | None,
    name: str,
    amount: Amount | None,
    vocabulary: Vocabulary,
    language: Language,
    *,
    in_packs: bool = True,
) -> str:
    """Return what a list calls an item: "Onions", or an unknown food as written. With `in_packs`, one egg is "Eggs"."""
    if food is None:
        return name
    singular, plural = vocabulary.country.names(food, language)
    is_one = _is_about_one(amount, food) and not (in_packs and amount and _comes_by_several(food, vocabulary))
    return capitalised(singular if is_one else plural, language)


def _comes_by_several(food: Food, vocabulary: Vocabulary) -> bool:
    """Return whether the least that one buys is a container of several pieces, as with eggs."""
    packaging = vocabulary.packaging(food)
    pieces = convert(packaging.size, BaseUnit.COUNT, food) if packaging.container and packaging.size else None
    return pieces is not None and pieces.quantity >= _MIN_SEVERAL


def _is_within_a_piece(amount: Amount, food: Food) -> bool:
    """Return whether a weight or volume is part of one piece of a food that no shop cuts: 50 g of potato."""
    is_counted = food.usual_pack is not None and food.usual_pack.unit is BaseUnit.COUNT
    if (food.piece_grams or 0) < _MIN_COUNTED_GRAMS or not (is_counted or food.aisle in PRODUCE_AISLES):
        return False
    pieces = convert(amount, BaseUnit.COUNT, food)
    return amount.unit is not BaseUnit.COUNT and pieces is not None and pieces.quantity < 1


def capitalised(name: str, language: Language) -> str:
    """Return a name with a capital first letter."""
    initial = 2 if name.startswith(GRAMMAR[language].double_capitals) else 1
    return name[:initial].upper() + name[initial:]


def _is_about_one(amount: Amount | None, food: Food) -> bool:
    """Return whether an amount is one piece at most, or less than two large ones: "Pumpkin, 1.5 kg"."""
    piece = food.piece_grams or 0
    is_large = piece >= _MIN_LARGE_GRAMS
    if amount is None:
        return is_large
    amount = _in_shopping_unit(amount, food, metric=True)
    if _is_within_a_piece(amount, food):
        return True
    if amount.unit is BaseUnit.GRAM:
        if food.aisle is Aisle.FROZEN and not food.contains.isdisjoint(("fruit", "avocado")):
            # Mangoes are frozen in pieces, and berries whole.
            return piece >= _MIN_COUNTED_GRAMS
        return (
            amount.quantity < 2 * piece if is_large else amount.quantity <= piece and food.aisle not in PRODUCE_AISLES
        )
    return amount.unit is BaseUnit.COUNT and amount.quantity <= 1 and amount.counted_in not in PACK_UNITS


def _in_shopping_unit(amount: Amount, food: Food, *, metric: bool) -> Amount:
    """Return an amount in the unit to shop in. Nobody buys a cup of onion, a sliver of lemon or a number of gingers."""
    unit, piece = amount.unit, food.piece_grams or 0
    if food.aisle in PRODUCE_AISLES and piece >= _MIN_CHOPPED_GRAMS:
        if unit is BaseUnit.MILLILITRE:
            is_scrap = piece >= _MIN_COUNTED_GRAMS or amount.quantity <= _MAX_SPOONED_ML
        else:
            is_scrap = amount.quantity < _MIN_COUNTED_GRAMS <= piece or piece >= _MIN_WHOLE_GRAMS
        unit = BaseUnit.GRAM if food.id in _WEIGHED else BaseUnit.COUNT if is_scrap else unit
    elif unit is BaseUnit.GRAM and not metric and food.usual_pack and food.usual_pack.unit is BaseUnit.MILLILITRE:
        # Drinks are sold by the fluid ounce.
        unit = BaseUnit.MILLILITRE
    return convert(amount, unit, food) or amount


def _by_weight(volume: Amount, food: Food) -> Amount:
    """Return a volume as a round weight. Half a litre of yoghurt is a 500 g pot, and no reason to buy a second."""
    density = food.grams_per_ml or 1
    grams = volume.quantity * (1 if 1 < density <= _MAX_WATERY_DENSITY else density)
    return Amount(_round_up(grams, _STEPS["kg"] * 1000 if grams > 1000 else _STEPS["g"]), BaseUnit.GRAM)


def _format_count(amount: Amount, food: Food | None, language: Language) -> str:
    """Return a count, with a word for what is counted where the food's name is none: "2 bulbs" of garlic."""
    units = (unit for ending, unit in _COUNTED_IN.items() if food and food.piece_grams and food.id.endswith(ending))
    has_plural = food is not None and len(set(food.names[language])) > 1
    own = amount.counted_in if amount.counted_in in PACK_UNITS or not has_plural else None
    if unit := own or next(units, None):
        return _format(amount.quantity, unit, language)
    return format_amount(amount, language)


def _is_sold_by_weight(food: Food) -> bool:
    # Goods have no density, and their litres may be a size, as those of bin bags are.
    if food.aisle in GOODS:
        return False
    if food.usual_pack:
        return food.usual_pack.unit is not BaseUnit.MILLILITRE
    return food.aisle not in _DRINK_AISLES and food.grams_per_ml != 1


def _quantity_in(unit: str, amount: Amount) -> float:
    return amount.quantity / UNITS[unit].amount.quantity


def _fitting_unit(amount: Amount, *, metric: bool) -> str:
    units = (_METRIC if metric else _CUSTOMARY)[amount.unit]
    return next((unit for unit in units if round(_quantity_in(unit, amount), 3) >= 1), units[-1])


def _round_up(quantity: float, step: float) -> float:
    return max(math.ceil(quantity / step - _SLACK), 1) * step


def _format_rounded(amount: Amount, unit: str, language: Language) -> str:
    quantity = _quantity_in(unit, amount)
    step = 1 if unit == "g" and quantity < _MIN_ROUNDED_GRAMS else _STEPS.get(unit, _FRACTION_STEP)
    # A whole number of grams or millilitres is somebody's own figure, and stays.
    if unit in _METRIC[amount.unit] and math.isclose(amount.quantity, round(amount.quantity)):
        return _format(quantity, unit, language)
    return _format(_round_up(quantity, step), unit, language)


def _format(quantity: float, unit: str, language: Language, own_word: str | None = None) -> str:
    words = load_words(language, "lines")
    spellings = own_word or words["units"].get(unit) or load_words(ENGLISH, "lines")["units"][unit]
    singular, _, plural = entries_of(spellings)[0].partition("/")
    return f"{write_quantity(quantity, unit, words['decimal_mark'])} {plural if plural and quantity > 1 else singular}"
