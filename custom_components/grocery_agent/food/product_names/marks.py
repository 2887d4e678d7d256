"""The numbers and letters that tell versions of a product apart: size 5, 70%, 48+, 3-ply."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
import re

from ..amounts.sizes import without_size
from ..folding import fold
from .synonyms import word_list

_LETTER_SIZE = "x{0,3}[sl]|m"


@dataclass(frozen=True, slots=True)
class Mark:
    """A number or a letter that is no pack size."""

    # As they stand in the text, folded.
    words: str
    value: str
    # What follows it: "%", "+", "ply" or nothing.
    unit: str
    # It follows a word such as "size".
    is_labelled: bool

    def is_among(self, others: Sequence[Mark]) -> bool:
        """Return whether a name has this mark. Beside "size 3", a name's other numbers are no sizes."""
        labelled = [other for other in others if other.is_labelled and self.is_labelled]
        return any((other.value, other.unit) == (self.value, self.unit) for other in labelled or others)


@lru_cache(maxsize=4096)
def find_marks(text: str) -> tuple[Mark, ...]:
    """Return the marks in a request or a product's name."""
    # In "size 4 bags" the number is no count, so a label and its value are kept out of the search for sizes.
    labelled, bare = _patterns()
    matches = [*labelled.finditer(folded := fold(text)), *bare.finditer(without_size(labelled.sub(",", folded)))]
    return tuple(
        Mark(
            words=match[0],
            value=match["value"].replace(",", "."),
            unit="ply" if match["layers"] else match["sign"] or "",
            is_labelled=match.re is labelled,
        )
        for match in matches
    )


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    labels, layers = ("|".join(word_list(key)) for key in ("size_labels", "layers"))
    value = rf"(?P<value>[0-9]+(?:[.,][0-9]+)?|(?<![^\W\d])(?:{_LETTER_SIZE})(?![\w'’]))"
    unit = rf"(?: ?(?P<sign>%|(?<! )\+)|[ -]?(?P<layers>{layers})\b)?"
    return re.compile(rf"\b(?:{labels})\.? ?\(?{value}{unit}"), re.compile(value + unit)
