"""Stores the state in parts by how often they change, with a spare copy for when one is damaged."""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.debounce import Debouncer

from ..const import DOMAIN, LOGGER
from ..errors import GroceryError
from ..plans.plan import PlanStatus
from ..store import DamagedStoreError, Document
from .list_store import ListStore
from .state import State

VERSION: Final = 2
ISSUE_RECOVERED: Final = "records_recovered"
SPARE_DELAY_SECONDS: Final = 30

_PLANS, _LIST = "state", "list"
# The fields of each file, in the order of writing. A crash between two files must lose nothing, so the journal and
# the past dinners come before the plans that they stem from, and a renamed recipe's new mark comes last.
_PARTS: Final = {
    _LIST: ("shopping_list", "journal", "writes"),
    "dinners": ("history",),
    "imported": ("imported",),
    _PLANS: (
        *("plans", "proposals", "requested", "revision", "withdrawn", "recovering"),
        *("ratings", "ballot", "postponed", "said"),
    ),
    "fingerprints": ("fingerprints",),
}
# The other parts are large, and cost little to lose.
_IN_SPARE: Final = (_LIST, "dinners", _PLANS)


class StateStore:
    """Loads the state, and saves the parts of it that changed."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Name the files."""
        self._hass = hass
        self._documents: dict[str, Document[State] | ListStore] = {
            part: ListStore(hass) if part == _LIST else Document(hass, part, State, VERSION, _from_version_1)
            for part in _PARTS
        }
        self._spare = Document(hass, "spare", State, VERSION, _from_version_1)
        # What each file holds.
        self._saved: dict[str, State | None] = dict.fromkeys(_PARTS)
        self._uncopied: State | None = None
        self._copier = Debouncer(hass, LOGGER, cooldown=SPARE_DELAY_SECONDS, immediate=False, function=self._async_copy)

    async def async_load(self) -> State:
        """Return the stored state, with what is damaged or gone taken from the spare copy."""
        damaged = set()
        for part, document in self._documents.items():
            try:
                self._saved[part] = await document.async_load()
            except DamagedStoreError:
                damaged.add(part)
        # Version 1 kept every part with the plans.
        whole = self._saved[_PLANS] or State()
        state = State(
            **{field: getattr(self._saved[part] or whole, field) for part in _PARTS for field in _PARTS[part]}
        )
        lost = [part for part in _IN_SPARE if self._saved[part] is None and _only(state, part) == State()]
        if lost:
            state = await self._async_recover(state, lost, is_damaged=not damaged.isdisjoint(lost))
        for plan in state.plans:
            if plan.status is PlanStatus.FILLING:
                state = state.with_plan(replace(plan, status=PlanStatus.INCOMPLETE))
        return state

    async def async_save(self, state: State) -> None:
        """Write the parts that changed, and raise if that fails."""
        for part, document in self._documents.items():
            if (content := _only(state, part)) != self._saved[part]:
                await document.async_save(content)
                self._saved[part] = content
                # The ledger has every tick, so a walk through the shop need not rewrite the spare copy.
                if part == _PLANS:
                    self._copier.async_schedule_call()
        self._uncopied = state
        if not state.recovering:
            ir.async_delete_issue(self._hass, DOMAIN, ISSUE_RECOVERED)

    async def async_close(self) -> None:
        """Bring the spare copy up to date."""
        self._copier.async_shutdown()
        await self._async_copy()

    async def _async_recover(self, state: State, lost: Sequence[str], *, is_damaged: bool) -> State:
        spare = await self._spare.async_load_or(State())
        if not is_damaged and _only(spare, *lost) == State():
            return state
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            ISSUE_RECOVERED,
            is_fixable=False,
            is_persistent=True,
            severity=ir.IssueSeverity.ERROR,
            translation_key=ISSUE_RECOVERED,
        )
        state = replace(state, **{field: getattr(spare, field) for part in lost for field in _PARTS[part]})
        # A line whose plan was lost is the household's from now on, and counts towards the next plan.
        owners = {plan.id for plan in state.plans} | state.withdrawn
        journal = tuple(entry for entry in state.journal if entry.requested or entry.owner in owners)
        await self.async_save(state := replace(state, journal=journal, recovering=True))
        return state

    async def _async_copy(self) -> None:
        state, self._uncopied = self._uncopied, None
        if state is not None:
            # Home Assistant logs the failure, and the next save brings another try.
            with suppress(GroceryError):
                await self._spare.async_save(_only(state, *_IN_SPARE))


def _only(state: State, *parts: str) -> State:
    """Return the state with every field outside some parts left empty."""
    return State(**{field: getattr(state, field) for part in parts for field in _PARTS[part]})


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Return version 1's data under today's field names."""
    data = deepcopy(data)
    if "shares" in data:
        data["journal"] = data.pop("shares")
    for plan in (*data.get("plans", ()), *data.get("proposals", ())):
        plan["stock"] = plan.pop("cupboard")
        plan["stock"]["inputs_digest"] = plan["stock"].pop("evidence_digest")
    entries = list(data.get("journal", ()))
    for write in data.get("writes", ()):
        write["entry"] = write.pop("share")
        entries += filter(None, [write["entry"]])
    for entry in entries:
        entry["status"] = entry.pop("state")
    return data
