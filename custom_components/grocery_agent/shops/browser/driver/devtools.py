"""A small client for the Chrome DevTools Protocol."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any, Final, Self

import aiohttp
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util.json import json_loads_object
from yarl import URL

from ....errors import ShopUnavailableError
from ....limits import MAX_PAGE_BYTES

CONNECT_SECONDS: Final = 10
COMMAND_SECONDS: Final = 30

type Message = dict[str, Any]


class CommandError(Exception):
    """The browser refused a command, as it does while a page is being replaced."""


def browser_url(address: str) -> URL:
    """Return a DevTools address as people type it, such as localhost:9222. Raises ValueError for anything else."""
    address = address.strip()
    url = URL(address if "://" in address else f"http://{address}")
    if url.scheme not in ("http", "https", "ws", "wss") or not url.host or " " in address:
        raise ValueError(address)
    return url


class DevTools:
    """One connection to a browser."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        """Wrap an open socket."""
        self.on_event: Callable[[str, Message], None] = lambda _method, _params: None
        self._socket = socket
        self._ids = count(1)
        # By id, each open command's session and its answer. An empty answer says that none will come.
        self._waiting: dict[int, tuple[str | None, asyncio.Future[Message]]] = {}
        self._reader = asyncio.create_task(self._async_read())

    @classmethod
    async def async_connect(cls, hass: HomeAssistant, url: URL) -> Self:
        """Connect to a browser's debugging port, or to its WebSocket address."""
        session = async_get_clientsession(hass)
        # Chromium refuses every host name but this one, and an add-on is reached by name.
        headers = {"Host": "localhost"} if url.scheme in ("http", "ws") else {}
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                if url.scheme in ("http", "https"):
                    version = url.with_path("/json/version", keep_query=True)
                    async with session.get(
                        version, headers=headers, allow_redirects=False, raise_for_status=True
                    ) as reply:
                        path = URL((await reply.json())["webSocketDebuggerUrl"]).path
                    url = url.with_path(path, keep_query=True)
                return cls(await session.ws_connect(url, headers=headers, max_msg_size=4 * MAX_PAGE_BYTES))
        except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError) as err:
            # The rest of the address may hold a token.
            raise ShopUnavailableError("browser_unreachable", address=url.host_port_subcomponent) from err

    @property
    def is_open(self) -> bool:
        """Return whether the browser is still there."""
        return not self._reader.done()

    async def async_send(self, method: str, session: str | None = None, /, **params: object) -> Message:
        """Send a command to the browser, or to one of its tabs, and return the result."""
        number = next(self._ids)
        answer: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self._waiting[number] = session, answer
        command = {"id": number, "method": method, "params": params} | ({"sessionId": session} if session else {})
        try:
            async with asyncio.timeout(COMMAND_SECONDS):
                await self._socket.send_json(command)
                reply = await answer
        except (aiohttp.ClientError, ConnectionError, TimeoutError) as err:
            raise ShopUnavailableError("browser_lost") from err
        finally:
            del self._waiting[number]
        if not reply:
            raise ShopUnavailableError("browser_lost")
        if "error" in reply:
            raise CommandError(reply["error"].get("message"))
        result: Message = reply["result"]
        return result

    async def async_close(self) -> None:
        """Disconnect. The browser keeps running."""
        await self._socket.close()
        await self._reader

    async def _async_read(self) -> None:
        try:
            async for frame in self._socket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                try:
                    message: Message = json_loads_object(frame.data)
                except ValueError:
                    break
                self._handle(message)
        finally:
            for number in self._waiting:
                self._answer(number, {})

    def _handle(self, message: Message) -> None:
        match message:
            case {"id": int(number)}:
                self._answer(number, message)
            case {"method": "Target.detachedFromTarget", "params": {"sessionId": gone}}:
                for number, (session, _) in self._waiting.items():
                    if session == gone:
                        self._answer(number, {})
        if "method" in message:
            self.on_event(message["method"], message.get("params", {}))

    def _answer(self, number: int, reply: Message) -> None:
        if number in self._waiting and not (answer := self._waiting[number][1]).done():
            answer.set_result(reply)
