"""Scores each recipe by itself, as an option for the days of a plan."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from math import ceil, log2
from typing import NamedTuple
from zlib import crc32

from ...locale import LANGUAGES, load_words
from .inputs import LIKED, MenuInputs
from .profile import Profile
from .seasons import Season, SeasonFit
from .waste import FoodCost, FoodCosts, GramsByFood, spoilage

QUICK_MINUTES = 30

# Appeal is counted in stars: a point is worth as much as one star more in a rating.
_UNRATED_STARS = 3.8
# For each doubling of the time since a dish was eaten, so that every liked dish gets its turn in the end.
_TIME_SINCE_EATEN = 0.6
_PREDICTED = 1.0
# For each time in the past year. Without it, the few dishes that leave no waste would crowd out the others.
_EATEN_OFTEN = 0.55
_IN_SEASON = 0.5
_AT_HOME = 0.4
_UNKNOWN_FOOD = 2.0
_UNSCALED = 0.5
_SLOW = 0.5
_SLOW_MINUTES = 90
_SPARSE = 1.0
_SPARSE_LINES = 5
# Differs each week, so that a new household does not get its recipes in alphabetical order.
_TIE_BREAK = 0.1

_SHORTLIST = 60
_CHEAPEST = 10


class Perishable(NamedTuple):
    """The amount of one perishable food that a dinner uses."""

    key: str
    grams: float
    cost: FoodCost
    # The waste that it adds when no other dinner shares the pack. Negative if it uses up stock.
    waste_alone: float


@dataclass(eq=False)
class DinnerOption:
    """A recipe that could be one of the dinners."""

    profile: Profile
    servings: float
    costs: FoodCosts
    rating: int | None
    new: bool
    # The nearest other day on which it is eaten.
    eaten: date | None
    # One bit for each of the days, set where the dish would be no repeat.
    open_days: int
    season_fit: SeasonFit
    appeal: float = 0

    @property
    def quick(self) -> bool:
        """Return whether the recipe suits a busy evening."""
        recipe = self.profile.recipe
        if recipe.minutes:
            return recipe.minutes <= QUICK_MINUTES
        return not recipe.tags.isdisjoint(_quick_tags())

    @cached_property
    def group(self) -> tuple[bool, int, bool, frozenset[str]]:
        """Return a key that is equal for options that no rule but the budget tells apart."""
        return self.new, self.open_days, self.season_fit.out_of_season, self.profile.quotas

    @cached_property
    def usage(self) -> GramsByFood:
        """Return the grams of each food that the dinner uses."""
        return self.costs.usage(self.profile, self.servings)

    @cached_property
    def perishables(self) -> tuple[Perishable, ...]:
        """Return the foods of the dinner that can leave waste."""
        return tuple(
            Perishable(key, weight, cost, cost.waste(weight) - cost.waste(0))
            for key, weight in self.usage.items()
            if (cost := self.costs[key]).loss
        )


class DinnerOptions:
    """Builds and scores the options for the days of one plan."""

    def __init__(self, inputs: MenuInputs, days: Sequence[date], servings: float) -> None:
        """Take the days in order; there is at least one."""
        self.inputs = inputs
        self.days = days
        self.costs = FoodCosts(inputs)
        self._servings = servings
        self._season = Season(inputs, days[len(days) // 2])
        self._every_day = (1 << len(days)) - 1
        self._seed = crc32(days[0].isoformat().encode())
        self._at_home = {
            key: 0.2 + spoilage(inputs.vocabulary.get(key))
            for key in inputs.at_home
            if key not in inputs.rules.always_at_home
        }

    def one(self, recipe: str, servings: float | None = None) -> DinnerOption:
        """Return a recipe as an option."""
        inputs = self.inputs
        profile, rating = inputs.profiles[recipe], inputs.ratings.get(recipe)
        dates = inputs.dates.get(profile.dish, ())
        option = DinnerOption(
            profile,
            servings or self._servings,
            self.costs,
            rating,
            new=rating is None and not dates,
            eaten=min(dates, key=lambda day: (abs(day - self.days[0]), day)) if dates else None,
            open_days=self._open_days(dates) if dates else self._every_day,
            season_fit=self._season.season_fit(profile),
        )
        option.appeal = self._appeal(option)
        return option

    def others(self, taken: Iterable[str]) -> list[DinnerOption]:
        """Return every dinner that the agent may choose besides these dishes, one file for each, the best first."""
        inputs = self.inputs
        profiles = inputs.profiles
        barred = set(taken)
        # An unrated copy of a dish that was disliked is that dish again.
        disliked = inputs.dishes(filter(inputs.is_disliked, inputs.ratings))
        allowed = [
            self.one(key)
            for key, profile in profiles.items()
            if profile.recipe.dinner
            and profile.lines
            and profile.dish not in barred
            and inputs.is_allowed(key)
            and (profile.dish not in disliked or key in inputs.ratings)
        ]
        allowed.sort(key=lambda option: (-option.appeal, option.profile.recipe.id))
        by_dish: dict[str, DinnerOption] = {}
        for option in allowed:
            rival = by_dish.setdefault(option.profile.dish, option)
            if rival is not option and self._is_known(option) and not self._is_known(rival):
                by_dish[option.profile.dish] = option
        return list(by_dish.values())

    def shortlist(
        self, options: Sequence[DinnerOption], count: int, *, has_budget: bool, has_busy_days: bool
    ) -> list[DinnerOption]:
        """Return the best few options of every group, so that the search can keep every rule that can be kept."""
        groups: defaultdict[object, list[DinnerOption]] = defaultdict(list)
        for option in options:
            groups[option.group, has_busy_days and option.quick].append(option)
        totals = Counter(option.new for option in options if option.open_days and not option.season_fit.out_of_season)
        listed: list[DinnerOption] = []
        for group in groups.values():
            breaks_rule = group[0].season_fit.out_of_season or not group[0].open_days
            room = max(count, 0 if breaks_rule else ceil(_SHORTLIST * len(group) / totals[group[0].new]))
            listed += group[:room]
            if has_budget:
                rest = sorted(group[room:], key=lambda option: self.costs.added_cents({}, option.usage))
                listed += rest[: max(count, _CHEAPEST)]
        return listed

    def _is_known(self, option: DinnerOption) -> bool:
        return option.rating is not None or bool(self.inputs.eaten.get(option.profile.recipe.id))

    def _open_days(self, dates: Sequence[date]) -> int:
        near = [day for day in dates if (self.days[0] - day).days < 7 * self.inputs.rules.no_repeat_weeks]
        if not near:
            return self._every_day
        return sum(1 << place for place, day in enumerate(self.days) if not self.inputs.is_repeat(day, near))

    def _appeal(self, option: DinnerOption) -> float:
        profile = option.profile
        recipe = profile.recipe
        appeal = _IN_SEASON * option.season_fit.score + _TIE_BREAK * _tie_break(recipe.id, self._seed)
        if self._at_home and profile.foods:
            appeal += _AT_HOME * sum([self._at_home.get(key, 0) for key in profile.foods]) / len(profile.foods) ** 0.5
        if option.new:
            return (
                appeal
                + LIKED
                + _PREDICTED * self.inputs.predicted_bonus(profile)
                - _UNKNOWN_FOOD * profile.unknown_share
                - _UNSCALED * (not recipe.servings)
                - _SLOW * ((recipe.minutes or 0) > _SLOW_MINUTES)
                - _SPARSE * (len(profile.lines) < _SPARSE_LINES)
            )
        # Rated but never planned: they know it from before, and have not had it for a while.
        weeks = abs((self.days[0] - option.eaten).days) / 7 if option.eaten else 8
        lately = sum((self.days[0] - day).days < 365 for day in self.inputs.dates.get(profile.dish, ()))
        return (
            appeal
            + (option.rating or _UNRATED_STARS)
            + _TIME_SINCE_EATEN * log2(max(weeks, 0.5) / 6)
            - _EATEN_OFTEN * lately
        )


@cache
def _quick_tags() -> frozenset[str]:
    return frozenset(tag for language in LANGUAGES for tag in load_words(language, "menu")["quick_tags"])


def _tie_break(recipe: str, seed: int) -> float:
    """Return a number from 0 to 1 that depends on nothing but the recipe and the week."""
    return crc32(recipe.encode(errors="replace"), seed) * 2654435761 % 2**32 / 2**32
