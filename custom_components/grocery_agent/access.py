"""Who is calling, and whether Home Assistant's permissions let them."""

from contextvars import ContextVar
from typing import Final

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import CAT_ENTITIES
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import Unauthorized, UnknownUser
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN

# The context of the running command, which goes along to other integrations and to the logbook.
caller: Final = ContextVar[Context | None]("caller", default=None)


async def async_authorize(hass: HomeAssistant, context: Context | None, permission: str) -> None:
    """Raise unless the caller has a permission. An automation has no user, and may do anything."""
    if context is None or context.user_id is None:
        return
    if (user := await hass.auth.async_get_user(context.user_id)) is None:
        raise UnknownUser(context=context, permission=permission)
    async_authorize_user(hass, user, permission, context)


@callback
def async_authorize_user(hass: HomeAssistant, user: User, permission: str, context: Context | None = None) -> None:
    """Raise unless a user has this permission for one of our entities, as for the actions of Home Assistant's own."""
    if user.permissions.access_all_entities(permission):
        return
    if not any(user.permissions.check_entity(entity_id, permission) for entity_id in async_own_entities(hass)):
        raise Unauthorized(context=context, user_id=user.id, perm_category=CAT_ENTITIES, permission=permission)


@callback
def async_own_entities(hass: HomeAssistant) -> list[str]:
    """Return the ids of this integration's entities."""
    return [entity.entity_id for entity in er.async_get(hass).entities.values() if entity.platform == DOMAIN]
