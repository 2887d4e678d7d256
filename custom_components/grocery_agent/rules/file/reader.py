"""From the text of rules.yaml to rules, with every food word resolved."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
import re
from typing import Any

from yaml import Node

from ...files.problem import ContentError, on_line
from ...files.words import keyword
from ...food.diets.allergens import avoid_entry, is_filler, named_entry
from ...food.lines.ingredient import item_key
from ...food.lines.parser import parse_line
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from ...locale.phrases import say
from ..rules import Rules, Substitution
from ..schema import (
    DEFAULT_SETTINGS,
    MAPS,
    SETTINGS,
    WEEKDAYS,
    WORD_LISTS,
    Rule,
    Setting,
    read_absences,
    read_quota,
    read_rule_number,
    read_setting,
    rule_named,
)
from .yaml_edit import comment_after
from .yaml_tree import is_empty, items_of, line_of, pairs_of, parse, text_of, unquote

_AND = re.compile(r" (?:and|en|und|or|oder|&|\+) ", re.IGNORECASE)
_AND_ON_A_LABEL = re.compile(rf"{_AND.pattern}|[/()&+:]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RuleEntry:
    """One setting, or one entry of a list or map, in the household's words. Its subject is what removes it."""

    rule: Rule
    subject: str | None
    value: Setting | dict[str, str] | dict[str, int]
    # The name of the product, where the file has it as a comment.
    comment: str | None = None
    # What a word under `avoid` stands for.
    meaning: str | None = None


@dataclass(frozen=True, slots=True)
class Wording:
    """What gives the household's words their meaning."""

    vocabulary: Vocabulary
    language: Language
    known_words: Callable[[str], bool]

    def with_aliases(self, aliases: Mapping[str, str]) -> Wording:
        """Return this with the household's own words added."""
        return Wording(self.vocabulary.with_aliases(aliases), self.language, self.known_words)

    def words(self, rule: Rule, item: Node) -> list[str]:
        """Return the words in one item of a list: people also write `avoid: mushroom, peanut and celery`."""
        return self.split(rule, text_of(item))

    def split(self, rule: Rule, text: str) -> list[str]:
        """Return the words in a text. Labels also write "peanuts/nuts" and "milk (including lactose)"."""
        words: list[str] = []
        for phrase in filter(None, map(unquote, re.split("[,;]", text))):
            is_one = self.vocabulary.knows(phrase, self.language) or (rule is Rule.AVOID and named_entry(phrase))
            if is_one:
                words.append(phrase)
            elif rule is Rule.AVOID:
                parts = (unquote(part) for part in _AND_ON_A_LABEL.split(phrase))
                words += [part for part in parts if not is_filler(part)] or [phrase]
            else:
                words += _AND.split(phrase)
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
        if food is None and rule in {Rule.PRODUCTS, Rule.RESTOCK_DAYS, Rule.KEEP_PACKS}:
            # These are about purchases, so they read a name as the ledger does.
            food = vocabulary.find_product(word, self.language)
        if food is None and rule is Rule.QUOTAS:
            return vocabulary.food_or_group(word, self.language)
        return food.id if food else None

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


def read_rules(text: str, wording: Wording) -> tuple[Rules, tuple[RuleEntry, ...]]:
    """Return what the text means, and what it says entry by entry, defaults included."""
    return _Reader(text, wording).read()


class _Reader:
    """One reading of the file."""

    def __init__(self, text: str, wording: Wording) -> None:
        self._text = text
        self._wording = wording
        self._entries: list[RuleEntry] = []

    def read(self) -> tuple[Rules, tuple[RuleEntry, ...]]:
        fields: dict[str, Any] = {}
        nodes = self._nodes()
        # Aliases come first, since the other rules may use them.
        for rule in sorted(nodes, key=lambda rule: rule is not Rule.ALIASES):
            with on_line(line_of(nodes[rule])):
                fields.update(self._fields(rule, nodes[rule]))
            if rule is Rule.ALIASES:
                self._wording = self._wording.with_aliases(fields[rule])
        self._entries += self._defaults(set(fields))
        order = list(Rule)
        return Rules(**fields), tuple(sorted(self._entries, key=lambda entry: order.index(entry.rule)))

    def _nodes(self) -> dict[Rule, Node]:
        nodes: dict[Rule, Node] = {}
        lines: dict[Rule, int] = {}
        root = parse(self._text)
        for name, node, line in pairs_of(root, "servings: 4") if root else ():
            with on_line(line):
                rule = rule_named(name)
                if rule in nodes:
                    raise ContentError("rules.duplicate", value=name, first=lines[rule])
            nodes[rule], lines[rule] = node, line
        return nodes

    def _defaults(self, written: set[str]) -> Iterator[RuleEntry]:
        yield from (RuleEntry(rule, None, value) for rule, value in DEFAULT_SETTINGS.items() if rule not in written)
        if Rule.ALWAYS_AT_HOME not in written:
            yield from (RuleEntry(Rule.ALWAYS_AT_HOME, word, word) for word in default_at_home(self._wording.language))

    def _fields(self, rule: Rule, node: Node) -> dict[str, Any]:
        if rule in SETTINGS:
            return {} if is_empty(node) else self._setting(rule, node)
        if rule in WORD_LISTS:
            return {rule: frozenset(self._words(rule, node))}
        if rule is Rule.AWAY:
            absences = tuple(absence for absence, _ in read_absences(node))
            self._entries += (
                RuleEntry(rule, str(away.first), {"from": str(away.first), "to": str(away.last)}) for away in absences
            )
            return {rule: absences}
        entries = self._map(rule, node)
        return {rule: tuple(entries.values()) if rule is Rule.SUBSTITUTIONS else entries}

    def _setting(self, rule: Rule, node: Node) -> dict[str, Any]:
        value = read_setting(rule, node)
        self._entries.append(RuleEntry(rule, None, value))
        if rule is Rule.BUDGET:
            return {"budget_cents": round(float(value) * 100)}
        return {rule: WEEKDAYS.index(str(value)) if rule is Rule.WEEK_STARTS else value}

    def _words(self, rule: Rule, node: Node) -> Iterator[str]:
        for item in items_of(node):
            for word in self._wording.words(rule, item):
                with on_line(line_of(item)):
                    self._wording.check(rule, word)
                key = self._wording.key(rule, word)
                self._entries.append(RuleEntry(rule, word, word, meaning=key if rule is Rule.AVOID else None))
                yield key

    def _map(self, rule: Rule, node: Node) -> dict[str, object]:
        meanings: dict[str, object] = {}
        lines: dict[str, int] = {}
        for word, value, line in pairs_of(node, MAPS[rule]):
            with on_line(line):
                self._wording.check(rule, word)
                key = self._wording.key(rule, word)
                if key in lines:
                    raise ContentError("rules.duplicate", value=word, first=lines[key])
                lines[key] = line
                meanings[key] = self._entry(rule, word, value)
        return meanings

    def _entry(self, rule: Rule, word: str, node: Node) -> object:
        """Note one entry of a map as written, and return what it means."""
        vocabulary, language = self._wording.vocabulary, self._wording.language
        if rule is Rule.PRODUCTS:
            products = self._products(node)
            self._entries.append(RuleEntry(rule, word, products, comment_after(self._text, node)))
            return products
        if rule is Rule.QUOTAS:
            quota = read_quota(node)
            bounds = {"min": quota.min} if quota.min or quota.max is None else {}
            self._entries.append(RuleEntry(rule, word, bounds if quota.max is None else {**bounds, "max": quota.max}))
            return quota
        if rule in {Rule.RESTOCK_DAYS, Rule.KEEP_PACKS}:
            number = read_rule_number(rule, node)
            self._entries.append(RuleEntry(rule, word, number))
            return number
        other = text_of(node)
        self._entries.append(RuleEntry(rule, word, other))
        if rule is Rule.SUBSTITUTIONS:
            return Substitution(parse_line(word, vocabulary, language), parse_line(other, vocabulary, language))
        if food := self._wording.food(rule, other):
            return food
        raise ContentError("rules.unknown_food", value=other, suggestion=vocabulary.suggest(other))

    def _products(self, node: Node) -> dict[str, str]:
        products: dict[str, str] = {}
        for shop, product, line in pairs_of(node, "{picnic: s1010576}"):
            if shop.casefold() in products:
                raise ContentError("rules.duplicate", line=line, value=shop, first=line_of(node))
            products[shop.casefold()] = text_of(product)
        if not products:
            raise ContentError("rules.no_value")
        return products
