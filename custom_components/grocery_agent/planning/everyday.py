"""Which kinds of a food a household means when it names only the food."""

from typing import Final

from ..food.vocabulary import Vocabulary

# A recipe that asks for one of these cannot be made with whichever rice, flour or sugar is in the cupboard.
SPECIALITIES: Final = frozenset(
    {
        "balsamic vinegar",
        "bread flour",
        "brown sugar",
        "cannelloni",
        "lasagne sheet",
        "orzo",
        "paella rice",
        "pudding rice",
        "rice vinegar",
        "risotto rice",
        "sticky rice",
        "sushi rice",
        "wild rice",
    }
)


def is_everyday_kind(food: str | None, broader: str, vocabulary: Vocabulary) -> bool:
    """Return whether a food is meant by the broader one: "rice" means basmati, and not risotto rice."""
    return food == broader or (food not in SPECIALITIES and vocabulary.is_a(food, broader))
