"""How much a slice, a bunch or a tin of a particular food is."""

from ..vocabulary.food import Aisle, Food
from .amount import Amount, BaseUnit
from .units import LENGTHS, PIECE, UNITS, Kind

_ONE = UNITS[PIECE].amount
# By unit, and then by how a food's id ends. The first that fits counts.
_GRAMS_OF: dict[str, dict[str, float]] = {
    "stick": {"butter": 113, "margarine": 113},
    "slice": {"pastry": 45, "ginger": 4, "bread": 35},
    "sheet": {"filo pastry": 20, "pastry": 275, "dough": 275, "gelatine": 2},
    "leaf": {"gelatine": 2, "sheet": 20},
    "sprig": {"curry leaf": 2.5},
    "stalk": {"curry leaf": 2.5},
    "cube": {"yeast": 42},
}
# A stalk of something this light is all of it: a leek, a spear of asparagus.
_MAX_STALK_GRAMS = 300
# A leaf of something this heavy is a lettuce's or a cabbage's, not a herb's.
_MIN_HEAD_GRAMS = 200
_LARGE_LEAF = Amount(20, BaseUnit.GRAM)
# Lengths are weighed as ginger. A piece of something lighter, such as a cinnamon stick, is as long as this much of it.
_ROOT_GRAMS = 50
# A slice of what keeps no longer than this is a steak, and no cold cut.
_MAX_RAW_DAYS = 3
_RAW_SLICE = Amount(125, BaseUnit.GRAM)
_HANDFUL_OF_HERBS = Amount(10, BaseUnit.GRAM)
_MAX_HERB_BUNCH_GRAMS = 50


def size_of_one(unit: str, food: Food | None) -> Amount:
    """Return the amount of a food in one unit, such as one slice."""
    kind, amount = UNITS.get(unit, UNITS[PIECE])
    if food is None:
        return _one(unit) if kind in (Kind.PORTION, Kind.PACK) else amount
    if kind is Kind.PORTION:
        return _portion(unit, food) or amount
    if kind is Kind.PACK:
        return _pack(unit, food)
    return _HANDFUL_OF_HERBS if unit == "handful" and herb_bunch(food) else amount


def herb_bunch(food: Food) -> Amount | None:
    """Return the bunch that a fresh herb is sold in, or None for any other food."""
    pack = food.usual_pack
    if food.aisle is not Aisle.VEGETABLES or food.piece_grams or pack is None or pack.unit is not BaseUnit.GRAM:
        return None
    return pack if pack.quantity <= _MAX_HERB_BUNCH_GRAMS else None


def _one(unit: str) -> Amount:
    # A bar of chocolate and a block of tofu are one unit, and no language has one word for both.
    return Amount(1, BaseUnit.COUNT, "pack" if unit == "block" else unit)


def _portion(unit: str, food: Food) -> Amount | None:
    for ending, grams in _GRAMS_OF.get(unit, {}).items():
        if food.id.endswith(ending):
            return Amount(grams, BaseUnit.GRAM)
    if food.id.endswith(unit):
        return _ONE
    if not (piece := food.piece_grams):
        is_raw = food.aisle in (Aisle.MEAT, Aisle.FISH) and food.keeps_days <= _MAX_RAW_DAYS
        # Slices of turkey or chicken come from the deli counter.
        if unit == "slice" and is_raw and "poultry" not in food.contains:
            return _RAW_SLICE
        return UNITS["sprig"].amount if unit == "stalk" and herb_bunch(food) else None
    usual = UNITS[unit].amount
    if unit in LENGTHS:
        return Amount(usual.quantity / _ROOT_GRAMS, BaseUnit.COUNT) if piece < _ROOT_GRAMS else None
    if unit in ("stalk", "sprig") and piece < UNITS["sprig"].amount.quantity:
        # It bears several leaves.
        return UNITS["sprig"].amount
    if unit in ("stalk", "stick", "sprig") and piece <= _MAX_STALK_GRAMS:
        return _ONE
    if unit == "leaf" and piece >= _MIN_HEAD_GRAMS:
        return _LARGE_LEAF
    # A leaf of rice paper is a whole sheet.
    is_sheet = unit == "leaf" and food.aisle is not Aisle.VEGETABLES
    return _one(unit) if is_sheet or (usual.unit is BaseUnit.GRAM and piece <= 2 * usual.quantity) else None


def _pack(unit: str, food: Food) -> Amount:
    """Return a pack as its usual contents, or else as one: "2 cartons of milk" are two of whatever size is bought."""
    # A piece of baking powder or vanilla sugar is one sachet.
    if food.aisle is Aisle.BAKING and unit in ("pack", "sachet"):
        return _one(unit)
    if unit in ("bag", "sachet") and "tea" in food.contains and food.piece_grams:
        return _ONE
    # German "Glas" is a jar of jam, but a glass of wine.
    if unit == "jar" and food.aisle in (Aisle.DRINKS, Aisle.ALCOHOL) and food.usual_pack:
        return UNITS["glass"].amount if food.usual_pack.unit is BaseUnit.MILLILITRE else _one(unit)
    has_a_usual_size = unit in ("bunch", "tub") or (unit in ("can", "jar") and food.aisle is Aisle.TINS)
    if food.usual_pack and (has_a_usual_size or food.piece_grams or food.usual_pack.unit is BaseUnit.COUNT):
        return _one(unit) if unit in ("can", "bottle", "roll", "crate") and not has_a_usual_size else food.usual_pack
    return _one(unit)
