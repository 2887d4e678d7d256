"""What a pack's size gives away that its name does not: 680 g of carrots is a jar, and a litre of "Orange" a drink."""

from collections.abc import Iterator
from typing import Final

from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.measure import convert
from ...food.amounts.sizes import PackSize, parse_size
from ...food.product_names.natures import Nature
from ...food.product_names.traits import DOUBTFUL, WRONG
from ...food.vocabulary.food import Aisle, Food, Form
from ...locale import ENGLISH
from ..offer import Offer
from ..packs.sizes import is_container, is_stock, stated_size
from .names import Reading
from .query import Wanted

UNSTATED_FORM: Final = 1.2
_ODD_SIZE = 1.2
_SLIGHTLY_ODD = 0.6

_SOLID_AISLES = frozenset({Aisle.VEGETABLES, Aisle.FRUIT, Aisle.MEAT, Aisle.FISH, Aisle.GRAINS, Aisle.BAKERY})
# What is lighter than this is a powder or a flake, and is never sold by volume.
_POWDER_GRAMS_PER_ML = 0.7
# A pack is odd outside these multiples of the usual one.
_USUAL_TIMES = (0.15, 20)
_BIG_PIECE_GRAMS = 250
_COLD_CUTS_GRAMS = 200
_RICE_POUCH_GRAMS = 250
_HERB_BOX_GRAMS = (50, 60, 75)
_DRY_BAG_GRAMS = (500, 1000)
_SMALLEST_JAR_GRAMS = 150
_ROUND_GRAMS = 25
_SPICE_JAR_GRAMS = 60
_LARGE_SPICE_JAR_GRAMS = 100
_FREEZER_BAG_GRAMS = 450
_SMALLEST_BUNCH_GRAMS = 15
_BUNCH_STEP_GRAMS = 5
_TEA_BAGS = 15


def unstated_form_doubt(offer: Offer, reading: Reading, found: Food, wanted: Food) -> float:
    """Return how unlikely it is that an offer has the wanted form without saying so, going by its brand and size."""
    # The words or the food itself may name another form: "tomaten gepeld" are tinned.
    if reading.forms or found.id.startswith(f"{found.form} "):
        return WRONG
    if found.aisle not in (Aisle.VEGETABLES, Aisle.FRUIT):
        return UNSTATED_FORM
    size = stated_size(offer)
    grams = size.amount.quantity if size and size.amount.unit is BaseUnit.GRAM else 0
    is_round = grams % _ROUND_GRAMS == 0
    if wanted.aisle is Aisle.SPICES:
        fits = 0 < grams <= _SPICE_JAR_GRAMS
    elif wanted.form is Form.TINNED and not is_round:
        return _SLIGHTLY_ODD
    else:
        fits = wanted.form is Form.FROZEN and grams >= _FREEZER_BAG_GRAMS and is_round
    return UNSTATED_FORM if fits or reading.is_packaged else WRONG


def is_liquid(offer: Offer) -> bool:
    """Return whether an offer is sold by volume."""
    return (size := stated_size(offer)) is not None and size.amount.unit is BaseUnit.MILLILITRE


def size_doubt(wanted: Wanted, offer: Offer, reading: Reading) -> float:
    """Return what a pack's size says against an offer."""
    if wanted.food is None or (size := stated_size(offer)) is None:
        return 0
    if is_container(wanted.amount, wanted.food):
        volumes = {each.amount for each in (size, parse_size(offer.name)) if each}
        if wanted.amount in volumes:
            return 0
        return WRONG if any(volume.unit is BaseUnit.MILLILITRE for volume in volumes) else _ODD_SIZE
    return max(_size_doubts(wanted, wanted.food, size, reading), default=0)


def _size_doubts(wanted: Wanted, food: Food, size: PackSize, reading: Reading) -> Iterator[float]:
    amount = size.amount
    pieces = size.pieces or (amount.quantity if amount.unit is BaseUnit.COUNT else 0)
    if pieces >= _TEA_BAGS and ("herbs" in food.contains or food.aisle is Aisle.SPICES):
        yield WRONG
    if amount.unit is BaseUnit.COUNT:
        return
    if amount.unit is BaseUnit.MILLILITRE and _is_solid(food):
        yield WRONG
    # Tea leaves are not sold by the litre, nor cola by the gram, except that an Indian shop weighs everything.
    if food.aisle is Aisle.DRINKS and (usual := food.usual_pack) and _is_volume(usual) != _is_volume(amount):
        yield WRONG if _is_volume(amount) or wanted.language != ENGLISH else 0
    if amount.unit is BaseUnit.GRAM and (food.aisle is Aisle.MEAT or not reading.is_loose):
        yield _weight_doubt(wanted, food, size, reading)
    if food.aisle is Aisle.SPICES and "salt" not in food.contains:
        yield _SLIGHTLY_ODD if amount.quantity > _LARGE_SPICE_JAR_GRAMS else 0
    elif food.usual_pack and not is_stock(food) and (usual := convert(food.usual_pack, amount.unit, food)):
        yield 0 if _USUAL_TIMES[0] <= amount.quantity / usual.quantity <= _USUAL_TIMES[1] else _ODD_SIZE


def _is_volume(amount: Amount) -> bool:
    return amount.unit is BaseUnit.MILLILITRE


def _weight_doubt(wanted: Wanted, food: Food, size: PackSize, reading: Reading) -> float:
    # Where these are sold both ways, what is weighed is something else, such as a spray can.
    if food.id.endswith(("oil", "vinegar", "whipping cream")):
        return _SLIGHTLY_ODD
    if not _is_other_form(wanted, food, size, reading):
        is_freezer_bag = size.amount.quantity == _FREEZER_BAG_GRAMS and Aisle.VEGETABLES in wanted.natures
        return _ODD_SIZE if is_freezer_bag else 0
    # These weights are a habit of Dutch and German shops. An Indian one sells a cauliflower by weight.
    return _SLIGHTLY_ODD if wanted.language == ENGLISH else DOUBTFUL


def _is_solid(food: Food) -> bool:
    is_powder = (food.grams_per_ml or 1) < _POWDER_GRAMS_PER_ML and food.aisle in (Aisle.BAKING, Aisle.SPICES)
    return (
        is_powder
        or food.broader in ("cheese", "hard cheese")
        or (food.aisle in _SOLID_AISLES and food.form is not Form.TINNED)
    )


def _is_herb_bunch(grams: float) -> bool:
    """Return whether a weight is as round as that of fresh herbs. A jar of dried ones holds 9 or 14 g."""
    return grams >= _SMALLEST_BUNCH_GRAMS and grams % _BUNCH_STEP_GRAMS == 0


def _is_other_form(wanted: Wanted, food: Food, size: PackSize, reading: Reading) -> bool:
    """Return whether a weight is that of the food in another form: cut up, in a jar, frozen, dried or cooked."""
    grams = size.amount.quantity
    # Fresh and frozen vegetables have round weights, and a jar's is one like 340 or 680 g.
    is_jar = grams > _SMALLEST_JAR_GRAMS and grams % _ROUND_GRAMS != 0
    if Nature.PRODUCE in wanted.natures:
        # What is big enough to be sold by the piece has no exact weight.
        least = piece if (piece := food.piece_grams or 0) >= _BIG_PIECE_GRAMS else piece / 2
        return (
            (grams < least and not size.pieces)
            or (is_jar and food.aisle is Aisle.VEGETABLES)
            or ("herbs" in food.contains and (grams in _HERB_BOX_GRAMS or not _is_herb_bunch(grams)))
        )
    if food.aisle is Aisle.MEAT:
        return food.id.endswith(("breast", "fillet")) and grams <= _COLD_CUTS_GRAMS and "smoked" not in food.id
    if food.form in reading.forms:
        return False
    if food.aisle is Aisle.SPICES:
        # Only a herb's bare name leaves its form open, unlike "ketoembar" or "Italian herbs".
        is_bare = any(" " not in span.food.id for span in reading.foods)
        return is_bare and "herbs" in wanted.vocabulary.in_form(food, Form.PLAIN).contains and _is_herb_bunch(grams)
    if food.form is Form.FROZEN and food.broader == "vegetable":
        return is_jar or grams < _FREEZER_BAG_GRAMS
    if food.form is Form.DRIED and "pulses" in food.contains:
        return is_jar
    if food.form is Form.TINNED and "pulses" in food.contains:
        return grams in _DRY_BAG_GRAMS
    is_rice = food.aisle is Aisle.GRAINS and wanted.vocabulary.is_a(food.id, "rice")
    return is_rice and grams <= _RICE_POUCH_GRAMS and not size.pieces
