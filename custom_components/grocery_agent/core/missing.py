"""Repairs for a cart or a planned recipe that was deleted. The household goes on without it meanwhile."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .problems import as_text, async_set_issue
from .snapshot import Snapshot


@callback
def async_report_missing(hass: HomeAssistant, snapshot: Snapshot, chosen_shop: str) -> None:
    """Raise or clear both repairs."""
    shop = {"shop": as_text(chosen_shop)} if chosen_shop != snapshot.default_shop else None
    async_set_issue(hass, "cart_gone", ir.IssueSeverity.WARNING, shop)
    dinners = [
        f"- {as_text(f'{dinner.date}: {dinner.title}')}"
        for plan in snapshot.state.plans
        for dinner in plan.dinners
        if dinner.date >= snapshot.today and dinner.recipe not in snapshot.files.recipes
    ]
    async_set_issue(hass, "recipe_gone", ir.IssueSeverity.WARNING, {"dinners": "\n".join(dinners)} if dinners else None)
