"""The household's carts, of which one is written to at a time."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Final, override

from homeassistant.util.ulid import ulid_now

from ..coordinator import GroceryCoordinator
from ..errors import InputError, ShopError, explain
from ..food.need import Need
from ..products.catalogue import Catalogue
from ..recipes.recipe import Dinner
from .item import Item
from .sync import CartRequest, CartSync

# How long something that was asked for counts as on its way.
REQUEST_LIFE: Final = timedelta(days=7)


class Carts(Mapping[str, CartSync]):
    """Each shop's cart by its id."""

    def __init__(self, coordinator: GroceryCoordinator, syncs: Iterable[CartSync]) -> None:
        """Take the carts that were set up."""
        # One lock for all, since a plan that moves leaves one cart as it fills another.
        self.lock = asyncio.Lock()
        self.default_id = coordinator.snapshot.default_shop
        self._coordinator = coordinator
        self._syncs = {sync.cart.id: sync for sync in syncs}

    @override
    def __getitem__(self, shop_id: str) -> CartSync:
        return self._syncs[shop_id]

    @override
    def __iter__(self) -> Iterator[str]:
        return iter(self._syncs)

    @override
    def __len__(self) -> int:
        return len(self._syncs)

    def with_catalogues(self) -> list[tuple[CartSync, Catalogue]]:
        """Return the carts of the shops that show products and prices."""
        return [(sync, catalogue) for sync in self.values() if (catalogue := sync.cart.catalogue)]

    def find(self, shop_id: str | None = None) -> CartSync:
        """Return the cart that a caller names, by default the one in the options."""
        if (sync := self.get(shop_id or self.default_id)) is None:
            raise InputError("unknown_shop", shop=shop_id or self.default_id, shops=", ".join(self))
        return sync

    async def async_reconcile(self) -> None:
        """Record what became of our lines and packs in every cart. The caller holds the lock."""
        for sync in self.values():
            # A shop that is down shows when it is filled.
            with suppress(ShopError):
                await sync.async_reconcile()

    async def async_add(self, sync: CartSync, needs: Sequence[Need], dishes: Sequence[Dinner] = ()) -> list[Item]:
        """Add needs that belong to no plan, and return them as the shop shows them. The caller holds the lock."""
        coordinator = self._coordinator
        items = [Item(need=need) for need in needs]
        results = {item.need.key: item for item in items}

        async def async_report(item: Item) -> None:
            results[item.need.key] = item

        try:
            request = CartRequest(owner=ulid_now(), items=items, until=coordinator.today + REQUEST_LIFE, dinners=dishes)
            await sync.async_fill(request, async_report)
        except ShopError as err:
            return [item.failed_if_pending(explain(coordinator.hass, err)) for item in results.values()]
        finally:
            await coordinator.async_save()
        return list(results.values())

    async def async_remove(self, owner: str, *, but: str | None = None) -> list[str]:
        """Take a plan's groceries out of every cart but one, and return notes. The caller holds the lock."""

        async def async_ignore(_item: Item) -> None:
            """Do nothing: a request without items reports none."""

        notes: list[str] = []
        for shop_id, sync in self.items():
            if shop_id != but and sync.holds(owner):
                notes += await sync.async_fill(
                    CartRequest(owner=owner, items=(), until=self._coordinator.today), async_ignore
                )
        return notes
