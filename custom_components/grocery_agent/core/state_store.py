"""Stores the state in parts by how often they change, with a spare copy for when one is damaged."""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields, replace
from itertools import chain
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.debounce import Debouncer

from ..const import DOMAIN, LOGGER
from ..plans.plan import PlanStatus
from ..store import DamagedStoreError, Document, NotSavedError
from .list_store import ListStore, Stamped
from .state import State

VERSION: Final = 2
ISSUE_RECOVERED: Final = "records_recovered"
SPARE_DELAY_SECONDS: Final = 30

_PLANS, _LIST = "state", "list"
_BEFORE_PLANS: Final = {
    _LIST: ("shopping_list", "journal", "writes", "additions"),
    "dinners": ("history",),
    "imported": ("imported",),
    "lapsed": ("lapsed",),
}
_AFTER_PLANS: Final = {"fingerprints": ("fingerprints",)}
_APART: Final = set(chain(*_BEFORE_PLANS.values(), *_AFTER_PLANS.values()))
# The fields of each file, in the order of writing. A crash between two files must lose nothing, so the journal and
# the past dinners come before the plans that they stem from, and a renamed recipe's new mark comes last.
_PARTS: Final = {
    **_BEFORE_PLANS,
    _PLANS: tuple(field.name for field in fields(State) if field.name not in _APART),
    **_AFTER_PLANS,
}
# The other parts are large, and cost little to lose.
_IN_SPARE: Final = (_LIST, "dinners", _PLANS)


class StateStore:
    """Loads the state, and saves the parts of it that changed."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Name the files."""
        self._hass = hass
        self._lists = ListStore(hass)
        self._documents: dict[str, Document[State] | ListStore] = {
            part: self._lists if part == _LIST else Document(hass, part, State, VERSION, _from_version_1)
            for part in _PARTS
        }
        self._spare = Document(hass, "spare", Stamped, VERSION, lambda old: {"state": _from_version_1(old)})
        # What each file holds: None if there is no file, and no entry while that is unknown.
        self._saved: dict[str, State | None] = dict.fromkeys(_PARTS)
        self._state = State()
        self._uncopied: Stamped | None = None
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
        lost = [part for part in _PARTS if self._saved[part] is None and _only(state, part) == State()]
        self._state = state
        if vital := set(lost).intersection(_IN_SPARE):
            state = await self._async_recover(state, lost, is_damaged=not damaged.isdisjoint(vital))
        for plan in state.plans:
            if plan.status is PlanStatus.FILLING:
                state = state.with_plan(replace(plan, status=PlanStatus.INCOMPLETE))
        return state

    async def async_save(self, state: State) -> None:
        """Write the parts that changed. If one fails, take back those before it, and raise."""
        before = self._spare_copy()
        try:
            await self._async_write(state)
        except NotSavedError:
            with suppress(NotSavedError):
                await self._async_write(self._state)
            raise
        self._state = state
        if (spare := self._spare_copy()) != before:
            self._uncopied = spare
            self._copier.async_schedule_call()
        if not state.recovering:
            ir.async_delete_issue(self._hass, DOMAIN, ISSUE_RECOVERED)

    async def async_close(self) -> None:
        """Bring the spare copy up to date."""
        self._copier.async_shutdown()
        await self._async_copy()

    async def _async_recover(self, state: State, lost: Sequence[str], *, is_damaged: bool) -> State:
        spare = await self._lists.async_with_ticks(await self._spare.async_load_or(Stamped(State())))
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
        state = _with_parts(state, spare, *lost)
        # A line whose plan was lost is the household's from now on, and counts towards the next plan.
        owners = {plan.id for plan in state.plans} | state.withdrawn
        journal = tuple(entry for entry in state.journal if entry.requested or entry.owner in owners)
        self._state = replace(state, journal=journal, recovering=True)
        await self.async_save(self._state)
        return self._state

    async def _async_write(self, state: State) -> None:
        # Parts without a file go first, since version 1 kept them in the file of the plans.
        for part in sorted(_PARTS, key=lambda part: self._saved.get(part, state) is not None):
            if (content := _only(state, part)) != self._saved.get(part):
                if self._saved.get(part):
                    del self._saved[part]
                await self._documents[part].async_save(content)
                self._saved[part] = content

    def _spare_copy(self) -> Stamped | None:
        """Return the spare copy. It leaves ticks to their own file, so a walk through the shop does not change it."""
        if (lists := self._lists.written) is None:
            return None
        return replace(lists, state=_with_parts(_only(self._state, *_IN_SPARE), lists.state, _LIST))

    async def _async_copy(self) -> None:
        spare, self._uncopied = self._uncopied, None
        if spare is not None:
            # Home Assistant logs the failure, and the next save brings another try.
            with suppress(NotSavedError):
                await self._spare.async_save(spare)


def _with_parts(state: State, source: State, *parts: str) -> State:
    """Return a state with the fields of some parts taken from another."""
    return replace(state, **{field: getattr(source, field) for part in parts for field in _PARTS[part]})


def _only(state: State, *parts: str) -> State:
    """Return the state with every field outside some parts left empty."""
    return _with_parts(State(), state, *parts)


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Return version 1's data under today's field names."""
    renamed = {"shares": "journal", "said": "stock_reports"}
    data = {renamed.get(name, name): value for name, value in deepcopy(data).items()}
    for plan in (*data.get("plans", ()), *data.get("proposals", ())):
        plan["stock"] = plan.pop("cupboard")
        plan["stock"]["inputs_digest"] = plan["stock"].pop("evidence_digest")
    journal, writes = data.get("journal", ()), data.get("writes", ())
    for entry in (*journal, *filter(None, (write["share"] for write in writes))):
        entry["status"] = entry.pop("state")
    for write in writes:
        # A write named only its owner's entry on the line.
        on_line = (
            one for one in journal if (one["shop"], one["ref"], one["status"]) == (write["shop"], write["ref"], "open")
        )
        others = [one for one in on_line if write["wording"] and (one["owner"] != write["owner"] or not one["ours"])]
        write["entries"] = [*others, *filter(None, [write.pop("share")])]
    return data
