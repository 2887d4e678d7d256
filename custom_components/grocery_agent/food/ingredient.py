"""One line of a recipe or a shopping request."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Ingredient:
    """A line as written, and what it means."""

    text: str
    name: str
    quantity: float | None = None
    quantity_max: float | None = None
    unit: str | None = None
    note: str | None = None
    food: str | None = None
    group: str | None = None
    optional: bool = False

    @property
    def key(self) -> str:
        """Return what this line merges under."""
        return item_key(self.food, self.name)


def item_key(food: str | None, name: str) -> str:
    """Return the identity of something to buy: its food, or else its name in one spelling."""
    return food or " ".join(name.casefold().split())
