"""How much one pack holds, also where the shop and the recipe count in different ways."""

from dataclasses import dataclass

from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.measure import convert
from ...food.amounts.sizes import PackSize, parse_size
from ...food.need import Purpose
from ...food.product_names.traits import load_foods
from ...food.vocabulary.food import PRODUCE_AISLES, Aisle, Food
from ..offer import Offer

_ONE_PIECE = Amount(1, BaseUnit.COUNT)
# Up to this many of something that is not counted in pieces are packs ("2 milk"); more are pieces ("30 almonds").
_MAX_PACKS_IN_A_RECIPE = 4
_MAX_PACKS_ASKED_FOR = 24
# A recipe that counts these means pieces, however few.
_SMALL_PIECES = PRODUCE_AISLES | {Aisle.SPICES, Aisle.SNACKS, Aisle.GRAINS}
# A "piece" that weighs this many usual ones is a tray of them.
_TRAY_OF_PIECES = 2
# However little a pack of it weighs, two do for one pumpkin.
_LEAST_PIECES = 0.5
# What a cube, or a gram of powder, makes.
STOCK_MILLILITRES = {BaseUnit.COUNT: 500, BaseUnit.GRAM: 50}


@dataclass(frozen=True, slots=True)
class PackContent:
    """What one pack holds."""

    amount: Amount
    # How many things are in it, where the shop says so.
    pieces: int | None = None
    # Turned from pieces into a weight or the reverse.
    estimated: bool = False


def pack_content(offer: Offer, unit: BaseUnit | None = None, food: Food | None = None) -> PackContent | None:
    """Return what a pack holds by its size text or else its name: as stated, or in a unit. Exact beats estimated."""
    # "Per pack" says less than the "500 g" in a name.
    sizes = sorted(filter(None, map(parse_size, (offer.size, offer.name))), key=lambda size: size.amount == _ONE_PIECE)
    contents = (_converted(size, unit, food) if unit else PackContent(size.amount, size.pieces) for size in sizes)
    return min(filter(None, contents), key=lambda content: content.estimated, default=None)


def _converted(size: PackSize, unit: BaseUnit, food: Food | None) -> PackContent | None:
    def content(quantity: float, *, estimated: bool) -> PackContent:
        return PackContent(Amount(quantity, unit), size.pieces, estimated)

    amount = size.amount
    converted = convert(amount, unit, food)
    if food and is_stock(food) and unit is not BaseUnit.COUNT and amount.unit is not BaseUnit.MILLILITRE:
        return content(amount.quantity * STOCK_MILLILITRES[amount.unit], estimated=True)
    if BaseUnit.COUNT not in (unit, amount.unit):
        return content((converted or amount).quantity, estimated=False)
    if amount.unit is BaseUnit.COUNT and food and (_is_bunched(food) or _counts_packs(amount, unit, food)):
        bunch = convert(food.usual_pack, unit, food) if food.usual_pack else None
        return content(bunch.quantity * amount.quantity, estimated=True) if bunch else None
    if unit is not BaseUnit.COUNT:
        return content(converted.quantity, estimated=True) if converted else None
    if size.pieces and not (size.pieces == 1 and converted and converted.quantity >= _TRAY_OF_PIECES):
        return content(size.pieces, estimated=False)
    return content(max(converted.quantity, _LEAST_PIECES), estimated=amount.unit is not unit) if converted else None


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
    return food.aisle not in PRODUCE_AISLES and pieces.quantity * food.piece_grams < usual.quantity * _LEAST_PIECES


def _is_bunched(food: Food) -> bool:
    return food.aisle is not Aisle.TINS and not {food.id, food.broader}.isdisjoint(load_foods()["bunched"])


def _means_packs(amount: Amount, food: Food | None, purpose: Purpose) -> bool:
    """Return whether an amount may count packs that state no number of pieces: "2 milk", or "3 leeks" sold loose."""
    if amount.unit is not BaseUnit.COUNT:
        return False
    if food and food.piece_grams:
        return not _is_bunched(food) and (food.usual_pack is None or food.usual_pack.unit is BaseUnit.COUNT)
    if purpose is not Purpose.DINNER:
        return amount.quantity <= _MAX_PACKS_ASKED_FOR
    return amount.quantity <= _MAX_PACKS_IN_A_RECIPE and not (food and food.aisle in _SMALL_PIECES)


def assumed_content(amount: Amount, food: Food | None, purpose: Purpose) -> PackContent:
    """Return what a pack of no stated size probably holds. When nothing says, one is bought, not one for each gram."""
    usual = convert(food.usual_pack, amount.unit, food) if food and food.usual_pack else None
    if usual:
        return PackContent(usual, estimated=True)
    if _means_packs(amount, food, purpose):
        return PackContent(Amount(1, BaseUnit.COUNT))
    piece = convert(Amount(1, BaseUnit.COUNT), amount.unit, food) if food and not _is_bunched(food) else None
    return PackContent(piece if piece and amount.unit is not BaseUnit.COUNT else amount, estimated=True)
