"""A shop's website as a cart and a catalogue."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Final, override

from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers.event import async_call_later
from yarl import URL

from ...cart.shop import CartContents, ProductCart
from ...errors import ShopError, ShopUnavailableError
from ...models.model import Model
from ...products.offer import Offer
from .driver.counting import QuantityStepper
from .driver.devtools import CommandError
from .driver.pages import CartPage, Page, Results
from .driver.tab import Tab
from .driver.visit import Visit
from .site import SHOP_NAMES, Site

IDLE: Final = timedelta(seconds=20)


@dataclass
class _Stay:
    """What is known for as long as one tab is open."""

    visit: Visit
    # The page that the tab shows.
    page: Page | None = None
    # By product id, the search that found it, and its packs in the cart.
    found_on: dict[str, Results] = field(default_factory=dict)
    counts: dict[str, int] | None = None
    # By product id, the most that the shop turned out to allow.
    limits: dict[str, int] = field(default_factory=dict)


class BrowserShop(ProductCart):
    """Works in one tab, one call at a time. The tab is closed by async_leave, or once it is idle."""

    language = "en-IN"
    currency = "INR"

    def __init__(
        self,
        hass: HomeAssistant,
        shop_id: str,
        address: URL,
        *,
        site: Callable[[], Awaitable[Site]],
        model: Model | None,
    ) -> None:
        """Prepare a shop. The browser is not asked anything until there is work."""
        super().__init__()
        self.id, self.name = shop_id, SHOP_NAMES[shop_id]
        # The cart as last read, unless it was changed since.
        self.shown: CartContents | None = None
        # Hears how each call ended: with None, or with what stopped it.
        self.on_outcome: Callable[[ShopUnavailableError | None], None] = lambda _error: None
        self._hass = hass
        self._address = address
        self._site = site
        self._model = model
        self._lock = asyncio.Lock()
        self._stay: _Stay | None = None
        self._stopped_by: ShopUnavailableError | None = None
        self._last_picture: bytes | None = None
        self._cancel_idle: CALLBACK_TYPE = lambda: None

    @property
    def limits(self) -> dict[str, int]:
        """Return, by product id, the limits that presses have run into on this visit."""
        return dict(self._stay.limits) if self._stay else {}

    @override
    async def async_search(self, term: str) -> Sequence[Offer]:
        async with self._working("search") as stay:
            page = Results(stay.visit, term, self._model)
            stay.page = None
            view = await page.async_open()
            stay.page = page
            offers: dict[str, Offer] = {}
            for offer, _ in page.products(view):
                stay.found_on[offer.id] = page
                offers[offer.id] = min(offers.get(offer.id, offer), offer, key=_worth)
            return [_within(offer, stay.limits.get(offer.id)) for offer in offers.values()]

    @override
    async def async_contents(self) -> CartContents:
        async with self._working("read the cart") as stay:
            return await self._async_read_cart(stay)

    @override
    async def async_change(self, offer: Offer, packs: int) -> int:
        async with self._working("change a count") as stay:
            counts = stay.counts if stay.counts is not None else dict((await self._async_read_cart(stay)).counts)
            start = counts.get(offer.id, 0)
            # Until the product is read back, neither the page nor the counts can be relied on.
            shown, stay.page, stay.counts, self.shown = stay.page, None, None, None
            page = await self._async_page_to_add(stay, shown, offer) if packs > 0 else shown
            if packs <= 0 and not isinstance(page, CartPage):
                page = CartPage(stay.visit)
                await page.async_open()
            if page is None:
                stay.limits[offer.id] = start
                return start
            counted = await QuantityStepper(page, offer).async_count(start, max(start + packs, 0))
            stay.counts = counts | {offer.id: counted.count}
            if counted.at_limit:
                # The page is not kept, as its warning would be taken for the next product's.
                stay.limits[offer.id] = counted.count
            else:
                stay.page = page
            return counted.count

    async def async_share_link(self) -> str | None:
        """Return a link that opens the cart's products on a phone, at a shop that makes one."""
        async with self._working("share") as stay:
            if not stay.visit.site.urls["shared"]:
                return None
            shown, stay.page = stay.page, None
            page = CartPage(stay.visit)
            view = await stay.visit.async_read() if isinstance(shown, CartPage) else None
            return await page.async_share(view or await page.async_open())

    async def async_picture(self) -> bytes | None:
        """Return what the tab shows now, or showed last, as a JPEG."""
        if self._stay:
            with suppress(ShopError, CommandError, TimeoutError):
                async with asyncio.timeout(self._stay.visit.site.seconds["press"]):
                    self._last_picture = await self._stay.visit.tab.async_picture()
        return self._last_picture

    async def async_leave(self, _now: datetime | None = None) -> None:
        """Close the tab, once the call that is under way has ended."""
        async with self._lock:
            await self._async_close()

    @asynccontextmanager
    async def _working(self, request: str) -> AsyncIterator[_Stay]:
        earlier_stop = self._stopped_by
        async with self._lock:
            # Calls that were waiting do not knock again at a site that has just said no.
            if self._stopped_by and self._stopped_by is not earlier_stop:
                raise self._stopped_by
            self._cancel_idle()
            try:
                try:
                    yield await self._async_stay()
                except CommandError as err:
                    raise ShopUnavailableError("browser_lost") from err
            except ShopError as err:
                evidence = await self._stay.visit.async_evidence() if self._stay else {}
                self.failures.record(request, err, **evidence)
                if isinstance(err, ShopUnavailableError):
                    self._stopped_by = err
                    await self._async_close()
                    self.on_outcome(err)
                raise
            finally:
                if self._stay:
                    self._cancel_idle = async_call_later(self._hass, IDLE, self.async_leave)
            self.on_outcome(None)

    async def _async_stay(self) -> _Stay:
        if self._stay is None or not self._stay.visit.tab.is_open:
            await self._async_close()
            tab = await Tab.async_open(self._hass, self._address, await self._site(), self.failures)
            self._stay = _Stay(Visit(tab))
        return self._stay

    async def _async_close(self) -> None:
        self._cancel_idle()
        if stay := self._stay:
            await self.async_picture()
            self._stay = None
            await stay.visit.tab.async_close()

    async def _async_read_cart(self, stay: _Stay) -> CartContents:
        page, stay.page, stay.counts = CartPage(stay.visit), None, None
        cart = self.shown = page.contents(await page.async_open())
        stay.page, stay.counts = page, dict(cart.counts)
        return cart

    async def _async_page_to_add(self, stay: _Stay, shown: Page | None, offer: Offer) -> Page | None:
        """Open results that have a product, or return None if the shop no longer lists it."""
        for page in filter(None, (stay.found_on.get(offer.id), Results(stay.visit, offer.name, self._model))):
            view = await page.async_wait(page.is_shown) if page is shown else None
            if QuantityStepper(page, offer).tiles(view or await page.async_open()):
                return page
        return None


def _worth(offer: Offer) -> tuple[bool, int]:
    return not offer.available, offer.price_cents or 0


def _within(offer: Offer, limit: int | None) -> Offer:
    if limit is None:
        return offer
    return replace(offer, max_count=limit) if limit else replace(offer, available=False)
