"""Parses YAML into nodes that know their position in the text.

Every scalar stays text, so that `no` can be a word and `007` a product id; the rule decides what it means.
"""

from collections.abc import Iterator
import re

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from ...files.problem import ContentError, on_line
from ...files.words import tidy
from ...limits import MAX_NESTING, MAX_RULE_VALUES

_NO_SPACE_AFTER_COLON = re.compile(r"\s*[^\W\d][\w ]*:[^\s/]")
_TAB_INDENT = re.compile(r" *\t")
_BLANK_BEFORE_COMMENT = re.compile(r"^[ \t]+(?=#|$)", re.MULTILINE)
# YAML counts some of these as line breaks, and none as a space; people mean a space by all of them.
_ODD_SPACES = str.maketrans(dict.fromkeys("\xa0\u202f\u3000\x85\u2028\u2029\ufeff", " "))


def parse(text: str) -> MappingNode | None:
    """Return the file's keys and values, or None when it holds only comments."""
    # Both keep every character in its place, so the nodes' marks hold for the text as given.
    text = _BLANK_BEFORE_COMMENT.sub(lambda blank: " " * len(blank[0]), text.translate(_ODD_SPACES))
    if unprintable := yaml.reader.Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, unprintable.start()) + 1
        raise ContentError("rules.unprintable", line=line, value=f"U+{ord(unprintable[0]):04X}")
    try:
        _check_limits(text)
        root: Node | None = yaml.compose(text, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as err:
        raise _syntax_error(err, text.split("\n")) from err
    if root is None or is_empty(root):
        return None
    if not isinstance(root, MappingNode):
        line = line_of(root)
        raise _common_mistake(text.split("\n"), [line]) or ContentError("rules.not_rules", line=line)
    return root


def has_no_keys(text: str) -> bool:
    """Return whether a text is valid and has no key."""
    try:
        return not ((root := parse(text)) and root.value)
    except ContentError:
        return False


def line_of(node: Node) -> int:
    """Return the line on which a node starts, counted from 1."""
    return int(node.start_mark.line) + 1


def is_empty(node: Node) -> bool:
    """Return whether a key has no value."""
    return isinstance(node, ScalarNode) and node.value.strip() in {"", "~", "null"}


def text_of(node: Node) -> str:
    """Return a single value."""
    if not isinstance(node, ScalarNode):
        raise ContentError("rules.needs_one_value", line=line_of(node))
    with on_line(line_of(node)):
        text = unquote(tidy(node.value))
    if not text or is_empty(node):
        raise ContentError("rules.no_value", line=line_of(node))
    return text


def unquote(text: str) -> str:
    """Return text without the curly quotes that phones type, which mean nothing to YAML."""
    return text.strip("“”„‘’ ")


def items_of(node: Node) -> list[Node]:
    """Return a list's items. A lone value is a list of one."""
    items = node.value if isinstance(node, SequenceNode) else [node]
    return [item for item in items if not is_empty(item)]


def pairs_of(node: Node, example: str) -> Iterator[tuple[str, Node, int]]:
    """Yield each key of a map with its value and line."""
    if is_empty(node) or not node.value:
        return
    if not isinstance(node, MappingNode):
        raise ContentError("rules.needs_pairs", line=line_of(node), example=example)
    for key, value in node.value:
        text = text_of(key)
        if is_empty(value) and _NO_SPACE_AFTER_COLON.match(text):
            raise ContentError("rules.space_after_colon", line=line_of(key), value=text)
        yield text, value, line_of(key)


def _check_limits(text: str) -> None:
    """Refuse aliases, tags, deep nesting and too many values, before any node is built."""
    depth = values = 0
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        line = event.start_mark.line + 1 if event.start_mark else 1
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        values += isinstance(event, yaml.NodeEvent)
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise ContentError("rules.alias_or_tag", line=line)
        if depth > MAX_NESTING:
            raise ContentError("rules.too_deep", line=line, limit=MAX_NESTING)
        if values > MAX_RULE_VALUES:
            raise ContentError("rules.too_many", line=line, limit=MAX_RULE_VALUES)


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str]) -> ContentError:
    """Return a syntax error at the line where a person should look."""
    noticed = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    opened = min(error.context_mark.line + 1, noticed) if error.context_mark else noticed
    context = error.context or ""
    if mistake := _common_mistake(lines, [noticed, noticed - 1, opened]):
        return mistake
    if "flow" in context or "quoted" in context:
        return ContentError("rules.not_closed", line=opened)
    if "simple key" in context:
        return ContentError("rules.not_rules", line=opened)
    if "single document" in context:
        return ContentError("rules.second_document", line=noticed)
    return ContentError("rules.syntax", line=noticed, reason=error.problem)


def _common_mistake(lines: list[str], suspects: list[int]) -> ContentError | None:
    """Return the common mistake on one of these lines, which the parser's own message would not name."""
    for line in filter(None, suspects):
        text = lines[line - 1]
        if _TAB_INDENT.match(text):
            return ContentError("rules.tab", line=line)
        if text.startswith("```"):
            return ContentError("rules.code_fence", line=line)
        if _NO_SPACE_AFTER_COLON.match(text):
            return ContentError("rules.space_after_colon", line=line, value=text.strip())
    return None
