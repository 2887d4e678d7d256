"""Run Home Assistant without the parts that call out to the internet or the local network."""

from importlib import import_module
import os
import sys

from aiohttp import ThreadedResolver
from homeassistant import bootstrap
from homeassistant.__main__ import main
from homeassistant.helpers import aiohttp_client

KEPT = {"brands", "frontend", "labs", "logger", "network", "person"}


class _PlainResolver(ThreadedResolver):
    """Resolves names without starting mDNS."""

    async def real_close(self) -> None:
        """Close, under the name that Home Assistant calls."""
        await self.close()


if __name__ == "__main__":
    bootstrap.DEFAULT_INTEGRATIONS &= KEPT
    bootstrap.DEFAULT_INTEGRATIONS_RECOVERY_MODE -= {"cloud"}
    aiohttp_client._async_make_resolver = lambda _hass: _PlainResolver()  # noqa: SLF001
    if picnic := os.environ.get("DEMO_PICNIC_URL"):
        import_module("custom_components.grocery_agent.shops.picnic.api.routes").STOREFRONT = picnic
    sys.exit(main())
