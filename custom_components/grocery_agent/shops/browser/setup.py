"""Connect a browser shop to the household."""

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_ID, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir

from ...const import DOMAIN
from ...coordinator import Household
from ...errors import ShopUnavailableError, explain
from .driver.devtools import browser_url
from .driver.visit import NeedsPersonError
from .shop import BrowserShop
from .site import Site, load_site
from .sync import BrowserSync


async def async_set_up_browser_shop(household: Household, subentry: ConfigSubentry) -> None:
    """Add the shop's cart. The browser need not be running."""
    hass, shop_id = household.hass, subentry.data[CONF_ID]
    issue_id = f"browser_shop_{shop_id}"

    async def async_site() -> Site:
        return await hass.async_add_executor_job(load_site, shop_id, household.reader.folder, household.language)

    @callback
    def async_report(error: ShopUnavailableError | None) -> None:
        if (stopped := explain(hass, error) if error else None) == filler.progress.stopped:
            return
        filler.progress.stopped = stopped
        filler.progress.async_announce()
        if isinstance(error, NeedsPersonError):
            ir.async_create_issue(
                hass,
                DOMAIN,
                issue_id,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key="browser_shop_stopped",
                translation_placeholders={"shop": shop.name, "cause": explain(hass, error)},
            )
        else:
            ir.async_delete_issue(hass, DOMAIN, issue_id)

    address = browser_url(subentry.data[CONF_URL])
    shop = BrowserShop(hass, shop_id, address, site=async_site, model=lambda: household.model)
    shop.on_outcome = async_report
    filler = household.shops[shop_id] = await BrowserSync.async_create(household, shop)
    await filler.async_load()
    household.entry.async_on_unload(shop.async_leave)
    household.entry.async_on_unload(lambda: ir.async_delete_issue(hass, DOMAIN, issue_id))
