"""Recording that there is enough of some foods."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from ..core.state import State
from ..history.purchase import StockLevel, StockReport


def with_enough(state: State, keys: Iterable[str], today: date) -> State:
    """Return the state with foods reported as enough, which is what a look in the cupboard comes to."""
    reports = {
        key: StockReport(food=key, name=key, level=StockLevel.ENOUGH, date=today, is_answer=True) for key in keys
    }
    return replace(state, stock_reports={**state.stock_reports, **reports})


def without_enough(state: State, keys: Iterable[str], since: date) -> State:
    """Return the state without such reports that were made since a day."""
    taken_back = {
        key
        for key in keys
        if (one := state.stock_reports.get(key)) and one.level is StockLevel.ENOUGH and one.date >= since
    }
    return replace(state, stock_reports={key: one for key, one in state.stock_reports.items() if key not in taken_back})
