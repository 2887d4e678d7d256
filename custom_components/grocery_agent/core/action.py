"""An action, and what happens around every one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import Context, SupportsResponse
import probatio

from ..access import async_authorize, caller
from ..plans.edits import async_add_missing_leftovers, async_recheck
from .runtime import GroceryData

type Response = dict[str, Any]
type Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Action:
    """A schema and its handler."""

    name: str
    schema: probatio.Schema
    handler: Callable[[GroceryData, Fields], Awaitable[Response]]
    response: SupportsResponse = SupportsResponse.OPTIONAL

    async def async_run(self, runtime: GroceryData, fields: Fields, context: Context | None) -> Response:
        """Run the action with fields that have passed its schema."""
        around = reading if self.response is SupportsResponse.ONLY else acting

        async def async_run_whole() -> Response:
            async with around(runtime, context):
                return await self.handler(runtime, fields)

        # A script that is stopped cancels its call, which must not stop a fill or a save half-way.
        return await asyncio.shield(
            runtime.coordinator.entry.async_create_task(runtime.coordinator.hass, async_run_whole(), self.name)
        )

    async def async_call(self, runtime: GroceryData, context: Context | None, /, **fields: object) -> Response:
        """Validate the fields, then run the action."""
        return await self.async_run(runtime, self.schema(fields), context)


@asynccontextmanager
async def reading(runtime: GroceryData, context: Context | None) -> AsyncIterator[None]:
    """Take in edits to the files for a query, which changes no plan and no cart."""
    await async_authorize(runtime.coordinator.hass, context, POLICY_READ)
    await _async_read_files(runtime)
    yield


@asynccontextmanager
async def acting(runtime: GroceryData, context: Context | None) -> AsyncIterator[None]:
    """Take in edits to the files before a command, and leave the entities current afterwards."""
    await async_authorize(runtime.coordinator.hass, context, POLICY_CONTROL)
    with caller.set(context):
        await _async_read_files(runtime)
        await async_recheck(runtime.planner)
        # Before too, in case the last command was cut short.
        await async_add_missing_leftovers(runtime.planner)
        yield
        await async_add_missing_leftovers(runtime.planner)
        await runtime.coordinator.async_update_derived()


async def _async_read_files(runtime: GroceryData) -> None:
    await runtime.coordinator.async_refresh()
    if error := runtime.coordinator.files.rules_error:
        raise error
