"""Bring a product to a count: one press at a time, reading the page back after each."""

from dataclasses import dataclass
from typing import Final

from ....errors import ShopError
from ....products.offer import Offer
from .guard import Press
from .pages import Page
from .reading import Tile, View

# How often a press may go astray before the product is given up.
_SETBACKS: Final = 3


@dataclass(frozen=True, slots=True)
class Counted:
    """The result of setting a product's quantity."""

    count: int
    # The shop has, or allows, no more.
    at_limit: bool = False


class QuantityStepper:
    """Sets the quantity of one product on one page."""

    def __init__(self, page: Page, offer: Offer) -> None:
        """Name the product."""
        self._page = page
        self._offer = offer

    def tiles(self, view: View) -> list[Tile]:
        """Return the product's tiles. A shop may list one name and size more than once."""
        return [tile for offer, tile in self._page.products(view) if offer.id == self._offer.id]

    async def async_count(self, start: int, target: int) -> Counted:
        """Take the product from the count that the cart showed to another one."""
        page = self._page
        view = await page.async_wait(lambda view: self._count(view) == start)
        if view is None or self._count(view) != start:
            # The card and the cart's row do not read as the same product, so no press could be checked.
            raise ShopError("site_disagrees", shop=page.site.name, product=self._offer.name)
        setbacks = 0
        while (count := self._count(view)) != target:
            if count < target and self._is_at_limit(view):
                return Counted(count, at_limit=True)
            after = await self._async_step(view, count, target)
            if after and page.is_shown(after) and self._is_nearer(after, count, target):
                view = after
                continue
            if (setbacks := setbacks + 1) > _SETBACKS:
                raise ShopError("site_ignored_press", shop=page.site.name, product=self._offer.name)
            # Whether a product's page opened or the press was lost, only a fresh page shows what it did.
            view = await page.async_open()
        return Counted(count)

    async def _async_step(self, view: View, count: int, target: int) -> View | None:
        page = self._page

        def has_changed(view: View) -> bool:
            return not page.is_shown(view) or self._is_nearer(view, count, target)

        for _ in range(_SETBACKS):
            if await self._async_press(view, more=count < target):
                return await page.async_wait(has_changed)
            # The page was drawn anew under the pointer, as happens when an overlay closes.
            again = await page.async_wait(page.is_shown)
            if again is None or has_changed(again) or self._count(again) != count:
                return again
            view = again
        return None

    async def _async_press(self, view: View, *, more: bool) -> bool:
        visit = self._page.visit
        tiles = self._on_sale(view) if more else self.tiles(view)
        tile = max(tiles, key=lambda tile: tile.count)
        if more and not tile.count:
            return await self._page.async_add(tile)
        press, element = (Press.PLUS, tile.plus) if more else (Press.MINUS, tile.minus)
        return element is not None and await visit.async_press(press, element)

    def _count(self, view: View) -> int:
        return sum(tile.count for tile in self.tiles(view))

    def _on_sale(self, view: View) -> list[Tile]:
        """Return the tiles that can be added from, the cheapest first."""
        listed = [pair for pair in self._page.products(view) if pair[0].id == self._offer.id and pair[0].available]
        return [tile for _, tile in sorted(listed, key=lambda pair: pair[0].price_cents or 0)]

    def _is_at_limit(self, view: View) -> bool:
        return not self._on_sale(view) or bool(self._page.site.says("limit", view.lines))

    def _is_nearer(self, view: View, count: int, target: int) -> bool:
        """Return whether a press brought the count nearer, or showed that it cannot be."""
        if count < target and not self.tiles(view):
            return False
        return abs(self._count(view) - target) < abs(count - target) or (count < target and self._is_at_limit(view))
