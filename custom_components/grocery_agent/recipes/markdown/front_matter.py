"""Reads the YAML, JSON or TOML at the top of a recipe file."""

from collections.abc import Iterator
import re
import tomllib
from typing import Any

import yaml

from ...limits import MAX_NESTING
from ..recipe import BrokenRecipeError, IngredientText
from .facts import Fact, fact_named
from .inline import plain

# Every scalar stays text, so that `title: No` is no boolean and `time: 1:30` is not the number 90.
type Value = str | list[Value] | dict[str, Value]

_OPENING = re.compile(r"\s*+(---++|\+\+\+)[ \t]*+\n")
_CLOSING = re.compile(r"^[ \t]*+(?:---++|\.\.\.|\+\+\+)[ \t]*+$", re.MULTILINE)
_BARE_JSON = re.compile(r'\A\s*+\{\s*+".*?^\}', re.MULTILINE | re.DOTALL)
_INDENT = re.compile(r"^[ \t]*\t", re.MULTILINE)
# Values that people type and YAML refuses or takes for a comment: "title: Dal: the best" and "tags: #dinner".
_UNQUOTED = re.compile(r"^(\w[\w ]*+: ++)(#\w.*|\w[^:#\n]*+: .*)", re.MULTILINE)
_NOTHING = ("~", "null")
_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")
_PARTS_OF_A_LINE = ("amount", "quantity", "qty", "unit", "units", "name", "ingredient", "item", "food", "text")


def front_matter_span(text: str) -> tuple[int, int, int] | None:
    """Return where the lines of fenced front matter start and end, and where its closing fence ends."""
    closing = (opening := _OPENING.match(text)) and _CLOSING.search(text, opening.end())
    return (opening.end(), closing.start(), closing.end()) if opening and closing else None


def split_front_matter(text: str) -> tuple[dict[Fact, list[Value]], str]:
    """Return what the front matter states, and the Markdown after it."""
    # JSON is YAML, and Hugo writes it with no fence around it.
    text = _BARE_JSON.sub(r"---\n\g<0>\n---", text)
    if not (opening := _OPENING.match(text)):
        return {}, text
    first_line = opening[0].count("\n")
    if not (closing := _CLOSING.search(text, opening.end())):
        raise BrokenRecipeError("front_matter_open", line=first_line)
    source = text[opening.end() : closing.start()]
    document = _load_toml(source, first_line) if opening[1] == "+++" else _load_yaml(source, first_line)
    if not isinstance(document, dict):
        raise BrokenRecipeError("front_matter_shape", line=first_line + 1)
    facts: dict[Fact, list[Value]] = {}
    for key, value in document.items():
        if value and (fact := fact_named(key)):
            facts.setdefault(fact, []).append(value)
    return facts, text[closing.end() :]


def _load_yaml(source: str, first_line: int) -> Value:
    source = _INDENT.sub(lambda match: match[0].expandtabs(4), source) if "\t" in source else source
    source = _UNQUOTED.sub(lambda match: "{}'{}'".format(match[1], match[2].replace("'", "''")), source)
    # Built from events: loading in C has no limit on depth, and aliases can blow a small file up.
    events = yaml.parse(source, yaml.CBaseLoader)
    try:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                return _value(event, events, first_line, 0)
    except yaml.MarkedYAMLError as err:
        # A quote or bracket that is never closed is noticed much further down.
        is_unclosed = any(word in str(err.context) for word in ("quoted", "flow", "simple key"))
        mark = err.context_mark if is_unclosed else err.problem_mark
        line = first_line + (mark.line + 1 if mark else 0)
        raise BrokenRecipeError("front_matter_syntax", line=line, cause=err.problem) from err
    except yaml.YAMLError as err:
        raise BrokenRecipeError("not_text") from err
    return {}


def _value(event: yaml.Event, events: Iterator[yaml.Event], first_line: int, depth: int) -> Value:
    if isinstance(event, yaml.ScalarEvent):
        return "" if event.value in _NOTHING and not event.style else event.value
    line = first_line + (event.start_mark.line + 1 if event.start_mark else 0)
    if isinstance(event, yaml.AliasEvent):
        raise BrokenRecipeError("front_matter_alias", line=line)
    if depth >= MAX_NESTING:
        raise BrokenRecipeError("too_deep", line=line, limit=MAX_NESTING)
    values = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        values.append(_value(child, events, first_line, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return values
    mapping: dict[str, Value] = {}
    for key, value in zip(map(str, values[::2]), values[1::2], strict=True):
        if mapping.setdefault(key, value) != value and fact_named(key):
            raise BrokenRecipeError("front_matter_twice", key=key)
    return mapping


def _load_toml(source: str, first_line: int) -> Value:
    try:
        return _as_text(tomllib.loads(source), 0)
    except ValueError as err:
        line = first_line + getattr(err, "lineno", 0)
        raise BrokenRecipeError("front_matter_syntax", line=line, cause=getattr(err, "msg", err)) from err
    except RecursionError as err:
        raise BrokenRecipeError("too_deep", limit=MAX_NESTING) from err


def _as_text(value: Any, depth: int) -> Value:
    if depth > MAX_NESTING:
        raise BrokenRecipeError("too_deep", limit=MAX_NESTING)
    if isinstance(value, dict):
        return {key: _as_text(child, depth + 1) for key, child in value.items()}
    if isinstance(value, list):
        return [_as_text(child, depth + 1) for child in value]
    return str(value)


def texts(value: Value) -> list[str]:
    """Return all the text in a value, whatever its shape."""
    if isinstance(value, str):
        return [text] if (text := value.strip()) else []
    return [text for child in (value.values() if isinstance(value, dict) else value) for text in texts(child)]


def _label(entry: Value) -> str | None:
    """Return the name in an entry such as `- Sauce:`, which heads the entries after it."""
    if isinstance(entry, dict) and list(entry.values()) == [""]:
        return next(iter(entry))
    return entry[:-1] if isinstance(entry, str) and entry.endswith(":") else None


def entries(value: Value, group: str | None = None) -> Iterator[IngredientText]:
    """Yield the entries of a list of ingredients or steps, in any of the shapes that people give it."""
    if isinstance(value, str):
        for line in value.split("\n"):
            if text := plain(_BULLET.sub("", line.strip())):
                yield IngredientText(text, group)
    elif isinstance(value, list):
        for child in value:
            if label := _label(child):
                group = label
            else:
                yield from entries(child, group)
    elif lists := {key: child for key, child in value.items() if not isinstance(child, str)}:
        name = next((child for child in value.values() if isinstance(child, str) and child), None)
        for key, child in lists.items():
            yield from entries(child, name or (group if key == "items" or fact_named(key) else key))
    elif parts := [value[key] for key in _PARTS_OF_A_LINE if key in value]:
        notes = texts([value.get("note", ""), value.get("notes", "")])
        yield from entries(", ".join([" ".join(texts(parts)), *notes]), group)
    else:
        # To YAML, `- Salt: a pinch` is a mapping.
        for key, child in value.items():
            yield from entries(f"{key}: {child}" if child else key, group)
