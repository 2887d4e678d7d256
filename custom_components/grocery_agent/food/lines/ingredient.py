"""One line of a recipe or a shopping request."""

from dataclasses import dataclass, field

from ..amounts.amount import Amount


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
    # The recipe's source expects it to be in stock, and does not sell it with the recipe.
    at_home: bool = False
    # A pot or a tool, which is neither bought nor eaten.
    equipment: bool = False
    # The exact amount that a line gives beside a rough one: "1 cup (175 g)".
    equivalent: Amount | None = None
    # The quantity and unit that a note adds: "plus 20 g for the tin".
    extra: tuple[float, str | None] | None = None
    # The line's own number and unit word: "2 blikken à 400 g" is 800 g, written as (2, "blikken").
    written: tuple[float | None, str | None] = field(default=(None, None), compare=False, repr=False)
    # The singular and the plural of what the line counts.
    counted: tuple[str, str] | None = field(default=None, compare=False, repr=False)
    # The text before any scaling and the factor since, so that rounding in the text never adds up.
    scaled_from: tuple[str, float] | None = field(default=None, compare=False, repr=False)

    @property
    def key(self) -> str:
        """Return the key by which lines for the same thing are merged."""
        return item_key(self.food, self.name)


def item_key(food: str | None, name: str) -> str:
    """Return the identity of something to buy: its food, or else its name in one spelling."""
    return food or " ".join(name.casefold().split())
