"""The homes, and the weeks that a seed deals them whoever writes their list."""

from dataclasses import dataclass
from random import Random

from .dinners import Dinner, Recipe

_DINNERS = 4
_NOT_AGAIN_FOR = 2 * _DINNERS
_SKIP_CHANCE = 0.1
_TELL_CHANCE = 0.5
_LATE_CHANCE = 0.25


@dataclass(frozen=True)
class Setting:
    """Where a household lives and shops."""

    country: str
    language: str
    time_zone: str
    people: int
    # The catalogue that its Picnic sells, or None for the built-in list.
    catalogue: str | None = None


HOMES = {
    "nl": Setting("NL", "nl", "Europe/Amsterdam", 4),
    "de": Setting("DE", "de", "Europe/Berlin", 3),
    "us": Setting("US", "en", "America/Chicago", 4),
    "nl-picnic": Setting("NL", "nl", "Europe/Amsterdam", 4, "nl-jumbo"),
    "de-picnic": Setting("DE", "de", "Europe/Berlin", 3, "de-rewe"),
}


@dataclass(frozen=True)
class Week:
    """Seven days that begin with the shopping."""

    first_day: int
    dinners: tuple[Dinner, ...]
    tick_day: int


@dataclass(frozen=True)
class Life:
    """All that happens to a home, but for its list."""

    setting: Setting
    seed: int
    recipes: list[Recipe]
    weeks: list[Week]


def deal(setting: Setting, recipes: list[Recipe], seed: int, count: int) -> Life:
    """Draw the menus, in which favourites return sooner, and the skipped dinners and late ticks."""
    random = Random(f"{seed} {setting.country} weeks")
    liking = {recipe.id: random.choice((1, 1, 2, 4)) for recipe in recipes}
    eaten: list[Recipe] = []
    weeks = []
    for first in range(0, 7 * count, 7):
        dinners = []
        for day in sorted(random.sample(range(first, first + 7), _DINNERS)):
            fresh = [recipe for recipe in recipes if recipe not in eaten[-_NOT_AGAIN_FOR:]]
            eaten += random.choices(fresh, [liking[recipe.id] for recipe in fresh])
            dinners.append(Dinner(day, eaten[-1], random.random() < _SKIP_CHANCE, random.random() < _TELL_CHANCE))
        late = random.randint(1, 6) if random.random() < _LATE_CHANCE else 0
        weeks.append(Week(first, tuple(dinners), first + late))
    return Life(setting, seed, recipes, weeks)
