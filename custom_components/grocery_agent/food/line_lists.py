"""Cuts a line that names several things into one text for each."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from ..const import Language
from .ingredient import Ingredient
from .line_amounts import AmountReader
from .line_words import LEXICONS
from .vocabulary import Vocabulary


def may_be_a_list(line: str, language: Language) -> bool:
    """Return whether a recipe's line is worth a closer look. Most have no separator, or an amount and then a note."""
    lexicon = LEXICONS[language]
    gap = next((match for match in lexicon.separator.finditer(line) if match["gap"]), None)
    if gap is None:
        return False
    if gap[0].endswith(" ") or not line[0].isdigit() or line[gap.end() :].lstrip()[:1].isnumeric():
        return True
    return not lexicon.distributives.isdisjoint(line.lower().split()[:4])


@dataclass(frozen=True, slots=True)
class ListReader:
    """Reads lists in one language."""

    parse: Callable[[str], Ingredient]
    vocabulary: Vocabulary
    language: Language

    def request(self, line: str) -> list[Ingredient]:
        """Return the things in a request, where a comma or "and" starts a new one unless it clearly does not."""
        qualities = LEXICONS[self.language].qualities
        texts: list[str] = []
        segments = self._segments(line)
        for (gap, segment), (next_gap, upcoming) in pairwise([*segments, ("", "")]):
            # In "milk, red and green peppers", "red" is no note on the milk.
            opens_a_pair = next_gap.endswith(" ") and qualities.issuperset(f"{segment} {upcoming}".lower().split()[:2])
            if texts and not opens_a_pair and self._continues(texts[-1], gap, segment):
                texts[-1] += gap + segment
            elif any(map(str.isalnum, segment)):
                texts.append(segment)
        return [self.parse(text) for text in texts]

    def recipe_line(self, line: str) -> list[Ingredient]:
        """Return the things in a recipe's line, where a comma starts a note unless another food clearly follows."""
        (_, first), *rest = self._segments(line)
        lexicon = LEXICONS[self.language]
        texts, shared = [first], self._shared_amount(first)
        # "Honey, syrup, or sugar" asks for one of them.
        in_note = any(not lexicon.alternatives.isdisjoint(segment.lower().split()[:1]) for _, segment in rest)
        for gap, segment in rest:
            in_note = in_note or not self._is_another(texts, gap, segment, shares_amount=bool(shared))
            if in_note:
                texts[-1] += gap + segment
                # "1 cup plus 2 tbsp" and "red and green peppers" have not reached their name yet.
                in_note = not self._is_unfinished(texts[-1].removesuffix(gap + segment))
            else:
                texts.append(shared + segment.strip())
        return [self.parse(text) for text in texts]

    def _segments(self, line: str) -> list[tuple[str, str]]:
        """Return the stretches between commas and conjunctions outside brackets, each with the gap before it."""
        segments, gap, start = [], "", 0
        for match in LEXICONS[self.language].separator.finditer(line):
            if match["gap"]:
                segments.append((gap, line[start : match.start()]))
                gap, start = match[0], match.end()
        return [*segments, (gap, line[start:])]

    def _shared_amount(self, text: str) -> str:
        """Return the amount of "1 tsp each salt and pepper", or nothing."""
        lexicon = LEXICONS[self.language]
        reader = AmountReader(text, lexicon)
        measure = reader.read()
        amount, name = reader.lower[: measure.start].split(), reader.lower[measure.start :].split()
        is_shared = measure.main.low and not lexicon.distributives.isdisjoint(amount[:1] + name[:1])
        return f"{text[: measure.start].strip()} " if is_shared else ""

    def _continues(self, text: str, gap: str, segment: str) -> bool:
        """Return whether a segment cannot be a thing of its own."""
        lexicon = LEXICONS[self.language]
        words = segment.lower().split()
        if not words:
            return False
        if words[0] in lexicon.alternatives or self._is_unfinished(text) or self._is_one_name(text, gap, segment):
            return True
        if self._is_unfinished(segment):
            return not (self.vocabulary.knows(segment, self.language) or segment.endswith("-"))
        note = lexicon.note_start.match(f" {' '.join(words)}")
        if note is None or words[0][0].isdigit():
            return False
        item = self.parse(segment)
        if note["done"] or gap.endswith(" ") or self.vocabulary.knows(segment, self.language):
            return item.food is None and item.quantity is None
        return item.quantity is None

    def _is_unfinished(self, text: str) -> bool:
        """Return whether a text holds amounts and descriptions, but no name."""
        lexicon = LEXICONS[self.language]
        reader = AmountReader(text.strip(), lexicon)
        measure = reader.read()
        rest = reader.lower[measure.start : measure.end].replace(",", " ")
        if rest.endswith("-"):
            return True
        if not rest.strip():
            return not self.vocabulary.knows(reader.lower.rpartition(" ")[2], self.language)
        return all(word in lexicon.modifiers or word in lexicon.parts for word in rest.split())

    def _is_one_name(self, text: str, gap: str, segment: str) -> bool:
        """Return whether a conjunction stands inside a name: "macaroni and cheese"."""
        before, after = text.split(), segment.split()
        return gap.endswith(" ") and any(
            self.vocabulary.knows(" ".join([*before[-back:], gap.strip(), *after[:ahead]]), self.language)
            for back in (1, 2)
            for ahead in (1, 2, 3)
        )

    def _is_another(self, texts: list[str], gap: str, segment: str, *, shares_amount: bool) -> bool:
        """Return whether a segment of a recipe's line is a further ingredient."""
        lexicon = LEXICONS[self.language]
        is_conjunction = gap.endswith(" ")
        last = self.parse(texts[-1])
        opening = segment.lower().split()[:1]
        if not opening or opening[0] in lexicon.note_starts or self._continues(texts[-1], gap, segment):
            return False
        item = self.parse(segment)
        if last.quantity and not (item.quantity or is_conjunction or shares_amount or len(texts) > 1):
            return False
        # In "cream cheese with chives and onions" the conjunction belongs to the note.
        if not (item.quantity or last.text.rstrip(")").endswith(last.name) or last.quantity is None):
            return False
        words = item.name.lower().split()
        if not lexicon.alternatives.isdisjoint(words) and not is_conjunction:
            return False
        if item.food is None or last.food is None:
            return last.quantity is None and (
                len(texts) > 1 or (is_conjunction and bool(last.food) and len(words) == 1)
            )
        if self.vocabulary.is_a(item.food, last.food) and not is_conjunction:
            return False
        if item.quantity and is_conjunction:
            return True
        # "Tomato and basil sauce" is one sauce.
        if len(words) > 1 and self.vocabulary.knows(f"{last.name} {words[-1]}", self.language):
            return False
        return lexicon.modifiers.issuperset(words[:-1]) or self.vocabulary.knows(item.name, self.language)
