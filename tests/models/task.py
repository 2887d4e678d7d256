"""Home Assistant's own Anthropic integration against the local server, for a real AI Task entity."""

from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .server import FAST, KEY


async def add_task_entity(hass, server, monkeypatch):
    """Return the id of a new AI Task entity."""
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    task = {"subentry_type": "ai_task_data", "title": "Reader", "unique_id": None, "data": {"chat_model": FAST}}
    MockConfigEntry(domain="anthropic", data={"api_key": KEY}, version=2, subentries_data=[task]).add_to_hass(hass)
    assert await async_setup_component(hass, "anthropic", {})
    await hass.async_block_till_done()
    [entity_id] = hass.states.async_entity_ids("ai_task")
    return entity_id
