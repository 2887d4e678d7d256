"""Connect a Picnic account to the household."""

from homeassistant.config_entries import ConfigSubentry

from ...cart.deliveries.sync import DeliverySync
from ...cart.packs.sync import ProductSync
from ...coordinator import Household
from ...recipes.remote.sync import OutsideRecipes
from .api.login import saved_login
from .shop import PicnicShop


async def async_set_up_picnic(household: Household, subentry: ConfigSubentry) -> None:
    """Add Picnic's cart, deliveries and recipes. Nothing is asked of Picnic until Home Assistant has started."""
    entry, data = household.entry, subentry.data
    login = saved_login(household.hass, data)
    await login.async_open()
    entry.async_on_unload(
        lambda: login.async_close(for_good=all(each.data != data for each in entry.subentries.values()))
    )
    shop = PicnicShop(household.hass, login)
    filler = household.shops[shop.id] = await ProductSync.async_create(household, shop)
    DeliverySync(household, filler).async_start()
    await OutsideRecipes(household, shop.id, shop.async_recipes).async_start()
