"""A result that is worked out again only when its inputs change."""

from collections.abc import Callable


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
