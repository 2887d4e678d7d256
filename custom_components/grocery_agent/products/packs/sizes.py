"""How much of a need one pack covers, when the shop and the recipe count in different ways."""

from dataclasses import dataclass

from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.measure import convert
from ...food.amounts.sizes import PackSize, parse_size
from ...food.need import Purpose
from ...food.product_names.traits import load_foods
from ...food.vocabulary.food import Aisle, Food
from ..offer import Offer

# Up to this many of something that is not counted in pieces are packs ("2 milk"); more are pieces ("30 almonds").
_MAX_PACKS_IN_A_RECIPE = 4
_MAX_PACKS_ASKED_FOR = 24
_PRODUCE = frozenset({Aisle.VEGETABLES, Aisle.FRUIT})
# A recipe that counts these means pieces, however few.
_SMALL_PIECES = _PRODUCE | {Aisle.SPICES, Aisle.SNACKS, Aisle.GRAINS}
# A "piece" that weighs this many usual ones is a tray of them.
_TRAY_OF_PIECES = 2
# However little a pack of it weighs, two do for one pumpkin.
_LEAST_PIECES = 0.5
# What a cube, or a gram of powder, makes.
_STOCK_MILLILITRES = {BaseUnit.COUNT: 500, BaseUnit.GRAM: 50}


@dataclass(frozen=True, slots=True)
class Holding:
    """What one pack holds, in the unit of the need."""

    quantity: float
    # Turned from pieces into a weight or the reverse.
    estimated: bool = False


def stated_size(offer: Offer) -> PackSize | None:
    """Return the size that an offer's size text states, or else its name."""
    return parse_size(offer.size) or parse_size(offer.name)


def holding(offer: Offer, unit: BaseUnit, food: Food | None) -> Holding | None:
    """Return what one pack holds, as far as its size or its name says. A stated figure beats an estimate."""
    sizes = filter(None, (parse_size(offer.size), parse_size(offer.name)))
    found = (each for size in sizes if (each := _holding(size, unit, food)) and each.quantity > 0)
    return min(found, key=lambda each: each.estimated, default=None)


def _holding(size: PackSize, unit: BaseUnit, food: Food | None) -> Holding | None:
    amount = size.amount
    if food and is_stock(food) and unit is not BaseUnit.COUNT and amount.unit is not BaseUnit.MILLILITRE:
        return Holding(amount.quantity * _STOCK_MILLILITRES[amount.unit], estimated=True)
    if unit is not BaseUnit.COUNT and amount.unit is not BaseUnit.COUNT:
        return Holding((convert(amount, unit, food) or amount).quantity)
    if amount.unit is BaseUnit.COUNT and food and (_is_bunched(food) or _counts_packs(amount, unit, food)):
        bunch = convert(food.usual_pack, unit, food) if food.usual_pack else None
        return Holding(bunch.quantity * amount.quantity, estimated=True) if bunch else None
    converted = convert(amount, unit, food)
    if unit is not BaseUnit.COUNT:
        return Holding(converted.quantity, estimated=True) if converted else None
    if size.pieces and not (size.pieces == 1 and converted and converted.quantity >= _TRAY_OF_PIECES):
        return Holding(size.pieces)
    return Holding(max(converted.quantity, _LEAST_PIECES), estimated=amount.unit is not unit) if converted else None


def is_stock(food: Food) -> bool:
    """Return whether a food is stock, which is also sold as cubes or powder."""
    return "stock" in (food.id, food.broader)


def is_container(amount: Amount | None, food: Food | None) -> bool:
    """Return whether an amount is what one piece has to hold, and not how much to buy: a 60 l bin bag."""
    return bool(amount and food and amount.unit is BaseUnit.MILLILITRE and food.id in load_foods()["containers"])


def _counts_packs(pieces: Amount, unit: BaseUnit, food: Food) -> bool:
    """Return whether a shop's pieces are too little to be sold as such: a "2-pack" of bacon is not two rashers."""
    usual = food.usual_pack
    if unit is BaseUnit.COUNT or not (usual and food.piece_grams) or usual.unit is BaseUnit.COUNT:
        return False
    return food.aisle not in _PRODUCE and pieces.quantity * food.piece_grams < usual.quantity * _LEAST_PIECES


def _is_bunched(food: Food) -> bool:
    return food.aisle is not Aisle.TINS and not {food.id, food.broader}.isdisjoint(load_foods()["bunched"])


def means_packs(amount: Amount, food: Food | None, purpose: Purpose) -> bool:
    """Return whether an amount may count packs that state no number of pieces: "2 milk", or "3 leeks" sold loose."""
    if amount.unit is not BaseUnit.COUNT:
        return False
    if food and food.piece_grams:
        return not _is_bunched(food) and (food.usual_pack is None or food.usual_pack.unit is BaseUnit.COUNT)
    if purpose is not Purpose.DINNER:
        return amount.quantity <= _MAX_PACKS_ASKED_FOR
    return amount.quantity <= _MAX_PACKS_IN_A_RECIPE and not (food and food.aisle in _SMALL_PIECES)


def guess_holding(amount: Amount, food: Food | None, purpose: Purpose) -> Holding:
    """Return what a pack of no stated size probably holds. When nothing says, one is bought, not one for each gram."""
    usual = convert(food.usual_pack, amount.unit, food) if food and food.usual_pack else None
    if usual:
        return Holding(usual.quantity, estimated=True)
    if means_packs(amount, food, purpose):
        return Holding(1)
    piece = convert(Amount(1, BaseUnit.COUNT), amount.unit, food) if food and not _is_bunched(food) else None
    return Holding(piece.quantity if piece and amount.unit is not BaseUnit.COUNT else amount.quantity, estimated=True)
