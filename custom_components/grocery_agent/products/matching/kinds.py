"""Which kinds of a food can be bought for it, or stand in for each other."""

from ...food.product_names.traits import load_foods
from ...food.vocabulary.food import Food
from ...food.vocabulary.vocabulary import Vocabulary


def is_special(kind: Food, food: Food, vocabulary: Vocabulary) -> bool:
    """Return whether a kind of a food is too particular to do for it."""
    is_a = vocabulary.is_a
    return any(is_a(kind.id, special) and not is_a(food.id, special) for special in load_foods()["special"])


def is_kindred(other: Food, food: Food, vocabulary: Vocabulary) -> bool:
    """Return whether one food can stand in for another: penne for fusilli, but not any vegetable for a leek."""
    broader = vocabulary.get(food.broader)
    if broader is None or broader.id in load_foods()["too_broad"] or other.form is not food.form:
        return False
    # Without gluten, lactose or alcohol, it is not just another kind.
    if not broader.contains <= food.contains:
        return False
    return vocabulary.is_a(other.id, broader.id) and not is_special(other, broader, vocabulary)
