"""The household's files, read together."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..const import Language
from ..cookbook.folder import RecipeFolder, Shelf
from ..cookbook.starter_set import copy_starters
from ..errors import InputError
from ..food.recipe import Recipe, RecipeText
from ..food.recipe_reading import read_recipe
from ..food.vocabulary import Vocabulary, load_vocabulary
from ..phrases import load_phrases
from ..planning.profile import Profiles
from ..planning.rules import Rules
from ..storage.ledger import Ledger, LedgerView
from ..storage.problem import Problem
from ..storage.rules_file import RulesFile
from .memo import Memo


@dataclass(frozen=True, kw_only=True)
class Kitchen:
    """The rules, recipes and ledger at one moment. A part whose file has not changed stays the same object."""

    language: Language
    rules: Rules
    # While this is set, `rules` holds the last that could be read, and no action runs.
    rules_error: InputError | None
    vocabulary: Vocabulary
    recipes: Mapping[str, Recipe]
    ledger: LedgerView
    problems: tuple[Problem, ...]
    profiles: Profiles


class Files:
    """The household's folder. Every method blocks."""

    def __init__(self, folder: Path) -> None:
        """Name the files."""
        self.folder = folder
        self.rules = RulesFile(folder / "rules.yaml")
        self.recipes = RecipeFolder(folder / "recipes")
        self.ledger = Ledger(folder / "ledger.jsonl")
        # The recipes of Mealie and of shops.
        self.outside: Mapping[str, RecipeText] = {}
        self._last_rules = Rules()
        self._profiles = Profiles()
        self._joined = Memo[Mapping[str, Recipe]]({})

    def create(self, language: Language, first_rules: Mapping[str, object], *, starters: bool) -> None:
        """Write what a new household starts with. What exists is left alone."""
        load_phrases()
        self.folder.mkdir(exist_ok=True)
        self.rules.create(language, first_rules)
        if starters:
            copy_starters(self.folder / "recipes", language)
        (self.folder / "recipes").mkdir(exist_ok=True)

    def read(self, language: Language) -> Kitchen:
        """Read what changed since the last time."""
        rules_error = None
        try:
            self._last_rules = self.rules.read(load_vocabulary(), language, lambda word: self.mentions(word, language))
        except InputError as err:
            rules_error = err
        vocabulary = self._vocabulary()
        shelf = self.recipes.scan(vocabulary, language)
        ledger = self.ledger.read(vocabulary, language)
        return Kitchen(
            language=language,
            rules=self._last_rules,
            rules_error=rules_error,
            vocabulary=vocabulary,
            recipes=self._join(shelf, vocabulary, language),
            ledger=ledger,
            problems=(*shelf.problems, *ledger.problems),
            profiles=self._profiles,
        )

    def mentions(self, word: str, language: Language) -> bool:
        """Return whether any recipe has a word as a tag or in an ingredient."""
        word = word.casefold()
        vocabulary = self._vocabulary()
        return any(
            word in recipe.tags or any(word in ingredient.text.casefold() for ingredient in recipe.ingredients)
            for recipe in self._join(self.recipes.scan(vocabulary, language), vocabulary, language).values()
        )

    def _vocabulary(self) -> Vocabulary:
        return load_vocabulary().with_aliases(self._last_rules.aliases)

    def _join(self, shelf: Shelf, vocabulary: Vocabulary, language: Language) -> Mapping[str, Recipe]:
        outside = self.outside
        if not outside:
            return shelf.recipes

        def join() -> Mapping[str, Recipe]:
            return {key: read_recipe(text, vocabulary, language) for key, text in outside.items()} | dict(shelf.recipes)

        return self._joined.get((shelf, outside, vocabulary), join)
