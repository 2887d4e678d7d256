"""The words of each language, from the files in sentences/."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
import re
from typing import Any, Final

from hassil import Intents, recognize
import yaml

from ..const import Language
from ..food.folding import fold, words_of
from ..food.line_words import LEXICONS

_FOLDER: Final = Path(__file__).parent / "sentences"
_WILDCARDS: Final = ("things", "recipe", "dish", "food", "query")
_NUMBERS: Final = {"servings": 100, "days": 31, "dinners": 31, "value": 100, "stars": 5}


@dataclass(frozen=True, kw_only=True)
class Tongue:
    """One language's sentences, and the words that come around and inside them."""

    intents: Intents
    # Words that this language has and the others lack.
    marks: frozenset[str]
    # Words that make a sentence, and that no list of groceries has.
    glue: frozenset[str]
    article: re.Pattern[str]
    opening: re.Pattern[str]
    request: re.Pattern[str]
    filler: re.Pattern[str]


@dataclass(frozen=True, kw_only=True)
class Speech:
    """Every language's tongue, and the patterns that hold across them. These match folded words joined by spaces."""

    tongues: Mapping[Language, Tongue]
    yes: re.Pattern[str]
    # A yes that cannot be praise for things as they are, as "looks good" can.
    plain_yes: re.Pattern[str]
    no: re.Pattern[str]
    # What may stand beside a yes or a no.
    aside: re.Pattern[str]
    negation: re.Pattern[str]
    question: re.Pattern[str]
    claim: re.Pattern[str]
    # By tool, what a person says who wants it.
    cues: Mapping[str, re.Pattern[str]]
    ordinals: Mapping[str, int]
    numbers: Mapping[str, float]


@cache
def load_speech() -> Speech:
    """Return the words of every language. The first call reads files."""
    files = {file.stem: yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in sorted(_FOLDER.glob("*.yaml"))}
    words = [file["words"] for file in files.values()]

    def everywhere(key: str) -> list[str]:
        return [phrase for one in words for phrase in _phrases(one[key])]

    marks = {language: set(_folded(_phrases(files[language]["words"]["marks"]))) for language in Language}
    shared = {word for a in Language for b in Language if a != b for word in marks[a] & marks[b]}
    hindi = files["hi"]["words"]
    return Speech(
        tongues={
            language: _tongue(files[language], marks[language] - shared, _phrases(hindi["glue"]))
            for language in Language
        },
        yes=_any(_folded(everywhere("agree"))),
        plain_yes=_any(_folded(everywhere("plain_yes"))),
        numbers={fold(word): value for one in LEXICONS.values() for word, value in one.numbers.items()}
        | hindi["numbers"],
        no=_any(_folded(everywhere("refuse"))),
        aside=_any(_folded(everywhere("asides"))),
        negation=_any(_folded(everywhere("negations"))),
        question=re.compile("|".join(f"(?:{one['question']})" for one in words)),
        claim=re.compile("|".join(claim for one in words for claim in one["claims"])),
        cues={
            tool: _any(_folded(stem for one in words for stem in _phrases(one["cues"][tool])), end="")
            for tool in hindi["cues"]
        },
        ordinals={
            word: place
            for one in words
            for place, names in enumerate(one["ordinals"])
            for word in _folded(_phrases(names))
        },
    )


def _tongue(file: dict[str, Any], marks: set[str], foreign_glue: list[str]) -> Tongue:
    words = {key: _phrases(value) for key, value in file["words"].items() if isinstance(value, str)}
    file["lists"] |= {name: {"wildcard": True} for name in _WILDCARDS}
    file["lists"] |= {name: {"range": {"from": 1, "to": most}} for name, most in _NUMBERS.items()}
    file["lists"]["shop"] = {"values": []}
    intents = Intents.from_dict(file)
    # hassil parses templates and spells out numbers on first use.
    for sample in words["samples"]:
        recognize(sample, intents)
    return Tongue(
        intents=intents,
        marks=frozenset(marks),
        glue=frozenset(_folded([*words["glue"], *foreign_glue])),
        article=_any(words["articles"], start=r"(?:^|(?<=, )|(?<= and )|(?<= en )|(?<= und ))", end=r" +"),
        opening=re.compile(rf"(?:{_any(words['openings'], end='').pattern}[\s,.!]+)+(?=\w)", re.IGNORECASE),
        request=_any(words["requests"], start="^"),
        filler=_any(words["fillers"], start=r"(?<![\w-])", end=r"(?![\w-]) ?"),
    )


def _phrases(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split("|") if phrase.strip()]


def _folded(phrases: Iterable[str]) -> list[str]:
    return [" ".join(words_of(phrase)) for phrase in phrases]


def _any(phrases: Iterable[str], *, start: str = r"\b", end: str = r"\b") -> re.Pattern[str]:
    longest_first = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    return re.compile(f"{start}(?:{'|'.join(map(re.escape, longest_first))}){end}", re.IGNORECASE)
