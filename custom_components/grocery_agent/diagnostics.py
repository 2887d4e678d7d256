"""Diagnostics: counts, settings and failures, and nothing that names an account, an address or a purchase."""

from collections import Counter
from typing import Any

from homeassistant.core import HomeAssistant

from .core.runtime import GroceryConfigEntry


async def async_get_config_entry_diagnostics(hass: HomeAssistant, entry: GroceryConfigEntry) -> dict[str, Any]:
    """Describe the household."""
    runtime = entry.runtime_data
    state, files = runtime.coordinator.state, runtime.coordinator.files
    rules = files.rules
    return {
        "language": files.language,
        "carts": sorted(type(shop.cart).__name__ for shop in runtime.carts.values()),
        "failures": [
            {"shop": shop.cart.failures.shop, **failure}
            for shop in runtime.carts.values()
            for failure in shop.cart.failures.as_diagnostics()
        ],
        "subentries": sorted(subentry.subentry_type for subentry in entry.subentries.values()),
        "rules": {
            "readable": files.rules_error is None,
            **{
                name: getattr(rules, name)
                for name in ("servings", "days", "dinners", "new_recipes", "no_repeat_weeks", "diet", "week_starts")
            },
        },
        "recipes": len(files.recipes),
        "dinner_recipes": sum(recipe.dinner for recipe in files.recipes.values()),
        "problems": len(files.problems),
        "purchases": len(files.ledger.purchases),
        "ratings": len(state.ratings),
        "plans": [
            {
                "status": plan.status,
                "revision": plan.revision,
                "start": plan.start.isoformat(),
                "end": plan.end.isoformat(),
                "dinners": len(plan.dinners),
                "items": Counter(item.status.value for item in plan.items),
            }
            for plan in (*state.plans, *state.proposals)
        ],
        "sent": Counter(entry.status.value for entry in state.journal),
        "recovering": state.recovering,
    }
