"""The foods and household goods that the agent knows, and how to find one by name."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from ...locale import ENGLISH, LANGUAGES, Language
from ..folding import words_of
from ..languages import load_unsupported_languages
from ..product_names.food import product_food, spellings_of
from ..product_names.traits import load_product_words
from .clues import Clues
from .country import Country, Packaging
from .food import Food, Form, Joins
from .kinds import Kinds
from .lexicon import Lexicon, index_names
from .phrase import Clause, clauses_of, ingredient_food, narrows
from .table import all_names, build_foods, number_forms, read_names, read_regional_names, read_rows
from .words import UNKNOWN, Clue, Role, Term, Word, read_words

_LONGEST_NAME = 60
_CACHED_NAMES = 8192
_CACHED_ALIAS_SETS = 8
_ABOUT_FOODS = frozenset({Role.ENDING, Role.MEANS, Role.WEAK})
_UNBUYABLE = frozenset({Joins.TAIL, Joins.GROUP})


class _Tables:
    """The data files, read and indexed."""

    def __init__(self) -> None:
        own = {language: read_names(language) for language in LANGUAGES}
        self.names = {language: own[ENGLISH] | names for language, names in own.items()}
        self.foods = build_foods(dict(read_rows()), self.names)
        self._index = {language: self._indexed(names.items()) for language, names in own.items()}
        self._regional = {language: self._indexed(read_regional_names(language)) for language in LANGUAGES}
        self.number_forms = {
            language: number_forms((*names.items(), *read_regional_names(language))) for language, names in own.items()
        }
        self.any_language: dict[str, Food] = {}
        for index in reversed((*self._index.values(), *self._regional.values())):
            self.any_language |= index
        self.kinds = Kinds(self.foods, self._index[ENGLISH])
        self.clues = Clues()
        self._words = {language: list(read_words(language)) for language in LANGUAGES}
        groups = (food.id for food in self.foods.values() if food.joins is Joins.GROUP)
        self.groups = index_names((group, names[group]) for group in groups for names in self.names.values())

    def _indexed(self, names: Iterable[tuple[str, str]]) -> dict[str, Food]:
        return index_names((self.foods[food_id], written) for food_id, written in names)

    def lexicon(self, language: Language, aliases: Mapping[str, Food], country: Country) -> Lexicon:
        """Return one language's lexicon, in which a household's own words come first, and then its country's."""
        names = self._index[language]
        words = self._words[language]
        terms: dict[str, Term] = {**self._regional[language], **index_names(words), **names}
        endings = {}
        for word, column in words:
            for key in index_names([(word, column)]) if word.role in _ABOUT_FOODS else ():
                if word.role is Role.ENDING:
                    endings[key] = self.foods[word.meaning]
                elif word.role is Role.MEANS:
                    terms[key] = self.foods[word.meaning]
                else:
                    food = self.foods.get(word.meaning) or names.get(key)
                    terms[key] = Word(Role.WEAK, food.id) if food else Word(Role.HARMLESS)
        local = self._indexed(country.own_names(language).items())
        return Lexicon(language, {**terms, **local, **aliases}, endings, self.any_language)


class Vocabulary:
    """Every known food, by id and by name."""

    def __init__(self, data: _Tables, aliases: Mapping[str, Food], country: Country) -> None:
        """Use `load_vocabulary`, `in_country` and `with_aliases` instead."""
        self.country = country
        self._in_country = cache(lambda code: Vocabulary(data, aliases, Country(code)))
        self._packaging = lru_cache(_CACHED_NAMES)(self._find_packaging)
        self._data = data
        self.kinds = data.kinds
        self._lexicons = {language: data.lexicon(language, aliases, country) for language in LANGUAGES}
        self._with_aliases = lru_cache(_CACHED_ALIAS_SETS)(self._add_aliases)
        self._ingredient = lru_cache(_CACHED_NAMES)(self._find_ingredient)
        self._known = lru_cache(_CACHED_NAMES)(self._is_known)
        self._product = lru_cache(_CACHED_NAMES)(self._find_product)

    def __iter__(self) -> Iterator[Food]:
        """Iterate over the listed foods."""
        return (food for food in self._data.foods.values() if food.joins not in _UNBUYABLE)

    def get(self, food_id: str | None) -> Food | None:
        """Return the food with this id."""
        food = self.kinds.get(food_id) if food_id else None
        return food if food and food.joins not in _UNBUYABLE else None

    def in_country(self, code: str | None) -> Vocabulary:
        """Return the vocabulary with a country's names and packs. The first call reads files."""
        return self._in_country(code) if code else self

    def packaging(self, food: Food | None) -> Packaging:
        """Return how a food is sold and kept. An unknown one is taken as written."""
        return self._packaging(food) if food else Packaging()

    def with_aliases(self, aliases: Mapping[str, str]) -> Vocabulary:
        """Return the built-in vocabulary with a household's own words for foods."""
        return self._with_aliases(frozenset(aliases.items())) if aliases else self

    def find(self, name: str, language: Language) -> Food | None:
        """Return the food that an ingredient's name means."""
        return self._ingredient(name, language)

    def find_product(self, name: str, language: Language) -> Food | None:
        """Return the food that a shop's or receipt's name means."""
        return self._product(name, language)

    def knows(self, words: str, language: Language) -> bool:
        """Return whether exactly this phrase is a food's name."""
        return self._known(words, language)

    def says_more(self, name: str, food: Food, language: Language) -> bool:
        """Return whether a name asks for a kind of its food that is not listed: idli rice, green apple."""
        words = words_of(name)[:_LONGEST_NAME]
        if self._exact(words, language):
            return False
        clause = self.clauses(words, self._lexicon_for(words, language))[0]
        return clause.names(food) and narrows(clause, food, self.kinds)

    def is_in(self, name: str, language: Language) -> bool:
        """Return whether a name reads best in this language."""
        return self._lexicon_for(words_of(name)[:_LONGEST_NAME], language).language == language

    def in_form(self, food: Food, form: Form) -> Food:
        """Return a food tinned, dried, frozen or fresh; the food itself where that changes nothing."""
        return self.kinds.in_form(food, form)

    def is_a(self, food_id: str | None, broader_id: str) -> bool:
        """Return whether a food is the broader one, or a kind of it."""
        while food_id != broader_id and (food := self.get(food_id)):
            food_id = food.broader
        return food_id == broader_id

    def spellings(self, food_id: str, language: Language) -> tuple[str, ...]:
        """Return every name and plural of a food or group, best first."""
        if names := self._data.names[language].get(food_id):
            return tuple(all_names(names))
        food = self.get(food_id)
        return tuple(dict.fromkeys(food.names[language])) if food else ()

    def number_forms(self, name: str, food: Food, language: Language) -> tuple[str, str]:
        """Return the singular and plural that a name for a food ends in: bun and buns for a bread roll."""
        return self._data.number_forms[language].get(name.rpartition(" ")[2].lower()) or food.names[language]

    def suggest(self, word: str) -> str | None:
        """Return a known name that looks like the word."""
        tables = self._data.names.values()
        names = {name.lower(): name for key in self._data.foods for table in tables for name in all_names(table[key])}
        return next((names[match] for match in get_close_matches(word.lower(), names, n=1, cutoff=0.75)), None)

    def food_or_group(self, word: str, language: Language) -> str | None:
        """Return the id of the food or group that a word in a rule means."""
        words = words_of(word)
        if group := self._data.groups.get("".join(words)):
            return group
        # No typo is corrected here: the household is asked whether it meant that.
        lexicon = self.lexicons_for(words, language)[0]
        clause = self.clauses(words, lexicon)[0]
        if clause.meanings(*UNKNOWN):
            return None
        food = ingredient_food(clause, lexicon.language, self.kinds)
        return food.id if food else None

    def in_any_language(self, word: str) -> Food | None:
        """Return the food that has just this folded name in some language."""
        return self._data.any_language.get(word)

    def lexicon(self, language: Language) -> Lexicon:
        """Return one language's lexicon."""
        return self._lexicons[language]

    def lexicons_for(self, words: Sequence[str], first: Language = ENGLISH) -> list[Lexicon]:
        """Return the lexicons that read a text best, starting with the given language's if it is among them."""
        lexicons = dict.fromkeys((self._lexicons[first], *self._lexicons.values()))
        scores = {lexicon: lexicon.understanding(words) for lexicon in lexicons}
        return [lexicon for lexicon, score in scores.items() if score == max(scores.values())]

    def likeliest_lexicon(self, words: Sequence[str]) -> Lexicon | None:
        """Return the lexicon that lists more of the words than any other. This is a quick first guess."""
        first, second, *_ = sorted(
            ((lexicon.listed_words(words), lexicon) for lexicon in self._lexicons.values()), key=lambda pair: -pair[0]
        )
        return first[1] if first[0] > second[0] else None

    def clauses(self, words: Sequence[str], lexicon: Lexicon) -> list[Clause]:
        """Return the parts of a text, each with the foods that it names."""
        return clauses_of(lexicon.read(words), self.kinds)

    def clauses_with_clues(self, words: Sequence[str], lexicon: Lexicon, *, is_product: bool = False) -> list[Clause]:
        """Return the parts of a text, each with its clues."""
        return clauses_of(self.terms_with_clues(words, lexicon, is_product=is_product), self.kinds)

    def terms_with_clues(
        self, words: Sequence[str], lexicon: Lexicon, *, is_product: bool = False
    ) -> list[Term | Clue]:
        """Return the terms of a text, each after its clues."""
        return lexicon.read(words, self._data.clues.find(words, is_product=is_product))

    def _add_aliases(self, aliases: frozenset[tuple[str, str]]) -> Vocabulary:
        foods = {
            "".join(words_of(alias)): food
            for alias, name in aliases
            if (food := self.get(name) or self.find(name, ENGLISH))
        }
        return Vocabulary(self._data, foods, self.country)

    def _find_packaging(self, food: Food) -> Packaging:
        lineage = [food]
        while broader := self.get(lineage[-1].broader):
            lineage.append(broader)
        return self.country.packaging(lineage)

    def _is_known(self, words: str, language: Language) -> bool:
        if not (folded := words_of(words)):
            return False
        term = self._lexicons[language].phrase(folded)
        if term is None:
            return "".join(folded) in self._data.any_language
        return term.joins not in _UNBUYABLE if isinstance(term, Food) else term.role is Role.WEAK

    def _exact(self, words: Sequence[str], language: Language) -> Food | None:
        """Return the food with just this name. Another language's whole name beats a part in the given one."""
        key = "".join(words)
        term = self._lexicons[language].terms.get(key) or (len(words) > 1 and self._data.any_language.get(key))
        return term if isinstance(term, Food) and term.joins not in _UNBUYABLE else None

    def _lexicon_for(self, words: Sequence[str], language: Language) -> Lexicon:
        """Return the given language's lexicon, unless another lists more of the words."""
        best = self._lexicons[language]
        most = best.native_words(words)
        if most < len(words):
            for other in self._lexicons.values():
                if (known := other.listed_words(words)) > most:
                    best, most = other, known
        return best

    def _find_ingredient(self, name: str, language: Language) -> Food | None:
        words = words_of(name)[:_LONGEST_NAME]
        if food := self._exact(words, language):
            return food
        lexicon = self._lexicon_for(words, language)
        clause = self.clauses(words, lexicon)[0]
        if (food := ingredient_food(clause, lexicon.language, self.kinds)) or not clause.meanings(*UNKNOWN):
            return food
        if not clause.mentions:
            lexicon = self.lexicons_for(words, lexicon.language)[0]
        corrected = list(map(lexicon.corrected, words))
        return ingredient_food(self.clauses(corrected, lexicon)[0], lexicon.language, self.kinds)

    def _find_product(self, name: str, language: Language) -> Food | None:
        words = words_of(name)[:_LONGEST_NAME]
        if food := self._exact(words, language):
            return food
        lexicon = self._lexicons[language]
        # Shops sprinkle English over their own language, so a single word of it settles the matter.
        if not any(isinstance(lexicon.terms.get(word), Food) for word in words):
            lexicon = self.lexicons_for(words, language)[0]
        for spelling in spellings_of(name, words, lexicon):
            clause = self.clauses(spelling, lexicon)[0]
            if food := product_food(name, clause, lexicon.language, self.kinds):
                return food
        return None


@cache
def load_vocabulary() -> Vocabulary:
    """Return the built-in vocabulary. The first call reads files."""
    load_product_words()
    load_unsupported_languages()
    return Vocabulary(_Tables(), {}, Country(None))
