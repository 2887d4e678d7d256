"""The words around a food's name, and what each does to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ...locale import FOLDER, Language
from .food import Food
from .table import read_table


class Role(StrEnum):
    """A word's function in a name."""

    # These three start a new part of the name: pasta with bacon, oil for frying.
    WITH = "with"
    FOR = "for"
    OR = "or"
    AND = "and"
    # Denies the next word: no salt, non-fat.
    WITHOUT = "without"
    # Denies the food before it: sugar-free.
    FREE = "free"
    # Makes the food before it a plant-based one: cream substitute.
    IMITATION = "imitation"
    # Tinned, dried, frozen or fresh.
    FORM = "form"
    # Makes a kind of any food that it applies to: vegan, gluten-free.
    KIND = "kind"
    # Matters only where the data lists the outcome: red onion, but not red apple.
    ADJECTIVE = "adjective"
    # Stands for a food at the end of a compound.
    ENDING = "ending"
    # Stands for a food anywhere, without being one of its names.
    MEANS = "means"
    # A food only when no other is named.
    WEAK = "weak"
    # Names no food, but tells the diet what an unknown one holds: boneless thighs.
    HINT = "hint"
    # Harmless, except before a broad food: Mexican vegetables are a mix of their own.
    ORIGIN = "origin"
    HARMLESS = "harmless"
    # Not listed, but shaped like an adjective or participle.
    DESCRIPTIVE = "descriptive"
    UNKNOWN = "unknown"
    # The unknown start or end of a compound. The end says that it is not the food it starts with.
    UNKNOWN_START = "unknown start"
    UNKNOWN_END = "unknown end"


@dataclass(frozen=True, slots=True)
class Word:
    """A word that is no food."""

    role: Role
    # In English; the word itself where it is not listed.
    meaning: str = ""


@dataclass(frozen=True, slots=True)
class Clue:
    """The ingredients that a word such as "breaded" or "moussaka" implies."""

    holds: Sequence[str]
    # It says nothing of these foods by themselves: creamy peanut butter.
    unless_only: frozenset[str] = frozenset()
    # It says nothing beside one of these: lentil moussaka.
    unless_with: frozenset[str] = frozenset()
    # It tells only in a product's name: Milchreis is a dessert there, and in a recipe just rice.
    in_products: bool = False


type Term = Food | Word

# Harmless, except straight after the plant or animal that it comes from: squash blossoms are no squash.
BY_PRODUCT = Word(Role.HARMLESS, "by-product")
UNKNOWN = frozenset({Role.UNKNOWN, Role.UNKNOWN_START, Role.UNKNOWN_END})
OPENERS = frozenset({Role.WITH, Role.FOR, Role.OR})


def read_words(language: Language) -> Iterator[tuple[Word, str]]:
    """Yield each meaning with the words for it, separated by commas."""
    for label, words in read_table(FOLDER / language / "food_words.txt"):
        role, _, meaning = label.partition(":")
        yield Word(Role(role), meaning), words
