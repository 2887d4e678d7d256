"""The two pages that the agent works on: a search's results, and the cart."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, override

from ....cart.shop import CartContents
from ....errors import ModelError, ShopError, ShopUnavailableError
from ....models.model import Model, ModelUnavailableError
from ....products.offer import Offer
from .guard import Press
from .reading import Tile, View, read_cart, reply_offers, tile_offer, value_at
from .sight import Sighting, async_sight
from .visit import Visit

_STOPS: Final = {"login": "site_wants_login", "challenge": "site_challenge", "other": "site_unknown_page"}
_TRIES: Final = 3


class Page(ABC):
    """A page on which products have counts."""

    def __init__(self, visit: Visit) -> None:
        """Prepare a page; async_open loads it."""
        self.visit = visit
        self.site = visit.site

    @abstractmethod
    async def async_open(self) -> View:
        """Load the page."""

    @abstractmethod
    def is_shown(self, view: View) -> bool:
        """Return whether the tab still shows this page."""

    @abstractmethod
    def products(self, view: View) -> list[tuple[Offer, Tile]]:
        """Return the products on the page."""

    async def async_wait(self, is_done: Callable[[View], object]) -> View | None:
        """Read the page until a press has had its effect, or has had its time."""
        return await self.visit.async_wait(is_done, self.site.seconds["press"], self._names())

    async def async_add(self, tile: Tile) -> bool:
        """Press a product's add button."""
        return tile.add is not None and await self.visit.async_press(Press.ADD, tile.add)

    def _names(self) -> Sequence[str]:
        return ()


class Results(Page):
    """What a search found: by the page's own data, else by its cards, else by a model's look at it."""

    def __init__(self, visit: Visit, term: str, model: Model | None) -> None:
        """Name the search."""
        super().__init__(visit)
        self._url = self.site.url("search", term=term)
        self._model = model
        self._data: dict[str, Offer] = {}
        self._sighting: Sighting | None = None

    @override
    async def async_open(self) -> View:
        visit, site = self.visit, self.site
        view = await visit.async_load(self._url, self._is_ready)
        if visit.needs_address(view):
            raise visit.stop("site_wants_address")
        if not self.is_shown(view):
            raise visit.stop("site_unknown_page")
        replies = await visit.tab.async_replies(site.replies["search"])
        self._data = reply_offers(replies, site)
        if view.cards and replies and not self._data:
            # The cards will do, but they tell less.
            visit.tab.failures.record("read the search's data", LookupError(), replies[0])
        if view.cards or site.says("no_results", view.lines):
            self._sighting = None
            return view
        if closed := site.says("closed", view.lines):
            raise ShopUnavailableError("site_closed", shop=site.name, notice=closed)
        return await self._async_by_picture(view)

    @override
    def is_shown(self, view: View) -> bool:
        return view.url.path.rstrip("/") == self._url.path.rstrip("/")

    @override
    def products(self, view: View) -> list[tuple[Offer, Tile]]:
        # Cards can repeat while a page loads.
        cards = {tile.site_id or tile.url or tuple(tile.lines): tile for tile in reversed(view.cards)}
        offers = ((self._offer(tile), tile) for tile in sorted(cards.values(), key=lambda tile: tile.element))
        return [(offer, tile) for offer, tile in offers if offer]

    @override
    async def async_add(self, tile: Tile) -> bool:
        if self._sighting is None:
            return await super().async_add(tile)
        refusal = ShopError("site_ignored_press", shop=self.site.name, product=tile.name)
        # Packs of several sizes share a name, and only the point that lies on this card passes the guard.
        for point in self._sighting.products.get((tile.name or "").lower(), ()):
            try:
                return await self.visit.async_press(Press.ADD, tile.element, point)
            except ShopUnavailableError:
                raise
            except ShopError as err:
                refusal = err
        self._sighting = None
        raise refusal

    @override
    def _names(self) -> Sequence[str]:
        return list(self._sighting.products) if self._sighting else ()

    def _is_ready(self, view: View) -> bool:
        says = self.site.says
        shows = view.cards or view.has_products or says("no_results", view.lines) or says("closed", view.lines)
        return bool(shows or view.asks_address or says("sold_out", view.lines))

    def _offer(self, tile: Tile) -> Offer | None:
        shown = tile_offer(tile, self.site)
        if (data := self._data.get(tile.site_id or "")) is None:
            return shown
        return replace(data, available=False) if shown and not shown.available else data

    async def _async_by_picture(self, view: View) -> View:
        visit = self.visit
        if self._model is None:
            raise visit.stop("site_changed" if view.has_products else "site_unknown_page")
        await visit.async_uncover(view)
        if self._sighting is None:
            try:
                self._sighting = await async_sight(self._model, await visit.tab.async_picture())
            except ModelError as err:
                kind = ShopUnavailableError if isinstance(err, ModelUnavailableError) else ShopError
                raise kind("site_model_failed", shop=self.site.name, cause=err) from err
        sighting, seen = self._sighting, await visit.async_read(self._names())
        if sighting.page in _STOPS:
            raise visit.stop(_STOPS[sighting.page])
        if seen is None or (not seen.cards and (sighting.products or seen.has_products)):
            raise visit.stop("site_unknown_page")
        return seen


class CartPage(Page):
    """The cart's drawer."""

    @override
    async def async_open(self) -> View:
        visit = self.visit
        url = self.site.url("cart")
        # An address with a query opens the drawer by itself.
        opens_itself = bool(url.query)
        view: View | None = await visit.async_load(
            url, lambda view: self.is_shown(view) or view.asks_address or (view.cart is not None and not opens_itself)
        )
        pressed = False
        for _ in range(_TRIES):
            if view and visit.needs_address(view):
                raise visit.stop("site_wants_address")
            # An open drawer lies over the button, also when it cannot be read.
            is_open = view and (self.is_shown(view) or (view.drawer and (opens_itself or pressed)))
            if view and view.cart is not None and not (is_open or view.cart_disabled):
                pressed = await visit.async_press(Press.CART, view.cart)
                view = await super().async_wait(self.is_shown) if pressed else None
            looks_empty = partial(self._looks_empty, pressed=pressed)
            if view and looks_empty(view):
                view = await visit.async_settle(looks_empty)
            if view and not visit.needs_address(view) and (self.is_shown(view) or looks_empty(view)):
                return view
            view = await super().async_wait(lambda view: self.is_shown(view) or not (view.drawer or view.cart_disabled))
        raise visit.stop("site_cart_unread")

    @override
    async def async_wait(self, is_done: Callable[[View], object]) -> View | None:
        view = await super().async_wait(is_done)
        return await self.visit.async_settle(self._looks_empty) if view and self._looks_empty(view) else view

    @override
    def is_shown(self, view: View) -> bool:
        return read_cart(view, self.site) is not None

    @override
    def products(self, view: View) -> list[tuple[Offer, Tile]]:
        rows = view.drawer.rows if view.drawer else ()
        return [(offer, row) for row in rows if (offer := tile_offer(row, self.site))]

    def contents(self, view: View) -> CartContents:
        """Return the cart that async_open found."""
        return read_cart(view, self.site) or CartContents(counts={})

    async def async_share(self, view: View) -> str | None:
        """Press Share, and return the link that the site makes, if it makes one."""
        tab, replies, prefix = self.visit.tab, self.site.replies, self.site.urls["shared"]
        button = view.drawer.share if view.drawer else None
        if not prefix or button is None or not await self.visit.async_press(Press.SHARE, button):
            return None
        await self.async_wait(lambda _view: tab.has_reply(replies["share"]))
        links = (value_at(reply, replies["link"]) for reply in await tab.async_replies(replies["share"]))
        return next((link for link in links if isinstance(link, str) and link.startswith(prefix)), None)

    def _looks_empty(self, view: View, *, pressed: bool = False) -> bool:
        """Return whether the page shows an empty cart, as it also does while the cart loads."""
        if view.drawer:
            return (cart := read_cart(view, self.site)) is not None and not cart.counts
        # The button of an empty cart may open nothing.
        return (pressed or view.cart_disabled) and view.cart_text.lower() in self.site.words["empty_button"]
