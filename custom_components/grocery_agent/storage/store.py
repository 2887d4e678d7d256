"""Typed records in Home Assistant's versioned Store."""

from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import Store
from homeassistant.util.file import WriteError
from mashumaro.codecs import BasicDecoder, BasicEncoder
from mashumaro.dialect import Dialect

from ..const import DOMAIN
from ..errors import GroceryError

VERSION = 1


class DamagedStoreError(GroceryError):
    """A record was stored once, and cannot be read."""


class _ReportingStore(Store[dict[str, Any]]):
    """A Store that remembers a failed write, which Home Assistant only logs."""

    failure: WriteError | None = None

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        self.failure = None
        try:
            await super()._async_write_data(data)
        except WriteError as err:
            self.failure = err
            raise


class Document[T]:
    """One dataclass, kept as `.storage/grocery_agent.<name>`."""

    def __init__(self, hass: HomeAssistant, name: str, shape: type[T]) -> None:
        """Name the record and its type."""
        self._hass = hass
        self._shape: Any = shape
        self._store = _ReportingStore(
            hass, VERSION, f"{DOMAIN}.{name}", private=True, atomic_writes=True, serialize_in_event_loop=False
        )

    async def async_load(self) -> T | None:
        """Return the record, or None if there never was one."""
        stored = await self._store.async_load()
        return await self._hass.async_add_executor_job(self._decode, stored)

    async def async_save(self, value: T) -> None:
        """Write the record, and raise if it did not reach the disk."""
        await self._store.async_save(await self._hass.async_add_executor_job(self._encode, value))
        if failure := self._store.failure:
            raise GroceryError("cannot_save", cause=failure.__cause__ or failure)

    def _encode(self, value: T) -> dict[str, Any]:
        encoded: dict[str, Any] = _codec(self._shape)[0].encode(value)
        return encoded

    def _decode(self, stored: dict[str, Any] | None) -> T | None:
        path = Path(self._store.path)
        if stored is None:
            # Home Assistant sets a corrupt file aside, and then answers as on a first run.
            if path.exists() or any(path.parent.glob(f"{path.name}.corrupt.*")):
                raise DamagedStoreError("damaged_store", file=path.name)
            return None
        try:
            value: T = _codec(self._shape)[1].decode(stored)
        except (LookupError, TypeError, ValueError) as err:
            raise DamagedStoreError("damaged_store", file=path.name) from err
        return value


@cache
def _codec(shape: Any) -> tuple[BasicEncoder[Any], BasicDecoder[Any]]:
    """Compile the code that writes and reads a dataclass."""
    # mashumaro knows these types by identity, and a frozen test clock swaps them for subclasses.
    strategies: dict[Any, Any] = {
        kind: {"serialize": str, "deserialize": base.fromisoformat}
        for base in (date, datetime)
        for kind in (*base.__mro__[:-1], *base.__subclasses__())
        if hasattr(kind, "hour") == hasattr(base, "hour")
    }

    class IsoDates(Dialect):
        serialization_strategy = strategies

    return BasicEncoder(shape, default_dialect=IsoDates), BasicDecoder(shape, default_dialect=IsoDates)
