"""Make calls to Picnic: with its headers, at its pace, and with each way of failing told apart."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from http import HTTPStatus
import re
from typing import Any, Final

import aiohttp
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util.json import json_loads
from yarl import URL

from ....cart.failures import FailureLog
from ....errors import ShopAuthError, ShopError, ShopUnavailableError
from .login import Login
from .pacing import Pace
from .routes import Route

# The version decides the format of pages. From 1.247 on they are no longer JSON.
APP_VERSION: Final = "30100;1.236.1-15553;"
TOKEN_HEADER: Final = "x-picnic-auth"
PARALLEL_CALLS: Final = 4
TIMEOUT_SECONDS = 20.0

_AUTH_CODES: Final = frozenset({"AUTH_ERROR", "AUTH_INVALID_CRED", "TWO_FACTOR_AUTHENTICATION_REQUIRED"})
# What is not written like this may be a message.
_CODE: Final = re.compile(r"[A-Z_]{1,60}")

type Query = Mapping[str, str | int] | None


class RefusedError(ShopError):
    """Picnic answered with an error."""

    def __init__(self, status: int, code: str | None) -> None:
        """Keep the code only. Picnic's message may quote what was sent."""
        super().__init__("picnic_refused", code=code or status)
        self.is_gone = status == HTTPStatus.NOT_FOUND or code == "NOT_FOUND"
        self.not_found = self.is_gone or code == "JAVASCRIPT_INTERNAL_ERROR"
        self.code = code


class PicnicClient:
    """Calls the routes that are allowed, and no others."""

    def __init__(self, hass: HomeAssistant, login: Login, failures: FailureLog | None = None) -> None:
        """Use a login. A form has no shop yet, so its failures only go to the log."""
        self.login = login
        self._failures = failures or FailureLog("picnic")
        self._hass = hass
        self._session = async_get_clientsession(hass)
        self._pace = Pace()
        self._writing = asyncio.Lock()
        self._calls = asyncio.Semaphore(PARALLEL_CALLS)
        self._narrowing = asyncio.Lock()
        self._parallel = PARALLEL_CALLS

    async def async_read[T](
        self, route: Route, read: Callable[[Any], T], body: object = None, *, path_id: str = "", query: Query = None
    ) -> T:
        """Make a call, and return what a parser makes of the answer. A page can be a megabyte of widgets."""
        answer = await self.async_call(route, body, path_id=path_id, query=query)
        try:
            if route.path.startswith("pages/"):
                return await self._hass.async_add_executor_job(read, answer)
            return read(answer)
        except (AttributeError, LookupError, TypeError, ValueError) as err:
            self._failures.record(str(route), err, answer)
            raise ShopError("picnic_unreadable") from err

    async def async_call(self, route: Route, body: object = None, *, path_id: str = "", query: Query = None) -> Any:
        """Return Picnic's answer. A write is never sent twice."""
        url = route.url(self.login.country, path_id).with_query(query)
        async with self._writing if route.changes_cart else nullcontext():
            while True:
                async with self._calls:
                    await self._pace.async_wait()
                    token = self.login.token
                    try:
                        answer = await self._async_send(route, url, body, token)
                    except ShopAuthError as err:
                        refusal = err
                    else:
                        self.login.note_accepted(True)
                        return answer
                await self._async_stop_overlapping()
                if self.login.token == token:
                    self.login.note_accepted(False)
                    raise refusal
                if route.changes_cart:
                    raise RefusedError(HTTPStatus.UNAUTHORIZED, None)

    async def _async_stop_overlapping(self) -> None:
        """Let the other calls finish, and go on one at a time: one of them may have had the token replaced."""
        async with self._narrowing:
            while self._parallel > 1:
                await self._calls.acquire()
                self._parallel -= 1
            async with self._calls:
                pass

    async def _async_send(self, route: Route, url: URL, body: object, token: str | None) -> Any:
        headers = {
            "User-Agent": "okhttp/4.9.0",
            "Content-Type": "application/json; charset=UTF-8",
            "Accept-Language": self.login.language,
            "x-picnic-agent": APP_VERSION,
            "x-picnic-did": self.login.device_id,
        }
        if token:
            headers[TOKEN_HEADER] = token
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._session.request(route.method, url, json=body, headers=headers, allow_redirects=False) as response,
            ):
                if (fresh := response.headers.get(TOKEN_HEADER)) and fresh != token:
                    self.login.adopt(fresh)
                content = await response.read()
        except (TimeoutError, aiohttp.ClientError) as err:
            self._failures.record(str(route), err)
            # Not chained: aiohttp's errors print the request's headers, and so the token.
            raise ShopUnavailableError("picnic_unreachable") from None
        return self._read(route, response, content)

    def _read(self, route: Route, response: aiohttp.ClientResponse, content: bytes) -> Any:
        self._failures.log_request(str(route), f"{response.status}, {len(content)} bytes")
        try:
            answer = json_loads(content or b"{}")
        except ValueError:
            answer = None
        code = _error_code(answer)
        try:
            self._check(route, response.status, code, answer)
        except ShopError as err:
            plain = code if code and _CODE.fullmatch(code) else None
            self._failures.record(
                str(route), err, answer, status=response.status, code=plain, content_type=response.content_type
            )
            raise
        self._pace.note_success()
        return answer

    def _check(self, route: Route, status: int, code: str | None, answer: object) -> None:
        if code in _AUTH_CODES or status == HTTPStatus.UNAUTHORIZED:
            raise ShopAuthError("picnic_logged_out")
        if status == HTTPStatus.TOO_MANY_REQUESTS or (status == HTTPStatus.FORBIDDEN and not code):
            raise self._pace.note_block()
        if code or status >= HTTPStatus.MULTIPLE_CHOICES:
            raise RefusedError(status, code)
        if answer is None:
            raise ShopError("picnic_unreadable")
        if answer == {} and not route.may_be_empty:
            raise ShopAuthError("picnic_logged_out")


def _error_code(answer: object) -> str | None:
    """Return the code of an error, which can come with any status. A good answer may hold an empty one."""
    match answer:
        case {"error": {"code": str(code)}} | {"code": str(code)} if code:
            return code
    return None
