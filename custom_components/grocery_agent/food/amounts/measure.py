"""Scales, converts and adds up amounts."""

from collections.abc import Iterable
from dataclasses import replace
import math

from ...locale import Language
from ..languages import line_words
from ..lines.ingredient import Ingredient
from ..lines.scaling import scale_text
from ..vocabulary.food import Aisle, Food
from ..vocabulary.vocabulary import Vocabulary
from .amount import Amount, BaseUnit
from .portions import size_of_one
from .units import LENGTHS, PACK_UNITS, Kind, units_of

_ROUNDING_ERROR = 1e-6
_DIGITS = 6
# For a piece that has to be added to a weight, when nothing is known of it.
_GUESSED_PIECE_GRAMS = 100
# Up to this many of something that is not sold by the piece are packs ("2 milk"); more are pieces ("30 almonds").
_MAX_IMPLIED_PACKS = 6
_SMALL_PIECE_GRAMS = 5
# "320 spaghetti" has lost its unit.
_MIN_BARE_GRAMS = 25
# So has "600 potatoes".
_MIN_BARE_PIECE_GRAMS = 100
_LARGE_PIECE_GRAMS = 45
# "10 peppercorns" are not ten jars.
_MIN_BARE_SPICE_GRAMS = 4
_MIN_LOAF_GRAMS = 200
_WHOLE_UNITS = units_of(Kind.WHOLE)


def scale(ingredient: Ingredient, factor: float, language: Language) -> Ingredient:
    """Return an ingredient with its amounts multiplied by a factor."""
    if ingredient.quantity is None or factor == 1:
        return ingredient
    original, before = ingredient.scaled_from or (ingredient.text, 1)
    overall, text = before * factor, original
    if not math.isclose(overall, 1):
        text = scale_text(original, overall, language, ingredient.counted, rounded=True)
    return replace(
        ingredient,
        text=text,
        quantity=ingredient.quantity * factor,
        quantity_max=ingredient.quantity_max and ingredient.quantity_max * factor,
        equivalent=ingredient.equivalent and ingredient.equivalent.times(factor),
        extra=ingredient.extra and (ingredient.extra[0] * factor, ingredient.extra[1]),
        scaled_from=(original, overall),
    )


def amount_of(ingredient: Ingredient, vocabulary: Vocabulary) -> Amount | None:
    """Return how much to buy for a line: the upper end of a range, in grams, millilitres or pieces."""
    if not (quantity := ingredient.quantity_max or ingredient.quantity):
        return None
    food = vocabulary.get(ingredient.food)
    if ingredient.extra:
        more, more_unit = ingredient.extra
        extra = Ingredient(text="", name=ingredient.name, quantity=more, unit=more_unit, food=ingredient.food)
        return total((amount_of(part, vocabulary) for part in (replace(ingredient, extra=None), extra)), food)
    stated, unit = ingredient.equivalent, ingredient.unit
    if unit is None or unit in _WHOLE_UNITS:
        return _counted(ingredient, quantity, food) if food else stated or Amount(quantity, BaseUnit.COUNT)
    # Ginger is measured by length, while a "9 inch cake" says nothing of how much.
    if unit in LENGTHS and not (food and food.aisle in (Aisle.VEGETABLES, Aisle.SPICES)):
        return stated
    return stated or size_of_one(unit, food).times(quantity)


def _counted(ingredient: Ingredient, quantity: float, food: Food) -> Amount | None:
    """Return the amount for a count of a food, which may mean pieces, slices or grams."""
    stated, pieces = ingredient.equivalent, Amount(quantity, BaseUnit.COUNT)
    if part := _implied_unit(ingredient, food):
        return stated or size_of_one(part, food).times(quantity)
    if food.piece_grams:
        if food.piece_grams >= _LARGE_PIECE_GRAMS and (ingredient.written[0] or 0) >= _MIN_BARE_PIECE_GRAMS:
            return stated or (
                pieces if ingredient.unit or _sold_by_the_piece(food) else Amount(quantity, BaseUnit.GRAM)
            )
        # "4 fillets (150 g)" gives the weight of one, so the count is the safer reading.
        is_total = stated and not _sold_by_the_piece(food) and stated.quantity >= quantity * food.piece_grams / 2
        return stated if is_total else pieces
    if stated or ingredient.unit == "batch":
        return stated
    bare_from = _MIN_BARE_SPICE_GRAMS if food.aisle is Aisle.SPICES else _MIN_BARE_GRAMS
    if food.usual_pack and food.usual_pack.unit is not BaseUnit.COUNT and (ingredient.written[0] or 0) >= bare_from:
        return Amount(quantity, food.usual_pack.unit)
    return pieces


def _implied_unit(ingredient: Ingredient, food: Food) -> str | None:
    """Return the unit of a count that is not of whole things: two pieces of bread are not two loaves."""
    if "bread" in food.contains:
        is_loaf = food.aisle is Aisle.BAKERY and (food.piece_grams or math.inf) >= _MIN_LOAF_GRAMS
        is_piece = is_loaf and (ingredient.written[1] or "").lower() in line_words("bread_pieces")
        is_slice = any(word in ingredient.name.lower() for word in line_words("bread_slices"))
        return "slice" if is_piece or is_slice else None
    return "scoop" if ingredient.unit == "ball" and food.aisle is Aisle.FROZEN and not food.piece_grams else None


def _sold_by_the_piece(food: Food) -> bool:
    return food.usual_pack.unit is BaseUnit.COUNT if food.usual_pack else food.piece_grams is not None


def _grams_in_one(unit: BaseUnit, food: Food | None) -> float | None:
    if unit is BaseUnit.GRAM:
        return 1
    if food is None:
        return None
    return food.piece_grams if unit is BaseUnit.COUNT else food.grams_per_ml or 1


def convert(amount: Amount, unit: BaseUnit, food: Food | None) -> Amount | None:
    """Return an amount in another unit, or None if the food has no piece weight to convert by."""
    if amount.unit is unit:
        return amount
    source, target = _grams_in_one(amount.unit, food), _grams_in_one(unit, food)
    return Amount(amount.quantity * source / target, unit) if source and target else None


def total(amounts: Iterable[Amount | None], food: Food | None) -> Amount | None:
    """Return the sum, in the unit that the food is sold in where they differ. What cannot be converted is estimated."""
    stated = [amount for amount in amounts if amount]
    sums = {
        unit: Amount(math.fsum(quantities), unit)
        for unit in BaseUnit
        if (quantities := [amount.quantity for amount in stated if amount.unit is unit])
    }
    if list(sums) == [BaseUnit.COUNT]:
        return Amount(sums[BaseUnit.COUNT].quantity, BaseUnit.COUNT, _shared_count_unit(stated))
    if len(sums) < 2:
        return next(iter(sums.values()), None)
    unit = _common_unit(list(sums), food)
    parts = (convert(amount, unit, food) or _estimate(amount, unit, food) for amount in sums.values())
    return Amount(math.fsum(part.quantity for part in parts), unit)


def _shared_count_unit(counts: list[Amount]) -> str | None:
    """Return the unit that all the counts share. Different containers count as packs."""
    words = {count.counted_in for count in counts}
    if len(words) == 1:
        return words.pop()
    return "pack" if words <= PACK_UNITS else None


def _common_unit(units: list[BaseUnit], food: Food | None) -> BaseUnit:
    if food and food.piece_grams and BaseUnit.COUNT in units and _sold_by_the_piece(food):
        return BaseUnit.COUNT
    sold_in = food.usual_pack.unit if food and food.usual_pack else None
    return sold_in if sold_in in units and sold_in not in (None, BaseUnit.COUNT) else units[0]


def _estimate(amount: Amount, unit: BaseUnit, food: Food | None) -> Amount:
    """Return a weight or volume for an amount that `convert` cannot convert."""
    if amount.unit is not BaseUnit.COUNT:
        return Amount(amount.quantity, unit)
    if food and food.usual_pack and (pack := convert(food.usual_pack, unit, food)):
        if amount.quantity <= _MAX_IMPLIED_PACKS:
            return pack.times(amount.quantity)
        return Amount(amount.quantity * _SMALL_PIECE_GRAMS, unit)
    return Amount(amount.quantity * _GUESSED_PIECE_GRAMS, unit)


def subtract(amount: Amount, other: Amount, food: Food | None) -> Amount | None:
    """Return one amount less another: None if nothing is left, and the first if the units cannot be converted."""
    if (taken := convert(other, amount.unit, food)) is None:
        return amount
    left = amount.quantity - taken.quantity
    return Amount(left, amount.unit, amount.counted_in) if left > _ROUNDING_ERROR else None


def to_buy(amount: Amount, food: Food | None) -> Amount:
    """Return an amount that can be bought: whole pieces, or a weight or volume without rounding noise."""
    if amount.unit is BaseUnit.COUNT:
        return Amount(max(math.ceil(amount.quantity - _ROUNDING_ERROR), 1), amount.unit, amount.counted_in)
    return Amount(round(amount.quantity, _DIGITS) or amount.quantity, amount.unit)


def as_bought(food: Food | None, amount: Amount | None, vocabulary: Vocabulary) -> tuple[Food | None, Amount | None]:
    """Return the food that stands for all names of one product, and how much: two cubes are a litre of stock."""
    packaging = vocabulary.packaging(food)
    if food is None or (other := vocabulary.get(packaging.bought_as)) is None:
        return food, amount
    if amount and amount.unit is not BaseUnit.MILLILITRE and packaging.size:
        pieces = convert(amount, BaseUnit.COUNT, food) if food.piece_grams else None
        return other, packaging.size.times(pieces.quantity) if pieces else amount
    return other, amount
