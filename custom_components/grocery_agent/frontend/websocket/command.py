"""A websocket command that asks something of the household."""

from collections.abc import Awaitable, Callable
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.const import WebSocketCommandHandler
from homeassistant.core import HomeAssistant
from homeassistant.helpers import service
from homeassistant.helpers.typing import VolDictType

from ...access import async_authorize
from ...const import DOMAIN
from ...core.action import Fields
from ...core.runtime import GroceryData

type Handler = Callable[[GroceryData, Fields], Awaitable[object]]


def command(
    name: str, schema: VolDictType | None = None, permission: str = POLICY_READ
) -> Callable[[Handler], WebSocketCommandHandler]:
    """Turn a function of the household and the message into `grocery_agent/<name>`, for users with a permission."""

    def decorate(handler: Handler) -> WebSocketCommandHandler:
        @websocket_api.websocket_command({"type": f"{DOMAIN}/{name}", **(schema or {})})
        @websocket_api.async_response
        async def answer(hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]) -> None:
            runtime = service.async_get_config_entry(hass, DOMAIN, None).runtime_data
            await async_authorize(hass, context := connection.context(msg), permission)
            connection.send_result(msg["id"], await handler(runtime, {**msg, "context": context}))

        return answer

    return decorate
