"""Resolves a word under `avoid` to an allergen, a group or a food."""

from collections.abc import Iterator, Sequence
from functools import cache

from ...locale import FOLDER, LANGUAGES, Language
from ..folding import words_of
from ..vocabulary.inflection import base_forms, respelt
from ..vocabulary.lexicon import index_names
from ..vocabulary.table import read_table
from ..vocabulary.vocabulary import Vocabulary

# The EU's fourteen, which include the American nine, with the wider and narrower groups that people name.
ALLERGENS = (
    *("peanut", "tree nuts", "sesame", "crustacean", "mollusc", "fish", "soy", "egg", "milk", "gluten"),
    *("celery", "mustard", "lupin", "sulphite", "nuts", "shellfish", "seafood", "dairy", "lactose", "wheat"),
)

_FILLER = "filler"
# Shorter words turn up inside others by chance.
_SHORTEST_PART = 4
_LONGEST_NAME = 12


def avoid_entry(word: str, vocabulary: Vocabulary, language: Language) -> str | None:
    """Return the id of the allergen, group or food that a word under `avoid` means."""
    if named := named_entry(word):
        return named
    names = (word, *(" ".join(words) for words in _without_fillers(words_of(word))))
    food = next(filter(None, (vocabulary.food_or_group(name, language) for name in names)), None)
    return food and (named_entry(food) or food)


def named_entry(word: str) -> str | None:
    """Return the id that avoid.txt lists a word under, ignoring fillers such as "allergy"."""
    words = words_of(word)
    keys = ("".join(each) for each in (words, *_without_fillers(words)))
    return next(filter(None, (_names().get(form) for key in keys if key for form in _forms(key))), None)


def entry_name(entry: str, vocabulary: Vocabulary, language: Language) -> str:
    """Return what an entry of `avoid` is called in a language."""
    return food.names[language][1] if (food := vocabulary.kinds.get(entry)) else entry


def is_filler(word: str) -> bool:
    """Return whether a phrase names nothing, as the end of "eggs and products thereof" does."""
    return all(each in _fillers() for each in words_of(word))


def _without_fillers(words: Sequence[str]) -> Iterator[list[str]]:
    """Yield a name with ever fewer fillers, from its end: Kuhmilcheiweißallergie, Kuhmilcheiweiß, Kuhmilch."""
    rest = list(words) if len(words) <= _LONGEST_NAME else []
    while rest and rest[0] in _fillers() and not is_filler(" ".join(rest[1:])):
        del rest[0]
    for _ in range(_LONGEST_NAME):
        if not rest:
            return
        yield rest
        if rest[-1] in _fillers():
            rest = rest[:-1]
        elif ending := max(filter(rest[-1].endswith, _endings()), key=len, default=None):
            rest = [*rest[:-1], rest[-1].removesuffix(ending)]
        else:
            return


def _forms(key: str) -> Iterator[str]:
    yield key
    for language in LANGUAGES:
        # Wein is no plural of wei.
        forms = base_forms(respelt(key, language), language)
        yield from (form for form in forms if len(form) >= _SHORTEST_PART or key == f"{form}s")


@cache
def _table() -> dict[str, str]:
    """Return each id's words in all languages, separated by commas."""
    table: dict[str, str] = {}
    for language in LANGUAGES:
        for entry, words in read_table(FOLDER / language / "avoid.txt"):
            table[entry] = f"{table[entry]},{words}" if entry in table else words
    return table


@cache
def _names() -> dict[str, str]:
    return index_names((entry, names) for entry, names in _table().items() if entry != _FILLER)


@cache
def _fillers() -> frozenset[str]:
    return frozenset(words_of(_table()[_FILLER]))


@cache
def _endings() -> tuple[str, ...]:
    return tuple(filler for filler in _fillers() if len(filler) >= _SHORTEST_PART)
