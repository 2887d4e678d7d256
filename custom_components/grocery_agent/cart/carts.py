"""The household's carts."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from typing import override

from ..const import BUILT_IN_LIST
from ..coordinator import GroceryCoordinator
from ..errors import InputError, ShopError
from ..products.catalogue import Catalogue
from .item import Item, ItemStatus
from .journal import EntryStatus
from .sync import CartRequest, CartSync, Report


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
            # In the order of a shop's fill, which ends on the built-in list.
            for sync in reversed(self._syncs.values()):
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

    async def async_fill(self, sync: CartSync, request: CartRequest, report: Report) -> Sequence[str]:
        """Fill a cart whose lock the caller holds. What a shop lacks goes on the built-in list."""
        if sync.cart.catalogue is None:
            return await sync.async_fill(request, report)
        # What was bought from that list meanwhile is not looked for again.
        entries = self._coordinator.state.journal
        ticked = {one.need.key for one in entries if (one.owner, one.status) == (request.owner, EntryStatus.BOUGHT)}
        lacking = {item.need.key: item for item in request.items if item.status is ItemStatus.UNAVAILABLE}
        held = [item.need for key, item in lacking.items() if key in ticked]
        wanted = [item for item in request.items if item.need not in held]

        async def async_report(item: Item) -> None:
            if item.status is ItemStatus.UNAVAILABLE:
                lacking[item.need.key] = item
                item = replace(
                    item, remark=self._coordinator.say("cart.on_built_in_list", remark=item.remark or "").strip()
                )
            else:
                lacking.pop(item.need.key, None)
            await report(item)

        notes = await sync.async_fill(replace(request, items=wanted, on_hold=[*request.on_hold, *held]), async_report)
        built_in = self[BUILT_IN_LIST]
        if lacking or built_in.holds(request.owner):
            items = [Item(need=item.need) for item in lacking.values()]
            async with built_in.lock:
                await built_in.async_fill(replace(request, items=items, check=None, again={}), _async_ignore)
        return notes

    async def async_remove(self, owner: str, *, but: CartSync | None = None) -> list[str]:
        """Take an owner's groceries out of every cart but those that one fill is about to see to, and return notes."""
        notes: list[str] = []
        request = CartRequest(owner=owner, items=(), until=self._coordinator.today)
        spared = (but, self[BUILT_IN_LIST] if but and but.cart.catalogue else None)
        for sync in self.values():
            if sync not in spared and sync.holds(owner):
                async with sync.lock:
                    notes += await sync.async_fill(request, _async_ignore)
        return notes


async def _async_ignore(_item: Item) -> None:
    """Do nothing with a report that nobody asked for."""
