"""What a test can do with any list."""

from abc import ABC, abstractmethod
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from uuid import uuid4

from aiohttp import web
from aiohttp.test_utils import TestServer
from homeassistant.components.todo import DATA_COMPONENT
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.update_coordinator import CoordinatorEntity
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .traffic import Traffic


@dataclass(frozen=True)
class Line:
    uid: str
    name: str
    description: str = ""
    done: bool = False

    @property
    def text(self):
        return f"{self.name} {self.description}".strip()


class TodoList(AsyncExitStack, ABC):
    """A list as its own service has it. What a person does here is not counted in `traffic`, and never fails."""

    domain = None
    entity_id = None
    has_descriptions = True

    def __init__(self, home):
        super().__init__()
        self.home = home
        self.hass = home.hass
        self.traffic = Traffic()

    async def set_up_as_cart(self, **answers):
        """Set up the list's integration, and then the household with this list as its cart."""
        await self.set_up()
        await self.home.set_up(options={"cart": self.entity_id}, **answers)

    @abstractmethod
    async def set_up(self):
        """Set up the list's integration."""

    @abstractmethod
    async def lines(self):
        """Return every line as the service's app shows it, the ticked ones included."""

    @abstractmethod
    async def save(self, line):
        """Add or overwrite a line."""

    @abstractmethod
    async def drop(self, line):
        """Delete a line."""

    async def open_lines(self):
        return [line for line in await self.lines() if not line.done]

    async def add(self, name, amount=""):
        if self.has_descriptions:
            await self.save(Line(str(uuid4()), name, amount))
        else:
            await self.save(Line(str(uuid4()), f"{amount} {name}".strip()))

    async def tick(self, word):
        await self.save(replace(await self._find(word, done=False), done=True))

    async def untick(self, word):
        await self.save(replace(await self._find(word, done=True), done=False))

    async def rewrite(self, word, name, description=""):
        await self.save(replace(await self._find(word, done=False), name=name, description=description))

    async def delete(self, word):
        await self.drop(await self._find(word, done=False))

    async def clear_ticked(self):
        for line in await self.lines():
            if line.done:
                await self.drop(line)

    @property
    def entity(self):
        return self.hass.data[DATA_COMPONENT].get_entity(self.entity_id)

    async def poll(self):
        """Have Home Assistant read the list as its timer would, and wait for all that follows."""
        await self.settle()
        if isinstance(self.entity, CoordinatorEntity):
            await self.entity.coordinator.async_refresh()
        else:
            await self.entity.async_update_ha_state(force_refresh=True)
        await self.settle()

    async def settle(self):
        await self.home.rest()

    async def _find(self, word, *, done):
        [line] = (line for line in await self.lines() if line.done == done and word.lower() in line.name.lower())
        return line

    async def _add_entry(self, **fields):
        entry = MockConfigEntry(domain=self.domain, **fields)
        entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(entry.entry_id)
        await self.settle()
        entities = er.async_entries_for_config_entry(er.async_get(self.hass), entry.entry_id)
        [self.entity_id] = (entity.entity_id for entity in entities if entity.domain == "todo")
        return entry


class RemoteList(TodoList):
    """A list on a server. Home Assistant sees what a person does only once it reads the list again."""

    def __init__(self, home):
        super().__init__(home)
        self.stored = {}

    async def lines(self):
        return list(self.stored.values())

    async def save(self, line):
        self.stored[line.uid] = line

    async def drop(self, line):
        del self.stored[line.uid]

    def is_write(self, request):
        return request.method != "GET"

    def _named_in(self, request):
        if (uid := request.match_info["uid"]) not in self.stored:
            raise web.HTTPNotFound
        return self.stored[uid]

    async def _serve(self, *routes):
        """Serve the routes on loopback, and return the address."""

        @web.middleware
        async def watch(request, handler):
            if self.is_write(request):
                async with self.traffic.write(web.HTTPInternalServerError()):
                    return await handler(request)
            await self.traffic.read()
            return await handler(request)

        app = web.Application(middlewares=[watch])
        app.add_routes(routes)
        return str((await self.enter_async_context(TestServer(app))).make_url("")).rstrip("/")

    async def _add_entry(self, **fields):
        entry = await super()._add_entry(**fields)
        # The integration must stop before its server does.
        self.push_async_callback(self.hass.config_entries.async_unload, entry.entry_id)
        self.push_async_callback(self.settle)
        return entry


def always(reply):
    """Return a handler with a fixed answer."""

    async def answer(_request):
        return web.json_response(reply)

    return answer
