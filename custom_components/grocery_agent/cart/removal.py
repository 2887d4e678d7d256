"""What was taken out of a cart outside any plan's fill, and which lines or products a person's words mean."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from ..errors import InputError
from ..food.folding import words_of
from ..food.need import Need
from ..food.vocabulary.vocabulary import Vocabulary
from ..products.offer import Offer
from .journal import LineEntry, LineText


@dataclass(frozen=True, slots=True, kw_only=True)
class LineRemoval:
    """A line, or a part of one, with all that it takes to put it back."""

    shop: str
    before: LineText
    # What the line says now, or None if it went.
    left: LineText | None = None
    entries: tuple[LineEntry, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class PackRemoval:
    """Packs of one product, with all that it takes to put them back."""

    shop: str
    offer: Offer
    before: int
    packs: int
    # The owner, key and packs of each claim that had some of them.
    claims: tuple[tuple[str, str, int], ...] = ()
    # They were ours, for days gone by.
    is_past: bool = False


@dataclass(frozen=True, slots=True)
class Removals:
    """All that one command took out."""

    lines: tuple[LineRemoval, ...] = ()
    packs: tuple[PackRemoval, ...] = ()

    @property
    def owners(self) -> set[str]:
        """Return the plans and additions that it was there for."""
        return {entry.owner for each in self.lines for entry in each.entries} | {
            owner for each in self.packs for owner, _, _ in each.claims
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Held:
    """A line or a product in a cart, and what it can be called."""

    id: str
    name: str
    keys: Set[str]
    food: str | None


def find_held(need: Need, held: Iterable[Held], vocabulary: Vocabulary) -> list[Held]:
    """Return what a person means by a need: all of that very thing, or else the only one of its kind."""
    held = list(held)
    if same := [each for each in held if need.key in each.keys]:
        return same
    words = set(words_of(need.name))
    kinds = [
        each
        for each in held
        # "Milk" is not coconut milk, but "Campina milk" is any name that has both words.
        if (vocabulary.is_a(each.food, need.food) if need.key == need.food else words <= set(words_of(each.name)))
    ]
    if len(kinds) > 1:
        raise InputError("several_in_cart", name=need.name, names=", ".join(each.name for each in kinds))
    return kinds
