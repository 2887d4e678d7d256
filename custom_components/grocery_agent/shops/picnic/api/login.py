"""Whose token a call carries: one that is being obtained, our own, or that of Home Assistant's Picnic entry."""

from collections.abc import Mapping
from hashlib import sha256
import secrets
from typing import Any, Final, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_ACCESS_TOKEN, CONF_COUNTRY_CODE, CONF_DEVICE_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import Store

from ....const import DOMAIN
from .routes import SHOP_LANGUAGES

CORE_DOMAIN: Final = "picnic"
CORE_DEVICE_ID: Final = "picnic_device_id"
# Set when the login is borrowed. It outlasts removing core's entry and adding it again.
CONF_CORE_ACCOUNT: Final = "core_account"

ISSUE_LOGGED_OUT: Final = "picnic_logged_out"


def new_device_id() -> str:
    """Return an id for this installation. Picnic blocks those that many share."""
    return secrets.token_hex(8).upper()


def token_store(hass: HomeAssistant) -> Store[dict[str, str]]:
    """Return where the newest token is kept."""
    return Store(hass, 1, f"{DOMAIN}.picnic_token", private=True, atomic_writes=True)


class Login:
    """A token that is kept in memory only."""

    def __init__(self, country: str, device_id: str, token: str | None = None) -> None:
        """Start with a token, or with none in order to log in."""
        self.country = country
        self.language = SHOP_LANGUAGES[country]
        self._device_id = device_id
        self._token = token

    @property
    def token(self) -> str | None:
        """Return the token for the next call."""
        return self._token

    @property
    def device_id(self) -> str:
        """Return the device that the token goes with."""
        return self._device_id

    def adopt(self, token: str) -> None:
        """Take the replacement that came with an answer."""
        self._token = token

    def note_accepted(self, accepted: bool) -> None:
        """Hear whether Picnic took the token."""


class SavedLogin(Login):
    """The login of a subentry, which asks for repair when Picnic no longer takes it."""

    _advice: str

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        """Read a subentry's data."""
        super().__init__(data[CONF_COUNTRY_CODE], data[CONF_DEVICE_ID], data.get(CONF_ACCESS_TOKEN))
        self._hass = hass

    async def async_open(self) -> None:
        """Load what was kept from the last run."""

    async def async_close(self, *, for_good: bool) -> None:
        """Keep what the next run needs, or nothing of a login that was deleted or replaced."""
        self.note_accepted(True)

    @override
    @callback
    def note_accepted(self, accepted: bool) -> None:
        if accepted:
            ir.async_delete_issue(self._hass, DOMAIN, ISSUE_LOGGED_OUT)
        else:
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                ISSUE_LOGGED_OUT,
                is_fixable=False,
                severity=ir.IssueSeverity.ERROR,
                translation_key=self._advice,
            )


class OwnLogin(SavedLogin):
    """Our own login. Replacement tokens go in a Store, since changing the subentry would reload the household."""

    _advice = ISSUE_LOGGED_OUT

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        """Read a subentry's data."""
        super().__init__(hass, data)
        self._store = token_store(hass)
        # Tells the descendants of this login's first token from those of an earlier login.
        self._lineage = sha256(data[CONF_ACCESS_TOKEN].encode()).hexdigest()
        self._newest: dict[str, str] = {}

    @override
    async def async_open(self) -> None:
        self._token = (await self._store.async_load() or {}).get(self._lineage, self._token)

    @override
    async def async_close(self, *, for_good: bool) -> None:
        await super().async_close(for_good=for_good)
        if for_good:
            await self._store.async_remove()
        elif self._newest:
            await self._store.async_save(self._newest)

    @override
    def adopt(self, token: str) -> None:
        super().adopt(token)
        self._newest = {self._lineage: token}
        self._store.async_delay_save(lambda: self._newest)


class BorrowedLogin(SavedLogin):
    """The login of Home Assistant's Picnic entry, which is read before each call and never written to."""

    _advice = "picnic_core_logged_out"

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        """Read a subentry's data."""
        super().__init__(hass, data)
        self._account: str = data[CONF_CORE_ACCOUNT]
        self._lent: str | None = None

    @property
    def _entry(self) -> ConfigEntry | None:
        return self._hass.config_entries.async_entry_for_domain_unique_id(CORE_DOMAIN, self._account)

    @property
    @override
    def token(self) -> str | None:
        lent = self._entry.data.get(CONF_ACCESS_TOKEN) if self._entry else None
        if lent != self._lent:
            self._token = self._lent = lent
        return self._token

    @property
    @override
    def device_id(self) -> str:
        # Before 2026.12 core keeps none, and sends one that Picnic blocks.
        return (self._entry and self._entry.data.get(CORE_DEVICE_ID)) or self._device_id


def saved_login(hass: HomeAssistant, data: Mapping[str, Any]) -> SavedLogin:
    """Return the login that a subentry's data describes."""
    return BorrowedLogin(hass, data) if CONF_CORE_ACCOUNT in data else OwnLogin(hass, data)
