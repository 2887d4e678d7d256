"""The first and last day of a plan, and its number of dinners."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from ..const import DAY
from ..rules.rules import Rules
from .plan import Plan

WEEK = timedelta(days=7)
# With this many days left, plan_week revises a plan and does not start the next.
FRESH_DAYS = 5
# How far ahead `week_starts` may be for a household without a plan to wait for it.
WAIT_DAYS = 3


def days_between(first: date, last: date) -> list[date]:
    """Return the days from first to last, both included."""
    return [first + DAY * offset for offset in range((last - first).days + 1)]


def is_fresh(plan: Plan, today: date) -> bool:
    """Return whether plan_week should revise this plan instead of starting the next."""
    return plan.start >= today or (plan.end - today).days + 1 >= FRESH_DAYS


def next_start(confirmed: Iterable[Plan], rules: Rules, today: date) -> date:
    """Return the first day of the next plan."""
    live = sorted((plan for plan in confirmed if plan.end >= today), key=lambda plan: plan.start)
    start = today
    wait = _days_until(rules.week_starts, today)
    if wait <= WAIT_DAYS and not any(plan.covers(today) for plan in live):
        start += DAY * wait
    for plan in live:
        if plan.start <= start + DAY * WAIT_DAYS:
            start = max(start, plan.end + DAY)
    return start


def last_day(start: date, days: int | None, rules: Rules, others: Sequence[Plan]) -> date:
    """Return a plan's last day. Unless its length was asked for, it stops short of a later plan."""
    if days is not None:
        return start + DAY * (days - 1)
    end = start + DAY * (rules.days - 1)
    if rules.week_starts is not None:
        end = start + DAY * _days_until(rules.week_starts, start + DAY) + WEEK * (_whole_weeks(rules) - 1)
    return min([end, *(plan.start - DAY for plan in others if plan.start > start)])


def dinner_count(plan: Plan, rules: Rules) -> int:
    """Return how many dinners a plan should have: what was asked, or the usual share of its days at home."""
    count = plan.wishes.dinners
    if count is None:
        days_at_home = sum(not rules.is_away(day) for day in days_between(plan.first_start, plan.end))
        period = rules.days if rules.week_starts is None else 7 * _whole_weeks(rules)
        count = max(int(rules.dinners * days_at_home / period + 0.5), min(rules.dinners, days_at_home, 1))
    return max(count + plan.wishes.extra_dinners - len(plan.skipped), 0)


def _whole_weeks(rules: Rules) -> int:
    return max(round(rules.days / 7), 1)


def _days_until(weekday: int | None, day: date) -> int:
    return 0 if weekday is None else (weekday - day.weekday()) % 7
