"""Connect a Picnic account to the household."""

from homeassistant.config_entries import ConfigSubentry

from ..shops.picnic.login import saved_login
from ..shops.picnic.shop import PicnicShop
from .deliveries import DeliverySync
from .home import Household
from .outside import OutsideRecipes
from .product_fill import ProductFiller


async def async_set_up_picnic(household: Household, subentry: ConfigSubentry) -> None:
    """Add Picnic's cart, deliveries and recipes. Nothing is asked of Picnic until Home Assistant has started."""
    entry, data = household.entry, subentry.data
    login = saved_login(household.hass, data)
    await login.async_open()
    entry.async_on_unload(
        lambda: login.async_close(for_good=all(each.data != data for each in entry.subentries.values()))
    )
    shop = PicnicShop(household.hass, login)
    filler = household.shops[shop.id] = await ProductFiller.async_create(household, shop)
    DeliverySync(household, filler).async_start()
    await OutsideRecipes(household, shop.id, shop.async_recipes).async_start()
