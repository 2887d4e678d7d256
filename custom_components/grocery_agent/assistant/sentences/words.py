"""Loads each language's sentences.yaml. The English one explains the keys."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
import re
from typing import Any, Final

from hassil import Intents, parse_sentence, recognize
from hassil.sample import sample_sentence
import yaml

from ...food.folding import fold, words_of
from ...food.lines.syntax import SYNTAX, any_of
from ...locale import FOLDER, LANGUAGES, Language

_WILDCARDS: Final = ("things", "recipe", "dish", "food", "query", "who", "avoided", "allergy")
_NUMBER_LIMITS: Final = {"servings": 100, "days": 31, "dinners": 31, "value": 100, "stars": 5}
# The pattern for a list that a language leaves empty.
_NEVER: Final = "(?!)"

type _File = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class LanguageWords:
    """One language's templates and keywords, and the words that come around and inside them."""

    language: Language
    intents: Intents
    samples: list[str]
    markers: set[str]
    stop_words: set[str]
    # By folded phrase, its roles, and the value of a day or a number.
    roles: Mapping[str, frozenset[str]]
    values: Mapping[str, str | int]
    short_forms: Mapping[str, str]
    article: re.Pattern[str]
    opening: re.Pattern[str]
    request: re.Pattern[str]
    filler: re.Pattern[str]


class ChatWords:
    """The words that count in any language, and each language's own. Most patterns match folded text."""

    def __init__(self, files: Mapping[Language, _File]) -> None:
        """Join the files' words. A folder that is no language of ours, as en-IN, adds only to the shared ones."""
        self._words = words = [file["words"] for file in files.values()]
        self.yes = folded_pattern(self._all("agree"))
        self.plain_yes = folded_pattern(self._all("plain_yes"))
        self.no = folded_pattern(self._all("refuse"))
        self.aside = folded_pattern(self._all("asides"))
        self.negation = folded_pattern(self._all("negations"))
        self.condition = folded_pattern(self._all("conditions"))
        self.tell = folded_pattern(self._all("tell"))
        self.contrast = _any(self._all("contrast"))
        self.tolerated = _any(self._all("tolerated"))
        self.question = _either(one["question"] for one in words)
        self.allergy = _either(one["allergy"] for one in words)
        self.no_allergy = _either(one["no_allergy"] for one in words)
        self.claim = _either(claim for one in words for claim in one["claims"])
        self.money = _any(self._all("currencies"), start=r"[$€£₹¥]|(?<![^\W\d])")
        self.separator = _any(self._all("conjunctions"), start=r"[.;,]? ", end=r" |[.;,] ")
        self.topics = {key: _either(one["topics"][key] for one in words) for key in words[0]["topics"]}
        self.facts = {key: _either(one["facts"][key] for one in words) for key in words[0]["facts"]}
        self.cues = {
            tool: _any(_folded(stem for one in words for stem in _phrases(one["cues"][tool])), end="")
            for tool in words[0]["cues"]
        }
        self.after_ordinal = set(_folded(self._all("after_ordinal")))
        self.ordinals = {
            word: place
            for one in words
            for place, names in enumerate(one["ordinals"])
            for word in _folded(_phrases(names))
        }
        numbers = (*(syntax.numbers for syntax in SYNTAX.values()), *(one.get("numbers", {}) for one in words))
        self.numbers: dict[str, float] = {fold(word): value for one in numbers for word, value in one.items()}
        self.languages = {language: self._language_words(language, files) for language in LANGUAGES}

    def _all(self, key: str) -> list[str]:
        return [phrase for one in self._words for phrase in _phrases(one.get(key, ""))]

    def _language_words(self, language: Language, files: Mapping[Language, _File]) -> LanguageWords:
        def folded(key: str, languages: Iterable[Language]) -> set[str]:
            return {word for one in languages for word in _folded(_phrases(files[one]["words"][key]))}

        file, words = files[language], files[language]["words"]
        file["lists"] |= {name: {"wildcard": True} for name in _WILDCARDS}
        file["lists"] |= {name: {"range": {"from": 1, "to": most}} for name, most in _NUMBER_LIMITS.items()}
        file["lists"]["shop"] = {"values": []}
        intents = Intents.from_dict(file)
        roles, values = _roles(language, file, intents)
        after_conjunction = "|".join(f"(?<= {re.escape(word)} )" for word in self._all("conjunctions"))
        return LanguageWords(
            language=language,
            intents=intents,
            samples=_phrases(words["samples"]),
            markers=folded("markers", [language]) - folded("markers", set(LANGUAGES) - {language}),
            stop_words=folded("stop_words", [language, *files.keys() - LANGUAGES]),
            roles=roles,
            values=values,
            short_forms=words["short_forms"],
            article=_any(_phrases(words["articles"]), start=f"(?:^|(?<=, )|{after_conjunction})", end=" +"),
            opening=_any(_phrases(words["openings"]), start="(?:", end=r"[\s,.!]+)+(?=\w)"),
            request=_any(_phrases(words["requests"]), start="^"),
            filler=_any(_phrases(words["fillers"]), start=r"(?<![\w-])", end=r"(?![\w-]) ?"),
        )


@cache
def load_chat_words() -> ChatWords:
    """Return the words of every language. The first call reads files."""
    codes = dict.fromkeys((*LANGUAGES, *(Language(path.parent.name) for path in FOLDER.glob("*/sentences.yaml"))))
    return ChatWords(
        {code: yaml.load((FOLDER / code / "sentences.yaml").read_bytes(), yaml.CSafeLoader) for code in codes}
    )


@cache
def prepare_templates() -> None:
    """Do what would slow the first message: hassil parses templates and spells out numbers on first use."""
    for words in load_chat_words().languages.values():
        for sample in words.samples:
            recognize(sample, words.intents)


def _roles(language: Language, file: _File, intents: Intents) -> tuple[dict[str, frozenset[str]], dict[str, str | int]]:
    """Return the roles of each keyword, and the values of those that are days or numbers."""

    def expanded(template: str) -> list[str]:
        sentence = parse_sentence(template)
        return [" ".join(fold(one).split()) for one in sample_sentence(sentence, {}, intents.expansion_rules)]

    roles = defaultdict[str, frozenset[str]](frozenset)
    values: dict[str, str | int] = {}
    for role, template in file["roles"].items():
        for phrase in expanded(f"({template.replace('| ', '|')})"):
            roles[phrase] |= {role}
    for role, name in (("day", "day"), ("start", "start"), ("days", "weeks")):
        for value in file["lists"][name]["values"]:
            for phrase in expanded(value["in"] + file["words"]["day_endings" if role == "day" else "week_endings"]):
                roles[phrase] |= {role}
                values[phrase] = value["out"]
    for word, number in (SYNTAX[language].numbers | file["words"]["parties"]).items():
        if number == int(number) and (phrase := fold(word)) not in roles:
            roles[phrase], values[phrase] = frozenset({"number"}), int(number)
    return dict(roles), values


def folded_pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    """Return a pattern that finds any of the phrases in folded text."""
    return _any(filter(None, _folded(phrases)))


def _phrases(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split("|") if phrase.strip()]


def _folded(phrases: Iterable[str]) -> list[str]:
    return [" ".join(words_of(phrase)) for phrase in phrases]


def _any(phrases: Iterable[str], *, start: str = r"\b", end: str = r"\b") -> re.Pattern[str]:
    options = any_of(listed) if (listed := list(phrases)) else _NEVER
    return re.compile(f"{start}(?:{options}){end}", re.IGNORECASE)


def _either(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns))
