"""Separates a food's name from the notes around it."""

from dataclasses import dataclass
import re
from typing import Final

from ...locale import Language
from ..vocabulary.food import Aisle, Food
from ..vocabulary.vocabulary import Vocabulary
from .amounts import lowered
from .syntax import SYNTAX, Syntax

EDGES: Final = ' ,;:.-–—*•·)]([/!?"†'

_BRACKETS = re.compile(r"[(\[]((?:[^()\[\]]++|\([^()]*+\))*+)(?:[)\]]|$)")
_CLAUSE_END = re.compile(r"[,;:](?:(?![0-9])|(?<![0-9].))|\. (?<=[a-z]{5}\. )")
_DIMENSION = re.compile(r"[\d½¼¾/.-]*\d?-?(?:inch|in|cm|mm|\")(?:-\w+)?")
_MAX_OPTIONS = 5
_MAX_OPTION_WORDS = 4


@dataclass(slots=True)
class NameParts:
    """A line's name, prefix and notes."""

    name: str
    # The words dropped from before the name: "finely chopped".
    prefix: list[str]
    notes: list[str]
    # Set where the unit tells which food it is: "1 Stange Sellerie".
    food: Food | None = None


def split_name(text: str, vocabulary: Vocabulary, language: Language) -> NameParts:
    """Return the name and the notes of a line without its amount."""
    syntax = SYNTAX[language]
    bracketed: list[str] = []
    if (word := text.strip()).isalpha():
        return NameParts(word, [], [])
    if "(" in text or "[" in text or "/" in text:
        pieces = _BRACKETS.split(syntax.plural_mark.sub("", text))
        bracketed, text = pieces[1::2], "".join(pieces[::2])
        if bracketed and syntax.modifiers.issuperset(text.strip(EDGES).lower().split()):
            text = f"{text.strip(EDGES)} {bracketed.pop()}"
    clauses = _CLAUSE_END.split(text) if "," in text or ":" in text or ";" in text or "." in text else [text]
    if ":" in text and len(clauses) > 1 and _is_label(clauses, text, vocabulary, language):
        bracketed.append(clauses.pop(0))
    words = clauses.pop(0).split()
    while clauses and (
        syntax.nameless.issuperset(map(str.lower, words)) or _only_describes(words, vocabulary, language)
    ):
        words += clauses.pop(0).split()
    prefix: list[str]
    if len(words) < 2:
        prefix, name, cut = [], "".join(words), None
    else:
        dropped = _count_prefix(words, syntax)
        prefix, name = words[:dropped], " ".join(words[dropped:])
        cut = _find_note(name, vocabulary, language) if _may_hold_a_note(words[dropped + 1 :], syntax) else None
    if cut:
        clauses.insert(0, name[cut:])
        name = name[:cut]
    elif (
        clauses
        and ". " not in text
        and not syntax.alternatives.isdisjoint(text.split())
        and (count := _count_options(clauses[:_MAX_OPTIONS], words, syntax))
    ):
        name, clauses = ",".join([name, *clauses[:count]]), clauses[count:]
        if cut := _find_note(name, vocabulary, language):
            name, clauses = name[:cut], [name[cut:], *clauses]
    return NameParts(name.strip(EDGES), prefix, clauses + bracketed)


def _only_describes(words: list[str], vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether the name is still to come after a participle: "unflavoured, powdered gelatine"."""
    is_participle = len(words) == 1 and SYNTAX[language].participle.fullmatch(words[0].lower())
    return bool(is_participle) and vocabulary.find(words[0], language) is None


def _is_label(clauses: list[str], text: str, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a line opens with a label, as "Garnish: mint" does."""
    label = clauses[0]
    return text[len(label)] == ":" and bool(clauses[1].strip()) and vocabulary.find(label, language) is None


def _count_prefix(words: list[str], syntax: Syntax) -> int:
    """Return how many opening words give the food's size or brand, or say what to do with it."""
    if words[0].isalpha() and not words[0].isupper() and words[0].lower() not in syntax.prefix_starts:
        return 0
    count, after_adverb = 0, False
    has_capital_brand = not words[-1].isupper() and words[0].isupper() and (len(words[0]) > 3 or words[1].isupper())
    for index, written in enumerate(words[:-1], 1):
        word = written.lower().rstrip(".")
        first, _, second = word.partition("-")
        if index <= count:
            continue
        if word in syntax.cut_into and index == count + 1:
            count += _count_cut(words[count:-1], syntax)
        elif (
            word in syntax.droppable
            or (after_adverb and word in syntax.treatments)
            or (count and word in syntax.joiners)
            or (has_capital_brand and written.isupper())
            or (second and first in syntax.adverbs and second in syntax.preparations)
            or word in syntax.distributives
            or (not word.isalpha() and (not word.strip(EDGES) or _DIMENSION.fullmatch(word)))
        ):
            count = index
        elif word not in syntax.adverbs:
            break
        after_adverb = word in syntax.adverbs
    return count


def _count_cut(words: list[str], syntax: Syntax) -> int:
    """Return how many words say how a food is cut, where that comes before it: "in plakjes gesneden"."""
    done = (word in syntax.preparations or word in syntax.treatments for word in words)
    return next((count for count, is_done in enumerate(done, 1) if is_done), 0)


def _count_options(clauses: list[str], first: list[str], syntax: Syntax) -> int:
    """Return how many clauses go on with a list of alternatives: "corn, peanut or vegetable oil"."""
    if not syntax.alternatives.isdisjoint(first):
        return 0
    for count, clause in enumerate(clauses, 1):
        words = clause.lower().split()
        if not syntax.alternatives.isdisjoint(words):
            opens = words[0] in syntax.alternatives
            is_list = count > 1 if opens else not _starts_note(words[0], syntax)
            return count if is_list and not syntax.modifiers.issuperset(words) else 0
        if not 0 < len(words) <= _MAX_OPTION_WORDS or _starts_note(words[0], syntax):
            break
    return 0


def _may_hold_a_note(words: list[str], syntax: Syntax) -> bool:
    """Return whether the words after a name's first are worth searching for a note."""
    if not words:
        return False
    if not syntax.note_words.isdisjoint(map(str.lower, words)) or not "".join(words).isalpha():
        return True
    return syntax.participle.fullmatch(words[-1]) is not None


def _find_note(name: str, vocabulary: Vocabulary, language: Language) -> int | None:
    """Return where a note starts that no comma sets apart: "oil for frying"."""
    syntax = SYNTAX[language]
    lower = lowered(name)
    position = 0
    while match := syntax.note_start.search(lower, position):
        position = match.end()
        before, following = lower[: match.start()].split(), lower[position:].split()
        if syntax.nameless.issuperset(before) or before[-1] in syntax.conjunctions or before[-1] in syntax.grades:
            continue
        if not any(map(str.isalpha, lower[: match.start()])):
            continue
        if match["done"] and not _ends_the_name(match["done"], before, following, vocabulary, language):
            continue
        if match[0][1:] in syntax.of and _is_a_part_of(before, following, vocabulary, language):
            continue
        if before[-1] in syntax.alternatives:
            return match.start() - len(before[-1]) - 1
        if not match[0][1].isalnum() or not any(
            vocabulary.knows(" ".join([*before[-back:], match[0].strip(), *following[:ahead]]), language)
            for back in range(1, min(len(before), 2) + 1)
            for ahead in range(0 if match["done"] else 1, min(len(following), 2) + 1)
        ):
            return match.start()
    return None


def _is_a_part_of(before: list[str], following: list[str], vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether the food comes only after an "of": "filet van zalm"."""
    return not vocabulary.find(" ".join(before), language) and bool(vocabulary.find(" ".join(following), language))


def _ends_the_name(
    word: str, before: list[str], following: list[str], vocabulary: Vocabulary, language: Language
) -> bool:
    """Return whether a describing word is about the name before it, not about one that is still to come."""
    syntax = SYNTAX[language]
    upcoming = next((other for other in following if other not in syntax.modifiers), None)
    if upcoming and upcoming not in syntax.note_starts and (upcoming[0].isalpha() or "%" in upcoming):
        return False
    # Dutch "gehakt" is both "chopped" and "mince".
    if vocabulary.knows(word, language):
        food = vocabulary.find(" ".join(before), language)
        return food is not None and food.aisle is not Aisle.MEAT
    return True


def _starts_note(word: str, syntax: Syntax) -> bool:
    return word in syntax.adverbs or word[0].isdigit() or bool(syntax.note_start.match(f" {word}"))
