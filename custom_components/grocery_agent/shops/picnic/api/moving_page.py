"""Read a page that Picnic has had at several addresses, from whichever still answers."""

from collections.abc import Callable, Mapping
from datetime import timedelta
import logging
from time import monotonic
from typing import Any, Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ....const import DOMAIN
from ....errors import ShopError, ShopUnavailableError
from .client import PicnicClient, RefusedError
from .routes import Route

_LOGGER = logging.getLogger(__name__)

# Longer than a fill, so that it does not ask again for each item.
LOOK_AGAIN_AFTER: Final = timedelta(minutes=5)


class MovingPage:
    """Remembers which route answers, and keeps a repair up for as long as none does."""

    def __init__(
        self,
        hass: HomeAssistant,
        client: PicnicClient,
        routes: Mapping[Route, Mapping[str, str]],
        key: str,
        severity: ir.IssueSeverity,
    ) -> None:
        """Take the routes in order, each with its fixed parameters. The key names the error and the repair."""
        self._hass = hass
        self._client = client
        self._routes = dict(routes)
        self._key = key
        self._severity = severity
        self._gone_at: float | None = None

    async def async_read[T](self, read: Callable[[Any], T], **query: str) -> T:
        """Return what a parser makes of the page."""
        if self._gone_at is not None and monotonic() - self._gone_at < LOOK_AGAIN_AFTER.total_seconds():
            raise ShopError(self._key)
        for is_fallback, (route, fixed) in enumerate(self._routes.items()):
            try:
                result = await self._client.async_read(route, read, query={**query, **fixed})
            except ShopUnavailableError:
                raise
            except ShopError as err:
                # Once the usual page is gone, another that fails in any way is no use either.
                if not (is_fallback or (isinstance(err, RefusedError) and err.is_gone)):
                    raise
            else:
                self._routes = {route: fixed} | self._routes
                self.async_clear()
                return result
        self._async_report()
        # Not a ShopUnavailableError: products that are remembered can still go into the cart.
        raise ShopError(self._key)

    @callback
    def async_clear(self) -> None:
        """Take the repair down."""
        self._gone_at = None
        ir.async_delete_issue(self._hass, DOMAIN, self._key)

    @callback
    def _async_report(self) -> None:
        if self._gone_at is None:
            _LOGGER.warning("Picnic answers at none of %s", ", ".join(route.path for route in self._routes))
        self._gone_at = monotonic()
        ir.async_create_issue(
            self._hass, DOMAIN, self._key, is_fixable=False, severity=self._severity, translation_key=self._key
        )
