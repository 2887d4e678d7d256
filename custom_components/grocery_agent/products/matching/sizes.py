"""What a pack's size gives away that its name does not: 680 g of carrots is a jar, and a litre of "Orange" a drink."""

from ...food.amounts.amount import BaseUnit
from ...food.amounts.measure import convert
from ...food.product_names.natures import Nature
from ...food.product_names.parser import ProductName
from ...food.product_names.traits import DOUBTFUL, WRONG
from ...food.vocabulary.food import Aisle, Food, Form
from ..offer import Offer
from ..packs.sizes import is_container, is_stock, pack_content
from .query import Query

_UNSTATED_FORM = 1.2
_ODD_SIZE = 1.2
_SLIGHTLY_ODD = 0.6

# Shops in these regions sell everything by weight, even juice and a cauliflower.
_WEIGHING_REGIONS = frozenset({"IN"})
_SOLID_AISLES = frozenset({Aisle.VEGETABLES, Aisle.FRUIT, Aisle.MEAT, Aisle.FISH, Aisle.GRAINS, Aisle.BAKERY})
# What is lighter than this is a powder or a flake, and is never sold by volume.
_POWDER_GRAMS_PER_ML = 0.7
# A pack under this share of the usual one is a sample, or a sachet to make the food with.
_LEAST_OF_USUAL = 0.15
_COLD_CUTS_GRAMS = 200
# A single raw fillet can be a little heavier.
_SURELY_COLD_CUTS_GRAMS = 160
_RICE_POUCH_GRAMS = 250
_HERB_BOX_GRAMS = (50, 60, 75)
_DRY_BAG_GRAMS = (500, 1000)
_SMALLEST_JAR_GRAMS = 150
_ROUND_GRAMS = 25
_SPICE_JAR_GRAMS = 60
_FREEZER_BAG_GRAMS = 450
# Fresh herbs come in such steps, while a jar of dried ones holds 9 or 14 g.
_BUNCH_STEP_GRAMS = 5
_TEA_BAGS = 15


def unstated_form_doubt(offer: Offer, name: ProductName, wanted: Food) -> float:
    """Return the doubt that an offer has the wanted form without saying so, going by its size."""
    if name.forms:
        return WRONG
    size = pack_content(offer)
    grams = size.amount.quantity if size and size.amount.unit is BaseUnit.GRAM else 0
    is_round = grams % _ROUND_GRAMS == 0
    if wanted.aisle is Aisle.SPICES:
        fits = 0 < grams <= _SPICE_JAR_GRAMS
    elif wanted.form is Form.TINNED and not is_round:
        return _SLIGHTLY_ODD
    else:
        fits = wanted.form is Form.FROZEN and grams >= _FREEZER_BAG_GRAMS and is_round
    return _UNSTATED_FORM if fits else WRONG


def is_liquid(offer: Offer) -> bool:
    """Return whether an offer is sold by volume."""
    return (size := pack_content(offer)) is not None and size.amount.unit is BaseUnit.MILLILITRE


def is_sold_as_cold_cuts(offer: Offer) -> bool:
    """Return whether a pack of meat is as light as those of slices for bread."""
    size = pack_content(offer)
    return size is not None and size.amount.unit is BaseUnit.GRAM and size.amount.quantity <= _SURELY_COLD_CUTS_GRAMS


def size_doubt(query: Query, offer: Offer, name: ProductName) -> float:
    """Return the doubt for a pack's size."""
    if (food := query.food) is None or (size := pack_content(offer)) is None:
        return 0
    if is_container(query.amount, food):
        volume = pack_content(offer, BaseUnit.MILLILITRE)
        return _ODD_SIZE if volume is None else WRONG * (volume.amount != query.amount)
    if (size.pieces or 0) >= _TEA_BAGS and "herbs" in food.contains:
        return WRONG
    if size.amount.unit is BaseUnit.COUNT:
        return 0
    # Tea leaves are not sold by the litre, nor cola by the gram.
    usual_unit = food.usual_pack.unit if food.aisle is Aisle.DRINKS and food.usual_pack else None
    if size.amount.unit is BaseUnit.MILLILITRE:
        return WRONG if _is_solid(food) or usual_unit in (BaseUnit.GRAM, BaseUnit.COUNT) else 0
    if usual_unit is BaseUnit.MILLILITRE and query.region not in _WEIGHING_REGIONS:
        return WRONG
    return _weight_doubt(query, food, size.amount.quantity, name)


def _is_solid(food: Food) -> bool:
    is_powder = (food.grams_per_ml or 1) < _POWDER_GRAMS_PER_ML and food.aisle is Aisle.BAKING
    return is_powder or food.broader in ("cheese", "hard cheese") or food.aisle in _SOLID_AISLES


def _weight_doubt(query: Query, food: Food, grams: float, name: ProductName) -> float:
    # Where these are sold both ways, what is weighed is something else, such as a spray can.
    if food.id.endswith(("oil", "vinegar", "whipping cream")):
        return _SLIGHTLY_ODD
    if name.is_loose and food.aisle is not Aisle.MEAT:
        return 0
    if _is_other_form(query, food, grams, name):
        return _SLIGHTLY_ODD if query.region in _WEIGHING_REGIONS else DOUBTFUL
    usual = food.usual_pack and convert(food.usual_pack, BaseUnit.GRAM, food)
    if usual and grams < usual.quantity * _LEAST_OF_USUAL and food.aisle is not Aisle.SPICES and not is_stock(food):
        return _ODD_SIZE
    return _ODD_SIZE if grams == _FREEZER_BAG_GRAMS and Aisle.VEGETABLES in query.natures else 0


def _is_other_form(query: Query, food: Food, grams: float, name: ProductName) -> bool:
    """Return whether a weight is that of the food in another form: cut up, in a jar, frozen, dried or cooked."""
    # Fresh and frozen vegetables have round weights, and a jar's is one like 340 or 680 g.
    is_jar = grams > _SMALLEST_JAR_GRAMS and grams % _ROUND_GRAMS != 0
    is_bunch = grams % _BUNCH_STEP_GRAMS == 0
    if Nature.PRODUCE in query.natures:
        is_preserved_herb = "herbs" in food.contains and (grams in _HERB_BOX_GRAMS or not is_bunch)
        return grams < (food.piece_grams or 0) or is_jar or is_preserved_herb
    if food.aisle is Aisle.MEAT:
        return food.id.endswith(("breast", "fillet")) and grams <= _COLD_CUTS_GRAMS
    if food.form in name.forms:
        return False
    if food.aisle is Aisle.SPICES:
        # Only a herb's bare name leaves its form open, unlike "ketoembar" or "Italian herbs".
        is_bare = any(" " not in span.food.id for span in name.foods)
        return is_bare and is_bunch and "herbs" in query.vocabulary.in_form(food, Form.PLAIN).contains
    if food.form is Form.FROZEN and food.broader == "vegetable":
        return is_jar
    if "pulses" in food.contains:
        return is_jar if food.form is Form.DRIED else food.form is Form.TINNED and grams in _DRY_BAG_GRAMS
    return query.vocabulary.is_a(food.id, "rice") and grams <= _RICE_POUCH_GRAMS
