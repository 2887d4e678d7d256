"""The household: its state, the lock around it, and the snapshot it publishes."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from datetime import date
from pathlib import Path

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import METRIC_SYSTEM

from .cart.sync import CartSync
from .const import BUILT_IN_LIST, DOMAIN, LOGGER, Option
from .core.files import FileReader, HouseholdFiles
from .core.memo import Memo
from .core.snapshot import Snapshot
from .core.state import State
from .core.state_store import Records
from .errors import GroceryError, InputError
from .food.amounts.amount import Amount
from .history.photos.log import PhotoLog
from .locale import Language, language_of
from .models.model import Model
from .rules.file.backup import KeptRulesStore
from .stock.restock import StockItem

type GroceryConfigEntry = ConfigEntry[Household]

PROGRESS_SECONDS = 0.1


class Household:
    """Holds the state. The use cases are functions in the modules beside this one."""

    state: State
    files: HouseholdFiles
    snapshot: Snapshot

    def __init__(self, hass: HomeAssistant, entry: GroceryConfigEntry) -> None:
        """Prepare a household; async_open reads it."""
        self.hass = hass
        self.entry = entry
        self.reader = FileReader(Path(hass.config.path(DOMAIN)))
        self.model: Model | None = None
        self.photos = PhotoLog(hass)
        self.shops: dict[str, CartSync] = {}
        # Called before planning or restocking, to bring in what happened meanwhile. Each may return a note.
        self.before_planning: list[Callable[[], Awaitable[str | None]]] = []
        # By key, the pack last seen in a shop and its cents.
        self.shop_prices: Mapping[str, tuple[Amount, int]] = {}
        self.stock = Memo[tuple[StockItem, ...]](())
        self.fingerprints = Memo[dict[str, str]]({})
        self.fill_lock = asyncio.Lock()
        # Held while deciding which staples are due, until the next to decide can see them.
        self.staples_lock = asyncio.Lock()
        self._state_lock = asyncio.Lock()
        self._file_lock = asyncio.Lock()
        self._records = Records(hass)
        self._kept_rules = KeptRulesStore(hass)
        self._saved: State | None = None
        self.closed = False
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

    def shop(self, shop_id: str | None = None) -> CartSync:
        """Return a shop, by default the one that the cart goes to."""
        shop_id = shop_id or self.entry.options.get(Option.CART) or BUILT_IN_LIST
        if shop_id not in self.shops:
            raise InputError("unknown_shop", shop=shop_id, shops=", ".join(self.shops))
        return self.shops[shop_id]

    async def async_open(self) -> None:
        """Read the records and the files, writing a new household's first."""
        answers = self.entry.data
        first_rules = {
            key.value: answers[key] for key in (Option.SERVINGS, Option.DIET, Option.WEEK_STARTS) if key in answers
        }
        starters = answers.get(Option.STARTERS, True)
        self.reader.rules.kept = await self._kept_rules.async_load()
        await self.async_with_files(lambda files: files.create(self.language, first_rules, starters=starters))
        self.state = self._saved = await self._records.async_load()
        await self.async_read()
        self.async_publish()

    async def async_close(self) -> None:
        """Let a running fill finish, and refuse changes from then on: another Household may own the records."""
        async with self.fill_lock, self._state_lock:
            self.closed = True
            self._progress.async_shutdown()
            await self._records.async_close()

    async def async_with_files[T](self, job: Callable[[FileReader], T]) -> T:
        """Run a job on the files in the executor, one job at a time."""
        async with self._file_lock:
            try:
                return await self.hass.async_add_executor_job(job, self.reader)
            except OSError as err:
                raise GroceryError("cannot_use_files", cause=err) from err

    async def async_read(self) -> HouseholdFiles:
        """Read the files that changed."""
        language = self.language
        self.files = await self.async_with_files(lambda files: files.read(language))
        await self._kept_rules.async_save(self.reader.rules.kept)
        return self.files

    async def async_commit[T](self, decide: Callable[[Snapshot], tuple[State, T]]) -> T:
        """Work out a new state and a result in the executor, then save and publish the state.

        If the decision raises or the state cannot be saved, nothing has changed.
        """
        async with self._state_lock:
            state, result = await self.hass.async_add_executor_job(decide, self.look())
            await self._async_save(state)
        return result

    async def async_change(self, change: Callable[[State], State]) -> None:
        """Make a small change, then save and publish it."""
        async with self._state_lock:
            await self._async_save(change(self.state))

    async def async_update_unsaved(self, change: Callable[[State], State]) -> None:
        """Make a small change that the next save takes along, and publish it shortly. For progress within a fill."""
        async with self._state_lock:
            self.state = change(self.state)
        self._progress.async_schedule_call()

    async def _async_save(self, state: State) -> None:
        if self.closed:
            raise GroceryError("unloaded")
        if state is not self._saved:
            await self._records.async_save(state)
            self.state = self._saved = state
            self.async_publish()

    def look(self) -> Snapshot:
        """Return the household as it is now, published or not."""
        return Snapshot(
            today=self.today,
            state=self.state,
            files=self.files,
            stock=self.stock.value,
            shops=tuple(self.shops.values()),
            metric=self.hass.config.units is METRIC_SYSTEM,
            shop_prices=self.shop_prices,
            currency=self.hass.config.currency,
            country=self.hass.config.country,
            latitude=self.hass.config.latitude,
        )

    @callback
    def async_publish(self) -> None:
        """Hand a new snapshot to every listener."""
        self._progress.async_cancel()
        self.snapshot = self.look()
        for listener in self._listeners.copy():
            listener()

    @callback
    def async_add_listener(self, listener: CALLBACK_TYPE) -> CALLBACK_TYPE:
        """Call a listener after each new snapshot."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)
