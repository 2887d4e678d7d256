"""Sets up the household's lists and shops."""

from importlib import import_module
from typing import Final

from homeassistant.const import Platform
from homeassistant.core import CoreState, callback, valid_entity_id
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.start import async_at_started

from ..cart.carts import Carts
from ..cart.deliveries.sync import DeliverySync
from ..cart.lists.sync import ListSync
from ..cart.shop import ListCart
from ..coordinator import GroceryCoordinator
from ..history.imports import Importer
from ..models.model import Model
from ..recipes.remote.sync import RemoteRecipes
from .shop_type import ShopType
from .todo.built_in import BuiltInList
from .todo.entity_list import TodoCart

# To add a shop, add its folder here.
SHOP_FOLDERS: Final = ("picnic", "browser")

SHOP_TYPES: Final[dict[str, ShopType]] = {
    shop.subentry_type: shop for shop in (import_module(f".{name}.setup", __package__).SHOP for name in SHOP_FOLDERS)
}


async def async_set_up_shops(coordinator: GroceryCoordinator, model: Model | None) -> tuple[Carts, list[Importer]]:
    """Return every cart, and what imports the deliveries of the shops that report them."""
    shops = [
        await shop_type.async_connect(coordinator, subentry, model)
        for subentry in coordinator.entry.subentries.values()
        if (shop_type := SHOP_TYPES.get(subentry.subentry_type))
    ]
    lists = [ListSync(coordinator, cart) for cart in _lists(coordinator)]
    carts = Carts(coordinator, [*lists, *shops])
    for sync in lists:
        await sync.async_load()
    _async_follow_chosen_list(coordinator)
    importers: list[Importer] = []
    for shop in shops:
        await shop.async_load()
        if history := shop.cart.history:
            deliveries = DeliverySync(coordinator, shop, history)
            deliveries.async_start()
            importers.append(deliveries.async_import_recent)
        if source := shop.cart.recipe_source:
            await RemoteRecipes(coordinator, shop.cart.id, source.async_recipes).async_start()
    return carts, importers


@callback
def _async_follow_chosen_list(coordinator: GroceryCoordinator) -> None:
    """Let the built-in list take over as soon as the chosen one is deleted, or turns out not to be there."""
    hass, entry = coordinator.hass, coordinator.entry

    @callback
    def async_check(_cause: object) -> None:
        if coordinator.default_shop != coordinator.snapshot.default_shop:
            entry.async_create_task(hass, coordinator.async_refresh_in_background(), "chosen list")

    if valid_entity_id(coordinator.chosen_shop):
        entry.async_on_unload(async_track_state_change_event(hass, coordinator.chosen_shop, async_check))
        if hass.state is not CoreState.running:
            entry.async_on_unload(async_at_started(hass, async_check))


def _lists(coordinator: GroceryCoordinator) -> list[ListCart]:
    """Return the built-in list, the chosen to-do list, and any earlier one that still holds something of ours."""
    state = coordinator.state
    in_use = {coordinator.chosen_shop, *(entry.shop for entry in state.journal)}
    in_use |= {plan.shop for plan in (*state.plans, *state.proposals)}
    entities = sorted(shop for shop in in_use if shop.startswith(f"{Platform.TODO}."))
    return [BuiltInList(coordinator), *(TodoCart(coordinator.hass, entity_id) for entity_id in entities)]
