"""A rating for each of this week's dinners."""

from typing import override

from homeassistant.components.number import NumberEntity, NumberEntityDescription, NumberMode
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.runtime import GroceryConfigEntry
from .entity import NumberedEntity, async_add_row, dinners_on_show
from .errors import InputError
from .plans.actions.ratings import RATE_DINNER

PARALLEL_UPDATES = 0

RATING = NumberEntityDescription(
    key="rating",
    translation_key="rating",
    native_min_value=1,
    native_max_value=5,
    native_step=1,
    mode=NumberMode.SLIDER,
)


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the ratings."""
    runtime = entry.runtime_data
    async_add_row(runtime, async_add_entities, lambda index: RatingNumber(runtime, RATING, index), dinners_on_show)


class RatingNumber(NumberedEntity, NumberEntity):
    """The rating of one of this week's dinners."""

    @property
    @override
    def native_value(self) -> int | None:
        dinner = self.snapshot.nth_dinner(self.index)
        return self.snapshot.state.ratings.get(dinner.recipe) if dinner else None

    @override
    async def async_set_native_value(self, value: float) -> None:
        if (dinner := self.snapshot.nth_dinner(self.index)) is None:
            raise InputError("no_nth_dinner", number=self.index + 1)
        await RATE_DINNER.async_call(self.runtime, self._context, rating=value, date=dinner.date)
