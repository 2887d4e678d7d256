"""Turn what a model read into the ledger's items. Everything here blocks."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Final

from ....food.amounts.amount import Amount, BaseUnit
from ....food.amounts.measure import amount_of
from ....food.amounts.sizes import parse_size
from ....food.amounts.wording import shopping_name
from ....food.folding import words_of
from ....food.lines.parser import parse_line
from ....food.vocabulary.food import Aisle, Food
from ....food.vocabulary.vocabulary import Vocabulary
from ....limits import MAX_QUANTITY
from ....locale import ENGLISH, Language
from ....recipes.needs import is_always_at_home
from ....rules.rules import Rules
from ...ledger.entry import EntryItem
from ...purchase import Chooser, Purchase, is_goods
from .reader import LineType, PhotoReading, ReceiptLine

# A letter or two misread. Shorter names differ by one letter and mean something else.
_SAME_NAME: Final = 0.9
_SHORTEST_NEAR_NAME: Final = 8
# A till cuts names off at about this length, or later.
_SHORTEST_CUT_NAME: Final = 14
_RECENT_PURCHASES: Final = 5000
# A larger amount in one meal is taken for a model's mistake.
_MOST_EATEN: Final = {BaseUnit.GRAM: 2000, BaseUnit.MILLILITRE: 2000, BaseUnit.COUNT: 16}


class ReceiptNames:
    """Finds the food for a name on a receipt, from the ledger and the vocabulary."""

    def __init__(self, purchases: Sequence[Purchase], vocabulary: Vocabulary, language: Language) -> None:
        """Learn the names in the ledger. The latest use of a name wins, so a correction holds from then on."""
        self._vocabulary = vocabulary
        self._language = language
        self._bought = {_name_key(purchase.name): purchase for purchase in purchases[-_RECENT_PURCHASES:]}

    def find(self, line: ReceiptLine) -> tuple[str, str | None]:
        """Return the name to write in the ledger, and its food."""
        key = _name_key(line.text)
        if (known := self._bought.get(key)) and known.food:
            return line.text, known.food
        if food := self.food_by_name(line.text):
            return line.text, food
        if (known := known or self._closest_purchase(key)) and known.food:
            return line.text, known.food
        # The model's own word comes last: it guesses where the print says nothing.
        guess = self._vocabulary.find(line.name, ENGLISH) if line.name else None
        return known.name if known else line.text, guess.id if guess else None

    def food_by_name(self, name: str) -> str | None:
        """Return the food that the vocabulary alone finds for a name."""
        food = self._vocabulary.find_product(name, self._language)
        return food.id if food else None

    def is_goods(self, name: str) -> bool:
        """Return whether a line is goods. A carrier bag is not, although the vocabulary knows it."""
        food = self._vocabulary.find_product(name, self._language)
        return is_goods(food.id if food and food.aisle is not Aisle.HOUSEHOLD else None, name)

    def _closest_purchase(self, key: str) -> Purchase | None:
        if len(key) < _SHORTEST_NEAR_NAME:
            return None
        found = [name for name in self._bought if len(key) >= _SHORTEST_CUT_NAME and name.startswith(key)]
        found = found or get_close_matches(key, self._bought, cutoff=_SAME_NAME)
        return self._bought[found[0]] if len({self._bought[name].key for name in found}) == 1 else None


def _name_key(name: str) -> str:
    return "".join(words_of(name))


def bought_items(lines: Iterable[ReceiptLine], names: ReceiptNames) -> tuple[EntryItem, ...]:
    """Return a receipt's goods, without bags, deposits and discounts."""
    items = []
    for line in lines:
        is_discount = (line.cents or 0) < 0 and line.type is not LineType.RETURN
        if line.type is LineType.OTHER or is_discount or not words_of(line.text):
            continue
        if not names.is_goods(line.text):
            continue
        name, food = names.find(line)
        sign = -1 if line.type is LineType.RETURN else 1
        amount, packs = _size(line)
        items.append(
            EntryItem(
                name,
                quantity=sign * (amount.quantity if amount else packs or 1),
                unit=amount.unit.value if amount else None,
                price_cents=None if line.cents is None else sign * abs(line.cents),
                by=Chooser.PERSON,
                # Left out where the name says it, so that a later alias applies to this line too.
                food=None if food == names.food_by_name(name) else food,
                packs=sign * packs if amount and packs else None,
            )
        )
    return tuple(items)


def _size(line: ReceiptLine) -> tuple[Amount | None, int | None]:
    """Return the amount of the whole line, and its packs."""
    count = line.count or 1
    # Part of a pack is a weight, which the size repeats.
    packs = int(count) if float(count).is_integer() else 1
    if (size := parse_size(line.size)) and (amount := size.amount.times(packs)).quantity <= MAX_QUANTITY:
        return amount, packs
    return (Amount(packs, BaseUnit.COUNT), None) if line.type is LineType.PIECE else (None, packs)


def eaten_items(meal: PhotoReading, vocabulary: Vocabulary, language: Language, rules: Rules) -> tuple[EntryItem, ...]:
    """Return what a meal used. Only a known food with a likely amount counts, and each once."""
    eaten: dict[Food, Amount] = {}
    for name, written in meal.used:
        line = parse_line(f"{written} {name}", vocabulary, ENGLISH)
        food, amount = vocabulary.get(line.food), amount_of(line, vocabulary)
        is_likely = amount is not None and 0 < amount.quantity <= _MOST_EATEN[amount.unit]
        if food and amount and is_likely and not is_always_at_home(line, rules, vocabulary):
            eaten.setdefault(food, amount)
    return tuple(
        EntryItem(
            shopping_name(food, "", amount, vocabulary, language, in_packs=False),
            amount.quantity,
            amount.unit.value,
            food=food.id,
        )
        for food, amount in eaten.items()
    )
