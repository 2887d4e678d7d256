"""What the words and brands in a product's name say about it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
import tomllib
from typing import Any, Final

from ...locale import FOLDER, Language, load_words
from ..folding import words_of
from ..vocabulary.food import Form
from ..vocabulary.inflection import base_forms

# An offer with this much doubt is not the thing.
WRONG: Final = 2.0
# With this much it may stand in, but is not chosen otherwise. Unknown words alone seldom come to it.
DOUBTFUL: Final = 1.55

MAX_PHRASE_WORDS: Final = 4
_LONG_BRAND = 6
# Shorter words end others, or look inflected, by chance.
_SHORTEST_WORD = 4


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Trait:
    """Something that a name can say besides its food, such as frozen, sliced or made by a brand of sweets."""

    id: str
    # How much it speaks against an offer: in general, and for certain natures of food.
    doubt: float
    on: Mapping[str, float] = field(default_factory=dict)
    # Set where its words all mean the same: how much speaks against an offer without it, when it was asked for.
    missing: float | None = None
    # The traits that rule an offer out when this one was asked for.
    opposite: Sequence[str] = ()
    form: Form | None = None
    # Whether its words can end a compound: "uiensoep".
    joins: bool = False
    # Whether its words name other products, of which a food can be the flavour: soup, shampoo.
    is_product: bool = False
    # The kinds of a food that it makes, as they start a food's id: "gluten-free".
    kinds: Sequence[str] = ()
    # What it says that a product is without.
    free_of: str | None = None
    # Whether it marks something as packaged, not fresh.
    packaged: bool = False
    # Whether it makes another version of a food, which changes the dish: wholemeal, light, hot.
    variant: bool = False
    # Whether a cook does it too, so that a recipe's note does not ask for it: "onion, sliced".
    prepared: bool = False
    # Whether shops often leave it out of a name, so that a request for it can be met without the word.
    unsaid: bool = False

    @property
    def has_synonyms(self) -> bool:
        """Return whether its words all mean the same, so that any of them does for another."""
        return self.missing is not None

    @property
    def is_narrow(self) -> bool:
        """Return whether it speaks against most foods, as a brand of one sort of product does."""
        return self.doubt >= 1

    def doubt_for(self, natures: Sequence[str]) -> float:
        """Return how much this speaks against an offer for a food of these natures, the most specific first."""
        return next((self.on[nature] for nature in natures if nature in self.on), self.doubt)


def runs(length: int) -> Iterator[range]:
    """Yield the places of every few words in a row."""
    for start in range(length):
        for end in range(start + 1, min(start + MAX_PHRASE_WORDS, length) + 1):
            yield range(start, end)


def find_brands(words: Sequence[str]) -> Iterator[tuple[range, Trait]]:
    """Yield the listed brands in a name, with their places. A short one has to come first."""
    brands = load_brands()
    for places in runs(len(words)):
        phrase = " ".join([word for word in words[places.start : places.stop] if word != "and"])
        if (brand := brands.get(phrase)) and (places.start == 0 or len(phrase) >= _LONG_BRAND):
            yield places, brand


def find_trait(words: Sequence[str], language: Language) -> Trait | None:
    """Return the trait that exactly these words mark, with any ending on the last."""
    traits, phrase = load_traits(), " ".join(words)
    if phrase in traits or len(phrase) < _SHORTEST_WORD:
        return traits.get(phrase)
    # Endings are only taken off: "thin" is not "thins".
    bases = (base for base in base_forms(phrase, language) if not base.startswith(phrase))
    return next(filter(None, map(traits.get, bases)), None)


def trait_at_end(word: str) -> Trait | None:
    """Return the trait whose word is the end of a longer one: "sticks" in "Hundesticks"."""
    ends = (word[start:] for start in range(_SHORTEST_WORD - 1, len(word) - _SHORTEST_WORD + 1))
    return next((trait for end in ends if (trait := load_traits().get(end)) and trait.joins), None)


def listed_words(key: str, table: str | None = None) -> list[str]:
    """Return the words that any language lists under a key of products.toml."""
    files = (load_words(language, "products") for language in product_languages())
    return [word for file in files for word in _entries((file.get(table, {}) if table else file).get(key, ""))]


def _entries(text: str) -> list[str]:
    """Return the entries of a comma-separated list."""
    return [entry.strip() for entry in text.split(",") if entry.strip()]


@cache
def product_languages() -> tuple[Language, ...]:
    """Return the languages with a `products.toml`, also those without a vocabulary. The first call reads the folder."""
    return tuple(sorted(Language(file.parent.name) for file in FOLDER.glob("*/products.toml")))


@cache
def load_traits() -> Mapping[str, Trait]:
    """Return the traits by each of their phrases. The first call reads files."""
    return _by_phrase("traits")


@cache
def load_brands() -> Mapping[str, Trait]:
    """Return what each brand sells, by its name. The first call reads the file."""
    return _by_phrase("brands")


def _by_phrase(file: str) -> dict[str, Trait]:
    traits: dict[str, Trait] = {}
    for name, fields in _read(file).items():
        # Brands are the same in every language, so their tables list them.
        phrases = _entries(fields.pop("words", "")) or listed_words(name, "traits")
        form = fields.pop("form", None)
        trait = Trait(id=name, form=form and Form(form), **fields)
        traits |= {" ".join(words_of(phrase)): trait for phrase in phrases}
    return traits


@cache
def load_foods() -> Mapping[str, tuple[str, ...]]:
    """Return the lists of food ids by name. The first call reads the file."""
    return {name: tuple(_entries(foods)) for name, foods in _read("foods").items()}


def load_product_words() -> None:
    """Read every file now, so that no later call blocks."""
    load_traits()
    load_brands()
    load_foods()


def _read(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text(encoding="utf-8"))
