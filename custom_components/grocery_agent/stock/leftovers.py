"""What is probably still at home, from purchases, dinners and shelf life."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from math import inf
from operator import attrgetter
from statistics import median

from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import convert, total
from ..food.amounts.wording import format_amount
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.food import Aisle, Food
from ..history.purchase import Chooser, Purchase, StockLevel, Use
from ..locale.phrases import say
from ..rules.screen import screen_for
from .inputs import DINNERS_REMEMBERED, StockInputs
from .lots import LATE_TICK, LONG_LIFE_DAYS, Lot, balance, is_from_list, taken_by

# A leftover has to hold out, and stay uneaten, until a dinner some days into the week.
_DAYS_TO_DINNER = 3
_ORDER_WAIT = timedelta(days=6)
_UNKNOWN_KEEPS_DAYS = 7
_ENOUGH_DAYS = 28
# A one-off purchase is assumed to be used up in unrecorded meals after this many days.
_UNSEEN_DAYS = 60
_SNACKED_DAYS = 7
_SNACKED = frozenset(
    {Aisle.ALCOHOL, Aisle.BAKERY, Aisle.BREAKFAST, Aisle.DAIRY, Aisle.DRINKS, Aisle.FRUIT, Aisle.SNACKS}
)
# Meals that we know nothing of wear stock down. After this many days, nothing is sure: if it keeps, and if not.
_SURE_DAYS = 77
_SURE_FRESH_DAYS = 28
# Shares of a usual pack: how much less a shopper's own may hold, what "enough" means, and what a dinner may leave.
_SMALLER_PACK = 0.25
_ENOUGH = 0.35
_UNSEEN_REST = 0.5
_ONE_PIECE = Amount(1, BaseUnit.COUNT)


@dataclass(frozen=True, slots=True)
class Leftover:
    """Stock that a dinner can use. With no amount, there is enough for a recipe."""

    amount: Amount | None
    reason: str
    # The share of it that is surely there.
    sure: float = 1


def at_home(inputs: StockInputs, on: date, wanted: Container[str] | None = None) -> Mapping[str, Leftover]:
    """Return the leftovers by key that are available from a day on, less what later dinners use."""
    inputs = inputs.as_for_recipes
    vocabulary = inputs.vocabulary
    families = {key: family_of(key, vocabulary) for key in (*inputs.bought, *inputs.used)}
    kinds = defaultdict(list)
    for key, family in families.items():
        kinds[family].append(key)
    found = {}
    # Basmati will do where a recipe asks for rice, and may have gone into any recipe that did.
    for key in dict.fromkeys([*inputs.bought, *(families[key] for key in inputs.bought), *inputs.stock_reports]):
        if wanted is not None and key not in wanted:
            continue
        sources = [kind for kind in kinds.get(key, [key]) if kind == key or _is_allowed(kind, inputs)]
        users = kinds.get(key) or [key, family_of(key, vocabulary)]
        purchases = sorted((each for kind in sources for each in _still_good(kind, inputs, on)), key=attrgetter("date"))
        uses = [use for kind in dict.fromkeys(users) for use in inputs.used.get(kind, ())]
        as_bought = _leftover_of(key, purchases, uses, inputs, on) if purchases else None
        estimates = (_as_reported(key, uses, inputs, on), _with_unseen_rest(as_bought, key, purchases, inputs, on))
        if leftover := max(filter(None, estimates), key=_surely, default=None):
            found[key] = leftover
    return found


def in_cupboard(key: str, inputs: StockInputs, on: date) -> Leftover | None:
    """Return the guess at a food with no leftover on record: that a kitchen has it, unless it is known to be gone."""
    inputs = inputs.as_for_recipes
    food, language = inputs.vocabulary.get(key), inputs.language
    packaging, bought = inputs.vocabulary.packaging(food), inputs.bought.get(key, ())
    report = inputs.stock_reports.get(key)
    if _still_good(key, inputs, on) or (
        report and report.level is not StockLevel.ENOUGH and inputs.still_stands(key, report)
    ):
        return None
    # What the dinners since have taken of it is no longer on record.
    if (
        bought
        and _keeps(food) >= LONG_LIFE_DAYS
        and (on - bought[-1].date).days <= (packaging.opened_days or _keeps(food))
    ):
        return Leftover(None, bought_ago(bought[-1], inputs), 0)
    return Leftover(None, say(language, "restock.in_most_kitchens"), 0) if packaging.in_cupboard else None


def _with_unseen_rest(
    known: Leftover | None, key: str, purchases: Sequence[Purchase], inputs: StockInputs, on: date
) -> Leftover | None:
    """Return a leftover with what a recent dinner may have left of a pack that we never saw: a net of onions."""
    food = inputs.vocabulary.get(key)
    packaging = inputs.vocabulary.packaging(food)
    pack = food and (packaging.pack(food) or food.usual_pack)
    # A tin and a single piece hold no surprise.
    if not (food and pack) or packaging.container == "can" or pack == _ONE_PIECE:
        return known
    used = max((use.date for use in inputs.used.get(key, ()) if use.date < on), default=date.max)
    lasts = min((packaging.container and packaging.opened_days) or inf, food.keeps_days)
    # Nobody can see what a dinner that is yet to come will leave.
    if used >= inputs.today or (on - used).days + _DAYS_TO_DINNER > lasts or not _is_unseen(key, purchases, inputs):
        return known
    rest = pack.times(_UNSEEN_REST)
    if not (known and known.amount):
        return Leftover(rest, say(inputs.language, "restock.used", count=(inputs.today - used).days), 0)
    most = total([known.amount, convert(rest, known.amount.unit, food)], food) or known.amount
    return Leftover(most, known.reason, known.sure * known.amount.quantity / most.quantity)


def _is_unseen(key: str, purchases: Sequence[Purchase], inputs: StockInputs) -> bool:
    """Return whether the latest that we know of a food is a tick or a look in the cupboard, which tell no size."""
    report = inputs.stock_reports.get(key)
    if report and not (purchases and purchases[-1].date > report.date):
        return report.level is StockLevel.ENOUGH
    return bool(purchases) and is_from_list(purchases[-1]) and not purchases[-1].pending


def _surely(leftover: Leftover) -> tuple[float, float]:
    quantity = leftover.amount.quantity if leftover.amount else inf
    return (quantity * leftover.sure if leftover.sure else 0), quantity


def _sure_share(food: Food | None, age: int) -> float:
    return max(1 - max(age, 0) / (_SURE_DAYS if _keeps(food) >= LONG_LIFE_DAYS else _SURE_FRESH_DAYS), 0)


def _as_reported(key: str, uses: Sequence[Use], inputs: StockInputs, on: date) -> Leftover | None:
    """Return what a report of "enough" leaves: all that its own week takes and, of what keeps, part of a pack more."""
    report, food = inputs.stock_reports.get(key), inputs.vocabulary.get(key)
    if report is None or report.level is not StockLevel.ENOUGH:
        return None
    age, reason = (on - report.date).days, say(inputs.language, "restock.said_enough")
    packaging, later = inputs.vocabulary.packaging(food), [use for use in uses if use.date >= report.date]
    is_recent = age <= min(max(_keeps(food), _UNKNOWN_KEEPS_DAYS), _ENOUGH_DAYS)
    if is_recent and not report.is_answer and not any(use.date < on for use in later):
        return Leftover(None, reason)
    pack = packaging.pack(food) if food else None
    if pack is None or min(_keeps(food), packaging.opened_days or inf) < max(age, LONG_LIFE_DAYS):
        return None
    used = sum(taken_by(use, pack, food, packaging) for use in later)
    at_least, at_most = pack.quantity * _ENOUGH - used, max(pack.quantity - used, pack.quantity / 2)
    sure = max(at_least, 0) / at_most * _sure_share(food, age)
    return Leftover(Amount(at_most, pack.unit), say(inputs.language, "restock.said_enough_earlier"), sure)


def left_today(key: str, inputs: StockInputs, *, unseen_meals: bool = True) -> Amount | None:
    """Return how much of an item is at home now, where that can be told."""
    today = inputs.today
    purchases = _still_good(key, inputs, today, margin=0)
    if not purchases:
        return None
    uses = [use for use in inputs.used.get(key, ()) if use.date <= today]
    lots = _uneaten_lots(purchases, inputs, today, margin=0) if unseen_meals else [(each, 1.0) for each in purchases]
    food = inputs.vocabulary.get(key)
    return balance(lots, uses, food, inputs.vocabulary.packaging(food), today)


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
    # The dinners that used older groceries are no longer on record, so those groceries would seem unused.
    forgotten = inputs.today - DINNERS_REMEMBERED + LATE_TICK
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
    food, language, latest = inputs.vocabulary.get(key), inputs.language, purchases[-1]
    packaging, lots = (
        inputs.vocabulary.packaging(food),
        _uneaten_lots(purchases, inputs, on, margin=2 * _DAYS_TO_DINNER),
    )
    left = balance(lots, uses, food, packaging, on + timedelta(days=_DAYS_TO_DINNER))
    if left is None or left.quantity <= 0:
        return None
    sure = _sure_share(food, (inputs.today - latest.date).days - _UNKNOWN_KEEPS_DAYS)
    if food and is_from_list(latest) and packaging.container != "can" and (pack := packaging.pack(food)):
        sure *= max(1 - _SMALLER_PACK * (convert(pack, left.unit, food) or left).quantity / left.quantity, 0)
    about = format_amount(Amount(float(f"{left.quantity:.2g}"), left.unit), language, metric=inputs.metric)
    if latest.pending or latest.date > inputs.today:
        return Leftover(left, say(language, "restock.left_coming", amount=about), sure)
    return Leftover(left, say(language, "restock.left", amount=about, bought=bought_ago(latest, inputs)), sure)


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
