"""An action, what happens around every one, and the validators of their common fields."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import date
from typing import Any, Final

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import Context, SupportsResponse
from homeassistant.helpers import config_validation as cv
import probatio

from ..access import async_authorize, caller
from ..changes.closing import async_log, async_report_fills
from ..const import EARLIEST_DAY
from ..errors import GroceryError
from ..limits import MAX_LINE_CHARS, MAX_PLAN_DAYS, MAX_SERVINGS, MAX_TEXT_CHARS
from ..plans.edits import async_add_missing_leftovers
from .recording import Recording, recording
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
    # It may be the very one that mends the file.
    despite_broken_rules: bool = False
    # It waits for the commands that are running, since it is about what they did.
    after_others: bool = False

    async def async_run(self, runtime: GroceryData, fields: Fields, context: Context | None) -> Response:
        """Run the action with fields that have passed its schema."""

        async def async_run_whole() -> Response:
            if self.response is SupportsResponse.ONLY:
                async with reading(runtime, context):
                    return await self.handler(runtime, fields)
            for ended in list(runtime.commands) if self.after_others else ():
                await ended.wait()
            async with acting(runtime, context, despite_broken_rules=self.despite_broken_rules) as outcome:
                response = await self.handler(runtime, fields)
            return response | outcome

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
    await runtime.coordinator.async_refresh()
    if error := runtime.coordinator.files.rules_error:
        raise error
    yield


@asynccontextmanager
async def acting(
    runtime: GroceryData, context: Context | None, *, despite_broken_rules: bool = False
) -> AsyncIterator[Response]:
    """Run a command and the one step that reconciles the plans. Afterwards the yielded dict says what changed."""
    coordinator, user = runtime.coordinator, context.user_id if context else None
    await async_authorize(coordinator.hass, context, POLICY_CONTROL)
    if coordinator.today < EARLIEST_DAY:
        raise GroceryError("clock_not_set", date=coordinator.today)
    outcome: Response = {}
    with _running(runtime), caller.set(context), recording.set(record := Recording()):
        await coordinator.async_refresh()
        if (error := coordinator.files.rules_error) and not despite_broken_rules:
            raise error
        try:
            yield outcome
            await async_add_missing_leftovers(runtime.planner)
        finally:
            # One that fails half-way can be undone too.
            outcome |= await async_log(coordinator, runtime.changes, record, user)
            async_report_fills(coordinator, record, is_watched=user is not None)
        await coordinator.async_update_derived()


@contextmanager
def _running(runtime: GroceryData) -> Iterator[None]:
    runtime.commands.add(ended := asyncio.Event())
    try:
        yield
    finally:
        runtime.commands.remove(ended)
        ended.set()


def _whole(number: float) -> int:
    # A number selector sends 4.0, but 4.5 stars must not quietly become 4.
    if not number.is_integer():
        raise probatio.Invalid("expected a whole number")
    return int(number)


def whole_number(least: int, most: int) -> Callable[[Any], Any]:
    """Return a validator for a whole number in a range."""
    return probatio.All(probatio.Coerce(float), probatio.Range(min=least, max=most), _whole)


def _text(limit: int) -> Callable[[Any], Any]:
    return probatio.All(cv.string, str.strip, probatio.Length(min=1, max=limit))


DATE: Final = probatio.All(cv.date, probatio.Range(min=EARLIEST_DAY, max=date(2200, 1, 1)))
DAYS: Final = whole_number(1, MAX_PLAN_DAYS)
RATING: Final = whole_number(1, 5)
REVISION: Final = whole_number(0, 2**53)
SERVINGS: Final = probatio.All(probatio.Coerce(float), probatio.Range(min=0.25, max=MAX_SERVINGS))
TEXT: Final = _text(MAX_TEXT_CHARS)
WORDS: Final = _text(MAX_LINE_CHARS)
