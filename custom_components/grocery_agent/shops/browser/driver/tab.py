"""The agent's own tab in the household's browser."""

import asyncio
from base64 import b64decode
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final, Self

from homeassistant.core import HomeAssistant
from homeassistant.util.json import json_loads
from yarl import URL

from ....cart.failures import FailureLog
from ....errors import ShopUnavailableError
from ..site import Site
from .devtools import CommandError, DevTools, Message
from .guard import HELD_PATTERNS, may_request
from .traffic import Traffic

# Small enough for a model to be shown unscaled, so that its points are the page's.
WIDTH: Final = 1200
HEIGHT: Final = 900

_WORLD: Final = "grocery_agent"
_CALL: Final = "(name, ...values) => globalThis.agent?.[name](...values)"


@cache
def _script() -> str:
    return "".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("page.js", "markup.js"))


class Tab:
    """A tab that stays on one site. It is opened for a visit and closed after it, so it is never the household's."""

    def __init__(self, devtools: DevTools, site: Site, failures: FailureLog, target: str, session: str) -> None:
        """Wrap an attached target; async_open makes one."""
        self.site = site
        self.failures = failures
        self.traffic = Traffic(site, failures)
        self.is_headless = False
        # The HTTP status of the page, and where the guard last kept it from going.
        self.status = 0
        self.kept_from: URL | None = None
        self._devtools = devtools
        self._target = target
        self._session = session
        self._chores: set[asyncio.Task[None]] = set()
        devtools.on_event = self._handle_event

    @classmethod
    async def async_open(cls, hass: HomeAssistant, address: URL, site: Site, failures: FailureLog) -> Self:
        """Open a blank tab, with the guards in place."""
        script = await hass.async_add_executor_job(_script)
        devtools = await DevTools.async_connect(hass, address)
        tab = None
        try:
            # A window of its own, since Chromium slows a tab down that lies behind another.
            target = (await devtools.async_send("Target.createTarget", url="about:blank", newWindow=True))["targetId"]
            session = (await devtools.async_send("Target.attachToTarget", targetId=target, flatten=True))["sessionId"]
            tab = cls(devtools, site, failures, target, session)
            await tab._async_prepare(script)
        except BaseException:
            await (tab or devtools).async_close()
            raise
        return tab

    @property
    def is_open(self) -> bool:
        """Return whether the browser and the tab are still there."""
        return self._devtools.is_open and bool(self._session)

    async def async_close(self) -> None:
        """Close the tab, and disconnect."""
        with suppress(ShopUnavailableError, CommandError):
            await self._devtools.async_send("Target.closeTarget", targetId=self._target)
        await self._devtools.async_close()
        await asyncio.gather(*self._chores)

    async def async_go(self, url: URL) -> bool:
        """Begin to load a page, and return whether the site answered in time."""
        self.status, self.kept_from = 0, None
        try:
            async with asyncio.timeout(self.site.seconds["page"]):
                error = (await self._async_send("Page.navigate", url=str(url))).get("errorText")
        except TimeoutError:
            error = "no answer"
            await self._async_send("Page.stopLoading")
        self.traffic.log("open", url.path, error or self.status or "loading")
        return error is None

    async def async_call(self, function: str, *values: object) -> Any:
        """Call a function of page.js. The values go as data. Returns None while the page is being replaced."""
        try:
            world = await self._async_send("Page.createIsolatedWorld", frameId=self._target, worldName=_WORLD)
            answer = await self._async_send(
                "Runtime.callFunctionOn",
                functionDeclaration=_CALL,
                executionContextId=world["executionContextId"],
                arguments=[{"value": value} for value in (function, *values)],
                returnByValue=True,
            )
        except CommandError:
            return None
        if "exceptionDetails" in answer:
            cause = answer["result"].get("description", "").partition("\n")[0]
            raise ShopUnavailableError("site_unreadable", shop=self.site.name, cause=cause)
        return answer["result"].get("value")

    async def async_click(self, x: float, y: float) -> None:
        """Click a point. page.js lets the click through only to what it has just aimed at."""
        for kind in ("mousePressed", "mouseReleased"):
            await self._async_send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    async def async_scroll(self, x: float, y: float, pixels: float) -> None:
        """Turn the wheel over a point."""
        await self._async_send("Input.dispatchMouseEvent", type="mouseWheel", x=x, y=y, deltaX=0, deltaY=pixels)

    async def async_picture(self) -> bytes:
        """Return what the tab shows, as a JPEG."""
        return b64decode((await self._async_send("Page.captureScreenshot", format="jpeg", quality=75))["data"])

    def has_reply(self, path: str) -> bool:
        """Return whether this page has had an answer from a path."""
        return path in self.traffic.answered

    async def async_replies(self, path: str) -> list[Any]:
        """Return the JSON that this page has fetched from a path."""
        replies = []
        for request in self.traffic.answered.get(path, ()):
            with suppress(CommandError, ValueError):
                reply = await self._async_send("Network.getResponseBody", requestId=request)
                replies.append(json_loads(b64decode(reply["body"]) if reply["base64Encoded"] else reply["body"]))
        return replies

    async def _async_prepare(self, script: str) -> None:
        held = [{"resourceType": "Document"}, *({"urlPattern": pattern} for pattern in HELD_PATTERNS)]
        self.is_headless = "Headless" in (await self._devtools.async_send("Browser.getVersion"))["userAgent"]
        await self._devtools.async_send("Target.setDiscoverTargets", discover=True)
        await self._async_send("Page.enable")
        await self._async_send("Page.addScriptToEvaluateOnNewDocument", source=script, worldName=_WORLD)
        # Another window would be outside the guards, and closing it comes too late for its first request.
        await self._async_send("Page.addScriptToEvaluateOnNewDocument", source="window.open = () => null")
        await self._async_send("Network.enable")
        await self._async_send("Network.setBypassServiceWorker", bypass=True)
        await self._async_send("Fetch.enable", patterns=held)
        await self._async_send("Emulation.setFocusEmulationEnabled", enabled=True)
        await self._async_send(
            "Emulation.setDeviceMetricsOverride", width=WIDTH, height=HEIGHT, deviceScaleFactor=1, mobile=False
        )

    async def _async_send(self, method: str, /, **params: object) -> Message:
        if not self.is_open:
            raise ShopUnavailableError("browser_lost")
        return await self._devtools.async_send(method, self._session, **params)

    def _handle_event(self, method: str, params: Message) -> None:
        match method, params:
            case "Fetch.requestPaused", _:
                self._start(self._async_pass_or_stop(params))
            case "Network.responseReceived", {"type": "Document", "frameId": self._target}:
                self.status = params["response"]["status"]
            case "Page.frameNavigated", {"frame": {"id": self._target}}:
                self.traffic.forget_page()
            case "Page.javascriptDialogOpening", {"type": kind}:
                self._start(self._async_send("Page.handleJavaScriptDialog", accept=kind == "beforeunload"))
            case "Target.targetCreated", {"targetInfo": {"openerId": self._target, "targetId": popup}}:
                self._start(self._devtools.async_send("Target.closeTarget", targetId=popup))
            case (("Target.detachedFromTarget" | "Target.targetCrashed"), {"targetId": self._target}):
                self._session = ""
            case _:
                self.traffic.handle_event(method, params)

    async def _async_pass_or_stop(self, paused: Message) -> None:
        request, is_page = paused["request"], paused["resourceType"] == "Document"
        url = URL(request["url"])
        if may_request(self.site, url, method=request["method"], is_page=is_page):
            await self._async_send("Fetch.continueRequest", requestId=paused["requestId"])
            return
        if is_page and paused["frameId"] == self._target:
            self.kept_from = url
        # Aborted, unlike other reasons, leaves the page as it is.
        await self._async_send("Fetch.failRequest", requestId=paused["requestId"], errorReason="Aborted")

    def _start(self, chore: Coroutine[Any, Any, object]) -> None:
        async def async_run() -> None:
            # The page or the browser may be gone by now, which the loop notices by itself.
            with suppress(CommandError, ShopUnavailableError):
                await chore

        task = asyncio.create_task(async_run())
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
