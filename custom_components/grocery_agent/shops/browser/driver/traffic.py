"""The calls that a page makes to its shop: which are under way, and how the others ended."""

from collections import deque
from dataclasses import dataclass
from http import HTTPStatus
import re
from typing import Final

from yarl import URL

from ....cart.failures import FailureLog
from ..site import Site
from .devtools import Message

_CALLS_KEPT: Final = 15
# Any other part of a path may be an id, a place or a product.
_PLAIN_PART: Final = re.compile(r"[a-z_]{0,20}|v\d\d?")


@dataclass
class _Call:
    method: str
    path: str
    status: int = 0
    # It took so long that the page may keep it open for good.
    overdue: bool = False


class Traffic:
    """Follows the calls of the page that a tab shows."""

    def __init__(self, site: Site, failures: FailureLog) -> None:
        """Start with a blank page."""
        self._site = site
        self._failures = failures
        # By request id.
        self._open: dict[str, _Call] = {}
        # By path, the ids of the requests that were answered with JSON.
        self.answered: dict[str, list[str]] = {}
        self._failed: set[str] = set()
        self._ended: deque[str] = deque(maxlen=_CALLS_KEPT)

    @property
    def is_busy(self) -> bool:
        """Return whether the page waits for an answer that is still worth waiting for."""
        return any(not call.overdue for call in self._open.values())

    @property
    def is_quiet(self) -> bool:
        """Return whether the page waits for no answer at all."""
        return not self._open

    @property
    def lacks_cart(self) -> bool:
        """Return whether a call for the cart has failed, or is still under way."""
        word, paths = self._site.replies["cart"], {*self._failed, *(call.path for call in self._open.values())}
        return bool(word) and any(word in path for path in paths)

    def stop_waiting(self) -> None:
        """Take the calls that are still open for ones that the page keeps open."""
        for call in self._open.values():
            call.overdue = True

    def recent(self) -> list[str]:
        """Return the last calls, as a bug report may show them."""
        return [*self._ended, *(f"{_name(call)}: open" for call in self._open.values())]

    def log(self, method: str, path: str, outcome: object) -> None:
        """Log how a request ended."""
        name = _name(_Call(method, path))
        self._failures.log_request(name, outcome)
        self._ended.append(f"{name}: {outcome}")

    def forget_page(self) -> None:
        """Start afresh for the next page."""
        self._open, self.answered, self._failed = {}, {}, set()

    def handle_event(self, method: str, params: Message) -> None:
        """Follow an event of the protocol's Network domain."""
        match method, params:
            case "Network.requestWillBeSent", {"type": "XHR" | "Fetch", "requestId": request}:
                # Trackers are not waited for.
                if self._site.runs(url := URL(params["request"]["url"])):
                    self._open[request] = _Call(params["request"]["method"], url.path)
            case "Network.responseReceived", {"requestId": request, "response": response} if request in self._open:
                self._open[request].status = response["status"]
                # A reply that the page does not read never counts as finished.
                if "json" not in response["mimeType"]:
                    self._end(request)
            case "Network.loadingFinished", {"requestId": request} if request in self._open:
                self.answered.setdefault(self._open[request].path, []).append(request)
                self._end(request)
            case "Network.loadingFailed", {"requestId": request} if request in self._open:
                self._end(request, canceled=params.get("canceled", False))

    def _end(self, request: str, *, canceled: bool = False) -> None:
        call = self._open.pop(request)
        self.log(call.method, call.path, "canceled" if canceled else call.status or "no answer")
        # A visitor who has no cart yet may well get a 404.
        if 0 < call.status < HTTPStatus.TOO_MANY_REQUESTS:
            self._failed.discard(call.path)
        elif not canceled:
            self._failed.add(call.path)


def _name(call: _Call) -> str:
    return f"{call.method} " + "/".join(part if _PLAIN_PART.fullmatch(part) else "*" for part in call.path.split("/"))
