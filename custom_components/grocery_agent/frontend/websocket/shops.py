"""The browser shops' progress, bills and pictures, and the last comparison."""

from base64 import b64encode
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from probatio import Required

from ...access import async_authorize_user
from ...cart.progress import SIGNAL_SHOPS
from ...cart.responses import cart_response, items_response
from ...const import DOMAIN
from ...core.action import WORDS, Fields, Response
from ...core.runtime import GroceryData
from ...shops.actions import LAST_COMPARISON
from .command import command


def _describe(runtime: GroceryData) -> Response:
    snapshot = runtime.coordinator.current()
    shops = runtime.carts.with_catalogues()
    browsers = [
        {
            "id": sync.cart.id,
            "name": sync.cart.name,
            "currency": catalogue.currency,
            "work": progress.work,
            "stopped": progress.stopped,
            "items": items_response(list(progress.items.values()), snapshot)["items"],
            **cart_response(snapshot, sync.cart.id),
        }
        for sync, catalogue in shops
        if (progress := sync.progress)
    ]
    return {
        "priced": len(shops),
        "browsers": browsers,
        "comparison": runtime.coordinator.hass.data.get(LAST_COMPARISON),
    }


@websocket_api.websocket_command({"type": f"{DOMAIN}/shops"})
@callback
def _async_subscribe(hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]) -> None:
    async_authorize_user(hass, connection.user, POLICY_READ)
    sent: Response | None = None

    @callback
    def async_push(*_change: object) -> None:
        nonlocal sent
        entries = hass.config_entries.async_loaded_entries(DOMAIN)
        if entries and (event := _describe(entries[0].runtime_data)) != sent:
            sent = event
            connection.send_event(msg["id"], event)

    leave_shops = async_dispatcher_connect(hass, SIGNAL_SHOPS, async_push)
    leave_entries = async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, async_push)

    @callback
    def async_leave() -> None:
        leave_shops()
        leave_entries()

    connection.subscriptions[msg["id"]] = async_leave
    connection.send_result(msg["id"])
    async_push()


@command("shop_picture", {Required("shop"): WORDS})
async def _async_picture(runtime: GroceryData, fields: Fields) -> Response:
    picture = await runtime.carts.find(fields["shop"]).async_picture()
    return {"picture": picture and f"data:image/jpeg;base64,{b64encode(picture).decode()}"}


COMMANDS = (_async_subscribe, _async_picture)
