"""The word lists and patterns that read an ingredient line, built from each language's lines.toml."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import filterfalse, groupby
from operator import itemgetter
import re
from typing import Final

from ...locale import LANGUAGES, Language, load_words
from ..amounts.numerals import FRACTION_SIGNS, NUMBER, parse_number
from ..amounts.units import MEASURED_UNITS, PORTIONS
from ..languages import ByLanguage, entries_of, line_words
from ..vocabulary.food import Form
from ..vocabulary.inflection import GRAMMAR

LETTER: Final = r"[a-zß-öø-ž]"
# Only the long words for spoons are mistyped often, and cannot be taken for anything else.
SHORTEST_MISTYPED_UNIT: Final = 7
# These are inches only where they touch their number.
_INCH_SIGNS = ("in", '"', "”", "″")
_END = r"(?![\w'’-])"


def any_of(options: Iterable[str]) -> str:
    """Return a pattern for the longest of these that fits. Shared beginnings are tried once, which is far faster."""
    return _branches(sorted(set(options)))


def _word_of(options: Iterable[str]) -> str:
    """Return a pattern for one of these at a word's start. A search skips to a first letter, but not to a boundary."""
    groups = groupby(sorted(options), key=itemgetter(0))
    branches = (rf"{re.escape(first)}(?<!\w.){any_of(word[1:] for word in words)}" for first, words in groups)
    return f"(?:{'|'.join(branches)})"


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


class Syntax:
    """The lower-case word lists and patterns for lines in one language. locale/en/lines.toml explains each list."""

    def __init__(self, language: Language) -> None:
        """Index this language's words over those of the others, since households mix languages."""
        self._language = language
        self._own = load_words(language, "lines")
        self.decimal_mark: str = self._own["decimal_mark"]
        self.units: dict[str, str] = {}
        # The singular and plural of each unit word that has both.
        self.inflections: dict[str, tuple[str, str]] = {}
        for unit, entry in self._table("units"):
            singular, _, plural = entry.partition("/")
            for spelling in filter(None, (singular, plural)):
                self.units[spelling if len(spelling) == 1 else spelling.lower()] = unit
                if plural:
                    self.inflections[spelling.lower()] = (singular, plural)
        self.numbers = {word: parse_number(value) for value, word in self._table("numbers")}
        self.multipliers = {word: parse_number(value) for value, word in self._table("multipliers")}
        self.forms = {word: Form(form) for form, word in self._table("forms")}

        self.sizes = self._set("sizes", inflected=True)
        self.preparations = self._set("preparations", inflected=True)
        self.treatments = self._set("treatments", inflected=True)
        self.adverbs = self._set("adverbs")
        self.choppings = self._set("choppings", inflected=True)
        self.soakings = self._set("soakings", inflected=True)
        self.diets = self._set("diets", inflected=True)
        self.qualities = self._set("qualities", inflected=True) | self.treatments | self.diets
        bare = self._set("qualities") | self._set("treatments")
        self.inflected_qualities = {word + end for word in bare for end in GRAMMAR[language].adjective_endings}
        self.conjunctions = self._set("conjunctions") | {"&"}
        self.alternatives = self._set("alternatives")
        self.parts = self._set("parts")
        self.hedges = self._set("hedges")
        self.grades = self._set("grades")
        self.of = line_words("of")
        self.each = self._set("each")
        self.plus = self._set("plus")
        self.purposes = self._set("purposes")
        self.deli = self._set("deli")
        self.example_starts = tuple(self._set("examples"))
        self.adders = self.conjunctions | self.plus | {"+"}
        self.distributives = self._set("distributives")
        self.note_starts = self._set("note_starts")
        self.cut_into = self._set("cut_into")
        self.in_all = self._set("in_all")
        self.exclusions = self._set("exclusions") | self.alternatives
        self.joiners = self.conjunctions | self.alternatives | self._set("ranges")
        self.droppable = self.sizes | self.preparations | self.of | self._set("brands")
        self.prefix_starts = self.droppable | self.adverbs | self.distributives | self.cut_into
        self.modifiers = self.droppable | self.adverbs | self.qualities | self.joiners
        # "Bone in" is no name either.
        self.nameless = self.modifiers | self.note_starts
        # Where a name has none of these after its first word, it has no note either.
        self.note_words = {phrase.partition(" ")[0] for phrase in self.nameless}
        self.portion_words = tuple(word for word, unit in self.units.items() if unit in PORTIONS and len(word) > 3)
        spoons = (word for word, unit in self.units.items() if unit in ("tsp", "tbsp"))
        self.spoon_starts = {word[:2] for word in spoons if len(word) >= SHORTEST_MISTYPED_UNIT}

    # Compiling takes most of the time here, and most households read one language, so each waits for its first use.

    @cached_property
    def figure(self) -> re.Pattern[str]:
        """Return the pattern for a hedge, a number or range, a size and a unit, each of them optional."""
        number, ranges = self._number, self._any("ranges")
        of, article = any_of(self.of), any_of(line_words("articles"))
        hedges = any_of(self.hedges | self._set("optional"))
        ordinal = rf"(?:(?<=/[0-9])|(?<=/[0-9][0-9])){self._any('ordinals')}\b"
        sizes = any_of(self.sizes | self._set("shapes", inflected=True))
        units = any_of(unit.lower() for unit in self.units if unit not in _INCH_SIGNS).replace(r"\ ", r"\.? ")
        return re.compile(
            rf"(?P<hedge>(?=[0-9])|(?:{hedges}(?:\.:? ?|[:,]? )|\({self._any('optional')}\) |[~±≈<] ?|\+/?- ?){{0,3}}+)"
            rf"(?:(?P<low>{number})(?:(?:{ordinal}|)(?: ?- ?|(?:- ?| ){ranges}[ -])(?P<high>{number})|\+(?= {LETTER})|)"
            rf"(?P<ordinal>{ordinal}|)"
            rf"(?:(?:(?<=[{FRACTION_SIGNS}])|(?<=/[2-4])) (?:{of} |){article}(?= {LETTER})|)"
            rf"(?: (?P<times>{any_of(self.multipliers)}){_END}|)"
            rf"(?:(?P<by> ?+(?:[x×*]|{self._any('times')})(?!{LETTER}))|)|)"
            rf"(?: ?+-?+ ?+(?P<size>(?:(?:{any_of(self.adverbs)} |){sizes}(?:\. ?|,? )){{0,3}})"
            rf"(?:{of} {article} |)(?P<unit>{units}|(?<=[\d{FRACTION_SIGNS}]){any_of(_INCH_SIGNS)})"
            rf"(?:{self.plural_mark.pattern}|)(?!{LETTER}|['’]|-(?!{ranges}[ -]?[\d{FRACTION_SIGNS}]){LETTER})"
            rf"\.?(?P<half> {self._any('and_a_half')}\b)?|)"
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
        return re.compile(rf" {self._any('numbered')}\b(?! (?:{any_of(line_words('articles'))} |\d))")

    @cached_property
    def plural_mark(self) -> re.Pattern[str]:
        """Return the pattern for the optional plural in "Prise(n)" and "Zwiebel/n"."""
        ending = any_of(line_words("plural_marks"))
        return re.compile(rf"\((?<=\w.){ending}\)|/(?<=\w.){ending}\b")

    @cached_property
    def inner_number(self) -> re.Pattern[str]:
        """Return the pattern for a number anywhere in a line."""
        return re.compile(rf"(?:(?<![\w.,/-])|(?<= x))(?:{self._number})")

    @cached_property
    def note_start(self) -> re.Pattern[str]:
        """Return the pattern for where a note starts that no comma sets apart."""
        described = self._set("preparations") | self._set("treatments") | self._set("qualities")
        grams = any_of(word for word, unit in self.units.items() if unit == "g")
        done = any_of(filterfalse(self.participle.fullmatch, described))
        return re.compile(
            rf" (?:{self._any('note_starts')}{_END}|[-–—+*] ?|[0-9.,]+ ?%$"
            rf"|{NUMBER}(?: ?(?:{LETTER}{{1,2}}|{grams})\b| ?x)"
            rf"|(?![0-9]{{3}}|0){NUMBER}(?= |$|-\d)(?!{self.numbered.pattern})"
            rf"|(?:{any_of(self.adverbs)} ){{0,2}}(?P<done>{done}|{self.participle.pattern}){_END})"
        )

    @cached_property
    def participle(self) -> re.Pattern[str]:
        """Return the pattern for a past participle."""
        return re.compile(self._own["participle"])

    @cached_property
    def optional_start(self) -> re.Pattern[str]:
        """Return the pattern for "optional" at the start of a line."""
        return re.compile(rf"\(?{self._any('optional')}\b")

    @cached_property
    def optional_note(self) -> re.Pattern[str]:
        """Return the pattern for "optional" in a note."""
        return re.compile(rf"{_word_of(self._set('optional'))}\.? ?(?:$|[,;:)])")

    @cached_property
    def form(self) -> re.Pattern[str]:
        """Return the pattern for a word such as "tinned"."""
        return re.compile(rf"{_word_of(self.forms)}\b")

    @cached_property
    def example(self) -> re.Pattern[str]:
        """Return the pattern for "such as" with the words after it."""
        return re.compile(rf"{_word_of(self._set('examples'))}\.?:? (?P<foods>[^()]+)")

    @cached_property
    def plus_sign(self) -> re.Pattern[str]:
        """Return the pattern for "plus" anywhere. It rules out most lines before their notes are read."""
        return re.compile(any_of(self.plus | {"+"}))

    @cached_property
    def note_figure(self) -> re.Pattern[str]:
        """Return the pattern for what stands before a figure that opens a note, or a part of one."""
        return re.compile(
            rf"(?:(?P<plus>\+ ?|\b{any_of(self.plus)} )|[(\[;] ?|, |(?<![0-9])/ ?| {any_of(self.conjunctions)} )"
            rf"(?:{any_of(self.hedges | self._set('of_which'))}\.? |~ ?|)(?=[0-9{FRACTION_SIGNS}])"
        )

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

    def _visible(self, language: Language, listing: str) -> list[str]:
        """Return the entries of a language's list, without its local words if it is another language."""
        hidden = () if language == self._language else entries_of(load_words(language, "lines")["local"])
        return [entry for entry in entries_of(listing) if entry.partition("/")[0].lower() not in hidden]

    def _table(self, name: str) -> Iterator[tuple[str, str]]:
        """Yield the keys and entries of a table in every language, this language's last."""
        for language in sorted(LANGUAGES, key=lambda language: language == self._language):
            for key, listing in load_words(language, "lines")[name].items():
                yield from ((key, entry) for entry in self._visible(language, listing))

    def _set(self, key: str, *, inflected: bool = False) -> frozenset[str]:
        return frozenset(
            word + ending
            for language in LANGUAGES
            for word in self._visible(language, load_words(language, "lines")[key])
            for ending in ("", *(GRAMMAR[language].adjective_endings if inflected else ()))
        )


SYNTAX: Final = ByLanguage(Syntax)
