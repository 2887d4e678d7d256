"""The baseline: a list that adds up the week's recipes, and knows only that salt, pepper, oil and water are there."""

from collections import defaultdict

from .amounts import Amount
from .homes import Life, Week
from .shopper import Line, Outcome, Shopper


def live_with_plain_sum(life: Life) -> list[Outcome]:
    """Return each week's outcome."""
    shopper, outcomes = Shopper(life), []
    for week in life.weeks:
        shopper.begin(week)
        lines = _lines(week, life.setting.people, shopper)
        outcomes.append(Outcome(lines, shopper.shop(lines, week.first_day)))
        shopper.cook(week)
    return outcomes


def _lines(week: Week, people: int, shopper: Shopper) -> list[Line]:
    totals: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for dinner in week.dinners:
        for line in dinner.recipe.ingredients:
            totals[line.food][line.unit] += (line.quantity or 0) * people / dinner.recipe.servings
    return [_line(food, units) for food, units in totals.items() if shopper.product(food)]


def _line(food: str, units: dict[str, float]) -> Line:
    amounts = [Amount(quantity, unit) for unit, quantity in units.items() if quantity]
    text = " + ".join(f"{amount.quantity:.4g} {amount.unit}" for amount in amounts)
    return Line(food, text, food, amounts or [Amount(1, "pack")])
