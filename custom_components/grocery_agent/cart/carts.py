"""The household's carts."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import override

from ..coordinator import GroceryCoordinator
from ..errors import InputError, ShopError
from ..products.catalogue import Catalogue
from .item import Item
from .sync import CartRequest, CartSync


class Carts(Mapping[str, CartSync]):
    """Each shop's cart by its id, without those that were deleted."""

    def __init__(self, coordinator: GroceryCoordinator, syncs: Iterable[CartSync]) -> None:
        """Take the carts that were set up."""
        self._coordinator = coordinator
        self._syncs = {sync.cart.id: sync for sync in syncs}

    @override
    def __getitem__(self, shop_id: str) -> CartSync:
        if self._syncs[shop_id].cart.is_gone:
            raise KeyError(shop_id)
        return self._syncs[shop_id]

    @override
    def __iter__(self) -> Iterator[str]:
        return (shop_id for shop_id, sync in self._syncs.items() if not sync.cart.is_gone)

    @override
    def __len__(self) -> int:
        return sum(1 for _ in self)

    @property
    def default_id(self) -> str:
        """Return the id of the cart that is filled unless a caller names another."""
        return self._coordinator.default_shop

    def with_catalogues(self) -> list[tuple[CartSync, Catalogue]]:
        """Return the carts of the shops that show products and prices."""
        return [(sync, catalogue) for sync in self.values() if (catalogue := sync.cart.catalogue)]

    def find(self, shop_id: str | None = None) -> CartSync:
        """Return the cart that a caller names, by default the one in the options."""
        if (sync := self.get(shop_id or self.default_id)) is None:
            raise InputError("unknown_shop", shop=shop_id, shops=", ".join(self))
        return sync

    @asynccontextmanager
    async def at_rest(self) -> AsyncIterator[None]:
        """Wait for every fill to end, and let none begin."""
        async with AsyncExitStack() as locks:
            for sync in self._syncs.values():
                await locks.enter_async_context(sync.lock)
            yield

    async def async_reconcile(self) -> None:
        """Record what became of our lines and packs. A cart that is being filled does so itself."""
        for sync in self.values():
            if not sync.lock.locked():
                # A shop that is down shows when it is filled.
                with suppress(ShopError):
                    async with sync.lock:
                        await sync.async_reconcile()

    async def async_remove(self, owner: str, *, but: str | None = None) -> list[str]:
        """Take an owner's groceries out of every cart but one, and return notes."""

        async def async_ignore(_item: Item) -> None:
            """Do nothing: a request without items reports none."""

        notes: list[str] = []
        request = CartRequest(owner=owner, items=(), until=self._coordinator.today)
        for shop_id, sync in self.items():
            if shop_id != but and sync.holds(owner):
                async with sync.lock:
                    notes += await sync.async_fill(request, async_ignore)
        return notes
