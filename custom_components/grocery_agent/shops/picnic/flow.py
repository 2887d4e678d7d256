"""Add a Picnic account, or log in to it again."""

from hashlib import md5
from operator import itemgetter
from typing import Any, Final

from homeassistant.config_entries import SOURCE_RECONFIGURE, ConfigEntry, ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import (
    CONF_ACCESS_TOKEN,
    CONF_CODE,
    CONF_COUNTRY_CODE,
    CONF_DEVICE_ID,
    CONF_PASSWORD,
    CONF_USERNAME,
)
from homeassistant.helpers.selector import (
    CountrySelector,
    CountrySelectorConfig,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    TextSelector,
    TextSelectorConfig,
    TextSelectorType,
)
import probatio

from ...const import Subentry
from ...errors import ShopAuthError, ShopError, explain
from .api.client import PicnicClient, RefusedError
from .api.login import CONF_CORE_ACCOUNT, CORE_DEVICE_ID, CORE_DOMAIN, Login, new_device_id
from .api.routes import COUNTRIES, Route

CONF_CHANNEL: Final = "channel"
CLIENT_ID: Final = 30100

LOGIN_SCHEMA: Final = probatio.Schema(
    {
        probatio.Required(CONF_USERNAME): TextSelector(
            TextSelectorConfig(type=TextSelectorType.EMAIL, autocomplete="username")
        ),
        probatio.Required(CONF_PASSWORD): TextSelector(
            TextSelectorConfig(type=TextSelectorType.PASSWORD, autocomplete="current-password")
        ),
        probatio.Required(CONF_COUNTRY_CODE): CountrySelector(CountrySelectorConfig(countries=list(COUNTRIES))),
    }
)
CHANNEL_SCHEMA: Final = probatio.Schema(
    {
        probatio.Required(CONF_CHANNEL, default="sms"): SelectSelector(
            SelectSelectorConfig(options=["sms", "email"], translation_key="picnic_channel")
        )
    }
)
CODE_SCHEMA: Final = probatio.Schema(
    {probatio.Required(CONF_CODE): TextSelector(TextSelectorConfig(autocomplete="one-time-code"))}
)


class PicnicFlow(ConfigSubentryFlow):
    """Logs in to Picnic, or borrows the login of Home Assistant's own Picnic entry."""

    _client: PicnicClient
    _country: str | None
    _device_id: str

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Start adding the household's one account."""
        if any(subentry.subentry_type == Subentry.PICNIC for subentry in self._get_entry().subentries.values()):
            return self.async_abort(reason="already_configured")
        self._country, self._device_id = self.hass.config.country, new_device_id()
        return await self.async_step_choose()

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Log in again as the same device, which may spare the second factor."""
        data = self._get_reconfigure_subentry().data
        self._country, self._device_id = data[CONF_COUNTRY_CODE], data[CONF_DEVICE_ID]
        return await self.async_step_choose()

    async def async_step_choose(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Offer the login that Home Assistant has, if it has one."""
        if self._lenders():
            return self.async_show_menu(step_id="choose", menu_options=["borrow", "login"])
        return await self.async_step_login()

    async def async_step_borrow(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Try a Picnic entry's login, asking which only when there are several."""
        lenders = self._lenders()
        error = None
        if user_input or len(lenders) == 1:
            account = user_input[CONF_CORE_ACCOUNT] if user_input else next(iter(lenders))
            data = lenders[account].data
            login = Login(data[CONF_COUNTRY_CODE], data.get(CORE_DEVICE_ID, self._device_id), data[CONF_ACCESS_TOKEN])
            self._client = PicnicClient(self.hass, login)
            try:
                return await self._async_finish(borrowing=account)
            except ShopError as err:
                error = err
        options = [
            SelectOptionDict(value=account, label=f"{entry.title} ({account})") for account, entry in lenders.items()
        ]
        selector = SelectSelector(SelectSelectorConfig(options=options))
        return self._form("borrow", probatio.Schema({probatio.Required(CONF_CORE_ACCOUNT): selector}), error)

    async def async_step_login(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Trade the password for a token."""
        error = None
        suggested = {CONF_COUNTRY_CODE: self._country if self._country in COUNTRIES else COUNTRIES[0]}
        if user_input:
            suggested = {key: user_input[key] for key in (CONF_USERNAME, CONF_COUNTRY_CODE)}
            self._client = PicnicClient(self.hass, Login(user_input[CONF_COUNTRY_CODE], self._device_id))
            secret = md5(user_input[CONF_PASSWORD].encode(), usedforsecurity=False).hexdigest()
            body = {"key": user_input[CONF_USERNAME].strip(), "secret": secret, "client_id": CLIENT_ID}
            try:
                if await self._client.async_read(Route.LOGIN, _wants_code, body):
                    return await self.async_step_channel()
                return await self._async_finish()
            except ShopError as err:
                error = err
        return self._form("login", self.add_suggested_values_to_schema(LOGIN_SCHEMA, suggested), error)

    async def async_step_channel(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Have Picnic send a code."""
        if not user_input:
            return self._form("channel", CHANNEL_SCHEMA)
        try:
            await self._client.async_call(Route.SEND_CODE, {"channel": user_input[CONF_CHANNEL].upper()})
        except ShopError as err:
            return self._form("channel", CHANNEL_SCHEMA, err)
        return await self.async_step_code()

    async def async_step_code(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Trade the code for a full token."""
        if not user_input:
            return self._form("code", CODE_SCHEMA)
        try:
            await self._client.async_call(Route.VERIFY_CODE, {"otp": "".join(user_input[CONF_CODE].split())})
            return await self._async_finish()
        except ShopError as err:
            return self._form("code", CODE_SCHEMA, err)

    def _lenders(self) -> dict[str, ConfigEntry]:
        entries = self.hass.config_entries.async_entries(CORE_DOMAIN, include_ignore=False, include_disabled=False)
        return {
            entry.unique_id: entry
            for entry in entries
            if entry.unique_id and entry.data[CONF_COUNTRY_CODE] in COUNTRIES
        }

    def _form(self, step: str, schema: probatio.Schema, error: ShopError | None = None) -> SubentryFlowResult:
        match error:
            case None:
                errors = {}
            case ShopAuthError():
                errors = {"base": "invalid_auth"}
            case RefusedError(code="OTP_NOT_VALID"):
                errors = {"base": "invalid_code"}
            case _:
                errors = {"base": "shop_error"}
        cause = explain(self.hass, error) if error else ""
        return self.async_show_form(
            step_id=step, data_schema=schema, errors=errors, description_placeholders={"cause": cause}
        )

    async def _async_finish(self, borrowing: str | None = None) -> SubentryFlowResult:
        user = await self._client.async_read(Route.USER, itemgetter("user_id"))
        login = self._client.login
        credential = {CONF_CORE_ACCOUNT: borrowing} if borrowing else {CONF_ACCESS_TOKEN: login.token}
        data = {CONF_COUNTRY_CODE: login.country, CONF_DEVICE_ID: self._device_id, **credential}
        if self.source != SOURCE_RECONFIGURE:
            return self.async_create_entry(title="Picnic", data=data, unique_id=user)
        subentry = self._get_reconfigure_subentry()
        if subentry.unique_id != user:
            return self.async_abort(reason="wrong_account")
        return self.async_update_and_abort(self._get_entry(), subentry, data=data)


def _wants_code(answer: dict[str, Any]) -> bool:
    return bool(answer.get("second_factor_authentication_required"))
