"""Something to buy, before a product is chosen for it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from .amounts.amount import Amount

# The key of the one line that names the foods to look for in the cupboard. Its `note` holds their keys.
CHECK: Final = "?"


class Purpose(StrEnum):
    """Why something is bought, which decides the rules that govern it."""

    DINNER = "dinner"
    STAPLE = "staple"
    REQUEST = "request"


@dataclass(frozen=True, slots=True, kw_only=True)
class Need:
    """One line of a shopping list."""

    key: str
    food: str | None
    # What the shopper reads, in the household's language.
    name: str
    amount: Amount | None
    reason: str
    purpose: Purpose
    # Whole packs, for a staple whose size is not known.
    packs: int | None = None
    recipes: tuple[str, ...] = ()
    # Set on a line that recipes share with a staple or a loose request.
    mixed: bool = False
    # The household's own words from a substitution, where they say more than the food: "fresh pesto".
    wording: str | None = None
    # The recipe's or the request's own name for it, which may say more than the food: "unsalted cashews".
    written: str = ""
    # What follows the name in the recipe, which may describe the product: "in water".
    note: str = ""
    # The count before it was rounded up to whole pieces, so that rounding never adds up.
    unrounded: float | None = None

    @property
    def for_recipe(self) -> bool:
        """Return whether all of it is for dishes, planned or asked for, and so says nothing of any habit."""
        return bool(self.recipes) and not self.mixed


def checked_keys(check: Need, text: str | None = None) -> list[str]:
    """Return the keys of the foods that a cupboard line names, or that are left in it once it reads as `text`."""
    named = zip(check.note.split(", "), check.written.split(", "), strict=False)
    return [key for key, name in named if text is None or name.casefold() in text.casefold()]
