"""The dinners as a calendar."""

from datetime import datetime
from typing import override

from homeassistant.components.calendar import CalendarEntity, CalendarEntityDescription, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .const import DAY
from .core.runtime import GroceryConfigEntry
from .entity import GroceryEntity
from .recipes.recipe import Dinner

PARALLEL_UPDATES = 0

DINNERS = CalendarEntityDescription(key="dinners", translation_key="dinners")


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the calendar."""
    async_add_entities([DinnerCalendar(entry.runtime_data, DINNERS)])


class DinnerCalendar(GroceryEntity, CalendarEntity):
    """Every confirmed dinner, as an all-day event."""

    @property
    @override
    def event(self) -> CalendarEvent | None:
        snapshot = self.snapshot
        coming = [dinner for plan in snapshot.state.plans for dinner in plan.dinners if dinner.date >= snapshot.today]
        return _event(min(coming, key=lambda dinner: dinner.date)) if coming else None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        first = dt_util.as_local(start_date).date()
        dinners = [
            dinner
            for dinner in self.snapshot.state.dinners()
            if dinner.date >= first and dt_util.start_of_local_day(dinner.date) < end_date
        ]
        return [_event(dinner) for dinner in sorted(dinners, key=lambda dinner: dinner.date)]


def _event(dinner: Dinner) -> CalendarEvent:
    return CalendarEvent(
        start=dinner.date, end=dinner.date + DAY, summary=dinner.title, description=dinner.reason, uid=str(dinner.date)
    )
