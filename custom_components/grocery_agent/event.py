"""Events for a change in a plan's status, and for a bargain."""

from typing import override

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .cart.price_watcher import SIGNAL_BARGAIN
from .core.runtime import GroceryConfigEntry
from .entity import GroceryEntity
from .locale.formats import money
from .plans.plan import Plan, PlanStatus
from .products.bargains import Bargain

PARALLEL_UPDATES = 0

PLAN = EventEntityDescription(key="plan", translation_key="plan", event_types=[status.value for status in PlanStatus])
BARGAIN = EventEntityDescription(key="bargain", translation_key="bargain", event_types=["cheaper"])


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the events."""
    async_add_entities([PlanEvent(entry.runtime_data, PLAN), BargainEvent(entry.runtime_data, BARGAIN)])


class PlanEvent(GroceryEntity, EventEntity):
    """Fires with a plan's new status, for each revision of a proposal, and with `idle` when a plan is cancelled."""

    _plans: dict[str, Plan]

    @override
    async def async_added_to_hass(self) -> None:
        self._plans = self._current()
        await super().async_added_to_hass()

    @callback
    @override
    def _async_handle_snapshot(self) -> None:
        before, self._plans = self._plans, self._current()
        for plan in before.values():
            if plan.id not in self._plans and plan.end >= self.snapshot.today:
                self._async_fire(PlanStatus.IDLE, plan)
        for plan in self._plans.values():
            old = before.get(plan.id)
            if old is None or old.status is not plan.status or (old.revision != plan.revision and not plan.confirmed):
                self._async_fire(plan.status, plan)

    def _current(self) -> dict[str, Plan]:
        return {plan.id: plan for plan in self.snapshot.live_plans}

    @callback
    def _async_fire(self, status: PlanStatus, plan: Plan) -> None:
        details = {"start": plan.start.isoformat(), "end": plan.end.isoformat(), "revision": plan.revision}
        self._trigger_event(status.value, details)
        self.async_write_ha_state()


class BargainEvent(GroceryEntity, EventEntity):
    """Fires when a product that the household buys regularly is clearly cheaper than usual."""

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_BARGAIN, self._async_fire))

    @callback
    def _async_fire(self, shop: str, currency: str, bargain: Bargain) -> None:
        offer = bargain.offer
        product = {"shop": shop, "product": offer.name, "size": offer.size, "url": offer.url, "packs": bargain.packs}
        prices = {"price": money(bargain.cents), "usual_price": money(bargain.usual_cents), "currency": currency}
        self._trigger_event("cheaper", product | prices)
        self.async_write_ha_state()
