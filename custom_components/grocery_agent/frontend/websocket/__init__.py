"""The private commands that feed the cards. Cards change things through the actions."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from . import chat, cookbook, details, editor, shops, subscription

MODULES = (subscription, cookbook, editor, details, shops, chat)


@callback
def async_setup_websocket(hass: HomeAssistant) -> None:
    """Register every command."""
    for module in MODULES:
        for command in module.COMMANDS:
            websocket_api.async_register_command(hass, command)
