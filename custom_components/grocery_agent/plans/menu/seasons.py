"""What is in season, by date, country and hemisphere."""

from dataclasses import dataclass
from datetime import date

from ...food.vocabulary.food import Food
from .profile import Profile
from .tastes import MenuInputs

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

_TAG_MONTHS = {
    tag: frozenset(months)
    for tags, months in (
        (("spring", "lente", "voorjaar", "frühling", "frühjahr"), (3, 4, 5)),
        (("summer", "zomer", "sommer"), (6, 7, 8)),
        (("autumn", "fall", "herfst", "najaar", "herbst"), (9, 10, 11)),
        (("winter",), (12, 1, 2)),
    )
    for tag in tags
}


@dataclass(frozen=True, slots=True)
class Timing:
    """How a dish suits the time of year."""

    # From -1, everything out of season, to 1.
    fit: float = 0
    # It breaks the rule, and is chosen only when the rule has to bend.
    wrong: bool = False
    # The ingredient that is at its best now.
    star: Food | None = None


_ANY_TIME = Timing()


class Season:
    """The time of year where the household lives, as months of north-west Europe."""

    def __init__(self, tastes: MenuInputs, day: date) -> None:
        """Find the months that count as now; none where our seasons do not apply."""
        latitude = tastes.latitude
        if tastes.country in _SOUTHERN_COUNTRIES and latitude >= 0:
            latitude = _SOUTHERN_LATITUDE
        self._applies = tastes.rules.seasonal and abs(latitude) > _TROPIC and tastes.country not in _MONSOON_COUNTRIES
        month = day.month + (6 if latitude < 0 else 0)
        reach = int(abs(latitude) < _WARM)
        self._month = _months_around(month, 0)
        self._harvest = _months_around(month, reach)
        self._near = _months_around(month, 1)

    def timing(self, profile: Profile) -> Timing:
        """Judge a dish by its season tags, or else by its fresh produce."""
        if not self._applies:
            return _ANY_TIME
        produce = [food for food in profile.seasonal_foods if profile.grams_each(food.id) >= _PORTION_GRAMS]
        tagged = {month for tag in profile.recipe.tags for month in _TAG_MONTHS.get(tag, ())}
        if not produce and not tagged:
            return _ANY_TIME
        ripe = [food for food in produce if food.season & self._harvest]
        star = min(ripe, key=lambda food: len(food.season), default=None)
        wrong = any(_is_bound_to_season(food) and not food.season & self._near for food in produce)
        if tagged & self._month:
            return Timing(1, star=star)
        if tagged:
            return Timing(-1, wrong or not tagged & self._near, star)
        return Timing(2 * len(ripe) / len(produce) - 1, wrong, star)


def _is_bound_to_season(food: Food) -> bool:
    """Return whether a food is out of place outside its season: asparagus and kale are, tomatoes are not."""
    return len(food.season) <= (_WINTER_SEASON_MONTHS if 1 in food.season else _SHORT_SEASON_MONTHS)


def _months_around(month: int, reach: int) -> frozenset[int]:
    return frozenset((month + step - 1) % 12 + 1 for step in range(-reach, reach + 1))
