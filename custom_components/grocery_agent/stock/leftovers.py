"""What is probably still at home, from purchases, dinners and shelf life."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from math import ceil, floor
from operator import attrgetter
from statistics import median

from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import convert
from ..food.amounts.wording import format_amount
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.food import Aisle, Food, Form
from ..history.purchase import Chooser, Purchase, StockLevel, Use
from ..locale.phrases import say
from ..rules.screen import screen_for
from .inputs import DINNERS_REMEMBERED, StockInputs
from .staples import assumed_pack

# A leftover has to hold out, and stay uneaten, until a dinner some days into the week.
_DAYS_TO_DINNER = 3
_ORDER_WAIT = timedelta(days=6)
# A line may be ticked off this long after its dinner, at the end of a fortnight's plan.
_LATE_TICK = timedelta(weeks=2)
_UNKNOWN_KEEPS_DAYS = 7
LONG_LIFE_DAYS = 60
_ENOUGH_DAYS = 28
# A one-off purchase is assumed to be used up in unrecorded meals after this many days.
_UNSEEN_DAYS = 60
_SNACKED_DAYS = 7
_SNACKED = frozenset(
    {Aisle.ALCOHOL, Aisle.BAKERY, Aisle.BREAKFAST, Aisle.DAIRY, Aisle.DRINKS, Aisle.FRUIT, Aisle.SNACKS}
)
# Shares of a pack: what a recipe takes of a seasoning that it does not measure, and what is too little to count on.
_PINCH = 0.05
_REMNANT = 0.1

# A purchase, and the share of it that counts.
type Lot = tuple[Purchase, float]


@dataclass(frozen=True, slots=True)
class Leftover:
    """Stock that a dinner can use. With no amount, there is enough for a recipe."""

    amount: Amount | None
    reason: str


def at_home(inputs: StockInputs, on: date, wanted: Container[str] | None = None) -> Mapping[str, Leftover]:
    """Return the leftovers by key that are available from a day on, less what later dinners use."""
    vocabulary, language = inputs.vocabulary, inputs.language
    families = {key: family_of(key, vocabulary) for key in (*inputs.bought, *inputs.used)}
    kinds = defaultdict(list)
    for key, family in families.items():
        kinds[family].append(key)
    found = {}
    # Basmati will do where a recipe asks for rice, and may have gone into any recipe that did.
    for key in dict.fromkeys([*inputs.bought, *(families[key] for key in inputs.bought)]):
        if wanted is not None and key not in wanted:
            continue
        sources = [kind for kind in kinds.get(key, [key]) if kind == key or _is_allowed(kind, inputs)]
        users = kinds.get(key) or [key, families[key]]
        purchases = sorted((each for kind in sources for each in _still_good(kind, inputs, on)), key=attrgetter("date"))
        uses = [use for kind in users for use in inputs.used.get(kind, ())] if purchases else []
        if purchases and (leftover := _leftover_of(key, purchases, uses, inputs, on)):
            found[key] = leftover
    for key, report in inputs.stock_reports.items():
        food = vocabulary.get(key)
        if (
            report.level is StockLevel.ENOUGH
            and (on - report.date).days <= min(max(_keeps(food), _UNKNOWN_KEEPS_DAYS), _ENOUGH_DAYS)
            and not any(report.date < use.date < on for use in inputs.used.get(key, ()) if not _is_seasoning(food))
        ):
            found[key] = Leftover(None, say(language, "restock.said_enough"))
    return found


def left_today(key: str, inputs: StockInputs, *, unseen_meals: bool = True) -> Amount | None:
    """Return how much of an item is at home now, where that can be told."""
    today = inputs.today
    purchases = _still_good(key, inputs, today, margin=0)
    if not purchases:
        return None
    uses = [use for use in inputs.used.get(key, ()) if use.date <= today]
    lots = _uneaten_lots(purchases, inputs, today, margin=0) if unseen_meals else [(each, 1.0) for each in purchases]
    return _balance(lots, uses, inputs.vocabulary.get(key))


def bought_ago(purchase: Purchase, inputs: StockInputs, phrase: str = "restock.bought") -> str:
    """Return when something was bought, counted from today."""
    days = (inputs.today - purchase.date).days
    if purchase.pending or days < 0:
        phrase = "restock.coming"
    elif days == 0:
        phrase = "restock.bought_today"
    return say(inputs.language, phrase, count=days)


def _is_allowed(food: str, inputs: StockInputs) -> bool:
    """Return whether a dinner may use a food that its recipe did not name, such as chicken stock for stock."""
    return not screen_for(inputs.rules, inputs.vocabulary).line(food, food)


def _keeps(food: Food | None) -> int:
    return food.keeps_days if food else _UNKNOWN_KEEPS_DAYS


def _is_seasoning(food: Food | None) -> bool:
    return food is not None and food.aisle is Aisle.SPICES and food.keeps_days >= LONG_LIFE_DAYS


def _is_available(purchase: Purchase) -> bool:
    """Return False for part of a shop's recipe that a person ordered, since that dinner uses it up."""
    return not (purchase.for_recipe and purchase.product and purchase.by is Chooser.PERSON)


def _still_good(key: str, inputs: StockInputs, on: date, margin: int = _DAYS_TO_DINNER) -> list[Purchase]:
    """Return the purchases that arrive in time, have not spoilt, and were not since said to have run low."""
    food = inputs.vocabulary.get(key)
    oldest = date.fromordinal(max(on.toordinal() + margin - _keeps(food), 1))
    # For a plan, an order that comes later in the week is there no later than what we would add now.
    newest = on + _ORDER_WAIT if margin else on
    good = [each for each in inputs.bought.get(key, ()) if oldest <= each.date <= newest and _is_available(each)]
    if not _is_seasoning(food):
        # The dinners that used older groceries are no longer on record, so those groceries would seem unused.
        forgotten = inputs.today - DINNERS_REMEMBERED + _LATE_TICK
        good = [each for each in good if each.date >= forgotten or not each.for_recipe]
    for subject, report in inputs.stock_reports.items() if good else ():
        if report.level is not StockLevel.ENOUGH and inputs.vocabulary.is_a(key, subject):
            same_day = [each for each in good if each.date == report.date]
            own = [each for each in same_day if not each.for_recipe][report.purchases_before :]
            good = own + [each for each in good if each.date > report.date]
    return good


def _leftover_of(
    key: str, purchases: Sequence[Purchase], uses: Sequence[Use], inputs: StockInputs, on: date
) -> Leftover | None:
    food, language = inputs.vocabulary.get(key), inputs.language
    left = _balance(_uneaten_lots(purchases, inputs, on, margin=2 * _DAYS_TO_DINNER), uses, food)
    if left is None or left.quantity <= 0:
        return None
    about = format_amount(Amount(float(f"{left.quantity:.2g}"), left.unit), language, metric=inputs.metric)
    if purchases[-1].pending or purchases[-1].date > inputs.today:
        return Leftover(left, say(language, "restock.left_coming", amount=about))
    return Leftover(left, say(language, "restock.left", amount=about, bought=bought_ago(purchases[-1], inputs)))


def _balance(lots: Sequence[Lot], uses: Sequence[Use], food: Food | None) -> Amount | None:
    """Return the amount bought less the amount used, or None if the latest purchase is of unknown size."""
    latest = lots[-1][0]
    if (size := _size(latest, food)) is None:
        return None
    unit, pack = size.unit, size.quantity / (latest.packs or 1)
    # On one day, groceries arrive before dinner.
    events = [
        (purchase.date, False, amount.quantity * share)
        for purchase, share in lots
        if share and (size := _size(purchase, food)) and (amount := convert(size, unit, food))
    ]
    first = events[0][0] if events else date.max
    late = [purchase.date for purchase, share in lots if share and purchase.for_recipe]
    for use in uses:
        # A line that was ticked off after its dinner was still used by that dinner.
        day = next((day for day in late if use.planned and use.date < day <= use.date + _LATE_TICK), use.date)
        if day >= first:
            events.append((day, True, -_taken(use, unit, pack, food)))
    left = 0.0
    for _, _, change in sorted(events):
        left = max(left + change, 0)
    return Amount(_usable(left, unit, pack, food), unit)


def _size(purchase: Purchase, food: Food | None) -> Amount | None:
    """Return the amount bought. Ticking off 4 g of cumin counts as a whole jar."""
    amount, pack = purchase.amount, food.usual_pack if food else None
    if amount is None or amount.quantity <= 0:
        assumed = assumed_pack(food)
        return assumed.times(purchase.packs or 1) if assumed else None
    from_list = purchase.for_recipe and purchase.packs is None and _keeps(food) >= LONG_LIFE_DAYS
    if pack and from_list and (needed := convert(amount, pack.unit, food)):
        return pack.times(ceil(needed.quantity / pack.quantity - 1e-6))
    return amount


def _uneaten_lots(purchases: Sequence[Purchase], inputs: StockInputs, on: date, margin: int) -> list[Lot]:
    """Return what was bought for recipes, whole, and what is left of the household's own last purchase."""
    own = next((each for each in reversed(purchases) if not each.for_recipe), None)
    if own is None:
        return [(each, 1) for each in purchases]
    share = _uneaten(own.key, inputs.vocabulary.get(own.key), max((on - own.date).days, 0), margin, inputs)
    return [(each, 1 if each.for_recipe else share) for each in purchases if each.for_recipe or each.date == own.date]


def _uneaten(key: str, food: Food | None, age: int, margin: int, inputs: StockInputs) -> float:
    """Return the share of the household's own last purchase that is left after unrecorded meals."""
    days = sorted({each.date for each in inputs.bought[key] if not each.for_recipe})[-6:]
    gaps = [(after - before).days for before, after in pairwise(days)]
    snacked = food is not None and food.aisle in _SNACKED
    lasts = inputs.rules.restock_days.get(key) or (median(gaps) if gaps else None)
    # With no rhythm to go by, snacks are assumed to go quickly, but only once they have arrived.
    if snacked and food and len(gaps) < 2 and days[-1] < inputs.today:
        lasts = min(lasts or food.keeps_days, max(food.keeps_days / 4, _SNACKED_DAYS))
    if lasts:
        return max(1 - (age + margin) / lasts, 0)
    return float(age <= _UNSEEN_DAYS or _is_seasoning(food))


def _taken(use: Use, unit: BaseUnit, pack: float, food: Food | None) -> float:
    if use.amount and (amount := convert(use.amount, unit, food)):
        return amount.quantity
    return pack * (_PINCH if _is_seasoning(food) else 1)


def _usable(left: float, unit: BaseUnit, pack: float, food: Food | None) -> float:
    """Return a balance without an opened tin, a cut piece or the last remnant of a pack."""
    if food and food.form is Form.TINNED and unit is not BaseUnit.COUNT:
        tin = convert(food.usual_pack, unit, food) if food.usual_pack else None
        size = min(tin.quantity, pack) if tin else pack
        return floor(left / size + 1e-6) * size
    if unit is BaseUnit.COUNT:
        return floor(left + 1e-6)
    return floor(left + 1e-6) if left >= pack * _REMNANT else 0
