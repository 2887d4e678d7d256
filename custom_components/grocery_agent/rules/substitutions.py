"""The household's substitutions, applied to a recipe's lines."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..food.amounts.amount import BaseUnit
from ..food.amounts.measure import amount_of, convert
from ..food.folding import words_of
from ..food.lines.ingredient import Ingredient
from ..food.vocabulary.everyday import is_everyday_kind
from ..food.vocabulary.food import Food
from ..food.vocabulary.vocabulary import Vocabulary
from ..locale import LANGUAGES
from .rules import Substitution

# Pieces within this factor of each other's weight are swapped one for one.
_ALIKE = 2


@dataclass(frozen=True, slots=True)
class _Matcher:
    original: Ingredient
    replacement: Ingredient
    # Words that a line must have besides the food: "chopped" in "chopped onion".
    words: frozenset[str]
    label: str | None


class Substitutions:
    """The rules, ready to be applied to many lines. A line is substituted once, by the most exact rule."""

    def __init__(self, substitutions: Iterable[Substitution], vocabulary: Vocabulary) -> None:
        """Work out what a line must have to match each rule."""
        self._vocabulary = vocabulary
        self._rules = [
            _Matcher(
                rule.original,
                rule.replacement,
                self._qualifiers(rule.original),
                self._replacement_label(rule.replacement),
            )
            for rule in substitutions
        ]

    def apply(self, lines: Iterable[Ingredient]) -> Iterator[tuple[Ingredient, str | None]]:
        """Yield each line as it is bought, with the household's wording where the food alone does not say it."""
        for line in lines:
            if self._rules and (rules := [rule for rule in self._rules if self._matches(rule, line)]):
                rule = max(rules, key=lambda rule: (rule.original.food == line.food, len(rule.words)))
                yield self._replace(rule, line), rule.label
            else:
                yield line, None

    def _qualifiers(self, side: Ingredient) -> frozenset[str]:
        """Return the words on one side of a rule that are not part of its food's name."""
        words = _words(_label(side))
        if side.food is None:
            return words
        names = (_words(name) for language in LANGUAGES for name in self._vocabulary.spellings(side.food, language))
        # With no name among them, they are an alias or another spelling of one.
        return min((words - name for name in names if name <= words), key=len, default=frozenset())

    def _replacement_label(self, replacement: Ingredient) -> str | None:
        return _label(replacement) if replacement.food and self._qualifiers(replacement) else None

    def _matches(self, rule: _Matcher, line: Ingredient) -> bool:
        if rule.original.food is None:
            # A name, not a line: "Maggi" is not meant by "salt, or a dash of Maggi".
            return rule.words == _words(line.name) or (line.food is None and rule.words <= _words(line.text))
        if line.food != rule.original.food and not self._is_covered_kind(rule, line):
            return False
        return not rule.words or rule.words <= _words(line.text)

    def _is_covered_kind(self, rule: _Matcher, line: Ingredient) -> bool:
        """Return whether the rule reaches this kind: "mushroom: aubergine" means every mushroom."""
        vocabulary = self._vocabulary
        food, original, new = vocabulary.get(line.food), vocabulary.get(rule.original.food), rule.replacement.food
        if not food or not original or food.form != original.form or not vocabulary.is_a(food.id, original.id):
            return False
        if new is None:
            return True
        if vocabulary.is_a(food.id, new):
            return False
        if not vocabulary.is_a(new, original.id):
            return True
        # "rice: brown rice" is about basmati too, but "cheese: cheddar" only settles what plain "cheese" means.
        return bool(self._same_kind(rule, line)) or (
            new.endswith(f" {original.id}") and is_everyday_kind(food.id, original.id, vocabulary)
        )

    def _same_kind(self, rule: _Matcher, line: Ingredient) -> Food | None:
        """Return the replacement in the line's own kind: spaghetti becomes gluten-free spaghetti."""
        quality, plain, _ = (rule.replacement.food or "").partition(f" {rule.original.food}")
        return self._vocabulary.get(f"{quality} {line.food}") if plain and line.food != rule.original.food else None

    def _replace(self, rule: _Matcher, line: Ingredient) -> Ingredient:
        new = rule.replacement
        if kind := self._same_kind(rule, line):
            return replace(line, text=kind.id, name=kind.id, food=kind.id)
        swapped = replace(line, text=_label(new), name=new.name, note=new.note, food=new.food)
        amount = amount_of(line, self._vocabulary)
        if amount is None or (new.quantity is None and new.food == line.food):
            return swapped
        old_food, new_food = self._vocabulary.get(line.food), self._vocabulary.get(new.food)
        if new.quantity is not None:
            per = amount_of(replace(rule.original, quantity=rule.original.quantity or 1), self._vocabulary)
            if per and per.quantity and (asked := convert(amount, per.unit, old_food)):
                quantity = new.quantity * asked.quantity / per.quantity
                return replace(new, text=swapped.text, quantity=quantity, quantity_max=None, equivalent=None)
        if amount.unit is BaseUnit.COUNT and old_food and new_food and (grams := _grams_instead(old_food, new_food)):
            return replace(swapped, equivalent=None, quantity=amount.quantity * grams, quantity_max=None, unit="g")
        return swapped


def _grams_instead(old: Food, new: Food) -> float | None:
    """Return the weight of a piece where pieces do not carry over: twelve mushrooms are one aubergine."""
    if old.piece_grams and new.piece_grams and 1 / _ALIKE < old.piece_grams / new.piece_grams < _ALIKE:
        return None
    return old.piece_grams


def _label(side: Ingredient) -> str:
    """Return one side of a rule without its amount."""
    return side.text.strip() if side.quantity is None else side.name


def _words(text: str) -> frozenset[str]:
    return frozenset(words_of(text))
