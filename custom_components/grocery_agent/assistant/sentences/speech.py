"""The words of each language, from the files in sentences/."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
import re
from typing import Any, Final

from hassil import Intents, parse_sentence, recognize
from hassil.sample import sample_sentence
import yaml

from ...food.folding import fold, words_of
from ...food.lines.syntax import SYNTAX
from ...locale import FOLDER, LANGUAGES, Language

_HINDI: Final = Path(__file__).with_name("hi.yaml")
_WILDCARDS: Final = ("things", "recipe", "dish", "food", "query", "who", "avoided", "allergy")
_NUMBERS: Final = {"servings": 100, "days": 31, "dinners": 31, "value": 100, "stars": 5}


@dataclass(frozen=True, kw_only=True)
class LanguageRules:
    """One language's sentences, and the words that come around and inside them."""

    intents: Intents
    samples: tuple[str, ...]
    # Words that this language has and the others lack.
    marks: frozenset[str]
    # Words that make a sentence, and that no list of groceries has.
    glue: frozenset[str]
    # By folded phrase, the roles that it can play in a gist, and the value of a day or a number.
    roles: Mapping[str, frozenset[str]]
    values: Mapping[str, str | int]
    # Spoken forms, such as "heut", and how they are written.
    short_forms: Mapping[str, str]
    article: re.Pattern[str]
    opening: re.Pattern[str]
    request: re.Pattern[str]
    filler: re.Pattern[str]


@dataclass(frozen=True, kw_only=True)
class Speech:
    """Every language's tongue, and the patterns that hold across them. These match folded words joined by spaces."""

    tongues: Mapping[Language, LanguageRules]
    yes: re.Pattern[str]
    # A yes that cannot be praise for things as they are, as "looks good" can.
    plain_yes: re.Pattern[str]
    no: re.Pattern[str]
    # What may stand beside a yes or a no.
    aside: re.Pattern[str]
    negation: re.Pattern[str]
    # What puts a request off, or in the mouth of someone else.
    condition: re.Pattern[str]
    question: re.Pattern[str]
    # What makes "has a nut allergy" another thing than "has nuts".
    allergy: re.Pattern[str]
    # What says that there is none, or none any more.
    no_allergy: re.Pattern[str]
    # "But" starts a new thought, in which a food may be said to be fine.
    contrast: re.Pattern[str]
    tolerated: re.Pattern[str]
    # "Show me" asks as a question does.
    tell: re.Pattern[str]
    # By topic, how a person asks about it, and how a model states something about it.
    topics: Mapping[str, re.Pattern[str]]
    facts: Mapping[str, re.Pattern[str]]
    # How a model says that it changed something.
    claim: re.Pattern[str]
    # By tool, what a person says who wants it.
    cues: Mapping[str, re.Pattern[str]]
    ordinals: Mapping[str, int]
    numbers: Mapping[str, float]


@cache
def load_speech() -> Speech:
    """Return the words of every language. The first call reads files."""
    paths = {language: FOLDER / language / "sentences.yaml" for language in LANGUAGES} | {Language("hi"): _HINDI}
    files = {language: yaml.load(path.read_bytes(), yaml.CSafeLoader) for language, path in paths.items()}
    words = [file["words"] for file in files.values()]

    def everywhere(key: str) -> list[str]:
        return [phrase for one in words for phrase in _phrases(one[key])]

    def by_topic(key: str) -> dict[str, re.Pattern[str]]:
        return {topic: re.compile("|".join(one[key][topic] for one in words)) for topic in words[0][key]}

    marks = {language: set(_folded(_phrases(files[language]["words"]["marks"]))) for language in LANGUAGES}
    shared = {word for a in LANGUAGES for b in LANGUAGES if a != b for word in marks[a] & marks[b]}
    hindi = files[Language("hi")]["words"]
    return Speech(
        tongues={
            language: _tongue(files[language], marks[language] - shared, _phrases(hindi["glue"]))
            for language in LANGUAGES
        },
        yes=_any(_folded(everywhere("agree"))),
        plain_yes=_any(_folded(everywhere("plain_yes"))),
        numbers={fold(word): value for one in SYNTAX.values() for word, value in one.numbers.items()}
        | hindi["numbers"],
        no=_any(_folded(everywhere("refuse"))),
        aside=_any(_folded(everywhere("asides"))),
        negation=_any(_folded(everywhere("negations"))),
        condition=_any(_folded(everywhere("conditions"))),
        question=re.compile("|".join(f"(?:{one['question']})" for one in words)),
        allergy=re.compile("|".join(one["allergy"] for one in words)),
        no_allergy=re.compile("|".join(one["no_allergy"] for one in words)),
        contrast=_any(everywhere("contrast")),
        tolerated=_any(everywhere("tolerated")),
        tell=_any(_folded(everywhere("tell"))),
        topics=by_topic("topics"),
        facts=by_topic("facts"),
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


@cache
def prepare_speech() -> None:
    """Do what would slow the first message: hassil parses templates and spells out numbers on first use."""
    for tongue in load_speech().tongues.values():
        for sample in tongue.samples:
            recognize(sample, tongue.intents)


def _tongue(file: dict[str, Any], marks: set[str], foreign_glue: list[str]) -> LanguageRules:
    words = {key: _phrases(value) for key, value in file["words"].items() if isinstance(value, str)}
    file["lists"] |= {name: {"wildcard": True} for name in _WILDCARDS}
    file["lists"] |= {name: {"range": {"from": 1, "to": most}} for name, most in _NUMBERS.items()}
    file["lists"]["shop"] = {"values": []}
    intents = Intents.from_dict(file)
    roles, values = _roles(file, intents)
    return LanguageRules(
        intents=intents,
        roles=roles,
        values=values,
        short_forms=file["words"]["short_forms"],
        samples=tuple(words["samples"]),
        marks=frozenset(marks),
        glue=frozenset(_folded([*words["glue"], *foreign_glue])),
        article=_any(words["articles"], start=r"(?:^|(?<=, )|(?<= and )|(?<= en )|(?<= und ))", end=r" +"),
        opening=re.compile(rf"(?:{_any(words['openings'], end='').pattern}[\s,.!]+)+(?=\w)", re.IGNORECASE),
        request=_any(words["requests"], start="^"),
        filler=_any(words["fillers"], start=r"(?<![\w-])", end=r"(?![\w-]) ?"),
    )


def _roles(file: dict[str, Any], intents: Intents) -> tuple[dict[str, frozenset[str]], dict[str, str | int]]:
    def spelled_out(template: str) -> list[str]:
        sentence = parse_sentence(template)
        return [" ".join(fold(one).split()) for one in sample_sentence(sentence, {}, intents.expansion_rules)]

    roles = defaultdict[str, frozenset[str]](frozenset)
    values: dict[str, str | int] = {}
    for role, template in file["roles"].items():
        for phrase in spelled_out(f"({template.replace('| ', '|')})"):
            roles[phrase] |= {role}
    for role, name in (("day", "day"), ("start", "start"), ("days", "weeks")):
        for value in file["lists"][name]["values"]:
            for phrase in spelled_out(value["in"] + (file["words"]["day_endings"] if role == "day" else "[s]")):
                roles[phrase] |= {role}
                values[phrase] = value["out"]
    numbers = SYNTAX[Language(file["language"])].numbers | file["words"]["parties"]
    for word, number in numbers.items():
        if number == int(number) and (phrase := fold(word)) not in roles:
            roles[phrase], values[phrase] = frozenset({"number"}), int(number)
    return dict(roles), values


def _phrases(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split("|") if phrase.strip()]


def _folded(phrases: Iterable[str]) -> list[str]:
    return [" ".join(words_of(phrase)) for phrase in phrases]


def _any(phrases: Iterable[str], *, start: str = r"\b", end: str = r"\b") -> re.Pattern[str]:
    longest_first = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    return re.compile(f"{start}(?:{'|'.join(map(re.escape, longest_first))}){end}", re.IGNORECASE)
