"""What the words and brands in a product's name say about it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
import re
import tomllib
from typing import Any, Final

from ..folding import words_of
from ..vocabulary.food import Form

# An offer with this much doubt is not the thing.
WRONG: Final = 2.0
# With this much it may stand in, but is not chosen otherwise. Unknown words alone seldom come to it.
DOUBTFUL: Final = 1.55

MAX_PHRASE_WORDS: Final = 4
_LONG_BRAND = 6

_ENDING = re.compile(r"(?<=...)(?:e[nrsm]?|s){1,2}$")
_DOUBLED = re.compile(r"([a-z])\1")
_VOICED = str.maketrans("zv", "sf")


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
    # Whether it marks something as packaged, not fresh.
    packaged: bool = False
    # Whether it makes another version of a food, which changes the dish: wholemeal, light, hot.
    variant: bool = False
    # Whether a cook does it too, so that a recipe's note does not ask for it: "onion, sliced".
    prepared: bool = False

    @property
    def has_synonyms(self) -> bool:
        """Return whether its words all mean the same, so that any of them does for another."""
        return self.missing is not None

    @property
    def free_of(self) -> str | None:
        """Return what it says a food is without, if that is all it says: gluten."""
        return self.kinds[0].removesuffix("-free") if len(self.kinds) == 1 and self.kinds[0].endswith("-free") else None

    @property
    def is_narrow(self) -> bool:
        """Return whether it speaks against most foods, as a brand of one sort of product does."""
        return self.doubt >= 1

    @property
    def is_idle(self) -> bool:
        """Return whether it never speaks for or against an offer."""
        return not (self.doubt or self.on or self.missing)

    def doubt_for(self, natures: Sequence[str]) -> float:
        """Return how much this speaks against an offer for a food of these natures, the most telling first."""
        return next((self.on[nature] for nature in natures if nature in self.on), self.doubt)


@lru_cache(maxsize=32768)
def stem(word: str) -> str:
    """Return what a folded word shares with its plural and inflections: "rod" for both "rood" and "rode"."""
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word)).translate(_VOICED)


def runs(length: int) -> Iterator[range]:
    """Yield the places of every few words in a row."""
    for start in range(length):
        for end in range(start + 1, min(start + MAX_PHRASE_WORDS, length) + 1):
            yield range(start, end)


def find_brands(words: Sequence[str]) -> Iterator[tuple[range, Trait]]:
    """Yield the listed brands in a name, with their places. A short one has to come first."""
    brands = load_traits("brands")
    for places in runs(len(words)):
        phrase = " ".join([word for word in words[places.start : places.stop] if word != "and"])
        if (brand := brands.get(phrase)) and (places.start == 0 or len(phrase) >= _LONG_BRAND):
            yield places, brand


@cache
def load_traits(file: str) -> Mapping[str, Trait]:
    """Return the traits in `words` or `brands` by each of their phrases. The first call reads the file."""
    traits: dict[str, Trait] = {}
    for name, fields in _read(file).items():
        phrases, form = fields.pop("words"), fields.pop("form", None)
        trait = Trait(id=name, form=form and Form(form), **fields)
        traits |= {" ".join(words_of(phrase)): trait for phrase in phrases.split(",")}
    return traits


@cache
def load_foods() -> Mapping[str, tuple[str, ...]]:
    """Return the lists of food ids by name. The first call reads the file."""
    return {name: tuple(food.strip() for food in foods.split(",")) for name, foods in _read("foods").items()}


def load_product_words() -> None:
    """Read every file now, so that no later call blocks."""
    load_traits("words")
    load_traits("brands")
    load_foods()


def _read(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text(encoding="utf-8"))
