"""The house rules, with every food word resolved to its key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from ..food.diets.diet import Diet
from ..food.lines.ingredient import Ingredient

DEFAULT_AT_HOME = frozenset({"salt", "black pepper", "oil", "water"})


@dataclass(frozen=True, slots=True)
class Quota:
    """How many of a week's dinners may have a tag or food."""

    min: int = 0
    max: int | None = None


@dataclass(frozen=True, slots=True)
class Substitution:
    """Buy one thing where a recipe asks for another. Both are the household's words, read as lines."""

    original: Ingredient
    replacement: Ingredient


@dataclass(frozen=True, slots=True)
class Absence:
    """Days away from home, both ends included."""

    first: date
    last: date


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What rules.yaml says."""

    servings: float = 4
    days: int = 7
    dinners: int = 4
    new_recipes: int = 1
    no_repeat_weeks: int = 3
    candidates: int = 6
    seasonal: bool = True
    diet: Diet = Diet.VEGETARIAN
    always_at_home: frozenset[str] = DEFAULT_AT_HOME
    # Monday is 0.
    week_starts: int | None = None
    budget_cents: int | None = None
    avoid: frozenset[str] = frozenset()
    quotas: Mapping[str, Quota] = field(default_factory=dict)
    substitutions: tuple[Substitution, ...] = ()
    # Key, then shop, to the shop's product id.
    products: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    restock_days: Mapping[str, float] = field(default_factory=dict)
    keep_packs: Mapping[str, int] = field(default_factory=dict)
    aliases: Mapping[str, str] = field(default_factory=dict)
    away: tuple[Absence, ...] = ()

    def is_away(self, day: date) -> bool:
        """Return whether nobody is at home that day."""
        return any(absence.first <= day <= absence.last for absence in self.away)
