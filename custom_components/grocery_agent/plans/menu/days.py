"""Which days get a dinner, and which dinner goes on which day."""

from collections.abc import Collection, Sequence, Set as AbstractSet
from datetime import date
from itertools import combinations

from .options import DinnerOption

# A dinner moves by a day to miss a busy evening, and no further.
_BUSY_DISTANCE = 1.25
_UNKNOWN_MINUTES = 45
_KEEPS_ALL_WEEK = 14


def spread_days(free: Sequence[date], taken: Collection[date], count: int, busy: AbstractSet[date]) -> list[date]:
    """Return `count` free days that, together with those taken, space the dinners evenly."""
    timeline = sorted({*free, *taken})
    places = {day: place for place, day in enumerate(timeline)}
    dinners = count + len(taken)
    targets = [target * len(timeline) // dinners for target in range(dinners)]
    for day in sorted(taken):
        targets.remove(min(targets, key=lambda target: abs(target - places[day])))
    left = list(free)
    for target in targets:
        left.remove(min(left, key=lambda day: abs(places[day] - target) + _BUSY_DISTANCE * (day in busy)))
    return [day for day in free if day not in left]


def match_days(open_days: Sequence[int], preferred: int = -1) -> dict[int, int]:
    """Match as many dinners as possible to a day that is open to them, and return the dinners by day bit."""
    matched: dict[int, int] = {}
    tried = taken = 0

    def assign(dinner: int, within: int) -> bool:
        nonlocal tried, taken
        while days := open_days[dinner] & within & ~tried:
            days = days & ~taken or days
            day = days & -days
            tried |= day
            if day not in matched or assign(matched[day], within):
                matched[day] = dinner
                taken |= day
                return True
        return False

    waiting = list(range(len(open_days)))
    for within in (preferred, -1):
        for dinner in list(waiting):
            tried = 0
            if assign(dinner, within):
                waiting.remove(dinner)
    return matched


def order_days(
    dinners: Sequence[DinnerOption], days: Sequence[date], best: Sequence[date], busy: AbstractSet[date]
) -> dict[date, DinnerOption]:
    """Put each dinner on a day: no repeats, then quick ones on busy evenings, then what spoils first goes first."""
    matched = match_days([dinner.open_days for dinner in dinners], day_bits(days, best))
    places = {dinner: day.bit_length() - 1 for day, dinner in matched.items()}
    spare = (place for place, day in enumerate(days) if day in best and 1 << place not in matched)
    assigned = [places[dinner] if dinner in places else next(spare) for dinner in range(len(dinners))]
    penalties = [{place: _day_penalty(dinner, days, place, busy) for place in assigned} for dinner in dinners]
    improved = True
    while improved:
        improved = False
        for one, other in combinations(range(len(dinners)), 2):
            here, there = assigned[one], assigned[other]
            if penalties[one][there] + penalties[other][here] < penalties[one][here] + penalties[other][there]:
                assigned[one], assigned[other] = there, here
                improved = True
    return {days[place]: dinner for place, dinner in zip(assigned, dinners, strict=True)}


def day_bits(days: Sequence[date], chosen: Collection[date]) -> int:
    """Return the chosen days as a bit mask over `days`."""
    return sum(1 << place for place, day in enumerate(days) if day in chosen)


def _day_penalty(dinner: DinnerOption, days: Sequence[date], place: int, busy: AbstractSet[date]) -> int:
    """Return the penalty for having a dinner on a day. Each term outweighs those after it."""
    repeat = not dinner.open_days >> place & 1
    slow = days[place] in busy and not dinner.quick
    minutes = min(dinner.profile.recipe.minutes or _UNKNOWN_MINUTES, 999) if slow else 0
    keeps = [use.cost.food.keeps_days for use in dinner.perishables if use.cost.food]
    urgencies = [max(0, _KEEPS_ALL_WEEK - kept) for kept in keeps]
    urgency = 100 * max(urgencies, default=0) + min(sum(urgencies), 99)
    return repeat * 10**15 + slow * 10**12 + minutes * 10**7 + urgency * place
