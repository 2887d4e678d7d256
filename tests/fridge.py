"""Another integration's to-do list, which can fail."""

import asyncio
from dataclasses import replace

from homeassistant.components.todo import DATA_COMPONENT, TodoItemStatus, TodoListEntity, TodoListEntityFeature
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component

FRIDGE = "todo.fridge"


class FridgeList(TodoListEntity):
    """Another integration's list. `trouble` runs around each write, with its number and whether it was applied."""

    _attr_name = "Fridge"
    _attr_should_poll = False
    _attr_supported_features = TodoListEntityFeature(sum(TodoListEntityFeature))

    def __init__(self):
        self._attr_todo_items = []
        self.writes = 0

    async def hang_up(self, hass):
        assert await async_setup_component(hass, "todo", {})
        await hass.data[DATA_COMPONENT].async_add_entities([self])
        return self

    async def trouble(self, number, applied):
        pass

    async def async_create_todo_item(self, item):
        await self._write(
            lambda items: [*items, replace(item, uid=str(self.writes), status=TodoItemStatus.NEEDS_ACTION)]
        )

    async def async_update_todo_item(self, item):
        await self._write(lambda items: [item if old.uid == item.uid else old for old in items])

    async def async_delete_todo_items(self, uids):
        await self._write(lambda items: [old for old in items if old.uid not in uids])

    async def _write(self, change):
        self.writes += 1
        await self.trouble(self.writes, False)
        self._attr_todo_items = change(self._attr_todo_items)
        self.async_write_ha_state()
        await self.trouble(self.writes, True)

    def fail(self, at, *, applied, error=None, go_down=False):
        async def trouble(number, was_applied):
            if (number, was_applied) == (at, applied):
                self._attr_available = not go_down
                raise error or HomeAssistantError("No")

        self.trouble = trouble

    def pause(self, at):
        """Hold a write back. Return the event that says so, and the one that lets it go on."""
        reached, go_on = asyncio.Event(), asyncio.Event()

        async def trouble(number, applied):
            if (number, applied) == (at, False):
                reached.set()
                await go_on.wait()

        self.trouble = trouble
        return reached, go_on

    def recover(self):
        self._attr_available = True
        self.async_write_ha_state()

    def go_down(self):
        self._attr_available = False
        self.async_write_ha_state()

    def lose_descriptions(self):
        self._attr_supported_features &= ~TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM
