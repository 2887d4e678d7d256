"""Keep the state safe: a Store, and a spare copy that is never far behind."""

from contextlib import suppress
from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.debounce import Debouncer

from ..const import DOMAIN, LOGGER
from ..errors import GroceryError
from ..plans.plan import PlanStatus
from ..store import DamagedStoreError, Document
from .state import State

ISSUE_RECOVERED = "records_recovered"
SPARE_DELAY_SECONDS = 30


class Records:
    """Loads and saves the state."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Name the two files."""
        self._hass = hass
        self._main = Document(hass, "state", State)
        self._spare = Document(hass, "spare", State)
        self._uncopied: State | None = None
        self._copier = Debouncer(hass, LOGGER, cooldown=SPARE_DELAY_SECONDS, immediate=False, function=self._async_copy)

    async def async_load(self) -> State:
        """Return the stored state, from the spare copy if need be."""
        try:
            state = await self._main.async_load()
        except DamagedStoreError:
            state = await self._async_recover(await self._async_load_spare() or State())
        if state is None:
            # A check of the disk can take a damaged file away altogether.
            spare = await self._async_load_spare()
            state = await self._async_recover(spare) if spare else State()
        for plan in state.plans:
            if plan.status is PlanStatus.FILLING:
                state = state.with_plan(replace(plan, status=PlanStatus.INCOMPLETE))
        return state

    async def async_save(self, state: State) -> None:
        """Write the state, and raise if that fails."""
        await self._main.async_save(state)
        self._uncopied = state
        self._copier.async_schedule_call()
        if not state.recovering:
            ir.async_delete_issue(self._hass, DOMAIN, ISSUE_RECOVERED)

    async def async_close(self) -> None:
        """Bring the spare copy up to date."""
        self._copier.async_shutdown()
        await self._async_copy()

    async def _async_load_spare(self) -> State | None:
        with suppress(DamagedStoreError):
            return await self._spare.async_load()
        return None

    async def _async_recover(self, spare: State) -> State:
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            ISSUE_RECOVERED,
            is_fixable=False,
            is_persistent=True,
            severity=ir.IssueSeverity.ERROR,
            translation_key=ISSUE_RECOVERED,
        )
        state = replace(spare, recovering=True)
        await self._main.async_save(state)
        return state

    async def _async_copy(self) -> None:
        state, self._uncopied = self._uncopied, None
        if state is not None:
            # Home Assistant logs the failure, and the next save brings another try.
            with suppress(GroceryError):
                await self._spare.async_save(state)
