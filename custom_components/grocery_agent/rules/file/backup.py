"""Store the diet and `avoid` apart from rules.yaml, so that losing that file lifts no allergy."""

from contextlib import suppress

from homeassistant.core import HomeAssistant

from ...store import DamagedStoreError, Document, NotSavedError
from .file import KeptRules


class KeptRulesStore:
    """Loads the copy, and saves it when it has changed."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Name the record."""
        self._document = Document(hass, "rules", KeptRules)
        self._saved: KeptRules | None = None

    async def async_load(self) -> KeptRules | None:
        """Return the copy. A damaged one is written anew from the file."""
        with suppress(DamagedStoreError):
            self._saved = await self._document.async_load()
        return self._saved

    async def async_save(self, kept: KeptRules | None) -> None:
        """Save the copy. Home Assistant logs a failure, and the next reading of the file brings another try."""
        if kept is not None and kept != self._saved:
            with suppress(NotSavedError):
                await self._document.async_save(kept)
                self._saved = kept

    async def async_remove(self) -> None:
        """Forget the copy."""
        await self._document.async_remove()
