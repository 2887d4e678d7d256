"""The words around a food's name, as one table per language.

Households mix languages, so each lexicon also holds the other languages' words, behind its own.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
import re
from typing import Final

from ...const import Language
from ..food import Form
from ..numerals import NUMBER
from . import de, en, nl
from .table import Words

WORDS: Final = {Language.EN: en.WORDS, Language.NL: nl.WORDS, Language.DE: de.WORDS}

LETTER: Final = r"[^\W\d_½⅓⅔¼¾⅛]"


def phrases(listing: str) -> list[str]:
    """Return the entries of one of a table's strings."""
    return [phrase.replace("_", " ") for phrase in listing.split()]


def any_of(options: Iterable[str]) -> str:
    """Return a pattern for the longest of these that fits. Shared beginnings are tried once, which is far faster."""
    ordered = sorted(set(options))
    branches = [
        re.escape(first) + any_of(option[1:] for option in group)
        for first, group in groupby(filter(None, ordered), key=lambda option: option[0])
    ]
    if not branches:
        return ""
    if "" in ordered:
        return f"(?:{'|'.join(branches)})?"
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


class Lexicon:
    """The look-up tables and patterns for reading lines in one language. All of it is in lower case."""

    def __init__(self, language: Language) -> None:
        """Index this language's words over those of the others."""
        self._own = WORDS[language]
        self.decimal_mark = self._own.decimal_mark
        self.units: dict[str, str] = {}
        # The singular and plural of each unit word that has both.
        self.inflections: dict[str, tuple[str, str]] = {}
        for unit, entry in self._entries(lambda words: words.units.items()):
            singular, _, plural = entry.partition("/")
            for spelling in filter(None, (singular, plural)):
                self.units[spelling if spelling == "T" else spelling.lower()] = unit
                if plural:
                    self.inflections[spelling.lower()] = (singular, plural)
        self.numbers = {word: value for value, word in self._entries(lambda words: words.numbers.items())}
        self.multipliers = {word: value for value, word in self._entries(lambda words: words.multipliers.items())}
        self.forms: dict[str, Form] = {word: form for form, word in self._entries(lambda words: words.forms.items())}

        self.sizes = self._set("sizes", inflected=True)
        self.preparations = self._set("preparations", inflected=True)
        self.adverbs = self._set("adverbs")
        self.conjunctions = self._set("conjunctions") | {"&"}
        self.alternatives = self._set("alternatives")
        self.parts = self._set("parts")
        self.grades = self._set("grades")
        self.of = self._set("of") | {"of"}
        self.each = self._set("each")
        self.droppable = self.sizes | self.preparations | self.adverbs
        self.modifiers = self.droppable | self._set("qualities") | self.conjunctions | self.alternatives
        self._compile()

    def _compile(self) -> None:
        end = r"(?![\w'’-])"
        number = rf"{NUMBER}|{any_of(self.numbers)}{end}"
        sizes = any_of(self.sizes)
        self.figure = re.compile(
            rf"(?P<hedge>(?:{any_of(self._set('hedges'))}(?:\.:? ?|[:,]? )|[~±≈] ?|\+/?- ?){{0,3}})"
            rf"(?:(?P<low>{number})(?:(?: ?- ?|-? {any_of(self._set('ranges'))}[ -])(?P<high>{number}))?"
            rf"(?: (?P<times>{any_of(self.multipliers)}){end})?(?P<by> ?[x×*](?!{LETTER}))?)?"
            rf"(?:[ -]?(?P<size>(?:(?:{any_of(self.adverbs)} )?{sizes}(?:\. ?|,? )){{0,3}})(?:of an? )?"
            rf"(?P<unit>{any_of(unit.lower() for unit in self.units).replace(r'\ ', r'\.? ')})"
            rf"(?:\((?:e?[ns]|e|er)\)|/(?:e?n|e|er)\b)?(?!{LETTER}|['’]|-{LETTER}{{2}}(?<!-to))\.?)?"
        )
        self.inner_number = re.compile(rf"(?<![\w.,/-])(?:{number})")
        self.note_start = re.compile(
            rf" (?:{any_of(self._set('note_starts'))}{end}|[-+*] ?|{NUMBER} ?(?:%|x\b|{LETTER}{{1,2}}\b|$)"
            rf"|(?:{any_of(self.adverbs | self.sizes)} ){{0,2}}(?P<done>{any_of(self._set('preparations'))}){end})"
        )
        self.optional = re.compile(rf"\b{any_of(self._set('optional'))}\b")
        self.form = re.compile(rf"\b{any_of(self.forms)}\b")
        self.plus = re.compile(rf",? ?(?:\+|{any_of(self._set('plus') | self.conjunctions)} ) ?")
        self.alternative = re.compile(rf",? {any_of(self.alternatives)} |(?<={LETTER}{{2}}) ?/ ?(?={LETTER}{{2}})")

    def _entries[T](self, listings: Callable[[Words], Iterable[tuple[T, str]]]) -> Iterator[tuple[T, str]]:
        """Yield every language's entries with what they are listed under, this language's last."""
        for words in sorted(WORDS.values(), key=lambda words: words is self._own):
            hidden = () if words is self._own else phrases(words.local)
            for key, listing in listings(words):
                yield from ((key, entry) for entry in phrases(listing) if entry.partition("/")[0].lower() not in hidden)

    def _set(self, field: str, *, inflected: bool = False) -> frozenset[str]:
        return frozenset(
            word + ending
            for endings, word in self._entries(lambda words: [(words.endings, getattr(words, field))])
            for ending in ("", *(endings.split() if inflected else ()))
        )


LEXICONS: Final = {language: Lexicon(language) for language in Language}
