"""Errors that reach the user, each with a key under `exceptions` in the translations."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from .const import DOMAIN


class GroceryError(HomeAssistantError):
    """An operation failed."""

    def __init__(self, key: str, /, **placeholders: object) -> None:
        """Name the translation and fill its placeholders."""
        super().__init__(
            translation_domain=DOMAIN,
            translation_key=key,
            translation_placeholders={name: str(value) for name, value in placeholders.items()},
        )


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
