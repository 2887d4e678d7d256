"""The built-in shopping list."""

from typing import override

from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntity, TodoListEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .cart.shop import ListLine
from .core.runtime import GroceryConfigEntry
from .entity import GroceryEntity
from .shops.todo.built_in import async_edit_list, with_line, with_line_moved, with_new_line, without_lines

PARALLEL_UPDATES = 0

SHOPPING_LIST = EntityDescription(key="shopping_list", translation_key="shopping_list")


async def async_setup_entry(
    hass: HomeAssistant, entry: GroceryConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the list."""
    async_add_entities([ShoppingList(entry.runtime_data, SHOPPING_LIST)])


class ShoppingList(GroceryEntity, TodoListEntity):
    """The built-in list."""

    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.MOVE_TODO_ITEM
        | TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM
    )

    @property
    @override
    def todo_items(self) -> list[TodoItem]:
        return [
            TodoItem(
                uid=line.uid,
                summary=line.name,
                description=line.description or None,
                status=TodoItemStatus.COMPLETED if line.done else TodoItemStatus.NEEDS_ACTION,
            )
            for line in self.snapshot.state.shopping_list
        ]

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        await async_edit_list(
            self.runtime.coordinator, lambda lines: with_new_line(lines, item.summary or "", item.description or "")
        )

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        line = ListLine(
            uid=item.uid or "",
            name=item.summary or "",
            description=item.description or "",
            done=item.status == TodoItemStatus.COMPLETED,
        )
        await async_edit_list(self.runtime.coordinator, lambda lines: with_line(lines, line))

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        await async_edit_list(self.runtime.coordinator, lambda lines: without_lines(lines, uids))

    @override
    async def async_move_todo_item(self, uid: str, previous_uid: str | None = None) -> None:
        await async_edit_list(self.runtime.coordinator, lambda lines: with_line_moved(lines, uid, previous_uid))
