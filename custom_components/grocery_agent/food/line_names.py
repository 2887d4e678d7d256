"""Tells a food's name from the notes around it."""

import re
from typing import NamedTuple

from ..const import Language
from .line_amounts import lowered
from .line_words import Lexicon
from .vocabulary import Vocabulary

_PLURAL_MARK = re.compile(r"(?<=\w)(?:\((?:e?[ns]|e|er|nen|'s)\)|/(?:e?n|e|er|s)\b)")
_BRACKETS = re.compile(r"[(\[]((?:[^()\[\]]++|\([^()]*+\))*+)(?:[)\]]|$)")
_CLAUSE_END = re.compile(r"[,;:](?![0-9])|(?<![0-9])[,;:]|(?<=[a-z]{5})\. ")
EDGES = ' ,;:.-–—*•·)]([/+!?"†'


class Naming(NamedTuple):
    """A name, and what was said around it."""

    name: str
    # The words dropped from before the name: "finely chopped".
    lead: str
    notes: list[str]


def split_name(text: str, vocabulary: Vocabulary, language: Language, lexicon: Lexicon) -> Naming:
    """Return the name and the notes of a line without its amount."""
    notes: list[str] = []
    if "(" in text or "[" in text or "/" in text:
        pieces = _BRACKETS.split(_PLURAL_MARK.sub("", text))
        notes = pieces[1::2]
        text = "".join(pieces[::2])
    clauses = _CLAUSE_END.split(text)
    words = clauses.pop(0).split()
    while clauses and lexicon.modifiers.issuperset(map(str.lower, words)):
        words += clauses.pop(0).split()
    dropped = _count_lead(words, lexicon)
    name = " ".join(words[dropped:])
    if len(words) - dropped > 1 and (cut := _find_note(name, vocabulary, language, lexicon)):
        clauses.insert(0, name[cut:])
        name = name[:cut]
    lead = " ".join(word for word in words[:dropped] if word.lower() not in lexicon.of) if dropped else ""
    return Naming(name.strip(EDGES), lead, clauses + notes)


def _count_lead(words: list[str], lexicon: Lexicon) -> int:
    """Return how many opening words say how big the food is, or what to do with it."""
    count = 0
    for word in words[:-1]:
        word = word.lower().rstrip(".")  # noqa: PLW2901
        if (
            word in lexicon.droppable
            or word in lexicon.of
            or not word.strip(EDGES)
            or (count and (word in lexicon.conjunctions or word in lexicon.alternatives or word == "to"))
        ):
            count += 1
        else:
            break
    return count


def _find_note(name: str, vocabulary: Vocabulary, language: Language, lexicon: Lexicon) -> int | None:
    """Return where a note starts that no comma sets apart: "oil for frying"."""
    lower = lowered(name)
    for match in lexicon.note_start.finditer(lower):
        before = lower[: match.start()].split()
        if lexicon.modifiers.issuperset(before) or before[-1] in lexicon.alternatives:
            continue
        following = lower[match.end() :].split()
        if match["done"] and following and not _ends_name(following[0], lexicon):
            continue
        if not any(
            vocabulary.knows(" ".join([*before[-back:], match[0].strip(), *following[:ahead]]), language)
            for back in range(1, min(len(before), 2) + 1)
            for ahead in range(1, min(len(following), 2) + 1)
        ):
            return match.start()
    return None


def _ends_name(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.modifiers or bool(lexicon.note_start.match(f" {word}"))
