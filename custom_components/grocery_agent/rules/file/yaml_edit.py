"""Small edits to YAML text that leave every other character as it was.

ruamel.yaml cannot do this: it drops the comments after a removed entry, inside any `[...]` or `{...}`, around `---`
and `...`, and in a file of only comments.
"""

from collections.abc import Mapping
import re

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from ...files.words import tidy

_INDENT = "  "
_ONE_LINE = 2**30
_COMMA_AFTER = re.compile(r"[ \n]*,(?: *+(?!#))?")
_COMMA_BEFORE = re.compile(r", *\Z")
_COMMENT = re.compile(r"(?<![ \t])[ \t]++#[ \t]*(.*)")


def to_yaml(value: object) -> str:
    """Return a value as YAML on one line, quoted where it would otherwise mean something else."""
    wrapped = SequenceNode(yaml.BaseDumper.DEFAULT_SEQUENCE_TAG, [_node(value)], flow_style=True)
    return str(yaml.serialize(wrapped, Dumper=yaml.BaseDumper, allow_unicode=True, width=_ONE_LINE)).strip()[1:-1]


def replace_value(text: str, node: Node, value: object, comment: str | None = None) -> str:
    """Give a key another value."""
    start, end = node.start_mark.index, _end(text, node)
    if _is_block(node):
        # Such a list may start in its key's column, where a plain value cannot.
        return _splice(text, start, end, _INDENT + to_yaml(value), comment)
    return _splice(text, start, end, ("" if text[start - 1].isspace() else " ") + to_yaml(value), comment)


def drop_comment(text: str, node: Node) -> str:
    """Remove the comment that directly follows a value. The marks of later nodes no longer hold."""
    end = _end(text, node)
    comment = _COMMENT.match(text, end)
    return text[:end] + text[comment.end() :] if comment else text


def make_list(text: str, node: Node) -> str:
    """Turn a lone value into a list that holds it."""
    start, end = node.start_mark.index, _end(text, node)
    value = text[start:end]
    return text[:start] + ("- " + value.replace("\n", "\n  ") if _is_block(node) else f"[{value}]") + text[end:]


def is_blank(text: str, node: Node) -> bool:
    """Return whether a value is nothing, or brackets with nothing in them, not even a comment."""
    return text[node.start_mark.index : node.end_mark.index].strip("[]{} ") in {"", "~", "null"}


def add_key(text: str, parent: MappingNode | None, key: str, value: object, comment: str | None = None) -> str:
    """Add a key to a map, or start the file's first map."""
    if parent is not None and parent.flow_style:
        return _add_inline(text, parent, f"{to_yaml(key)}: {to_yaml(value)}", comment)
    if parent is None:
        return _add_lines(text, len(text), _block(key, value, ""), comment)
    column = parent.start_mark.column
    index = _index_for_rule(text, parent, key) if column == 0 else _line_end(text, _end(text, parent)) + 1
    return _add_lines(text, index, _block(key, value, " " * column), comment)


def fill_key(text: str, key: Node, empty: Node, value: Mapping[str, object], comment: str | None = None) -> str:
    """Write entries on the lines below a key that has none yet."""
    indent = " " * key.start_mark.column + _INDENT
    lines = "\n".join(_block(name, entry, indent) for name, entry in value.items())
    head = text[: empty.start_mark.index].rstrip(" ")
    text = head + text[empty.end_mark.index :]
    return _add_lines(text, _line_end(text, len(head)) + 1, lines, comment)


def add_item(text: str, parent: SequenceNode, value: object, comment: str | None = None) -> str:
    """Add an item at the end of a list, in that list's style."""
    if parent.flow_style:
        return _add_inline(text, parent, to_yaml(value), comment)
    line = f"{' ' * parent.start_mark.column}- {to_yaml(value)}"
    return _add_lines(text, _line_end(text, _end(text, parent)) + 1, line, comment)


def remove_child(text: str, parent: Node, first: Node, last: Node) -> str:
    """Remove an item, or a key and its value, from a list or map. Comments on lines of their own stay."""
    start, end = first.start_mark.index, _end(text, last)
    if _is_block(parent):
        start, end = text.rfind("\n", 0, start) + 1, _line_end(text, end) + 1
        comments = [line for line in text[start:end].splitlines(keepends=True) if line.lstrip().startswith("#")]
        return text[:start] + "".join(comments) + text[end:]
    if comma := _COMMA_AFTER.match(text, end):
        end = comma.end()
    elif comma := _COMMA_BEFORE.search(text, parent.start_mark.index, start):
        start = comma.start()
    return text[:start] + text[end:]


def comment_after(text: str, node: Node) -> str | None:
    """Return the last comment on the line where a node ends."""
    end = _end(text, node)
    found = _COMMENT.search(text, end, _line_end(text, end))
    return found[1].rpartition("  # ")[2].strip() if found else None


def _index_for_rule(text: str, root: MappingNode, key: str) -> int:
    """Return the index below a key's commented example, or else below everything."""
    example = re.search(rf"^# ?{re.escape(key)}:.*\n(?:#  .*\n)*", text, re.MULTILINE)
    if example and example.start() > root.start_mark.index:
        index = example.end()
        if not any(name.start_mark.index < index < _end(text, value) for name, value in root.value):
            return index
    end: int = root.end_mark.index
    return end


def _node(value: object) -> Node:
    if isinstance(value, Mapping):
        pairs = [(_node(key), _node(entry)) for key, entry in value.items()]
        return MappingNode(yaml.BaseDumper.DEFAULT_MAPPING_TAG, pairs, flow_style=True)
    if isinstance(value, list | tuple):
        return SequenceNode(yaml.BaseDumper.DEFAULT_SEQUENCE_TAG, [_node(item) for item in value], flow_style=True)
    if isinstance(value, bool):
        value = "true" if value else "false"
    elif isinstance(value, float):
        # Two decimals, since a third would read as a thousands group.
        value = f"{round(value, 2):.10g}"
    return ScalarNode(yaml.BaseDumper.DEFAULT_SCALAR_TAG, "" if value is None else tidy(str(value)))


def _block(key: str, value: object, indent: str) -> str:
    if isinstance(value, Mapping) and value:
        entries = (_block(name, entry, indent + _INDENT) for name, entry in value.items())
        return "\n".join((f"{indent}{to_yaml(key)}:", *entries))
    return f"{indent}{to_yaml(key)}: {to_yaml(value)}"


def _add_inline(text: str, parent: Node, entry: str, comment: str | None) -> str:
    if not parent.value:
        index = parent.start_mark.index + 1
        return _splice(text, index, index, entry, comment)
    index = _end(text, _last_child(parent))
    return _splice(text, index, index, f", {entry}", comment)


def _add_lines(text: str, index: int, lines: str, comment: str | None) -> str:
    head = text[:index]
    if head and not head.endswith("\n"):
        head += "\n"
    return f"{head}{lines}{_comment_text(comment)}\n{text[index:]}"


def _splice(text: str, start: int, end: int, new: str, comment: str | None) -> str:
    line_end = _line_end(text, end)
    rest, added = text[end:line_end], _comment_text(comment)
    return text[:start] + new + rest.removesuffix(added) + added + text[line_end:]


def _comment_text(comment: str | None) -> str:
    return f"  # {tidy(comment)}" if comment else ""


def _is_block(node: Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def _last_child(node: Node) -> Node:
    child: Node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
    return child


def _end(text: str, node: Node) -> int:
    """Return where a node's own text ends; its end mark may lie past the comments and blank lines that follow."""
    while _is_block(node):
        node = _last_child(node)
    start: int = node.start_mark.index
    return start + len(text[start : node.end_mark.index].rstrip())


def _line_end(text: str, index: int) -> int:
    end = text.find("\n", index)
    return len(text) if end < 0 else end
