"""Connect a Picnic account to the household."""

from homeassistant.config_entries import ConfigSubentry

from ...cart.packs.sync import ProductSync
from ...const import Subentry
from ...coordinator import GroceryCoordinator
from ...models.model import Model
from ..shop_type import ShopType
from .api.login import saved_login
from .flow import PicnicFlow
from .shop import PicnicShop


async def _async_connect(
    coordinator: GroceryCoordinator, subentry: ConfigSubentry, _model: Model | None
) -> ProductSync:
    """Return Picnic's cart. Nothing is asked of Picnic until Home Assistant has started."""
    entry, data = coordinator.entry, subentry.data
    login = saved_login(coordinator.hass, data)
    await login.async_open()
    entry.async_on_unload(
        lambda: login.async_close(for_good=all(each.data != data for each in entry.subentries.values()))
    )
    shop = PicnicShop(coordinator.hass, login)
    entry.async_on_unload(shop.async_close)
    return ProductSync(coordinator, shop)


SHOP = ShopType(Subentry.PICNIC, PicnicFlow, _async_connect)
