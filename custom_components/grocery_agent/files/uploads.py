"""A file that a card or a form has uploaded."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from homeassistant.components.file_upload import process_uploaded_file
from homeassistant.core import HomeAssistant

from ..errors import InputError


@contextmanager
def uploaded(hass: HomeAssistant, upload: str) -> Iterator[Path]:
    """Lend an uploaded file, and delete it afterwards. This blocks."""
    with ExitStack() as stack:
        try:
            path = stack.enter_context(process_uploaded_file(hass, upload))
        except ValueError as err:
            raise InputError("unknown_upload") from err
        yield path
