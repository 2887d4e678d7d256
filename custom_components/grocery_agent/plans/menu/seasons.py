"""What is in season, by date, country and hemisphere."""

from dataclasses import dataclass
from datetime import date
from functools import cache

from ...food.vocabulary.food import Food
from ...locale import LANGUAGES, load_words
from .inputs import MenuInputs
from .profile import Profile

_TROPIC = 23.5
# Nearer the equator than this, each harvest starts a month earlier and ends a month later.
_WARM = 44
# The monsoon sets the seasons here, also north of the tropic.
_MONSOON_COUNTRIES = frozenset({"BD", "BT", "IN", "MM", "NP", "PK"})
# A home in one of these with no southern latitude has never had its location set.
_SOUTHERN_COUNTRIES = frozenset({"AR", "AU", "CL", "NZ", "UY", "ZA"})
_SOUTHERN_LATITUDE = -35
# Less than this for each person is a garnish.
_PORTION_GRAMS = 40
_SHORT_SEASON_MONTHS = 4
_WINTER_SEASON_MONTHS = 6

_MONTHS = {"spring": (3, 4, 5), "summer": (6, 7, 8), "autumn": (9, 10, 11), "winter": (12, 1, 2)}


@dataclass(frozen=True, slots=True)
class SeasonFit:
    """How well a dish suits the time of year."""

    # From -1, everything out of season, to 1.
    score: float = 0
    # The dish breaks the `seasonal` rule.
    out_of_season: bool = False
    # The ingredient that is at its best now.
    highlight: Food | None = None


_ANY_TIME = SeasonFit()


class Season:
    """The time of year where the household lives, as months of north-west Europe."""

    def __init__(self, inputs: MenuInputs, day: date) -> None:
        """Find the months that count as now, and whether these seasons apply at all."""
        latitude = inputs.latitude
        if inputs.country in _SOUTHERN_COUNTRIES and latitude >= 0:
            latitude = _SOUTHERN_LATITUDE
        self._applies = inputs.rules.seasonal and abs(latitude) > _TROPIC and inputs.country not in _MONSOON_COUNTRIES
        month = day.month + (6 if latitude < 0 else 0)
        reach = int(abs(latitude) < _WARM)
        self._month = _months_around(month, 0)
        self._harvest = _months_around(month, reach)
        self._near = _months_around(month, 1)

    def season_fit(self, profile: Profile) -> SeasonFit:
        """Return how well a dish suits the season, by its tags or else by its fresh produce."""
        if not self._applies:
            return _ANY_TIME
        produce = [food for food in profile.seasonal_foods if profile.grams_each(food.id) >= _PORTION_GRAMS]
        tagged = {month for tag in profile.recipe.tags for month in _months_by_tag().get(tag, ())}
        if not produce and not tagged:
            return _ANY_TIME
        ripe = [food for food in produce if food.season & self._harvest]
        highlight = min(ripe, key=lambda food: len(food.season), default=None)
        out_of_season = any(_is_bound_to_season(food) and not food.season & self._near for food in produce)
        if tagged & self._month:
            return SeasonFit(1, highlight=highlight)
        if tagged:
            return SeasonFit(-1, out_of_season or not tagged & self._near, highlight)
        return SeasonFit(2 * len(ripe) / len(produce) - 1, out_of_season, highlight)


@cache
def _months_by_tag() -> dict[str, tuple[int, ...]]:
    return {
        tag: _MONTHS[season]
        for language in LANGUAGES
        for season, tags in load_words(language, "menu")["season_tags"].items()
        for tag in tags
    }


def _is_bound_to_season(food: Food) -> bool:
    """Return whether a food is out of place outside its season: asparagus and kale are, tomatoes are not."""
    return len(food.season) <= (_WINTER_SEASON_MONTHS if 1 in food.season else _SHORT_SEASON_MONTHS)


def _months_around(month: int, reach: int) -> frozenset[int]:
    return frozenset((month + step - 1) % 12 + 1 for step in range(-reach, reach + 1))
