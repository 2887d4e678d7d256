"""The actions as Home Assistant services."""

from functools import partial

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, callback
from homeassistant.helpers import service

from .cart import actions as cart
from .changes import actions as changes
from .const import DOMAIN
from .core.action import Action
from .history.orders import actions as orders
from .history.photos import actions as photos
from .plans.actions import ratings, schemas as plans
from .recipes import actions as recipes
from .recipes.editing import actions as editing
from .recipes.imports import actions as imports
from .rules import actions as rules
from .shops import actions as shops
from .stock import actions as stock

ACTIONS = tuple(
    action
    for module in (plans, ratings, cart, recipes, editing, imports, stock, orders, rules, photos, shops, changes)
    for action in module.ACTIONS
)


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    for action in ACTIONS:
        hass.services.async_register(DOMAIN, action.name, partial(_async_run, action), action.schema, action.response)


async def _async_run(action: Action, call: ServiceCall) -> ServiceResponse:
    entry = service.async_get_config_entry(call.hass, DOMAIN, None)
    return await action.async_run(entry.runtime_data, call.data, call.context)
