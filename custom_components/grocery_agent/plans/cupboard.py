"""The foods to look for in the cupboard: which are still unanswered, their one line on a list, and the answers."""

from collections.abc import Sequence
from datetime import date

from ..core.state import State
from ..food.need import CHECK, Need, Purpose
from ..history.purchase import StockLevel
from ..locale import Language
from ..locale.phrases import say
from .plan import Plan


def unanswered(plan: Plan, state: State) -> list[Need]:
    """Return the foods under a plan's `check` of which nobody has said since that there is enough."""

    def is_answered(key: str) -> bool:
        report, (_, asked) = state.stock_reports.get(key), plan.stock.doubts.get(key, (0, date.max))
        return report is not None and report.level is StockLevel.ENOUGH and report.date >= asked

    return [need for need in plan.check if not is_answered(need.key)]


def check_line(needs: Sequence[Need], language: Language) -> Need:
    """Return the one line of a list that names foods to look for."""
    return Need(
        key=CHECK,
        food=None,
        name=say(language, "needs.check"),
        amount=None,
        reason="",
        purpose=Purpose.DINNER,
        recipes=tuple(dict.fromkeys(recipe for need in needs for recipe in need.recipes)),
        written=", ".join(need.name for need in needs),
        note=", ".join(need.key for need in needs),
    )
