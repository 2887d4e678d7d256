"""A websocket connection of a user who is no administrator."""

import pytest

from custom_components.grocery_agent.const import DOMAIN


class Page:
    def __init__(self, client):
        self.client = client
        self.events = []

    async def send(self, name, /, **fields):
        await self.client.send_json_auto_id({"type": f"{DOMAIN}/{name}", **fields})
        return await self._reply()

    async def ask(self, name, /, **fields):
        reply = await self.send(name, **fields)
        assert reply["success"], reply
        return reply["result"]

    async def pushed(self):
        """Return the events that came since the last time."""
        await self.client.send_json_auto_id({"type": "ping"})
        await self._reply()
        events, self.events = self.events, []
        return events

    async def view(self):
        return (await self.pushed())[-1]["view"]

    async def _reply(self):
        while (message := await self.client.receive_json())["type"] == "event":
            self.events.append(message["event"])
        return message


@pytest.fixture
async def page(home, hass_ws_client):
    return Page(await hass_ws_client(home.hass, await home.token_for(await home.add_user())))
