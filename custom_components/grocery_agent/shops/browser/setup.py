"""Connect a browser shop to the household."""

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_ID, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers import issue_registry as ir

from ...const import DOMAIN, Subentry
from ...coordinator import GroceryCoordinator
from ...errors import ShopUnavailableError, explain
from ...models.model import Model
from ..shop_type import ShopType
from .driver.devtools import browser_url
from .driver.visit import NeedsPersonError
from .flow import BrowserShopFlow
from .shop import BrowserShop
from .site import Site, load_site
from .sync import BrowserSync


async def _async_connect(coordinator: GroceryCoordinator, subentry: ConfigSubentry, model: Model | None) -> BrowserSync:
    """Return the shop's cart. The browser need not be running."""
    hass, shop_id = coordinator.hass, subentry.data[CONF_ID]
    issue_id = f"browser_shop_{shop_id}"

    async def async_site() -> Site:
        return await hass.async_add_executor_job(load_site, shop_id, coordinator.reader.folder, coordinator.language)

    @callback
    def async_report(error: ShopUnavailableError | None) -> None:
        if (stopped := explain(hass, error) if error else None) == sync.progress.stopped:
            return
        sync.progress.stopped = stopped
        sync.progress.async_announce()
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
    shop = BrowserShop(hass, shop_id, address, site=async_site, model=model)
    shop.on_outcome = async_report
    sync = BrowserSync(coordinator, shop)
    coordinator.entry.async_on_unload(shop.async_leave)
    coordinator.entry.async_on_unload(lambda: ir.async_delete_issue(hass, DOMAIN, issue_id))
    return sync


SHOP = ShopType(Subentry.BROWSER_SHOP, BrowserShopFlow, _async_connect)
