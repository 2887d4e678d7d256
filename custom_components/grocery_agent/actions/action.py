"""An action, and what happens around every one."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from homeassistant.core import SupportsResponse
import probatio

from ..household.home import Household
from ..household.revise import async_make_up, async_recheck
from ..household.upkeep import async_refresh, async_tidy

type Response = dict[str, Any]
type Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Action:
    """A schema and its handler."""

    name: str
    schema: probatio.Schema
    handler: Callable[[Household, Fields], Awaitable[Response]]
    response: SupportsResponse = SupportsResponse.OPTIONAL

    async def async_run(self, household: Household, fields: Fields) -> Response:
        """Run the action with fields that have passed its schema."""

        async def async_run_whole() -> Response:
            async with acting(household):
                return await self.handler(household, fields)

        # A script that is stopped cancels its call, which must not stop a fill or a save half-way.
        return await asyncio.shield(household.entry.async_create_task(household.hass, async_run_whole(), self.name))

    async def async_call(self, household: Household, **fields: object) -> Response:
        """Validate the fields, then run the action."""
        return await self.async_run(household, self.schema(fields))


@asynccontextmanager
async def acting(household: Household) -> AsyncIterator[None]:
    """Take in edits to the files first, and leave the entities current afterwards."""
    await async_refresh(household)
    if error := household.kitchen.rules_error:
        raise error
    await async_recheck(household)
    # Before too, in case the last action was cut short.
    await async_make_up(household)
    yield
    await async_make_up(household)
    await async_tidy(household)
