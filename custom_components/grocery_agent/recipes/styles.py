"""The cuisine and the type of a dish, read from its title and tags, since few recipes state them."""

from functools import lru_cache

from ..food.folding import fold, words_of
from ..food.vocabulary.inflection import base_forms
from ..locale import ENGLISH, LANGUAGES, Language
from .recipe import Recipe
from .words import table


def styles_of(recipe: Recipe) -> list[str]:
    """Return a dish's cuisine and type in one language, so that a "soep" and a "soup" count as alike."""
    found = {style for text in (recipe.title, *recipe.tags) for style in _styles_in(text, recipe.language)}
    if recipe.cuisine:
        found |= _styles_in(recipe.cuisine, recipe.language) or {fold(recipe.cuisine)}
    return sorted(found)


def has_label(recipe: Recipe, word: str) -> bool:
    """Return whether a word of the rules is a recipe's tag, cuisine or style."""
    if fold(word) in map(fold, (*recipe.tags, recipe.cuisine or "")):
        return True
    return any(word in table(language, "styles") for language in LANGUAGES) and word in styles_of(recipe)


@lru_cache(maxsize=4096)
def _styles_in(text: str, language: Language) -> frozenset[str]:
    words = words_of(text)
    # Tags are often English. Other languages' endings would mislead: "supper" is no form of "Suppe".
    forms = (form for word in words for each in (language, ENGLISH) for form in base_forms(word, each))
    spaced = f" {' '.join(words)} | {' | '.join(forms)} "
    styles = (item for each in LANGUAGES for item in table(each, "styles").items())
    return frozenset(style for style, parts in styles for part in parts if part in spaced)
