"""Open a site's pages, wait for them and press what is allowed, stopping at whatever needs a person."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
import re
from typing import Any, Final

from yarl import URL

from ....errors import ShopError, ShopUnavailableError
from ..site import line_beginning
from .guard import Press, Target, may_press
from .reading import View
from .tab import Tab

_FIRST_PAUSE: Final = 0.015
_LONGEST_PAUSE: Final = 0.25
_LOADS: Final = 2
_OVERLAYS: Final = 3
_COUNT: Final = re.compile(r"[1-9]")
_REFUSING: Final = (401, 403, 429)
_CHALLENGES: Final = (
    "just a moment",
    "access denied",
    "attention required",
    "checking your browser",
    "verify you are human",
    "verify that you are human",
    "are you a robot",
)


class NeedsPersonError(ShopUnavailableError):
    """The site shows something that only the household can deal with."""


class Visit:
    """One stay on a site, in a tab of its own."""

    def __init__(self, tab: Tab) -> None:
        """Use an open tab."""
        self.tab = tab
        self.site = tab.site
        self._last_view: View | None = None

    def stop(self, key: str, **placeholders: object) -> NeedsPersonError:
        """Return the error that hands the site over to the household."""
        return NeedsPersonError(key, shop=self.site.name, **placeholders)

    async def async_load(self, url: URL, is_ready: Callable[[View], object]) -> View:
        """Load a page and return it once it is ready, or as it is after a second try."""
        view = None
        for _ in range(_LOADS):
            if await self.tab.async_go(url):
                view = await self.async_wait(is_ready, self.site.seconds["page"])
                if view and is_ready(view):
                    return view
            elif self.tab.kept_from:
                raise self.stop("site_unknown_page")
        if view is None or self.tab.status >= 500:
            raise ShopUnavailableError("site_silent", shop=self.site.name)
        return view

    async def async_wait(
        self, is_done: Callable[[View], object], seconds: float, names: Sequence[str] = ()
    ) -> View | None:
        """Read the page until it is done and has had its answers, or until the time is up."""
        loop, traffic = asyncio.get_running_loop(), self.tab.traffic
        deadline, pause = loop.time() + seconds, _FIRST_PAUSE
        while True:
            busy = traffic.is_busy
            view = await self.async_read(names)
            if view and is_done(view):
                if not (busy or traffic.is_busy):
                    return view
                deadline = min(deadline, loop.time() + self.site.seconds["press"])
            if loop.time() >= deadline:
                traffic.stop_waiting()
                return view
            await asyncio.sleep(pause)
            pause = min(pause * 1.3, _LONGEST_PAUSE)

    async def async_settle(self, looks_empty: Callable[[View], object]) -> View | None:
        """Read a cart that looks empty until it no longer does, or is surely so. Stops if it never loads."""
        loop, traffic, seconds = asyncio.get_running_loop(), self.tab.traffic, self.site.seconds
        quiet_since = loop.time()
        deadline = quiet_since + seconds["page"] + seconds["settle"]
        while True:
            view = await self.async_read()
            if view and not looks_empty(view):
                return view
            # The button may count products that the drawer does not show yet.
            is_loading = view is None or traffic.lacks_cart or _COUNT.search(view.cart_text)
            if is_loading or not traffic.is_quiet:
                quiet_since = loop.time()
            if is_loading and loop.time() >= deadline:
                raise self.stop("site_cart_unread")
            # At the deadline, the other calls are ones that the page keeps open.
            if not is_loading and loop.time() >= min(quiet_since + seconds["settle"], deadline):
                return view
            await asyncio.sleep(min(seconds["settle"], _LONGEST_PAUSE))

    async def async_evidence(self) -> dict[str, Any]:
        """Describe the page for a bug report, with none of its words."""
        tab = self.tab
        evidence = {"status": tab.status, "headless": tab.is_headless, "calls": tab.traffic.recent()}
        if view := self._last_view:
            evidence["read"] = {
                "cards": len(view.cards),
                "rows": view.drawer and len(view.drawer.rows),
                "bill_lines": view.drawer and len(view.drawer.bill),
                "cart_button": view.cart is not None,
                "cart_disabled": view.cart_disabled,
                "words": [topic for topic in self.site.words if self.site.says(topic, view.lines)],
            }
        # The page may be what stopped answering.
        with suppress(ShopError, TimeoutError):
            async with asyncio.timeout(self.site.seconds["press"]):
                evidence["markup"] = await tab.async_call("markup", self.site.selectors)
        return evidence

    async def async_read(self, names: Sequence[str] = ()) -> View | None:
        """Return the page, or None while it is still coming in. `names` are products seen on a picture of it."""
        parts = {"selectors": self.site.selectors, "words": self.site.words}
        if not (page := await self.tab.async_call("read", parts, [name.lower() for name in names])):
            return None
        view = self._last_view = View.of(page)
        if view.loading or not self.site.owns(view.url):
            return None
        if self.tab.status == HTTPStatus.FORBIDDEN and self.tab.is_headless:
            raise self.stop("site_refuses_headless")
        if self.tab.status in _REFUSING or line_beginning(_CHALLENGES, view.lines):
            raise self.stop("site_challenge")
        if view.asks_login:
            raise self.stop("site_wants_login")
        return view

    def needs_address(self, view: View) -> bool:
        """Return whether a page asks where to deliver. One that is still filling itself in may do so in passing."""
        return view.asks_address or bool(self.site.says("address", view.lines))

    async def async_press(self, press: Press, element: int, point: tuple[float, float] | None = None) -> bool:
        """Press an element, or a point within it, and return whether the click reached it.

        This is the only place that clicks.
        """
        loop = asyncio.get_running_loop()
        deadline = loop.time() + self.site.seconds["press"]
        while aimed := await self.tab.async_call("aim", element, point, self.site.selectors["never"]):
            if "scroll" in aimed:
                if loop.time() >= deadline:
                    break
                await self.tab.async_scroll(*aimed["scroll"])
                await asyncio.sleep(_LONGEST_PAUSE)
                continue
            if not aimed.pop("covered", False):
                target = Target(**aimed)
                if not may_press(press, target):
                    raise ShopError("click_refused", shop=self.site.name, text=(target.text or target.hint)[:60])
                self.tab.failures.log_request(f"press {press}")
                await self.tab.async_click(target.x, target.y)
                # A click that loads another page takes the answer along.
                return await self.tab.async_call("landed") is not False
            if press is Press.CLOSE:
                break
            if loop.time() >= deadline:
                raise self.stop("site_unknown_page")
            # What has no close button may be a message that goes away by itself.
            if aimed["close"] is None or not await self.async_press(Press.CLOSE, aimed["close"]):
                await asyncio.sleep(_LONGEST_PAUSE)
        return False

    async def async_uncover(self, view: View) -> None:
        """Close what lies over the page."""
        shown: View | None = view
        for _ in range(_OVERLAYS):
            if shown and shown.close is not None and await self.async_press(Press.CLOSE, shown.close):
                shown = await self.async_wait(lambda view: view.close is None, self.site.seconds["press"])
