"""Which kinds of a food a household means when it names only the food."""

from collections.abc import Iterator
from typing import Final

from .vocabulary import Vocabulary

# These and their general food do not stand in for each other: nobody means blue cheese by "cheese".
SPECIALITIES: Final = frozenset(
    {
        "balsamic vinegar",
        "black rice",
        "blue cheese",
        "bread flour",
        "brown sugar",
        "cannelloni",
        "cherry tomato",
        "cooking pear",
        "curry ketchup",
        "goat's cheese",
        "harz cheese",
        "lasagne sheet",
        "orzo",
        "paella rice",
        "pudding rice",
        "red cabbage",
        "red onion",
        "rice vinegar",
        "risotto rice",
        "sheep's cheese",
        "silken tofu",
        "soft goat's cheese",
        "soft-ripened cheese",
        "sticky rice",
        "sushi rice",
        "sweet mustard",
        "white chocolate",
        "whole chicken",
        "wild rice",
    }
)
# The kinds of these do not stand in for one another: glass cleaner is no toilet cleaner.
_CATEGORIES: Final = frozenset({"cleaner", "dough", "fruit", "meat", "salad", "sauce", "seasoning", "soap", "syrup"})


def lineage(key: str | None, vocabulary: Vocabulary) -> Iterator[str]:
    """Yield a key, and then each broader food that it is a kind of."""
    while key:
        yield key
        key = food.broader if (food := vocabulary.get(key)) else None


def is_everyday_kind(food: str | None, broader: str, vocabulary: Vocabulary) -> bool:
    """Return whether a food is meant by the broader one: "rice" means basmati, and not risotto rice."""
    return food == broader or (food not in SPECIALITIES and vocabulary.is_a(food, broader))


def family_of(key: str, vocabulary: Vocabulary) -> str:
    """Return what a food is a mere variety of: milk for whole milk, but not cheese for feta."""
    for broader in lineage(key, vocabulary):
        if key.endswith(f" {broader}") and key not in SPECIALITIES and broader not in _CATEGORIES:
            key = broader
    return key
