"""Resolves an entry's items to foods and amounts."""

from functools import lru_cache

from ...files.numbers import read_unit
from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.sizes import parse_size
from ...food.lines.ingredient import item_key
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from ..purchase import Chooser, Purchase, Use
from .entry import Entry, EntryItem


def purchases_of(entry: Entry, vocabulary: Vocabulary, language: Language) -> tuple[Purchase, ...]:
    """Return what an order or receipt brought in. A return has a negative amount or number of packs."""
    purchases = []
    for item in entry.items:
        if item.quantity == 0 or item.packs == 0:
            continue
        food = food_of(item, vocabulary, language)
        amount, packs = _size(item)
        purchases.append(
            Purchase(
                key=item_key(food, item.name),
                food=food,
                name=item.name,
                date=entry.date,
                source=entry.source,
                amount=amount,
                packs=packs,
                price_cents=item.price_cents,
                currency=entry.currency,
                product=item.product,
                by=item.by or Chooser.PERSON,
                for_recipe=item.for_recipe,
            )
        )
    return tuple(purchases)


def uses_of(entry: Entry, vocabulary: Vocabulary, language: Language) -> tuple[Use, ...]:
    """Return what a meal used up."""
    return tuple(
        Use(key=item_key(food_of(item, vocabulary, language), item.name), date=entry.date, amount=_eaten(item))
        for item in entry.items
        if item.quantity is None or item.quantity > 0
    )


def food_of(item: EntryItem, vocabulary: Vocabulary, language: Language) -> str | None:
    """Return the food that an item states, or else the one found from its name."""
    food = vocabulary.get(item.food)
    if food is None and item.food:
        food = vocabulary.find(item.food, language)
    food = food or vocabulary.find_product(item.name, language)
    return food.id if food else None


def _size(item: EntryItem) -> tuple[Amount | None, int | None]:
    """Return the amount and the number of packs, as far as the item tells them."""
    quantity, packs = item.quantity, item.packs
    if quantity is not None:
        if item.unit and (unit := read_unit(item.unit)):
            return unit.times(quantity), packs
        # Part of a pack is something weighed, in a unit that we were not told.
        if not float(quantity).is_integer():
            return None, packs or (1 if quantity > 0 else -1)
        packs = packs or int(quantity)
    size = _pack_size(item.name)
    return size.times(packs or 1) if size else None, packs


@lru_cache(maxsize=4096)
def _pack_size(name: str) -> Amount | None:
    size = parse_size(name)
    return size.amount if size else None


def _eaten(item: EntryItem) -> Amount | None:
    """Return a meal's amount, where a bare number is pieces: two eggs are not two boxes."""
    unit = read_unit(item.unit) if item.unit else Amount(1, BaseUnit.COUNT)
    return unit.times(item.quantity) if unit and item.quantity else None
