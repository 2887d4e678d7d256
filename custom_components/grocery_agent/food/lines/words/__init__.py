"""The words around a food's name, as one table per language.

Households mix languages, so each lexicon also holds the other languages' words, behind its own.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import filterfalse, groupby
from operator import itemgetter
import re
from typing import Final

from ....locale import ENGLISH, LANGUAGES, Language
from ...amounts.numerals import FRACTION_SIGNS, NUMBER
from ...amounts.units import MEASURED_UNITS, PORTIONS
from ...vocabulary.food import Form
from . import de, en, nl
from .table import Words

WORDS: Final = {ENGLISH: en.WORDS, Language("nl"): nl.WORDS, Language("de"): de.WORDS}

LETTER: Final = r"[a-zß-öø-ž]"
# "Prise(n)", "Zwiebel/n".
PLURAL_MARK: Final = r"\((?<=\w.)(?:e?[ns]|e|er|nen|'s)\)|/(?<=\w.)(?:e?n|e|er|s)\b"
# These are inches only where they touch their number.
_INCH_SIGNS = ("in", '"', "”", "″")
_END = r"(?![\w'’-])"


def phrases(listing: str) -> list[str]:
    """Return the entries of one of a table's strings."""
    return [phrase.replace("_", " ") for phrase in listing.split()]


def any_of(options: Iterable[str]) -> str:
    """Return a pattern for the longest of these that fits. Shared beginnings are tried once, which is far faster."""
    return _branches(sorted(set(options)))


def _branches(ordered: list[str]) -> str:
    if len(ordered) == 1:
        return re.escape(ordered[0])
    branches = [
        re.escape(first) + _branches([option[1:] for option in group])
        for first, group in groupby(filter(None, ordered), key=itemgetter(0))
    ]
    if not ordered[0]:
        branches.append("")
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
        self.treatments = self._set("treatments", inflected=True)
        self.adverbs = self._set("adverbs")
        self.choppings = self._set("choppings", inflected=True)
        self.soakings = self._set("soakings", inflected=True)
        self.diets = self._set("diets", inflected=True)
        self.qualities = self._set("qualities", inflected=True) | self.treatments | self.diets
        self.conjunctions = self._set("conjunctions") | {"&"}
        self.alternatives = self._set("alternatives")
        self.parts = self._set("parts")
        self.hedges = self._set("hedges")
        self.grades = self._set("grades")
        self.of = self._set("of") | {"of"}
        self.each = self._set("each")
        self.plus = self._set("plus")
        self.adders = self.conjunctions | self.plus | {"+"}
        self.distributives = self._set("distributives")
        self.note_starts = self._set("note_starts")
        self.in_all = self._set("in_all")
        self.exclusions = self._set("exclusions") | self.alternatives
        self.joiners = self.conjunctions | self.alternatives | self._set("ranges")
        self.droppable = self.sizes | self.preparations | self.of | self._set("brands")
        self.lead_starts = self.droppable | self.adverbs | self.distributives | {"in"}
        self.modifiers = self.droppable | self.adverbs | self.qualities | self.joiners
        # "Bone in" is no name either.
        self.nameless = self.modifiers | self.note_starts
        # Where a name has none of these after its first word, it has no note either.
        self.note_words = {phrase.partition(" ")[0] for phrase in self.nameless}
        self.portion_words = tuple(word for word, unit in self.units.items() if unit in PORTIONS and len(word) > 3)

    # Compiling takes most of a lexicon's time, and most households read one language, so each waits for its first use.

    @cached_property
    def figure(self) -> re.Pattern[str]:
        """Return the pattern for a hedge, a number or range, a size and a unit, each of them optional."""
        number = self._number
        hedges = any_of(self.hedges | self._set("optional"))
        sizes = any_of(self.sizes | self._set("shapes", inflected=True))
        units = any_of(unit.lower() for unit in self.units if unit not in _INCH_SIGNS).replace(r"\ ", r"\.? ")
        return re.compile(
            rf"(?P<hedge>(?=[0-9])|(?:{hedges}(?:\.:? ?|[:,]? )|\({self._any('optional')}\) |[~±≈<] ?|\+/?- ?){{0,3}}+)"
            rf"(?:(?P<low>{number})(?:(?: ?- ?|(?:- ?| ){self._any('ranges')}[ -])(?P<high>{number})|\+(?= {LETTER})|)"
            rf"(?:(?:(?<=[{FRACTION_SIGNS}])|(?<=/[2-4])) (?:of |)an?(?= {LETTER})|)"
            rf"(?: (?P<times>{any_of(self.multipliers)}){_END}|)"
            rf"(?:(?P<by> ?+(?:[x×*]|{self._any('times')})(?!{LETTER}))|)|)"
            rf"(?: ?+-?+ ?+(?P<size>(?:(?:{any_of(self.adverbs)} |){sizes}(?:\. ?|,? )){{0,3}})"
            rf"(?:of an? |)(?P<unit>{units}|(?<=[\d{FRACTION_SIGNS}]){any_of(_INCH_SIGNS)})(?:{PLURAL_MARK}|)"
            rf"(?!{LETTER}|['’]|-(?!to){LETTER})\.?(?P<half> {self._any('and_a_half')}\b)?|)"
        )

    @cached_property
    def plain_line(self) -> re.Pattern[str]:
        """Return the pattern for a simple number, a measure, perhaps the same in imperial units, and words."""
        measures = any_of({word for word, unit in self.units.items() if unit in MEASURED_UNITS} - self.sizes)
        number = rf"[1-9][0-9]{{0,3}}|[0-9][.,][0-9][0-9]?|(?:[1-9] |)[1-3]/[2-8]|(?:[1-9] ?|)[{FRACTION_SIGNS}]"
        imperial = rf"/(?:[1-9]lb |)(?:{number}) ?(?:oz|lb|fl oz|pints?)"
        return re.compile(
            rf"({number}) ?({measures})({imperial}|)(?! {self._any('and_a_half')})"
            r"( ([A-Za-zß-ÿ]+)[A-Za-zß-ÿ ,()'’*&;®-]*+)"
        )

    @cached_property
    def numbered(self) -> re.Pattern[str]:
        """Return the pattern for a word that makes the number before it part of a name."""
        return re.compile(rf" {self._any('numbered')}\b(?! (?:an? |\d))")

    @cached_property
    def inner_number(self) -> re.Pattern[str]:
        """Return the pattern for a number anywhere in a line."""
        return re.compile(rf"(?:(?<![\w.,/-])|(?<= x))(?:{self._number})")

    @cached_property
    def note_start(self) -> re.Pattern[str]:
        """Return the pattern for where a note starts that no comma sets apart."""
        described = self._set("preparations") | self._set("treatments") | self._set("qualities")
        done = any_of(filterfalse(self.participle.fullmatch, described))
        return re.compile(
            rf" (?:{self._any('note_starts')}{_END}|[-–—+*] ?|[0-9.,]+ ?%$"
            rf"|{NUMBER}(?: ?(?:{LETTER}{{1,2}}|gram+s?)\b| ?x)"
            rf"|(?![0-9]{{3}}|0){NUMBER}(?= |$|-\d)(?!{self.numbered.pattern})"
            rf"|(?:{any_of(self.adverbs)} ){{0,2}}(?P<done>{done}|{self._own.participle}){_END})"
        )

    @cached_property
    def participle(self) -> re.Pattern[str]:
        """Return the pattern for a past participle."""
        return re.compile(self._own.participle)

    @cached_property
    def optional_start(self) -> re.Pattern[str]:
        """Return the pattern for "optional" at the start of a line."""
        return re.compile(rf"\(?{self._any('optional')}\b")

    @cached_property
    def optional_note(self) -> re.Pattern[str]:
        """Return the pattern for "optional" in a note."""
        return re.compile(rf"\b{self._any('optional')}\.? ?(?:$|[,;:)])")

    @cached_property
    def form(self) -> re.Pattern[str]:
        """Return the pattern for a word such as "tinned"."""
        return re.compile(rf"\b{any_of(self.forms)}\b")

    @cached_property
    def link(self) -> re.Pattern[str]:
        """Return the pattern for what stands between two figures."""
        ranges = self._any("ranges")
        return re.compile(
            rf",? ?(?P<plus>\+|{any_of(self.plus | self.conjunctions)}(?= )) ?"
            rf"| ?(?P<open>[(\[]) ?| ?(?P<instead>[/|=]|(?:{ranges}|{any_of(self.alternatives)})(?= )) ?|, (?=\d)|[ -]?"
        )

    @cached_property
    def alternative(self) -> re.Pattern[str]:
        """Return the pattern for what stands between two alternatives."""
        return re.compile(
            rf",? {any_of(self.alternatives)}\.? |, |(?<={LETTER}{{2}}) ?/ ?(?={LETTER}{{2}})", re.IGNORECASE
        )

    @cached_property
    def separator(self) -> re.Pattern[str]:
        """Return the pattern for a comma or conjunction, or else for a bracket to skip."""
        also = any_of(self.adders)
        return re.compile(
            rf"[(\[](?:[^()\[\]]|\([^()]*+\))*+[)\]]|(?P<gap>[;,]? {also} |;|,(?![0-9])|(?<![0-9]),)", re.IGNORECASE
        )

    @cached_property
    def portion_ending(self) -> re.Pattern[str]:
        """Return the pattern for a unit that ends a name."""
        return re.compile(rf"[ -]?({any_of(self.portion_words)})$")

    @property
    def _number(self) -> str:
        return rf"{NUMBER}|{any_of(self.numbers)}{_END}"

    def _any(self, field: str) -> str:
        return any_of(self._set(field))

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


LEXICONS: Final = {language: Lexicon(language) for language in LANGUAGES}
