"""A shop's requests in the debug log, and its last failures for diagnostics. Both are meant to be shared."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from itertools import islice
import logging
from pathlib import PurePath
import re
from traceback import walk_tb
from typing import Any, Final

from homeassistant.util import dt as dt_util

_LOGGER = logging.getLogger(__name__)

FAILURES_KEPT: Final = 10

_MAX_VALUES_READ: Final = 10_000
_MAX_FIELDS: Final = 300
# Any other key is taken for data, such as an id or a name.
_FIELD_NAME: Final = re.compile(r"[a-z_][A-Za-z_]{0,39}\d?")


class FailureLog:
    """Logs one shop's requests, and keeps its last failures in memory.

    A request and its details are written as they are given, so they must hold nothing of the household's.
    """

    def __init__(self, shop: str) -> None:
        """Name the shop as the log should."""
        self.shop = shop
        self._failures: deque[dict[str, Any]] = deque(maxlen=FAILURES_KEPT)

    def log_request(self, request: str, outcome: object = "sent") -> None:
        """Log a request at debug level."""
        _LOGGER.debug("%s: %s: %s", self.shop, request, outcome)

    def record(self, request: str, error: BaseException, answer: object = None, **details: object) -> None:
        """Log and keep a failure: the error without its message, and the answer without its values."""
        failure = {"request": request, "errors": list(_describe(error)), **details}
        if answer is not None:
            failure["answer"] = shape_of(answer)
        _LOGGER.debug("%s: failed: %s", self.shop, failure)
        # A failure that repeats for each item must not push out the others.
        earlier = next((each for each in self._failures if each["failure"] == failure), None)
        if earlier:
            self._failures.remove(earlier)
        times = earlier["times"] + 1 if earlier else 1
        self._failures.append({"failure": failure, "times": times, "last": dt_util.utcnow().isoformat()})

    def as_diagnostics(self) -> list[dict[str, Any]]:
        """Return the failures, oldest first."""
        return [{**each["failure"], "times": each["times"], "last": each["last"]} for each in self._failures]


def shape_of(answer: object) -> dict[str, str]:
    """Return the types in some JSON by `parent.key`, which stays short however deeply a page nests its widgets."""
    types: defaultdict[str, set[str]] = defaultdict(set)
    for field, value in islice(_fields(answer), _MAX_VALUES_READ):
        types[field].add(type(value).__name__)
    return {field: " | ".join(sorted(names)) for field, names in islice(types.items(), _MAX_FIELDS)}


def _fields(answer: object) -> Iterator[tuple[str, object]]:
    queue = deque([("$", answer)])
    while queue:
        field, value = queue.popleft()
        yield field, value
        if isinstance(value, Mapping):
            parent = field.rpartition(".")[2]
            for key, child in value.items():
                queue.append((f"{parent}.{key if _FIELD_NAME.fullmatch(str(key)) else '*'}", child))
        elif isinstance(value, list | tuple):
            queue.extend((f"{field.removesuffix('[]')}[]", child) for child in value)


def _describe(error: BaseException | None) -> Iterator[str]:
    """Yield the type, key and place of an error and of its causes. A message may quote what was sent, or where."""
    while error:
        words = [type(error).__name__, getattr(error, "translation_key", None)]
        for frame, line in list(walk_tb(error.__traceback__))[-1:]:
            words.append(f"at {PurePath(frame.f_code.co_filename).name}:{line}")
        yield " ".join(filter(None, words))
        error = error.__cause__
