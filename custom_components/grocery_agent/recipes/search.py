"""Finds recipes by what people type or say."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import cache, lru_cache

from ..food.folding import words_of
from ..food.vocabulary.inflection import base_forms
from ..food.vocabulary.vocabulary import Vocabulary
from ..limits import MAX_LINE_CHARS, MAX_RECIPES
from ..locale import LANGUAGES, Language
from .recipe import Recipe
from .words import table

_MAX_TERMS = 12
_MAX_MATCHES = 8
# Shorter words turn up inside others by chance.
_SHORTEST_PART = 4
_MIN_LIKENESS = 0.8
_CLEAR_LEAD = 0.08

# The score of a search term, by where it is found.
_TITLE_WORD, _TITLE_PART, _TAG, _INGREDIENT, _MENTION = 8, 5, 4, 2, 1
# Enough for the distinct lines of a few thousand recipes.
_LINES_CACHED = 2**15


def search(recipes: Mapping[str, Recipe], query: str, vocabulary: Vocabulary, language: Language) -> list[Recipe]:
    """Return the recipes that hold every word in their title, tags or ingredients, best first; all for no words."""
    query = query[:MAX_LINE_CHARS]
    ordered = sorted(recipes.values(), key=lambda recipe: (_spaced(recipe.title), recipe.id))
    if not query.strip():
        return ordered
    words = _words(query)[:_MAX_TERMS]
    typing = None if query[-1].isspace() else next(reversed(words_of(query)), None)
    found: dict[str, int] = dict.fromkeys((recipe.id for recipe in ordered), 0) if words else {}
    for word in words:
        term = _Term(word, vocabulary, language, is_unfinished=word == typing)
        found = {key: total + score for key, total in found.items() if (score := term.score(recipes[key]))}
    # "rode ui" is one food, which an English recipe holds without holding either word.
    if len(words) > 1 and (kinds := _kinds(query, vocabulary, language)):
        for recipe in ordered:
            if any(line.food in kinds for line in recipe.all_ingredients):
                found[recipe.id] = found.get(recipe.id, 0) + _INGREDIENT
    best = sorted(found, key=lambda key: (-found[key], len(_words(recipes[key].title))))
    return [recipes[key] for key in best] or match_title(recipes, query)


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in table(language, "words")["stop"].split())


@lru_cache(maxsize=MAX_RECIPES)
def _words(text: str) -> tuple[str, ...]:
    words = words_of(text)
    return tuple([word for word in words if word not in _stop_words()] or words)


def _kinds(name: str, vocabulary: Vocabulary, language: Language) -> set[str]:
    """Return the food of this name, all its kinds, and all that is made of it."""
    key = vocabulary.food_or_group(name, language) if vocabulary.knows(name, language) else None
    return {kind.id for kind in vocabulary if vocabulary.is_a(kind.id, key) or key in kind.contains} if key else set()


class _Term:
    """One word of a query, which may be only the start of one."""

    def __init__(self, word: str, vocabulary: Vocabulary, language: Language, *, is_unfinished: bool) -> None:
        self._word = word
        self._foods = _kinds(word, vocabulary, language)
        # Someone who has typed "ham" wants no "champignons", and one who is at "spi" wants spinach.
        partial = [word] if len(word) >= _SHORTEST_PART else [f" {word}"] if is_unfinished else []
        self._parts = {each: [*partial, *(f" {form} " for form in _forms(word, each))] for each in LANGUAGES}
        if is_unfinished and not self._foods:
            names = ((food.id, name) for food in vocabulary for name in vocabulary.spellings(food.id, language))
            self._foods = {food for food, name in names if f" {word}" in _spaced(name)}

    def score(self, recipe: Recipe) -> int:
        """Return how well a recipe holds the word, or zero."""
        parts = self._parts[recipe.language]

        def is_in(text: str) -> bool:
            return any(map(text.__contains__, parts))

        if is_in(title := _spaced(recipe.title)):
            return _TITLE_WORD if f" {self._word} " in title else _TITLE_PART
        if is_in("".join(map(_spaced, (*recipe.tags, recipe.cuisine or "")))):
            return _TAG
        lines = (*recipe.ingredients, *(line for part in recipe.parts for line in part.ingredients), *recipe.unused)
        if any(line.food in self._foods for line in lines):
            return _INGREDIENT
        return _MENTION if is_in("".join([_spaced(line.text) for line in lines])) else 0


@lru_cache(maxsize=_LINES_CACHED)
def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def _holds(words: tuple[str, ...], term: str, language: Language) -> bool:
    """Return whether a search term is one of the words in any inflection, or a part of one."""
    return not _forms(term, language).isdisjoint(words) or (len(term) >= _SHORTEST_PART and term in " ".join(words))


@lru_cache(maxsize=256)
def _forms(term: str, language: Language) -> frozenset[str]:
    return frozenset(base_forms(term, language))


def match_title(recipes: Mapping[str, Recipe], words: str) -> list[Recipe]:
    """Return the recipes that an id or an inexact title can mean. The caller asks which, if there are several."""
    words = words[:MAX_LINE_CHARS].strip()
    if recipe := recipes.get(words) or recipes.get(words.removesuffix(".md")):
        return [recipe]
    if not (wanted := _words(words)):
        return []
    joined = "".join(wanted)
    titles = [(_words(recipe.title), recipe) for recipe in recipes.values()]
    matches = (
        [recipe for _, recipe in titles if recipe.title == words]
        or [recipe for title, recipe in titles if "".join(title) == joined]
        or [recipe for _, recipe in titles if _words(recipe.id.rpartition("/")[2]) == wanted]
        or [recipe for title, recipe in titles if all(_holds(title, word, recipe.language) for word in wanted)]
        or _despite_typos(titles, wanted[:_MAX_TERMS])
    )
    return sorted(matches, key=lambda recipe: (len(recipe.title), recipe.id))[:_MAX_MATCHES]


def _despite_typos(titles: list[tuple[tuple[str, ...], Recipe]], wanted: tuple[str, ...]) -> list[Recipe]:
    """Return the recipes whose title has a close match for every word: "lentil soup" is no typo of "lentil stew"."""
    known = {word for title, _ in titles for word in title}
    near = [_close_words(word, known) for word in wanted]
    scores = []
    for title, recipe in titles:
        likeness = [max((close.get(word, 0) for word in title), default=0) for close in near]
        if all(likeness):
            scores.append((sum(likeness) / len(wanted) + _CLEAR_LEAD * (len(title) == len(wanted)), recipe))
    best = max((score for score, _ in scores), default=0)
    return [recipe for score, recipe in scores if best - score < _CLEAR_LEAD * 0.9]


def _close_words(word: str, known: set[str]) -> dict[str, float]:
    matcher = SequenceMatcher(b=word)
    close = {}
    for candidate in known:
        matcher.set_seq1(candidate)
        ratios = (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)
        if all(ratio() >= _MIN_LIKENESS for ratio in ratios):
            close[candidate] = matcher.ratio()
    return close
