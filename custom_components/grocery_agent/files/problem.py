"""Errors in the content of the household's files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..locale import Language
from ..locale.phrases import say


@dataclass(frozen=True, slots=True)
class Problem:
    """A file or line that was skipped, with the cause in the household's language."""

    file: str
    message: str
    line: int | None = None


_SHOWN_CHARS = 80


class ContentError(Exception):
    """A mistake in a file, as a phrase that is translated later."""

    def __init__(self, phrase: str, /, *, line: int | None = None, **values: object) -> None:
        """Name the phrase and fill its placeholders."""
        super().__init__(phrase)
        self.phrase = phrase
        self.line = line
        self.values = values

    def cause(self, language: Language) -> str:
        """Return the cause as a sentence, with a suggestion where there is one."""
        sentence = say(language, self.phrase, **{name: _shorten(value) for name, value in self.values.items()})
        if suggestion := self.values.get("suggestion"):
            return f"{sentence} {say(language, 'files.did_you_mean', suggestion=suggestion)}"
        return sentence


@contextmanager
def on_line(line: int, **values: object) -> Iterator[None]:
    """Give any error inside the block this line and these placeholders, unless it has its own."""
    try:
        yield
    except ContentError as error:
        error.line = error.line or line
        error.values = values | error.values
        raise


def _shorten(value: object) -> str:
    text = str(value)
    return text if len(text) <= _SHOWN_CHARS else f"{text[:_SHOWN_CHARS]}…"
