"""Changes one fact in the text of a recipe, and leaves the rest of it as it is."""

from collections.abc import Iterator
import json
import re

from .facts import Fact, dinner_tag, fact_named, split_tags, stated_fact
from .front_matter import front_matter_span, split_front_matter, texts

# A key at the start of a line, with the lines that continue its value.
_ENTRY = re.compile(r"^([^\W\d][\w -]*?)[ \t]*+[:=].*+\n(?:[ \t\]-].*+\n)*+", re.MULTILINE)
_TITLE_LINES = re.compile(r"\s*+.++\n(?:[-=━═─]{3,}+ *+\n)?")
# A line that is a paragraph takes the blank line below it along.
_LINE = re.compile(r"(?<=\n\n).++\n\n|.++\n?")
_ITALIC = re.compile(r"([*_])[^*_]++\1")


def with_fact(text: str, fact: Fact, value: str | list[str], *, below_title: bool = False) -> str:
    """Return a text that states a fact in its front matter or, if it has none and that is asked, below its title."""
    if entry := next((entry for entry in _entries(text) if _is_key_of(entry[1], fact)), None):
        return _replaced(text, entry, value)
    if span := front_matter_span(text):
        # Before the rest, since TOML's last lines may belong to a table.
        return text[: span[0]] + _entry(text, fact, value) + text[span[0] :]
    if below_title and (title := _TITLE_LINES.match(text)):
        return title[0] + _with_line(text[title.end() :], fact, value)
    return f"---\n{_entry(text, fact, value)}---\n{text}"


def with_tag(text: str, tag: str, *, below_title: bool) -> str:
    """Return a text with one more tag."""
    entry = next((entry for entry in _entries(text) if entry[1] == Fact.TAGS), None)
    return with_fact(text, Fact.TAGS, [*(_tags(text, entry) if entry else ()), tag], below_title=below_title)


def without_tag(text: str, tag: str) -> str:
    """Return a text without a tag, under whichever key or in whichever line it stands."""
    for entry in reversed(list(_entries(text))):
        tags = _tags(text, entry)
        if (rest := [each for each in tags if each.lower() != tag.lower()]) != tags:
            text = _replaced(text, entry, rest)
    body = span[2] if (span := front_matter_span(text)) else 0
    return text[:body] + _LINE.sub(lambda line: _line_without(line[0], tag), text[body:])


def _with_line(body: str, fact: Fact, value: str | list[str]) -> str:
    """Return the text below a title with a line for a fact. A line that is there gets the value, or more values."""
    label, stated = f"{fact.capitalize()}: ", value if isinstance(value, str) else ", ".join(value)
    if not (line := re.search(rf"^{label}([^|·•\n]++)$", body, re.MULTILINE)):
        return f"\n{label}{stated}\n\n{body.lstrip('\n')}"
    kept = "" if isinstance(value, str) else f"{line[1].rstrip(', ')}, "
    return body[: line.start(1)] + kept + stated + body[line.end() :]


def _entries(text: str) -> Iterator[re.Match[str]]:
    start, end, _ = front_matter_span(text) or (0, 0, 0)
    return _ENTRY.finditer(text, start, end)


def _is_key_of(key: str, fact: Fact) -> bool:
    # Tags also come from a category, which stays one.
    return key == fact if fact is Fact.TAGS else fact_named(key) is fact


def _fence(text: str) -> str:
    return "+++" if text.lstrip().startswith("+++") else "---"


def _entry(text: str, key: str, value: str | list[str]) -> str:
    """Return a line of front matter. YAML and TOML both read a value that is written as JSON."""
    return f"{key}{' = ' if _fence(text) == '+++' else ': '}{json.dumps(value, ensure_ascii=False)}\n"


def _replaced(text: str, entry: re.Match[str], value: str | list[str]) -> str:
    return text[: entry.start()] + (_entry(text, entry[1], value) if value else "") + text[entry.end() :]


def _tags(text: str, entry: re.Match[str]) -> list[str]:
    if fact_named(entry[1]) not in (Fact.TAGS, Fact.DINNER):
        return []
    front = split_front_matter(f"{_fence(text)}\n{entry[0]}{_fence(text)}")[0]
    answers = filter(None, map(dinner_tag, texts(front.get(Fact.DINNER, []))))
    return [*split_tags(texts(front.get(Fact.TAGS, []))), *answers]


def _line_without(line: str, tag: str) -> str:
    """Return a line of tags without one of them, or nothing if it was the last. Any other line stays."""
    words = line.strip().removeprefix(">>")
    stated = stated_fact(words.replace("*", ""))
    listed = stated[1] if stated and stated[0] is Fact.TAGS else words[1:-1] if _ITALIC.fullmatch(words) else ""
    if tag.lower() not in (tags := [each.lower() for each in split_tags([listed])]):
        return line
    if len(tags) == 1:
        return ""
    word = rf"#?(?<![^\W_]){re.escape(tag)}"
    is_last = tags[-1] == tag.lower()
    pattern = rf"[,;]? *{word}(?=[*_\s]*$)" if is_last else rf"{word}(?:[,;] *| +(?=#))"
    return re.sub(pattern, "", line, count=1, flags=re.IGNORECASE)
