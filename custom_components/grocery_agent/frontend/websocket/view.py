"""All that the cards show at a glance. www/kit/types.d.ts describes its shape."""

from collections.abc import Iterable

from homeassistant.core import callback

from ...core.action import Response
from ...core.runtime import GroceryData
from ...core.snapshot import Snapshot
from ...errors import GroceryError
from ...food.need import Need
from ...locale.formats import money
from ...locale.phrases import say
from ...plans.actions.schemas import dinner_response, plan_response
from ...plans.cupboard import unanswered
from ...plans.dates import last_day, next_start
from ...plans.plan import Plan
from ...products.catalogue import Catalogue
from ...recipes.recipe import Dinner
from ...rules.suggestions import async_suggestions
from ...stock.item import Verdict
from .dishes import dish


@callback
def async_view(runtime: GroceryData) -> Response:
    """Describe the household's last snapshot."""
    snapshot = runtime.coordinator.snapshot
    week, plan, files = snapshot.week, snapshot.plan, snapshot.files
    start = next_start(snapshot.state.plans, files.rules, snapshot.today)
    return {
        "today": snapshot.today,
        "week": week
        and {"start": week.start, "end": week.last_dinner_day, "dinners": _dinners(snapshot.dinners, snapshot)},
        "tonight": snapshot.tonight and _dinner(snapshot.tonight, snapshot),
        "unrated": _dinners(snapshot.unrated, snapshot),
        "ballot": _ballot(snapshot),
        "plan": plan and _plan(plan, snapshot),
        "earlier": [_plan(each, snapshot) for each in _earlier(snapshot)],
        "upcoming": {"start": start, "end": last_day(start, None, files.rules, snapshot.state.plans)},
        "low": {
            "questions": _questions(item.need for item in snapshot.stock if item.verdict is not Verdict.SKIP),
            "has_history": bool(files.ledger.purchases),
        },
        "suggestions": [
            {"id": each.id, "sentence": each.sentence, "reason": each.reason}
            for each in async_suggestions(runtime.coordinator)
        ],
        "servings": files.rules.servings,
        "has_model": runtime.model is not None,
        "rules_error": files.rules_error and _fault(files.rules_error),
        "shops": [{"id": shop.cart.id, "name": shop.cart.name} for shop in snapshot.shops if not shop.cart.is_gone],
    }


def _dinner(dinner: Dinner, snapshot: Snapshot) -> Response:
    return dish(dinner.recipe, dinner.title, snapshot) | dinner_response(dinner, snapshot)


def _dinners(dinners: Iterable[Dinner], snapshot: Snapshot) -> list[Response]:
    return [_dinner(dinner, snapshot) for dinner in dinners]


def _ballot(snapshot: Snapshot) -> Response | None:
    if (ballot := snapshot.state.ballot) is None:
        return None
    start, end = snapshot.ballot_days(ballot)
    proposed = {dinner.recipe: dinner.date for plan in snapshot.state.proposals for dinner in plan.dinners}
    return {
        "start": start,
        "end": end,
        "wanted": max(snapshot.files.rules.dinners, len(ballot.slots)),
        "candidates": [
            dish(each.recipe, each.title, snapshot)
            | {"reason": each.reason, "picked": each.recipe in ballot.picks, "proposed": proposed.get(each.recipe)}
            for each in ballot.candidates
        ],
    }


def _earlier(snapshot: Snapshot) -> list[Plan]:
    """Return the plans that run before the newest, each as proposed if a change to it is waiting."""
    by_id = {plan.id: plan for plan in snapshot.live_plans if plan.last_dinner_day >= snapshot.today}
    return sorted(by_id.values(), key=lambda plan: plan.start)[:-1]


def _plan(plan: Plan, snapshot: Snapshot) -> Response:
    response, files = plan_response(plan, snapshot), snapshot.files
    cart = next((shop.cart for shop in snapshot.shops if shop.cart.id == plan.shop), None)
    return response | {
        "shop": cart.name if cart else plan.shop,
        "has_products": isinstance(cart, Catalogue),
        "dinners": _dinners(plan.dinners, snapshot),
        "items": [
            shown | {"key": item.need.key, "aisle": say(files.language, f"aisles.{shown['aisle']}")}
            for item, shown in zip(plan.items, response["items"], strict=True)
        ],
        "check": _questions(unanswered(plan, snapshot.state)),
        "ask": _questions(plan.ask),
        "dropped": _questions(plan.dropped),
        "budget": money(files.rules.budget_cents) if response["currency"] == snapshot.currency else None,
    }


def _questions(needs: Iterable[Need]) -> list[Response]:
    return [{"key": need.key, "name": need.name, "reason": need.reason} for need in needs]


def _fault(error: GroceryError) -> Response:
    return {f"translation_{part}": getattr(error, f"translation_{part}") for part in ("domain", "key", "placeholders")}
