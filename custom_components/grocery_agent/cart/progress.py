"""How far a browser shop is with a list, for the dashboard."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from ..food.need import Need
from ..products.offer import Choice
from .item import Item, ItemStatus

# A shop's progress or bill, or the comparison, has changed.
SIGNAL_SHOPS: Final = SignalType[()](f"{DOMAIN}_shops")


class Work(StrEnum):
    """What a shop is busy with."""

    PRICING = "pricing"
    FILLING = "filling"


class Progress:
    """The list that a shop works on, or worked on last."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with no list."""
        self.work: Work | None = None
        self.items: dict[str, Item] = {}
        # What ended the last visit, until one goes well.
        self.stopped: str | None = None
        self._hass = hass

    @callback
    def async_begin(self, work: Work, items: Iterable[Item]) -> None:
        """Start on a list."""
        self.work, self.items = work, {item.need.key: item for item in items}
        self.async_announce()

    @callback
    def async_note(self, item: Item) -> None:
        """Record how far an item got."""
        self.items[item.need.key] = item
        self.async_announce()

    @callback
    def async_note_choice(self, need: Need, choice: Choice | None, _found: object) -> None:
        """Record the products that were found for an item."""
        if self.work and need.key in self.items:
            self.async_note(replace(self.items[need.key], choice=choice))

    @callback
    def async_give_up(self) -> None:
        """Fail the items that were still waiting."""
        for key, item in self.items.items():
            if item.status is ItemStatus.PENDING:
                self.items[key] = replace(item, status=ItemStatus.FAILED)

    @callback
    def async_end(self) -> None:
        """Stop. Only a list that went to the cart stays on show."""
        if self.work is not Work.FILLING:
            self.items = {}
        self.work = None
        self.async_announce()

    @callback
    def async_announce(self) -> None:
        """Tell the dashboards."""
        async_dispatcher_send(self._hass, SIGNAL_SHOPS)
