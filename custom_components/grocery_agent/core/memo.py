"""Telling whether the inputs of a result have changed."""

from collections.abc import Callable
from hashlib import sha256


class Memo[T]:
    """Remembers the last result. Unlike functools.cache, it need not hash a year of purchases to find it."""

    def __init__(self, value: T) -> None:
        """Start with a value that stands until the first call."""
        self.value = value
        self._inputs: tuple[object, ...] | None = None

    def get(self, inputs: tuple[object, ...], compute: Callable[[], T]) -> T:
        """Return the result for these inputs."""
        if inputs != self._inputs:
            self.value = compute()
        self._inputs = inputs
        return self.value


def digest(*values: object) -> str:
    """Return a short hash of some values. Their `repr` must be the same after a restart."""
    return sha256(repr(values).encode()).hexdigest()[:16]
