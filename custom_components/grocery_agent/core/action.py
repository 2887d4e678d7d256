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
from ..coordinator import Household
from ..plans.actions.revise import async_add_missing_leftovers, async_recheck
from .refresh import async_refresh, async_tidy

type Response = dict[str, Any]
type Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Action:
    """A schema and its handler."""

    name: str
    schema: probatio.Schema
    handler: Callable[[Household, Fields], Awaitable[Response]]
    response: SupportsResponse = SupportsResponse.OPTIONAL

    async def async_run(self, household: Household, fields: Fields, context: Context | None) -> Response:
        """Run the action with fields that have passed its schema."""
        around = reading if self.response is SupportsResponse.ONLY else acting

        async def async_run_whole() -> Response:
            async with around(household, context):
                return await self.handler(household, fields)

        # A script that is stopped cancels its call, which must not stop a fill or a save half-way.
        return await asyncio.shield(household.entry.async_create_task(household.hass, async_run_whole(), self.name))

    async def async_call(self, household: Household, context: Context | None, /, **fields: object) -> Response:
        """Validate the fields, then run the action."""
        return await self.async_run(household, self.schema(fields), context)


@asynccontextmanager
async def reading(household: Household, context: Context | None) -> AsyncIterator[None]:
    """Take in edits to the files for a query, which changes no plan and no cart."""
    await async_authorize(household.hass, context, POLICY_READ)
    await _async_read_files(household)
    yield


@asynccontextmanager
async def acting(household: Household, context: Context | None) -> AsyncIterator[None]:
    """Take in edits to the files before a command, and leave the entities current afterwards."""
    await async_authorize(household.hass, context, POLICY_CONTROL)
    with caller.set(context):
        await _async_read_files(household)
        await async_recheck(household)
        # Before too, in case the last command was cut short.
        await async_add_missing_leftovers(household)
        yield
        await async_add_missing_leftovers(household)
        await async_tidy(household)


async def _async_read_files(household: Household) -> None:
    await async_refresh(household)
    if error := household.files.rules_error:
        raise error
