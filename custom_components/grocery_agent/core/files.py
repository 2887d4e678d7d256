"""The household's files, read together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from ..errors import InputError
from ..files.problem import Problem
from ..food.amounts.sizes import parse_size
from ..food.folding import words_of
from ..food.need import Need
from ..food.vocabulary.vocabulary import Vocabulary, load_vocabulary
from ..history.ledger.ledger import Ledger, LedgerView
from ..locale import Language
from ..locale.phrases import load_languages, say
from ..plans.menu.profile import Profile, Profiles
from ..recipes.cookbook import assemble
from ..recipes.folder.folder import FolderScan, RecipeFolder
from ..recipes.folder.starters import copy_starters
from ..recipes.needs import recipe_needs
from ..recipes.reading.reader import read_recipe
from ..recipes.recipe import Dinner, Recipe, RecipeText
from ..recipes.screen.screen import RecipeScreen, describe
from ..recipes.styles import has_label
from ..rules.file.file import RulesFile
from ..rules.file.reader import KnownWords
from ..rules.rules import Rules
from ..rules.screen import Screen, screen_for
from .memo import Memo

_UNREAD = Rules()


@dataclass(frozen=True, kw_only=True)
class HouseholdFiles:
    """The rules, recipes and ledger at one moment. A part whose file has not changed stays the same object."""

    language: Language
    rules: Rules
    # While this is set, `rules` holds the last that could be read, and no action runs.
    rules_error: InputError | None
    # The file is missing or empty, and `rules` holds the defaults with its last diet and `avoid`.
    rules_lost: bool
    # Words under `avoid` or `quotas` whose last recipe has gone. Their rules still hold.
    unmatched_words: tuple[str, ...]
    vocabulary: Vocabulary
    recipes: Mapping[str, Recipe]
    # The file of each recipe that has one.
    recipe_paths: Mapping[str, str]
    ledger: LedgerView
    problems: tuple[Problem, ...]
    profiles: Mapping[str, Profile]
    _needs: dict[tuple[str, float], Sequence[Need]] = field(compare=False, repr=False)
    _warnings: dict[str, list[str]] = field(compare=False, repr=False)

    @property
    def screen(self) -> Screen:
        """Return the check of needs and products."""
        return screen_for(self.rules, self.vocabulary)

    @cached_property
    def recipe_screen(self) -> RecipeScreen:
        """Return the check of whole recipes."""
        return RecipeScreen(self.recipes, self.rules, self.vocabulary)

    def is_ruled_out(self, recipe_id: str) -> bool:
        """Return whether the diet or `avoid` keeps the agent from choosing a recipe."""
        return recipe_id in self.profiles and self.profiles[recipe_id].obstacle is not None

    def warnings(self, recipe_id: str) -> list[str]:
        """Return all that the diet and `avoid` have against a recipe."""
        if (profile := self.profiles.get(recipe_id)) is None or not profile.findings:
            return []
        if recipe_id not in self._warnings:
            findings = self.recipe_screen.findings(profile.recipe) if profile.obstacle else profile.findings
            causes = describe(findings, profile.recipe.title, self.rules, self.language)
            self._warnings[recipe_id] = [say(self.language, "plan.breaks_rules", cause=cause) for cause in causes]
        return self._warnings[recipe_id]

    def gaps(self, recipe_id: str) -> tuple[str, ...]:
        """Return why a part of a recipe is not bought for."""
        return recipe.gaps if (recipe := self.recipes.get(recipe_id)) else ()

    def needs_of(self, dinner: Dinner) -> Sequence[Need]:
        """Return what a dinner takes. Every look at the stock asks this of three months of dinners."""
        key = (dinner.recipe, dinner.servings)
        if key not in self._needs and (recipe := self.recipes.get(dinner.recipe)):
            self._needs[key] = recipe_needs(recipe, dinner.servings, self.rules, self.vocabulary, self.language)
        return self._needs.get(key, ())


class RuleContext(TypedDict):
    """The arguments that every method of the rules file takes."""

    vocabulary: Vocabulary
    language: Language
    known_words: KnownWords


class FileReader:
    """The household's folder. Every method blocks."""

    def __init__(self, folder: Path, country: str | None = None) -> None:
        """Name the files, and the country whose words and packs apply."""
        self.country = country
        self.folder = folder
        self.rules = RulesFile(folder / "rules.yaml")
        self.recipes = RecipeFolder(folder / "recipes")
        self.ledger = Ledger(folder / "ledger.jsonl")
        self._remote: Mapping[str, Mapping[str, RecipeText]] = {}
        self._last_rules = _UNREAD
        self._rules_error: InputError | None = None
        self._profiles = Profiles()
        self._needs = Memo[dict[tuple[str, float], Sequence[Need]]]({})
        self._warnings = Memo[dict[str, list[str]]]({})
        self._cookbook = Memo[Mapping[str, Recipe]]({})
        self._joined = Memo[Mapping[str, Recipe]]({})

    def create(self, language: Language, first_rules: Mapping[str, object], *, starters: bool) -> None:
        """Write what a new household starts with. What exists is left alone."""
        load_languages()
        # Its patterns are compiled on first use, which may be in the event loop.
        parse_size("1 kg")
        self.folder.mkdir(exist_ok=True)
        self.rules.create(language, first_rules)
        if starters:
            copy_starters(self.folder / "recipes", language, self.country)
        (self.folder / "recipes").mkdir(exist_ok=True)

    def read(self, language: Language) -> HouseholdFiles:
        """Read what changed since the last time."""
        rules = self.read_rules(language)
        vocabulary = self._vocabulary()
        scan = self.recipes.scan(vocabulary, language)
        ledger = self.ledger.read(vocabulary, language)
        joined, screen = self._join(scan, vocabulary, language), screen_for(rules, vocabulary)
        recipes = self._cookbook.get(
            (joined, screen, language), lambda: assemble(joined, self._cookbook.value, screen, vocabulary, language)
        )
        gaps = {gap: Problem(scan.paths.get(key, key), gap) for key, recipe in recipes.items() for gap in recipe.gaps}
        profiles = self._profiles.of(recipes, rules, vocabulary)
        return HouseholdFiles(
            language=language,
            rules=rules,
            rules_error=self._rules_error,
            rules_lost=self.rules.is_lost and not self._rules_error,
            unmatched_words=() if self._rules_error else self.rules.unmatched,
            vocabulary=vocabulary,
            recipes=recipes,
            recipe_paths=scan.paths,
            ledger=ledger,
            problems=(*scan.problems, *gaps.values(), *ledger.problems),
            profiles=profiles,
            _warnings=self._warnings.get((profiles, rules, language), dict),
            _needs=self._needs.get((recipes, rules.always_at_home, rules.substitutions, vocabulary, language), dict),
        )

    def set_remote_recipes(self, source: str, recipes: Mapping[str, RecipeText]) -> None:
        """Let the recipes of Mealie or of a shop join the folder's at the next reading."""
        self._remote = {**self._remote, source: recipes}

    def read_rules(self, language: Language) -> Rules:
        """Return the rules or, while the file is broken, the last that could be read."""
        try:
            self._last_rules, self._rules_error = self.rules.read(**self.rule_context(language)), None
        except InputError as err:
            self._rules_error = err
            if self._last_rules is _UNREAD:
                self._last_rules = self.rules.read_kept(load_vocabulary(), language)
        return self._last_rules

    def rule_context(self, language: Language) -> RuleContext:
        """Return what the rules file needs to know of words."""
        return RuleContext(
            vocabulary=load_vocabulary(), language=language, known_words=lambda word: self._mentions(word, language)
        )

    def _mentions(self, word: str, language: Language) -> bool:
        """Return whether any recipe has a word as a tag, a cuisine or a style, or in an ingredient."""
        phrase = _spaced(word)
        vocabulary = self._vocabulary()
        return any(
            has_label(recipe, word.casefold()) or any(phrase in _spaced(line.text) for line in recipe.ingredients)
            for recipe in self._join(self.recipes.scan(vocabulary, language), vocabulary, language).values()
        )

    def _vocabulary(self) -> Vocabulary:
        return load_vocabulary().in_country(self.country).with_aliases(self._last_rules.aliases)

    def _join(self, scan: FolderScan, vocabulary: Vocabulary, language: Language) -> Mapping[str, Recipe]:
        remote = self._remote
        if not any(remote.values()):
            return scan.recipes

        def join() -> Mapping[str, Recipe]:
            texts = (pair for recipes in remote.values() for pair in recipes.items())
            return {key: read_recipe(text, vocabulary, language) for key, text in texts} | dict(scan.recipes)

        return self._joined.get((scan, remote, vocabulary), join)


def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "
