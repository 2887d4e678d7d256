"""The state, the one way to commit it, and the snapshot that everything else reads."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import METRIC_SYSTEM

from .cart.shop import Cart
from .cart.sync import ShopStatus
from .const import BUILT_IN_LIST, DOMAIN, LOGGER, Option
from .core.derived import Derived
from .core.files import FileReader, HouseholdFiles
from .core.missing import async_report_missing
from .core.problems import async_report_problems
from .core.recording import current_recording
from .core.snapshot import Snapshot
from .core.state import State
from .core.state_store import StateStore
from .errors import GroceryError, explain
from .locale import Language, language_of
from .locale.phrases import say
from .rules.file.backup import KeptRulesStore
from .store import NotSavedError

PROGRESS_SECONDS: Final = 0.1


class GroceryCoordinator:
    """Holds the state and the files as last read, and publishes a snapshot after each change."""

    state: State
    files: HouseholdFiles
    snapshot: Snapshot

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        """Prepare a coordinator; async_open reads the state and the files."""
        self.hass = hass
        self.entry = entry
        self.reader = FileReader(Path(hass.config.path(DOMAIN)), hass.config.country)
        self.closed = False
        self._shops: dict[str, ShopStatus] = {}
        self._derived = Derived()
        self._state_lock = asyncio.Lock()
        self._file_lock = asyncio.Lock()
        self._store = StateStore(hass)
        self._rules_backup = KeptRulesStore(hass)
        self._saved: State | None = None
        self._listeners: list[CALLBACK_TYPE] = []
        self._progress = Debouncer(
            hass, LOGGER, cooldown=PROGRESS_SECONDS, immediate=False, function=self.async_publish
        )

    @property
    def today(self) -> date:
        """Return the date in Home Assistant's time zone."""
        return dt_util.now().date()

    @property
    def language(self) -> Language:
        """Return the household's language."""
        return language_of(self.hass.config.language)

    @property
    def chosen_shop(self) -> str:
        """Return the cart in the options."""
        return self.entry.options.get(Option.CART) or BUILT_IN_LIST

    @property
    def default_shop(self) -> str:
        """Return the cart in the options or, if that was deleted, the built-in list."""
        shop = self._shops.get(self.chosen_shop)
        return shop.cart.id if shop and not shop.cart.is_gone else BUILT_IN_LIST

    def say(self, key: str, /, **values: object) -> str:
        """Return a phrase in the household's language, with any error among its values explained."""
        texts = {
            name: explain(self.hass, one) if isinstance(one, GroceryError) else one for name, one in values.items()
        }
        return say(self.language, key, **texts)

    async def async_open(self) -> None:
        """Read the records and the files, writing a new household's first."""
        answers = self.entry.data
        first_rules = {
            key.value: answers[key] for key in (Option.SERVINGS, Option.DIET, Option.WEEK_STARTS) if key in answers
        }
        starters = answers.get(Option.STARTERS, True)
        self.reader.rules.kept = await self._rules_backup.async_load()
        await self.async_with_files(lambda files: files.create(self.language, first_rules, starters=starters))
        self.state = self._saved = await self._store.async_load()
        await self.async_read_files()
        self.async_publish()

    async def async_close(self) -> None:
        """Refuse changes from now on, since a reloaded entry owns the stores."""
        async with self._state_lock:
            self.closed = True
            self._progress.async_shutdown()
            await self._store.async_close()

    async def async_with_files[T](self, job: Callable[[FileReader], T]) -> T:
        """Run a job on the files in the executor, one job at a time."""
        async with self._file_lock:
            try:
                return await self.hass.async_add_executor_job(job, self.reader)
            except OSError as err:
                raise GroceryError("cannot_use_files", cause=err) from err

    async def async_read_files(self) -> HouseholdFiles:
        """Read the files that changed."""
        language, self.reader.country = self.language, self.hass.config.country
        self.files = await self.async_with_files(lambda files: files.read(language))
        await self._rules_backup.async_save(self.reader.rules.kept)
        return self.files

    async def async_commit[T](self, decide: Callable[[Snapshot], tuple[State, T]]) -> T:
        """Work out a new state and a result in the executor, then save and publish the state.

        If the decision raises or the state cannot be saved, nothing has changed.
        """
        async with self._state_lock:
            state, result = await self.hass.async_add_executor_job(decide, self.current())
            await self._async_change(state)
        return result

    async def async_update(self, change: Callable[[State], State]) -> None:
        """Make a small change, then save and publish it."""
        async with self._state_lock:
            await self._async_change(change(self.state))

    async def async_update_unsaved(self, change: Callable[[State], State]) -> None:
        """Make a small change that the next save takes along, and publish it shortly. For progress within a fill."""
        async with self._state_lock:
            self.state = change(self.state)
        self._progress.async_schedule_call()

    async def async_save(self) -> None:
        """Save what was updated without saving."""
        await self.async_update(lambda state: state)

    async def async_refresh(self) -> None:
        """Read the files, and bring all that follows from them up to date."""
        async_report_problems(self.hass, await self.async_read_files())
        await self.async_update_derived()

    async def async_refresh_in_background(self) -> None:
        """Refresh with nobody waiting for the result, so that a failure can only be logged."""
        try:
            await self.async_refresh()
        except GroceryError as err:
            if not self.closed:
                LOGGER.error("Could not bring the household up to date: %s", err)

    async def async_update_derived(self) -> None:
        """Bring the candidates, the stock and the age of plans up to date with the files as last read."""
        async with self._state_lock:
            state = await self.hass.async_add_executor_job(self._derived.update, self.current())
            try:
                await self._async_save(state)
            except NotSavedError:
                # All of it can be worked out again, so a full disk need not stop the household from reading its plans.
                self.state = state
        if self.current() != self.snapshot:
            self.async_publish()
        async_report_missing(self.hass, self.snapshot, self.chosen_shop)

    @callback
    def async_set_shop(self, cart: Cart, **status: Any) -> None:
        """Update fields of a shop's status, for the next snapshot."""
        self._shops[cart.id] = replace(self._shops.get(cart.id) or ShopStatus(cart), **status)

    async def _async_change(self, state: State) -> None:
        before = self.state
        await self._async_save(state)
        current_recording().note_state(before, state)

    async def _async_save(self, state: State) -> None:
        if self.closed:
            raise GroceryError("unloaded")
        if state is not self._saved:
            await self._store.async_save(state)
            self.state = self._saved = state
            self.async_publish()

    def current(self) -> Snapshot:
        """Return a snapshot of this moment, published or not."""
        return Snapshot(
            today=self.today,
            state=self.state,
            files=self.files,
            stock=self._derived.stock.value,
            shops=tuple(self._shops.values()),
            metric=self.hass.config.units is METRIC_SYSTEM,
            default_shop=self.default_shop,
            currency=self.hass.config.currency,
            country=self.hass.config.country,
            latitude=self.hass.config.latitude,
        )

    @callback
    def async_publish(self) -> None:
        """Hand a new snapshot to every listener."""
        self._progress.async_cancel()
        self.snapshot = self.current()
        for listener in self._listeners.copy():
            listener()

    @callback
    def async_add_listener(self, listener: CALLBACK_TYPE) -> CALLBACK_TYPE:
        """Call a listener after each new snapshot."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)
