"""How a text would be understood as a recipe, line by line. Everything here blocks."""

from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Final

from ...core.files import HouseholdFiles
from ...food.amounts.measure import amount_of
from ...food.amounts.wording import format_amount, shopping_name
from ...food.folding import fold, words_of
from ...food.lines.ingredient import Ingredient
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from ..cookbook import assemble
from ..needs import is_always_at_home
from ..reading.reader import read_recipe
from ..recipe import RecipeText

_SUGGESTED: Final = 3
# Each takes some milliseconds, and a recipe in an unknown language has no other lines.
_LINES_WITH_SUGGESTIONS: Final = 10
_MIN_LIKENESS: Final = 0.6


def preview(text: RecipeText, files: HouseholdFiles, *, metric: bool) -> dict[str, Any]:
    """Describe a recipe that is not saved yet."""
    vocabulary, language = files.vocabulary, files.language
    read = read_recipe(text, vocabulary, language)
    recipe = assemble({**files.recipes, read.id: read}, {}, files.screen, vocabulary, language)[read.id]
    parts = {part.line: part.title for part in recipe.parts}
    unknown = [line for index, line in enumerate(recipe.ingredients) if _is_unknown(line) and index not in parts]

    def described(line: Ingredient, part: str | None = None, *, is_used: bool = True) -> dict[str, Any]:
        food, amount = vocabulary.get(line.food), amount_of(line, vocabulary)
        is_asked = line in unknown[:_LINES_WITH_SUGGESTIONS]
        return {
            "text": line.text,
            "group": line.group,
            "amount": format_amount(amount, language, metric=metric),
            "name": shopping_name(food, line.name, amount, vocabulary, language),
            "part": part,
            "bought": is_used and not is_always_at_home(line, files.rules, vocabulary),
            "unknown": line in unknown,
            "suggestions": similar_foods(line.name, vocabulary, language) if is_asked else [],
        }

    return {
        "title": recipe.title,
        "servings": recipe.servings,
        "minutes": recipe.minutes,
        "dinner": recipe.dinner,
        "tags": sorted(recipe.tags),
        "steps": len(recipe.steps),
        "lines": [
            *(described(line, parts.get(index)) for index, line in enumerate(recipe.ingredients)),
            *(described(line, is_used=False) for line in recipe.unused),
        ],
        "remarks": list(recipe.remarks),
        "gaps": list(recipe.gaps),
    }


def _is_unknown(line: Ingredient) -> bool:
    return line.food is None and not line.equipment and bool(words_of(line.name))


@lru_cache(maxsize=128)
def similar_foods(words: str, vocabulary: Vocabulary, language: Language) -> list[dict[str, str]]:
    """Return the foods that some words may mean: one that they name, and those that are spelt much like them."""
    names = {fold(name): food for food in vocabulary for name in vocabulary.spellings(food.id, language)}
    wanted = " ".join(words_of(words))
    named = (vocabulary.find(each, language) for each in (wanted, *reversed(wanted.split())))
    started = (names[name] for name in sorted(names, key=len) if wanted and name.startswith(wanted))
    alike = (names[name] for name in get_close_matches(wanted, names, _SUGGESTED, _MIN_LIKENESS))
    foods = list(dict.fromkeys(filter(None, (*named, *started, *alike))))[:_SUGGESTED]
    return [{"food": food.id, "name": shopping_name(food, "", None, vocabulary, language)} for food in foods]
