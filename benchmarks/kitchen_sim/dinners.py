"""A home's recipes, and what each takes from the kitchen."""

from dataclasses import dataclass, replace

from .amounts import Amount
from .products import Product, Sold

_KEEPS_FOR_MONTHS = 90
# The share of a pack that a line with no amount takes.
_A_LITTLE, _SOME = 0.02, 0.25


@dataclass(frozen=True)
class Ingredient:
    """A recipe's line, with the food and the amount that it names."""

    text: str
    name: str
    food: str
    quantity: float | None
    unit: str
    optional: bool

    def grams(self, product: Product, factor: float) -> float:
        """Return what the line takes when its recipe is scaled."""
        if self.quantity:
            # Any usual tin will do for a recipe's "1 tin".
            smallest = replace(product, pack=min(product.usual_sizes))
            return Amount(self.quantity * factor, self.unit).grams(smallest)
        if product.sold is Sold.PIECE and product.piece:
            return product.piece / 2
        return product.pack * (_A_LITTLE if product.days_open >= _KEEPS_FOR_MONTHS else _SOME)


@dataclass(frozen=True)
class Recipe:
    """A real recipe's ingredient list."""

    id: str
    title: str
    servings: int
    ingredients: tuple[Ingredient, ...]


@dataclass(frozen=True)
class Dinner:
    """A recipe on a day, counted from the first."""

    day: int
    recipe: Recipe
    skipped: bool
    # Whether the agent hears that it was skipped.
    told: bool


@dataclass(frozen=True)
class Use:
    """What one line of a dinner takes."""

    day: int
    product: Product
    grams: float
    optional: bool


def uses_of(dinner: Dinner, people: int, products: dict[str, Product]) -> list[Use]:
    """Return what a dinner takes, but for what is always there."""
    factor = people / dinner.recipe.servings
    return [
        Use(dinner.day, product, line.grams(product, factor), line.optional)
        for line in dinner.recipe.ingredients
        if (product := products.get(line.food))
    ]
