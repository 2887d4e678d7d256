"""Each recipe as an option for certain days, and how much it appeals taken by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from math import ceil, log2
from typing import NamedTuple
from zlib import crc32

from .profile import Profile
from .seasons import Season, Timing
from .tastes import LIKED, MenuInputs
from .waste import Supplies, Supply, Usage, spoilage

QUICK_MINUTES = 30

# Appeal is counted in stars: a point is worth as much as one star more in a rating.
_UNRATED_STARS = 3.8
# For each doubling of the time since a dish was eaten, so that every liked dish gets its turn in the end.
_LONGING = 0.6
_PROMISE = 1.0
# For each time in the past year, or the few dishes that leave no waste would crowd out the others.
_WEARINESS = 0.55
_IN_SEASON = 0.5
_AT_HOME = 0.4
_UNKNOWN_FOOD = 2.0
_UNSCALED = 0.5
_SLOW = 0.5
_SLOW_MINUTES = 90
_SPARSE = 1.0
_SPARSE_LINES = 5
# Only breaks ties, differently each week, so that a new household does not eat its way through the alphabet.
_CHANCE = 0.1

_SHORTLIST = 60
_CHEAPEST = 10


class Perishable(NamedTuple):
    """What a dinner takes of one food that spoils."""

    key: str
    grams: float
    supply: Supply
    # What it adds to the waste when no other dinner shares it. Using up what is at home takes away.
    waste_alone: float


@dataclass(eq=False)
class Option:
    """A recipe that could be one of the dinners."""

    profile: Profile
    servings: float
    supplies: Supplies
    rating: int | None
    new: bool
    # The nearest other day on which it is eaten.
    eaten: date | None
    # One bit for each of the days, set where the dish would be no repeat.
    open_days: int
    timing: Timing
    appeal: float = 0

    @property
    def quick(self) -> bool:
        """Return whether it suits a busy evening."""
        recipe = self.profile.recipe
        if recipe.minutes:
            return recipe.minutes <= QUICK_MINUTES
        return not recipe.tags.isdisjoint(("quick", "snel", "schnell"))

    @cached_property
    def sort(self) -> tuple[bool, int, bool, frozenset[str]]:
        """Return all that the rules can tell of it, the budget aside."""
        return self.new, self.open_days, self.timing.wrong, self.profile.quotas

    @cached_property
    def usage(self) -> Usage:
        """Return the grams that it takes of each food."""
        return self.supplies.usage(self.profile, self.servings)

    @cached_property
    def perishables(self) -> tuple[Perishable, ...]:
        """Return the part of its usage that can leave waste."""
        return tuple(
            Perishable(key, weight, supply, supply.waste(weight) - supply.waste(0))
            for key, weight in self.usage.items()
            if (supply := self.supplies[key]).loss
        )


class Options:
    """Makes the options for some days."""

    def __init__(self, tastes: MenuInputs, days: Sequence[date], servings: float) -> None:
        """Take the days in order; there is at least one."""
        self.tastes = tastes
        self.days = days
        self.supplies = Supplies(tastes)
        self._servings = servings
        self._season = Season(tastes, days[len(days) // 2])
        self._every_day = (1 << len(days)) - 1
        self._seed = crc32(days[0].isoformat().encode())
        self._at_home = {
            key: 0.2 + spoilage(tastes.vocabulary.get(key))
            for key in tastes.at_home
            if key not in tastes.rules.always_at_home
        }

    def one(self, recipe: str, servings: float | None = None) -> Option:
        """Return a recipe as an option."""
        tastes = self.tastes
        profile, rating = tastes.profiles[recipe], tastes.ratings.get(recipe)
        dates = tastes.dates.get(profile.dish, ())
        option = Option(
            profile,
            servings or self._servings,
            self.supplies,
            rating,
            new=rating is None and not dates,
            eaten=min(dates, key=lambda day: (abs(day - self.days[0]), day)) if dates else None,
            open_days=self._open_days(dates) if dates else self._every_day,
            timing=self._season.timing(profile),
        )
        option.appeal = self._appeal(option)
        return option

    def others(self, taken: Iterable[str]) -> list[Option]:
        """Return every dinner that the agent may choose besides these dishes, one file for each, the best first."""
        tastes = self.tastes
        profiles = tastes.profiles
        barred = set(taken)
        # An unrated copy of a dish that was disliked is that dish again.
        disliked = tastes.dishes(filter(tastes.is_disliked, tastes.ratings))
        allowed = [
            self.one(key)
            for key, profile in profiles.items()
            if profile.recipe.dinner
            and profile.lines
            and profile.dish not in barred
            and tastes.is_allowed(key)
            and (profile.dish not in disliked or key in tastes.ratings)
        ]
        allowed.sort(key=lambda option: (-option.appeal, option.profile.recipe.id))
        by_dish: dict[str, Option] = {}
        for option in allowed:
            rival = by_dish.setdefault(option.profile.dish, option)
            if rival is not option and self._is_known(option) and not self._is_known(rival):
                by_dish[option.profile.dish] = option
        return list(by_dish.values())

    def shortlist(self, options: Sequence[Option], count: int, *, thrifty: bool, hurried: bool) -> list[Option]:
        """Return the best few of every sort that the rules tell apart, so that no rule bends for want of looking."""
        sorts: defaultdict[object, list[Option]] = defaultdict(list)
        for option in options:
            sorts[option.sort, hurried and option.quick].append(option)
        totals = Counter(option.new for option in options if option.open_days and not option.timing.wrong)
        listed: list[Option] = []
        for alike in sorts.values():
            bends = alike[0].timing.wrong or not alike[0].open_days
            room = max(count, 0 if bends else ceil(_SHORTLIST * len(alike) / totals[alike[0].new]))
            listed += alike[:room]
            if thrifty:
                rest = sorted(alike[room:], key=lambda option: self.supplies.added_cents({}, option.usage))
                listed += rest[: max(count, _CHEAPEST)]
        return listed

    def _is_known(self, option: Option) -> bool:
        return option.rating is not None or bool(self.tastes.eaten.get(option.profile.recipe.id))

    def _open_days(self, dates: Sequence[date]) -> int:
        gap = 7 * self.tastes.rules.no_repeat_weeks
        near = [day for day in dates if (self.days[0] - day).days < gap]
        if not near:
            return self._every_day
        return sum(
            1 << place for place, day in enumerate(self.days) if all(abs((day - other).days) >= gap for other in near)
        )

    def _appeal(self, option: Option) -> float:
        profile = option.profile
        recipe = profile.recipe
        appeal = _IN_SEASON * option.timing.fit + _CHANCE * _luck(recipe.id, self._seed)
        if self._at_home and profile.foods:
            appeal += _AT_HOME * sum([self._at_home.get(key, 0) for key in profile.foods]) / len(profile.foods) ** 0.5
        if option.new:
            return (
                appeal
                + LIKED
                + _PROMISE * self.tastes.promise(profile)
                - _UNKNOWN_FOOD * profile.unknown_share
                - _UNSCALED * (not recipe.servings)
                - _SLOW * ((recipe.minutes or 0) > _SLOW_MINUTES)
                - _SPARSE * (len(profile.lines) < _SPARSE_LINES)
            )
        # Rated but never planned: they know it from before, and have not had it for a while.
        weeks = abs((self.days[0] - option.eaten).days) / 7 if option.eaten else 8
        lately = sum((self.days[0] - day).days < 365 for day in self.tastes.dates.get(profile.dish, ()))
        return appeal + (option.rating or _UNRATED_STARS) + _LONGING * log2(max(weeks, 0.5) / 6) - _WEARINESS * lately


def _luck(recipe: str, seed: int) -> float:
    """Return a number from 0 to 1 that depends on nothing but the recipe and the week."""
    return crc32(recipe.encode(errors="replace"), seed) * 2654435761 % 2**32 / 2**32
