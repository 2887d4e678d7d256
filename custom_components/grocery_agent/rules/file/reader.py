"""Reads the text of rules.yaml into rules, with every food word resolved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
import re
from typing import Any

from yaml import Node

from ...files.problem import ContentError, on_line
from ...files.words import keyword, keywords
from ...food.diets.allergens import avoid_entry, is_filler, named_entry
from ...food.lines.ingredient import item_key
from ...food.lines.parser import parse_line
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from ...locale.phrases import say
from ..rules import Absence, Rules, Substitution
from ..schema import DEFAULT_SETTINGS, Rule, RuleEntry, Shape, rule_named
from . import validators
from .yaml_edit import comment_after
from .yaml_tree import is_empty, items_of, line_of, pairs_of, parse, text_of, unquote

type KnownWords = Callable[[str], bool]


@dataclass(frozen=True, slots=True)
class WordResolver:
    """Resolves the household's words in a rule to foods, allergens and tags."""

    vocabulary: Vocabulary
    language: Language
    # Whether any recipe has the word.
    known_words: KnownWords

    def with_aliases(self, aliases: Mapping[str, str]) -> WordResolver:
        """Return a copy that knows the household's aliases."""
        return WordResolver(self.vocabulary.with_aliases(aliases), self.language, self.known_words)

    def words(self, rule: Rule, item: Node) -> list[str]:
        """Return the words in one item of a list: people also write `avoid: mushroom, peanut and celery`."""
        return self.split(rule, text_of(item))

    def split(self, rule: Rule, text: str) -> list[str]:
        """Return the words in a text. Labels also write "peanuts/nuts" and "milk (including lactose)"."""
        conjunction = f" (?:{'|'.join(keywords('rules', 'conjunctions'))}|[&+]) "
        words: list[str] = []
        for phrase in filter(None, map(unquote, re.split("[,;]", text))):
            is_one = self.vocabulary.knows(phrase, self.language) or (rule is Rule.AVOID and named_entry(phrase))
            if is_one:
                words.append(phrase)
            elif rule is Rule.AVOID:
                parts = map(unquote, re.split(f"{conjunction}|[/()&+:]", phrase, flags=re.IGNORECASE))
                words += [part for part in parts if not is_filler(part)] or [phrase]
            else:
                words += re.split(conjunction, phrase, flags=re.IGNORECASE)
        return words

    def key(self, rule: Rule, word: str) -> str:
        """Return what a word under this rule stands for, so that two spellings of it compare equal."""
        if rule is Rule.ALIASES:
            return item_key(None, word)
        if rule is Rule.SUBSTITUTIONS:
            return keyword(word)
        return item_key(self.food(rule, word), word)

    def food(self, rule: Rule, word: str) -> str | None:
        """Return the id of the food that a word under this rule names."""
        vocabulary = self.vocabulary
        if rule is Rule.AVOID:
            return avoid_entry(word, vocabulary, self.language)
        if rule is Rule.QUOTAS and not vocabulary.knows(word, self.language) and self.known_words(word):
            # A tag such as "pasta night" is not the food in its name.
            return None
        food = vocabulary.find(word, self.language) or vocabulary.get(word)
        if food is None and rule.schema.names_products:
            food = vocabulary.find_product(word, self.language)
        if food is None and rule is Rule.QUOTAS:
            return vocabulary.food_or_group(word, self.language)
        return food.id if food else None

    def value(self, rule: Rule, word: str, value: Any) -> object:
        """Return what `Rules` holds for one entry of a map."""
        if rule is Rule.SUBSTITUTIONS:
            return Substitution(*(parse_line(side, self.vocabulary, self.language) for side in (word, value)))
        if rule is not Rule.ALIASES:
            return rule.schema.convert(value)
        if food := self.food(rule, value):
            return food
        raise ContentError("rules.unknown_food", value=value, suggestion=self.vocabulary.suggest(value))

    def check(self, rule: Rule, word: str) -> None:
        """Refuse a word that could never match a dinner."""
        if rule is Rule.AVOID and self._is_several(word):
            raise ContentError("rules.several_words", value=word)
        if rule in {Rule.AVOID, Rule.QUOTAS} and not self.food(rule, word) and not self.known_words(word):
            raise ContentError("rules.unknown_word", value=word, suggestion=self.vocabulary.suggest(word))

    def is_avoidable(self, text: str) -> bool:
        """Return whether all of a text would be accepted under `avoid`, as foods or allergens."""
        words = self.split(Rule.AVOID, text)
        return bool(words) and all(self.food(Rule.AVOID, word) and not self._is_several(word) for word in words)

    def _is_several(self, phrase: str) -> bool:
        """Return whether a phrase is foods without their commas, which would not all be avoided."""
        words = phrase.split()
        if len(words) < 2 or self.vocabulary.knows(phrase, self.language) or named_entry(phrase):
            return False
        foods = {self.food(Rule.AVOID, word) for word in words} - {None}
        return len(foods) > 1 and not self.known_words(phrase)


def default_at_home(language: Language) -> list[str]:
    """Return what is always at home until the household says otherwise, in its language."""
    return say(language, "rules.default_at_home").split(", ")


def away_subject(absence: Absence) -> str:
    """Return the subject of an absence. It holds both ends, since two may share a first day."""
    return f"{absence.first}/{absence.last}"


def read_rules(text: str, resolver: WordResolver) -> tuple[Rules, tuple[RuleEntry, ...]]:
    """Return the rules in a text, and its entries as written, defaults included."""
    nodes = _rule_nodes(text)
    fields: dict[str, Any] = {}
    entries = {rule: [RuleEntry(rule, None, value)] for rule, value in DEFAULT_SETTINGS.items()}
    entries[Rule.ALWAYS_AT_HOME] = [
        RuleEntry(Rule.ALWAYS_AT_HOME, word, word) for word in default_at_home(resolver.language)
    ]
    # Aliases come first, since the other rules may use them.
    for rule, node in sorted(nodes.items(), key=lambda pair: pair[0] is not Rule.ALIASES):
        if rule.schema.shape is Shape.SETTING and is_empty(node):
            continue
        with on_line(line_of(node), rule=rule):
            fields[rule.field], entries[rule] = _read_rule(rule, node, text, resolver)
        if rule is Rule.ALIASES:
            resolver = resolver.with_aliases(fields[rule.field])
    return Rules(**fields), tuple(entry for rule in Rule for entry in entries.get(rule, ()))


def _rule_nodes(text: str) -> dict[Rule, Node]:
    nodes: dict[Rule, Node] = {}
    lines: dict[Rule, int] = {}
    root = parse(text)
    for name, node, line in pairs_of(root, "servings: 4") if root else ():
        with on_line(line):
            rule = rule_named(name)
            if rule in nodes:
                raise ContentError("rules.duplicate", value=name, first=lines[rule])
        nodes[rule], lines[rule] = node, line
    return nodes


def _read_rule(rule: Rule, node: Node, text: str, resolver: WordResolver) -> tuple[object, list[RuleEntry]]:
    """Return the value of a rule's field in `Rules`, and its entries."""
    match rule.schema.shape:
        case Shape.SETTING:
            value = rule.schema.validator(node)
            return rule.schema.convert(value), [RuleEntry(rule, None, value)]
        case Shape.WORDS:
            return _read_words(rule, node, resolver)
        case Shape.MAP:
            return _read_map(rule, node, text, resolver)
        case Shape.DATES:
            absences = tuple(absence for absence, _ in validators.absences(node))
            return absences, [_away_entry(absence, absences) for absence in absences]


def _away_entry(absence: Absence, absences: Sequence[Absence]) -> RuleEntry:
    """Return an absence's entry. Its first day names it, unless another shares that."""
    is_shared = any(other.first == absence.first and other != absence for other in absences)
    period, both_ends = {"from": str(absence.first), "to": str(absence.last)}, away_subject(absence)
    return RuleEntry(Rule.AWAY, both_ends if is_shared else period["from"], period, meaning=both_ends)


def _read_words(rule: Rule, node: Node, resolver: WordResolver) -> tuple[object, list[RuleEntry]]:
    keys, entries = set(), []
    for item in items_of(node):
        for word in resolver.words(rule, item):
            with on_line(line_of(item)):
                resolver.check(rule, word)
            keys.add(key := resolver.key(rule, word))
            entries.append(RuleEntry(rule, word, word, meaning=key if rule is Rule.AVOID else None))
    return frozenset(keys), entries


def _read_map(rule: Rule, node: Node, text: str, resolver: WordResolver) -> tuple[object, list[RuleEntry]]:
    resolved, entries = {}, []
    lines: dict[str, int] = {}
    for word, child, line in pairs_of(node, rule.schema.example):
        with on_line(line):
            resolver.check(rule, word)
            key = resolver.key(rule, word)
            if key in lines:
                raise ContentError("rules.duplicate", value=word, first=lines[key])
            value = rule.schema.validator(child)
            resolved[key], lines[key] = resolver.value(rule, word, value), line
        entries.append(RuleEntry(rule, word, value, comment_after(text, child) if rule is Rule.PRODUCTS else None))
    return tuple(resolved.values()) if rule is Rule.SUBSTITUTIONS else resolved, entries
