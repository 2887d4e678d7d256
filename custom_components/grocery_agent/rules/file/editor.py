"""Adds or removes one rule in the text of rules.yaml."""

from collections.abc import Callable, Mapping
import re

from yaml import MappingNode, Node, SequenceNode

from ...files.dates import read_date
from ...files.problem import ContentError
from ...files.words import keyword
from ..schema import Rule, Shape, rule_named
from . import validators, yaml_edit
from .reader import WordResolver, away_subject, default_at_home
from .yaml_tree import is_empty, items_of, parse, text_of

type _Pair = tuple[Node, Node]

_BOTH_ENDS = re.compile(r"[\d-]{10}/[\d-]{10}")


def add_rule(
    text: str, rule: Rule, subject: str | None, value: object, comment: str | None, resolver: WordResolver
) -> str:
    """Return the text with a setting changed, a word or absence added, or a map's entry set."""
    if rule.schema.shape is Shape.WORDS and value is None:
        value = subject
    new = _as_node(value)
    if is_empty(new) or not new.value:
        raise ContentError("rules.no_value")
    if rule.schema.shape is Shape.SETTING:
        return _set(text, rule, value, comment)
    if rule.schema.shape is Shape.WORDS:
        return _add_words(text, rule, new, comment, resolver)
    if rule is Rule.AWAY:
        return _add_absences(text, new, comment)
    if not subject:
        raise ContentError("rules.needs_subject", rule=rule, example=rule.schema.example)
    return _set_entry(text, rule, subject, value, comment, resolver)


def remove_rule(text: str, rule: Rule, subject: str | None, resolver: WordResolver) -> str:
    """Return the text without one entry or, when none is named, with the rule back at its default."""
    if subject is None or rule.schema.shape is Shape.SETTING:
        root, pair = _find_rule(text, rule)
        return yaml_edit.remove_child(text, root, *pair) if root and pair else text
    edited = text = _list_absences(text) if rule is Rule.AWAY else _write_defaults(text, rule, resolver)
    # A list may hold one food twice, in two spellings.
    while (shorter := _remove_entry(edited, rule, subject, resolver)) is not None:
        edited = shorter
    if edited == text:
        raise ContentError("rules.no_such_entry", rule=rule, value=subject)
    return edited


def _set(text: str, rule: Rule, value: object, comment: str | None) -> str:
    root, pair = _find_rule(text, rule)
    if pair is None:
        return yaml_edit.add_key(text, root, rule, value, comment)
    return yaml_edit.replace_value(text, pair[1], value, comment)


def _add_words(text: str, rule: Rule, new: Node, comment: str | None, resolver: WordResolver) -> str:
    text = _write_defaults(text, rule, resolver)
    for word in _words(rule, new, resolver):
        node = _find_value(text, rule)
        words = _words(rule, node, resolver) if node else []
        if resolver.key(rule, word) in {resolver.key(rule, known) for known in words}:
            continue
        if isinstance(node, SequenceNode):
            text = yaml_edit.add_item(text, node, word, comment)
        else:
            text = _set(text, rule, [*words, word], comment)
    return text


def _add_absences(text: str, new: Node, comment: str | None) -> str:
    for absence, _ in validators.absences(new):
        text = _list_absences(text)
        node = _find_value(text, Rule.AWAY)
        ends = {"from": absence.first, "to": absence.last}
        if not isinstance(node, SequenceNode):
            text = _set(text, Rule.AWAY, [ends], comment)
        elif all(absence != known for known, _ in validators.absences(node)):
            text = yaml_edit.add_item(text, node, ends, comment)
    return text


def _list_absences(text: str) -> str:
    """Return the text with a lone absence turned into a list."""
    node = _find_value(text, Rule.AWAY)
    if node is None or is_empty(node) or isinstance(node, SequenceNode):
        return text
    return yaml_edit.make_list(text, node)


def _set_entry(text: str, rule: Rule, subject: str, value: object, comment: str | None, resolver: WordResolver) -> str:
    root, pair = _find_rule(text, rule)
    if root is None or pair is None:
        return yaml_edit.add_key(text, root, rule, {subject: value}, comment)
    entries = pair[1]
    if not root.flow_style and yaml_edit.is_blank(text, entries):
        return yaml_edit.fill_key(text, *pair, {subject: value}, comment)
    if not isinstance(entries, MappingNode):
        raise ContentError("rules.needs_pairs", example=rule.schema.example)
    entry = _find(entries, subject, lambda word: resolver.key(rule, word))
    if entry is None:
        return yaml_edit.add_key(text, entries, subject, value, comment)
    if not (isinstance(value, Mapping) and value and isinstance(entry[1], MappingNode)):
        return yaml_edit.replace_value(text, entry[1], value, comment)
    # Field by field, so that the product at another shop and the quota's other bound stay.
    name, *others = value
    if field := _find(entry[1], str(name), keyword):
        if rule is Rule.PRODUCTS and text_of(field[1]) != str(value[name]):
            # The comment names the old product. It follows the id, or the brackets around a lone id.
            text = yaml_edit.drop_comment(text, entry[1] if len(entry[1].value) == 1 else field[1])
        text = yaml_edit.replace_value(text, field[1], value[name], comment)
    else:
        text = yaml_edit.add_key(text, entry[1], str(name), value[name], comment)
    return (
        _set_entry(text, rule, subject, {other: value[other] for other in others}, comment, resolver)
        if others
        else text
    )


def _remove_entry(text: str, rule: Rule, subject: str, resolver: WordResolver) -> str | None:
    """Return the text without the first entry about the subject, or None when there is none."""
    if (node := _find_value(text, rule)) is None:
        return None
    if rule.schema.shape is Shape.MAP:
        entry = _find(node, subject, lambda word: resolver.key(rule, word))
        return yaml_edit.remove_child(text, node, *entry) if entry else None
    if rule is Rule.AWAY:
        item = _find_absence(node, subject)
        return _remove_item(text, node, item) if item else None
    key = resolver.key(rule, subject)
    for item in items_of(node):
        words = resolver.words(rule, item)
        kept = [word for word in words if resolver.key(rule, word) != key]
        if kept != words:
            return yaml_edit.replace_value(text, item, ", ".join(kept)) if kept else _remove_item(text, node, item)
    return None


def _find_absence(node: Node, subject: str) -> Node | None:
    """Return the item that a subject names by both its ends, or by a first day that no other absence has."""
    absences = validators.absences(node)
    if _BOTH_ENDS.fullmatch(subject):
        return next((item for absence, item in absences if away_subject(absence) == subject), None)
    day = read_date(subject)
    items = {away_subject(absence): item for absence, item in absences if absence.first == day}
    if len(items) > 1:
        raise ContentError("rules.several_absences", value=subject, options=", ".join(items))
    return next(iter(items.values()), None)


def _remove_item(text: str, parent: Node, item: Node) -> str:
    if item is parent:
        return yaml_edit.replace_value(text, item, [])
    return yaml_edit.remove_child(text, parent, item, item)


def _write_defaults(text: str, rule: Rule, resolver: WordResolver) -> str:
    """Write a list that is only at its default, so that changing one word keeps the others."""
    if rule is Rule.ALWAYS_AT_HOME and _find_value(text, rule) is None:
        return _set(text, rule, default_at_home(resolver.language), None)
    return text


def _find_rule(text: str, rule: Rule) -> tuple[MappingNode | None, _Pair | None]:
    root = parse(text)
    return root, _find(root, rule, rule_named) if root else None


def _find_value(text: str, rule: Rule) -> Node | None:
    _, pair = _find_rule(text, rule)
    return pair[1] if pair else None


def _find(node: Node, word: str, meaning: Callable[[str], str]) -> _Pair | None:
    """Return the key that means the same as the word, with its value."""
    wanted = meaning(word)
    pairs: list[_Pair] = node.value if isinstance(node, MappingNode) else []
    return next((pair for pair in pairs if meaning(text_of(pair[0])) == wanted), None)


def _as_node(value: object) -> Node:
    """Return a value as a YAML node, so that it is validated like one in the file."""
    root = parse(f"value: {yaml_edit.to_yaml(value)}")
    assert root is not None
    node: Node = root.value[0][1]
    return node


def _words(rule: Rule, node: Node, resolver: WordResolver) -> list[str]:
    return [word for item in items_of(node) for word in resolver.words(rule, item)]
