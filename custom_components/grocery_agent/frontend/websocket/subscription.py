"""Pushes the view to a page whenever it changes, across reloads of the household."""

from collections.abc import Callable
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.ulid import ulid_now

from ...access import async_authorize_user
from ...const import DOMAIN
from ...core.action import Fields, Response
from ...core.memo import Memo
from ...core.runtime import GroceryData
from .command import command
from .view import async_view


class _Feed:
    """Follows whichever household is loaded."""

    def __init__(self, hass: HomeAssistant, send: Callable[[Response], None]) -> None:
        self._hass = hass
        self._send = send
        self._sent: Response | None = None
        self._runtime: GroceryData | None = None
        self._unsubscribe: CALLBACK_TYPE = lambda: None
        self._leave_entries = async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_entry_changed)
        self._rules_stamp = Memo("")
        self._recipes_stamp = Memo("")

    @callback
    def async_follow(self) -> None:
        """Listen to the household that is loaded now."""
        self._unsubscribe()
        entries = self._hass.config_entries.async_loaded_entries(DOMAIN)
        self._runtime = runtime = entries[0].runtime_data if entries else None
        self._unsubscribe = runtime.coordinator.async_add_listener(self._async_push) if runtime else lambda: None
        self._async_push()

    @callback
    def async_close(self) -> None:
        """Stop listening."""
        self._leave_entries()
        self._unsubscribe()

    @callback
    def _async_entry_changed(self, _change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            self.async_follow()

    @callback
    def _async_push(self) -> None:
        view = None
        if runtime := self._runtime:
            files, ratings = runtime.coordinator.snapshot.files, runtime.coordinator.snapshot.state.ratings
            stamps = {
                "rules": self._rules_stamp.get((files.rules, files.rules_error, files.language), ulid_now),
                "recipes": self._recipes_stamp.get((files.recipes, files.problems, ratings), ulid_now),
                "photos": runtime.photos.stamp,
            }
            view = async_view(runtime) | {"stamps": stamps}
        event = {"view": view, "set_up": self._hass.config_entries.async_has_entries(DOMAIN)}
        if event != self._sent:
            self._sent = event
            self._send(event)


@websocket_api.websocket_command({"type": f"{DOMAIN}/subscribe"})
@callback
def _async_subscribe(hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]) -> None:
    async_authorize_user(hass, connection.user, POLICY_READ)
    feed = _Feed(hass, lambda event: connection.send_event(msg["id"], event))
    connection.subscriptions[msg["id"]] = feed.async_close
    connection.send_result(msg["id"])
    feed.async_follow()


@command("refresh")
async def _async_refresh(runtime: GroceryData, _fields: Fields) -> None:
    await runtime.coordinator.async_refresh()


COMMANDS = (_async_subscribe, _async_refresh)
