"""Adds groceries outside any plan, once for each `request_id`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any, Final

from homeassistant.util.ulid import ulid_now

from ..coordinator import GroceryCoordinator
from ..core.memo import digest
from ..core.recording import current_recording
from ..core.state import State
from ..errors import InputError, ShopError, explain
from ..food.need import Need
from ..recipes.recipe import Dinner
from .addition import Addition
from .carts import Carts
from .item import Item, ItemStatus
from .sync import CartRequest, CartSync
from .taken_out import with_removals

# How long something that was asked for counts as on its way.
ADDITION_LIFE: Final = timedelta(days=7)
_COMPARED: Final = ":compared:"


def comparison_request_id(needs: Sequence[Need]) -> str:
    """Return a request id that can add only these very needs."""
    return f"{ulid_now()}{_COMPARED}{digest(needs)}"


@dataclass(frozen=True, kw_only=True)
class AddCall:
    """What tells a repeated call from a new one."""

    shop: str | None = None
    request_id: str | None = None
    fields: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> AddCall:
        """Return the call that an action's fields make."""
        others = {name: value for name, value in fields.items() if name not in ("shop", "request_id")}
        return cls(shop=fields.get("shop"), request_id=fields.get("request_id"), fields=others)

    @property
    def fields_digest(self) -> str:
        """Return a digest of what is asked for."""
        return digest(sorted(self.fields.items()))

    def earlier(self, state: State) -> Addition | None:
        """Return what this very call added before."""
        for addition in state.additions if self.request_id else ():
            if addition.request_id == self.request_id and self.shop in (None, addition.shop):
                if addition.fields != self.fields_digest:
                    raise InputError("request_id_taken", request_id=self.request_id)
                return addition
        return None

    def cart(self, carts: Carts, state: State) -> CartSync:
        """Return the cart that it goes to. A repeat goes where the first went, if that is still there."""
        earlier = self.earlier(state)
        return carts.find(earlier.shop if earlier and earlier.shop in carts else self.shop)


@dataclass(frozen=True)
class Added:
    """A call's items as its shop shows them."""

    shop: str
    items: Sequence[Item]
    notes: Sequence[str] = ()
    # An earlier call with the same id had done it all.
    repeated: bool = False


async def async_add(
    coordinator: GroceryCoordinator,
    carts: Carts,
    sync: CartSync,
    call: AddCall,
    needs: Sequence[Need],
    dish: Dinner | None = None,
) -> Added:
    """Add needs, or what an earlier try of the same call left missing. The caller holds the cart's lock."""
    addition = call.earlier(coordinator.state)
    if addition is None:
        if (call.request_id or "").partition(_COMPARED)[2] not in ("", digest(needs)):
            raise InputError("stale_comparison")
        if not needs:
            return Added(sync.cart.id, ())
        addition = Addition(
            id=ulid_now(),
            shop=sync.cart.id,
            items=tuple(Item(need=need) for need in needs),
            until=coordinator.today + ADDITION_LIFE,
            dish=dish,
            request_id=call.request_id,
            fields=call.fields_digest,
        )
    elif all(item.status is ItemStatus.ADDED for item in addition.items):
        shown = with_removals(addition.id, addition.items, coordinator.current())
        return Added(addition.shop, shown, [coordinator.say("cart.added_before")], repeated=True)
    else:
        items = (item if item.status is ItemStatus.ADDED else Item(need=item.need) for item in addition.items)
        addition = replace(addition, shop=sync.cart.id, items=tuple(items))
    await coordinator.async_update(lambda state: state.with_addition(addition.id, addition))
    return Added(addition.shop, await async_fill_addition(coordinator, carts, sync, addition, addition.items))


async def async_fill_addition(
    coordinator: GroceryCoordinator, carts: Carts, sync: CartSync, addition: Addition, wanted: Sequence[Item]
) -> Sequence[Item]:
    """Make an addition's part of the cart equal some of its items, and store how far each got."""
    results = {item.need.key: item for item in addition.items}

    async def async_report(item: Item) -> None:
        results[item.need.key] = item

    dishes = [addition.dish] if addition.dish else []
    current_recording().filled.add(addition.id)
    try:
        await carts.async_fill(
            sync, CartRequest(owner=addition.id, items=wanted, until=addition.until, dinners=dishes), async_report
        )
    except ShopError as err:
        results = {key: item.failed_if_pending(explain(coordinator.hass, err)) for key, item in results.items()}
    finally:
        filled = replace(addition, items=tuple(results.values()))
        await coordinator.async_update(lambda state: state.with_addition(addition.id, filled))
    return filled.items
