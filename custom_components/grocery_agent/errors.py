"""Errors that reach the user, each with a key under `exceptions` in the translations."""

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.translation import async_get_cached_translations

from .const import DOMAIN
from .locale import Language


class GroceryError(HomeAssistantError):
    """An operation failed."""

    def __init__(self, key: str, /, **placeholders: object) -> None:
        """Name the translation and fill its placeholders."""
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=key,
            translation_placeholders={name: str(value) for name, value in placeholders.items()},
        )
        self.causes = {name: value for name, value in placeholders.items() if isinstance(value, GroceryError)}


class InputError(GroceryError, ServiceValidationError):
    """The caller, or one of the household's files, asked for something that cannot be done."""


class ShopError(GroceryError):
    """A call to a shop failed. A write may have landed all the same."""


class ShopUnavailableError(ShopError):
    """The shop takes no calls for now, so trying the next item is pointless."""


class ShopAuthError(ShopUnavailableError):
    """The shop wants the household to log in again."""


class ModelError(GroceryError):
    """A model gave no usable answer."""


def explain(hass: HomeAssistant, error: HomeAssistantError, language: Language | None = None, **values: str) -> str:
    """Return an error's message for a note or a remark, by default in the household's language. str() is English."""
    messages = async_get_cached_translations(hass, language or hass.config.language, "exceptions", DOMAIN)
    message = messages.get(f"component.{DOMAIN}.exceptions.{error.translation_key}.message")
    if message is None or not isinstance(error, GroceryError):
        return str(error)
    causes = {name: explain(hass, cause, language) for name, cause in error.causes.items()}
    return message.format_map({**(error.translation_placeholders or {}), **causes, **values})
