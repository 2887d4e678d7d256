"""The inputs that a menu is chosen from."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from math import sqrt
from statistics import fmean

from ...food.amounts.amount import Amount
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from ...recipes.recipe import Recipe
from ...rules.rules import Rules
from .profile import Profile

FAVOURITE = 5
LIKED = 4
DISLIKED = 2

# One rating says little of one ingredient, so each trait starts with this many neutral ones.
_NEUTRAL_RATINGS = 2
_NEUTRAL_STARS = 3.5


@dataclass(frozen=True, kw_only=True)
class MenuInputs:
    """The household's recipes, ratings, history, stock and prices."""

    recipes: Mapping[str, Recipe]
    profiles: Mapping[str, Profile]
    rules: Rules
    vocabulary: Vocabulary
    language: Language
    ratings: Mapping[str, int] = field(default_factory=dict)
    # The dinners of other confirmed plans, future ones too.
    eaten: Mapping[str, Sequence[date]] = field(default_factory=dict)
    # At home or already on the list. None is "some, enough for a recipe".
    at_home: Mapping[str, Amount | None] = field(default_factory=dict)
    # The pack last seen and its price in cents.
    prices: Mapping[str, tuple[Amount, int]] = field(default_factory=dict)
    currency: str = ""
    country: str | None = None
    latitude: float = 0

    @cached_property
    def dates(self) -> Mapping[str, Sequence[date]]:
        """Return the dates on which each dish is eaten, counting all its recipe files."""
        dates: defaultdict[str, list[date]] = defaultdict(list)
        for recipe, days in self.eaten.items():
            if days and (profile := self.profiles.get(recipe)):
                dates[profile.dish] += days
        return dict(dates)

    def dishes(self, recipes: Iterable[str]) -> set[str]:
        """Return the dishes that these recipes make."""
        return {self.profiles[recipe].dish for recipe in recipes if recipe in self.profiles}

    def is_repeat(self, day: date, eaten: Iterable[date]) -> bool:
        """Return whether a day is within `no_repeat_weeks` of a day on which a dish is eaten."""
        return any(abs((day - other).days) < 7 * self.rules.no_repeat_weeks for other in eaten)

    def is_disliked(self, recipe: str) -> bool:
        """Return whether a rating keeps a recipe off the menu for good."""
        return self.ratings.get(recipe, LIKED) <= DISLIKED

    def is_allowed(self, recipe: str) -> bool:
        """Return whether a recipe exists, passes the screen and is not disliked."""
        profile = self.profiles.get(recipe)
        return profile is not None and profile.obstacle is None and not self.is_disliked(recipe)

    def predicted_bonus(self, profile: Profile) -> float:
        """Return how many stars above or below its usual the household is likely to give a recipe."""
        bonuses = self._trait_bonuses
        if not bonuses or not profile.traits:
            return 0
        return sum([bonuses.get(trait, 0) for trait in profile.traits]) / sqrt(len(profile.traits))

    @cached_property
    def _trait_bonuses(self) -> dict[str, float]:
        """Return, for each food and tag, how much better the dishes with it were rated."""
        rated = [(self.profiles[key], stars) for key, stars in sorted(self.ratings.items()) if key in self.profiles]
        usual = fmean([stars for _, stars in rated] + [_NEUTRAL_STARS] * _NEUTRAL_RATINGS)
        deviations: defaultdict[str, list[float]] = defaultdict(list)
        for profile, stars in rated:
            for trait in profile.traits:
                deviations[trait].append(stars - usual)
        return {trait: sum(found) / (len(found) + _NEUTRAL_RATINGS) for trait, found in deviations.items()}
