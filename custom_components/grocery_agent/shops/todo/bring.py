"""Bring!'s catalogue names. An item gets its icon and its section only under the exact name."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
import json

from homeassistant.components.todo import TodoListEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from ...food.folding import fold
from ...food.need import Need
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language, is_supported, language_of


@dataclass(frozen=True)
class BringArticles:
    """The catalogue in one list's language."""

    language: Language
    by_folded_name: Mapping[str, str]

    def name_for(self, need: Need, vocabulary: Vocabulary) -> str:
        """Return the catalogue's name for an item, or the item's own where the catalogue lacks it."""
        food = vocabulary.get(need.food)
        plain = (
            food
            and not need.wording
            and fold(need.name) in {fold(name) for names in food.names.values() for name in names}
        )
        # Words that say more than the food's name, such as "green apples" or "fresh pesto", must stay.
        names = vocabulary.spellings(food.id, self.language) if food and plain else (need.name,)
        return next((self.by_folded_name[fold(name)] for name in names if fold(name) in self.by_folded_name), need.name)


async def async_bring_articles(hass: HomeAssistant, entity: TodoListEntity) -> BringArticles | None:
    """Return the catalogue of a Bring! list, or None for any other list."""
    if entity.platform.platform_name != "bring" or not isinstance(entity, CoordinatorEntity):
        return None
    # Only the client knows a list's language. It is no public interface, so plain names remain if it moves.
    if (client := getattr(entity.coordinator, "bring", None)) is None:
        return None
    settings = client.user_list_settings.get(str(entity.unique_id).partition("_")[2], {})
    locale = settings.get("listArticleLanguage", client.user_locale)
    return await hass.async_add_executor_job(_load, locale) if is_supported(locale) else None


@cache
def _load(locale: str) -> BringArticles | None:
    table = files("bring_api") / "locales" / f"articles.{locale}.json"
    if not table.is_file():
        return None
    return BringArticles(language_of(locale), {fold(name): name for name in json.loads(table.read_bytes()).values()})
