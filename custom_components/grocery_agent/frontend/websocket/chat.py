"""The chat card's message to the agent, with the reply as it comes."""

from typing import Any, Final

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import conversation, websocket_api
from homeassistant.const import MAJOR_VERSION, MINOR_VERSION, Platform
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er, service
from homeassistant.helpers.chat_session import async_get_chat_session
import probatio

from ...access import async_authorize_user
from ...const import DOMAIN

# Since Home Assistant 2026.12 a conversation belongs to the user who started it.
_HAS_OWNER: Final = (MAJOR_VERSION, MINOR_VERSION) >= (2026, 12)


def ownership(context: Context) -> dict[str, Any]:
    """Return the arguments that name a chat session's owner, on a release that takes them."""
    return {"context": context} if _HAS_OWNER else {}


@websocket_api.websocket_command(
    {
        "type": f"{DOMAIN}/chat",
        probatio.Required("text"): str,
        probatio.Required("language"): str,
        probatio.Optional("conversation_id"): probatio.Any(str, None),
    }
)
@websocket_api.async_response
async def chat(hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]) -> None:
    """Send an event for each piece of the reply, and last one with the whole result."""
    async_authorize_user(hass, connection.user, POLICY_READ)
    entry = service.async_get_config_entry(hass, DOMAIN, None)
    agent_id = er.async_get(hass).async_get_entity_id(Platform.CONVERSATION, DOMAIN, f"{entry.entry_id}_conversation")
    context = connection.context(msg)
    if agent_id is None or conversation.async_get_agent(hass, agent_id) is None:
        connection.send_error(msg["id"], websocket_api.ERR_NOT_FOUND, "The conversation entity is disabled")
        return

    @callback
    def forward(_chat_log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        if piece := delta.get("content"):
            connection.send_event(msg["id"], {"piece": piece})

    with (
        async_get_chat_session(hass, msg.get("conversation_id"), **ownership(context)) as session,
        conversation.async_get_chat_log(hass, session, chat_log_delta_listener=forward),
    ):
        # A fill goes on when the page closes, so there is nothing to stop.
        connection.subscriptions[msg["id"]] = lambda: None
        connection.send_result(msg["id"])
        result = await conversation.async_converse(
            hass, msg["text"], session.conversation_id, context, msg["language"], agent_id
        )
    connection.send_event(msg["id"], {"result": result.as_dict()})


COMMANDS = (chat,)
