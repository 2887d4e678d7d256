"""The lists that live in Home Assistant itself, where a person's change shows at once."""

from unittest.mock import patch

from homeassistant.components.todo import TodoItem, TodoItemStatus
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError

from custom_components.grocery_agent.const import DOMAIN
from tests.home import BUILT_IN

from .base import Line, TodoList

WRITES = ("async_create_todo_item", "async_update_todo_item", "async_delete_todo_items")


class LocalList(TodoList):
    """The entity stands in for the server. A person calls the methods of its class, which are not watched."""

    async def lines(self):
        return [
            Line(item.uid, item.summary, item.description or "", item.status == TodoItemStatus.COMPLETED)
            for item in self.entity.todo_items
        ]

    async def save(self, line):
        entity = self.entity
        status = TodoItemStatus.COMPLETED if line.done else TodoItemStatus.NEEDS_ACTION
        item = TodoItem(line.name, line.uid, status, description=line.description or None)
        if any(old.uid == line.uid for old in entity.todo_items):
            await type(entity).async_update_todo_item(entity, item)
        else:
            await type(entity).async_create_todo_item(entity, item)

    async def drop(self, line):
        await type(self.entity).async_delete_todo_items(self.entity, [line.uid])

    def _watch_writes(self):
        def watched(method):
            async def write(*args, **kwargs):
                async with self.traffic.write(HomeAssistantError("The disk is full")):
                    await method(*args, **kwargs)

            return write

        for name in WRITES:
            setattr(self.entity, name, watched(getattr(self.entity, name)))


class CoreShoppingList(LocalList):
    domain = "shopping_list"
    has_descriptions = False

    async def set_up(self):
        await self._add_entry()
        self._watch_writes()


class LocalTodo(LocalList):
    domain = "local_todo"

    async def set_up(self):
        # Only a real store makes this folder.
        (self.home.folder.parent / ".storage").mkdir(exist_ok=True)
        await self._add_entry(data={"todo_list_name": "Groceries", "storage_key": "groceries"})
        self._watch_writes()


class BuiltIn(LocalList):
    """Our own list. Its writes are the saves of its store, so a person's changes do count here."""

    domain = DOMAIN
    entity_id = BUILT_IN

    async def set_up_as_cart(self, **answers):
        await self.set_up()
        await self.home.set_up(**answers)

    async def set_up(self):
        write_data = Store._async_write_data  # noqa: SLF001

        async def watched(store, data):
            if store.key != f"{DOMAIN}.list":
                return await write_data(store, data)
            async with self.traffic.write(WriteError("The disk is full")):
                return await write_data(store, data)

        self.enter_context(patch.object(Store, "_async_write_data", watched))

    async def poll(self):
        await self.settle()
