"""Typed records in Home Assistant's versioned Store."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from datetime import date, datetime
from functools import cache, partial
from pathlib import Path
from typing import Any, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, UnsupportedStorageVersionError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes, json_fragment
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError
from homeassistant.util.json import SerializationError
from mashumaro.codecs import BasicDecoder, BasicEncoder
from mashumaro.dialect import Dialect

from .const import DOMAIN
from .errors import GroceryError

type Migration = Callable[[dict[str, Any]], dict[str, Any]]

_CACHE_SECONDS = 10
# What reading JSON of the wrong shape raises, in the Store and in the codec.
_MISSHAPEN = (AttributeError, LookupError, NotImplementedError, TypeError, ValueError)


class DamagedStoreError(GroceryError):
    """A record was stored once, and cannot be read."""


class NewerStoreError(GroceryError):
    """A record was saved by a later version, so trying again is pointless."""


class NotSavedError(GroceryError):
    """A record did not reach the disk."""


class _ReportingStore(Store[dict[str, Any]]):
    """A Store that remembers a failed write. Home Assistant only logs it, and has no public way to tell."""

    failure: HomeAssistantError | None = None
    migrate: Migration | None = None

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        self.failure = None
        try:
            await super()._async_write_data(data)
        except (SerializationError, WriteError) as err:
            self.failure = err
            raise

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: dict[str, Any]
    ) -> dict[str, Any]:
        if self.migrate is None:
            raise NotImplementedError
        return await self.hass.async_add_executor_job(self.migrate, old_data)


class Document[T]:
    """One dataclass, kept as `.storage/grocery_agent.<name>`."""

    def __init__(
        self, hass: HomeAssistant, name: str, shape: type[T], version: int = 1, migrate: Migration | None = None
    ) -> None:
        """Name the record and its type. `migrate` brings an older version's data up to date."""
        self._hass = hass
        self._shape: Any = shape
        self._store = _ReportingStore(
            hass, version, f"{DOMAIN}.{name}", private=True, atomic_writes=True, serialize_in_event_loop=False
        )
        self._store.migrate = migrate and partial(self._migrate, migrate)

    async def async_load(self) -> T | None:
        """Return the record, or None if there never was one. A damaged one is set aside, and shown as a repair."""
        try:
            value = await self._async_read()
        except UnsupportedStorageVersionError as err:
            raise NewerStoreError("newer_store", file=self._store.key) from err
        except HomeAssistantError as err:
            raise GroceryError("unreadable_file", file=self._store.key, cause=err) from err
        copies = await self._hass.async_add_executor_job(self._set_aside, value is None)
        self._async_report(copies)
        if value is None and copies:
            raise DamagedStoreError("damaged_store", file=self._store.key)
        return value

    async def async_load_or(self, default: T) -> T:
        """Return the record, or a default if it is missing or damaged."""
        with suppress(DamagedStoreError):
            return await self.async_load() or default
        return default

    async def async_save(self, value: T) -> None:
        """Write the record, and raise if it did not reach the disk."""
        await self._store.async_save(await self._hass.async_add_executor_job(self._encode, value))
        if failure := self._store.failure:
            raise NotSavedError("cannot_save", cause=failure.__cause__ or failure)

    async def async_prepare(self) -> None:
        """Compile the code that writes the record, so that its first save need not."""
        await self._hass.async_add_executor_job(_codec, BasicEncoder, self._shape)

    async def async_remove(self) -> None:
        """Delete the record."""
        await self._store.async_remove()

    def _encode(self, value: T) -> dict[str, Any]:
        # Home Assistant would indent every value, which doubles the file.
        encoded = _codec(BasicEncoder, self._shape).encode(value)
        return {key: json_fragment(json_bytes(part)) for key, part in encoded.items()}

    async def _async_read(self) -> T | None:
        try:
            stored = await self._store.async_load()
            return None if stored is None else await self._hass.async_add_executor_job(self._decode, stored)
        except _MISSHAPEN:
            return None

    def _migrate(self, migrate: Migration, old: dict[str, Any]) -> dict[str, Any]:
        # Home Assistant overwrites the file with the result, so a damaged one must fail here.
        self._decode(new := migrate(old))
        return new

    def _decode(self, stored: dict[str, Any]) -> T:
        # Where every field has a default, anything would pass for an empty record.
        if stored and stored.keys().isdisjoint(field.name for field in fields(self._shape)):
            raise ValueError("Another kind of record")
        value: T = _codec(BasicDecoder, self._shape).decode(stored)
        return value

    def _set_aside(self, unreadable: bool) -> list[Path]:
        """Move an unreadable file to where Home Assistant puts one that is not JSON, and return all such copies."""
        path = Path(self._store.path)
        if unreadable and path.exists():
            path.rename(f"{path}.corrupt.{dt_util.utcnow().isoformat()}")
        return sorted(path.parent.glob(f"{path.name}.corrupt.*"))

    @callback
    def _async_report(self, copies: list[Path]) -> None:
        for copy in copies[-1:]:
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                copy.name,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key="damaged_store",
                translation_placeholders={"file": self._store.key, "copy": copy.name},
            )


class Cache[T](Document[T]):
    """A record that costs little to lose, so it is saved a while after it changes."""

    def __init__(self, hass: HomeAssistant, name: str, empty: T, delay: float = _CACHE_SECONDS) -> None:
        """Start with an empty value."""
        super().__init__(hass, name, type(empty))
        self.value = self._saved = empty
        self._delay = delay

    async def async_open(self, entry: ConfigEntry) -> None:
        """Read the record, and write it when the entry unloads, since the next set-up reads it at once."""
        self.value = self._saved = await self.async_load_or(self.value)
        entry.async_on_unload(self._async_flush)

    @callback
    def async_set(self, value: T) -> None:
        """Replace the value, which must never change in place: it is written from another thread."""
        self.value = value
        self._store.async_delay_save(partial(self._encode, value), self._delay)

    async def _async_flush(self) -> None:
        if self.value is not self._saved:
            # Home Assistant logs the failure.
            with suppress(NotSavedError):
                await self.async_save(self.value)


@cache
def _codec(direction: type[BasicEncoder[Any] | BasicDecoder[Any]], shape: Any) -> Any:
    """Compile the code that writes or reads a dataclass."""
    # mashumaro knows these types by identity, and a frozen test clock swaps them for subclasses.
    strategies: dict[Any, Any] = {
        kind: {"serialize": str, "deserialize": base.fromisoformat}
        for base in (date, datetime)
        for kind in (*base.__mro__[:-1], *base.__subclasses__())
        if hasattr(kind, "hour") == hasattr(base, "hour")
    }

    class IsoDates(Dialect):
        omit_default = True
        serialization_strategy = strategies

    return direction(shape, default_dialect=IsoDates)
