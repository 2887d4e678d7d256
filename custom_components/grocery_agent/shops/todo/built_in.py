"""The built-in list. It lives in the state, so a line and our record of it are saved together."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import override

from homeassistant.core import CALLBACK_TYPE
from homeassistant.util.ulid import ulid_now

from ...cart.shop import ListCart, ListLine
from ...const import BUILT_IN_LIST
from ...coordinator import GroceryCoordinator

type Lines = tuple[ListLine, ...]


class BuiltInList(ListCart):
    """The built-in list as a cart. The fill that writes to it saves it."""

    id = BUILT_IN_LIST

    def __init__(self, coordinator: GroceryCoordinator) -> None:
        """Wrap the household's list."""
        super().__init__()
        self._coordinator = coordinator
        self.name = coordinator.say("plan.built_in_list")

    @override
    def lines(self) -> Sequence[ListLine]:
        return self._coordinator.state.shopping_list

    @override
    async def async_add(self, name: str, description: str) -> None:
        await self._async_edit(lambda lines: with_new_line(lines, name, description))

    @override
    async def async_update(self, line: ListLine) -> None:
        await self._async_edit(lambda lines: with_line(lines, line))

    @override
    async def async_remove(self, uid: str) -> None:
        await self._async_edit(lambda lines: without_lines(lines, [uid]))

    @override
    def async_subscribe(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        return self._coordinator.async_add_listener(listener)

    async def _async_edit(self, edit: Callable[[Lines], Lines]) -> None:
        await self._coordinator.async_update_unsaved(
            lambda state: replace(state, shopping_list=edit(state.shopping_list))
        )


async def async_edit_list(coordinator: GroceryCoordinator, edit: Callable[[Lines], Lines]) -> None:
    """Save a person's change to the built-in list."""
    await coordinator.async_update(lambda state: replace(state, shopping_list=edit(state.shopping_list)))


def with_new_line(lines: Lines, name: str, description: str) -> Lines:
    """Return the list with one more line."""
    return (*lines, ListLine(uid=ulid_now(), name=name, description=description))


def with_line(lines: Lines, line: ListLine) -> Lines:
    """Return the list with a line overwritten. One that is opened again goes to the end, like a new one."""
    if not line.done and any(old.uid == line.uid and old.done for old in lines):
        return (*without_lines(lines, [line.uid]), line)
    return tuple(line if old.uid == line.uid else old for old in lines)


def without_lines(lines: Lines, uids: Sequence[str]) -> Lines:
    """Return the list with lines deleted."""
    return tuple(line for line in lines if line.uid not in uids)


def with_line_moved(lines: Lines, uid: str, after: str | None) -> Lines:
    """Return the list with a line moved behind another, or to the top."""
    rest = without_lines(lines, [uid])
    position = next((index + 1 for index, line in enumerate(rest) if line.uid == after), 0)
    return (*rest[:position], *(line for line in lines if line.uid == uid), *rest[position:])
