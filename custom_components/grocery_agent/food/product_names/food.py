"""Picks the food that a product is from those in its name, where brands, flavours and sizes come in any order."""

from collections.abc import Iterator
from itertools import pairwise
import re
from string import ascii_lowercase

from ...locale import Language, load_words
from ..folding import fold, words_of
from ..vocabulary.food import PRODUCE_AISLES, Aisle, Food, Joins
from ..vocabulary.kinds import GOODS, Kinds, replaces_meat
from ..vocabulary.lexicon import Lexicon
from ..vocabulary.phrase import Clause, Mention, described
from ..vocabulary.words import Role
from .signs import NameSigns, read_signs
from .traits import find_brands

_SAVOURY = frozenset({Aisle.VEGETABLES, Aisle.FROZEN, Aisle.FISH, Aisle.MEAT})
_TAKES_FLAVOUR = frozenset({Joins.OPEN, Joins.CUT, Joins.TAIL})
# The more processed food is the product, and the other its flavour: lemon soap, paprika crisps, yoghurt strawberry.
_RANKS = (
    PRODUCE_AISLES,
    (Aisle.SPICES,),
    (Aisle.BAKING,),
    (Aisle.DAIRY, Aisle.MEAT, Aisle.FISH, Aisle.GRAINS, Aisle.TINS),
    (Aisle.SAUCES, Aisle.BREAKFAST, Aisle.BAKERY, Aisle.SNACKS, Aisle.CHILLED),
    (Aisle.DRINKS, Aisle.ALCOHOL, Aisle.FROZEN),
    tuple(GOODS),
)
_RANK = {aisle: rank for rank, aisles in enumerate(_RANKS) for aisle in aisles}
_FLAVOUR, _STAPLE, _PROCESSED, _DISH = 1, 3, 4, 5
# These foods rank differently from their aisle.
_FLAVOURS = frozenset({"honey", "caramel", "salt", "sugar", "water", "butter", "olive", "oil"})
_FLAVOURINGS = frozenset({"caramel", "chocolate", "cream", "milk", "vanilla"})
_DISHES = frozenset(
    {"soup", "seasoning", "salad", "ready meal", "meal kit", "baking mix", "pudding", "yoghurt", "quark"}
)
_ABBREVIATED = re.compile(r"\b\w+(?=[.,])")
# Shorter words are the abbreviations of a till: DT, RQ.
_SHORTEST_BRAND = 4
_LONGEST_TILL_NAME = 24
# A shorter name was not cut off, so a word in it lacks one letter at most.
_SHORTEST_CUT_NAME = 16
_SHORTEST_STUB = 3
_BABYS_AGE = re.compile(r"\b\d{1,2} ?m\+", re.IGNORECASE)
_VOLUME = re.compile(r"\d\s*(?:[mc]?l|lit(?:er|re))\b", re.IGNORECASE)


def spellings_of(name: str, words: list[str], lexicon: Lexicon) -> Iterator[list[str]]:
    """Yield a name's words, and then repairs of what a till cut off or a scan misread."""
    # A brand may be a food in another language: Honig sells no honey.
    is_brand = any(brand.packaged for _, brand in find_brands(words[:1]))
    if is_brand and words[1:] and words[0] not in lexicon.terms and not lexicon.is_unknown(words[0]):
        words = words[1:]
    yield words
    cut_off = words if name.isupper() else words_of(" ".join(_ABBREVIATED.findall(name)))
    if len(name) <= _LONGEST_TILL_NAME:
        cut_off = [*cut_off, *words[-1:]]
    repairs = [
        [lexicon.completed(word) if word in cut_off else word for word in words],
        list(map(lexicon.corrected, words)),
        [_with_last_letter(word, lexicon) for word in words] if len(name) < _SHORTEST_CUT_NAME else words,
    ]
    yield from (repair for repair in repairs if repair != words)
    for place, (first, second) in enumerate(pairwise(words)):
        if lexicon.is_unknown(first) and lexicon.is_unknown(second):
            joined = lexicon.corrected(first + second)
            if not lexicon.is_unknown(joined):
                yield [*words[:place], joined, *words[place + 2 :]]


def _with_last_letter(word: str, lexicon: Lexicon) -> str:
    """Return the one food's name that an unknown word is one letter short of, or else the word."""
    if len(word) < _SHORTEST_STUB or not lexicon.is_unknown(word):
        return word
    names = [word + letter for letter in ascii_lowercase if isinstance(lexicon.terms.get(word + letter), Food)]
    return names[0] if len(names) == 1 else word


def product_food(name: str, clause: Clause, language: Language, kinds: Kinds) -> Food | None:
    """Return the food that a product is, given the first clause of its name."""
    mentions = [mention for mention in clause.mentions if mention.after is not Role.UNKNOWN_END]
    if not mentions:
        return None
    signs = read_signs(words_of(name), clause.meanings(Role.UNKNOWN, Role.UNKNOWN_END), language)
    head = _head(mentions, language)
    if _is_only_a_flavour(name, head, clause, signs, language):
        return None
    food = _with_flavour(head, mentions, kinds)
    food = food and described(food, clause, kinds)
    if food is None or signs.rule_out(food, kinds, is_processed=max(_rank(head.food), _rank(food)) >= _PROCESSED):
        return None
    return signs.as_sold(food, kinds)


def product_comes_last(language: Language) -> bool:
    """Return whether a language's names end with the product. Otherwise they as often go on with its flavour."""
    return bool(load_words(language, "products")["product_comes_last"])


def _head(mentions: list[Mention], language: Language) -> Mention:
    """Return the mention that is the product, and not its flavour."""
    head = mentions[0]
    for previous, mention in pairwise(mentions):
        lead = _rank(mention.food) - _rank(head.food)
        if product_comes_last(language):
            wins = lead >= 0 or (mention.food.joins in _TAKES_FLAVOUR and head.food.aisle not in GOODS)
        else:
            wins = lead > 0 or (
                lead == 0 and (head.before is Role.UNKNOWN_START or (previous is head and not mention.before))
            )
        # What a thing is cooked in comes first: Rahm-Erbsen.
        is_cooked_in = head.food.id in {"butter", "cream"} and not mention.before and mention.food.aisle in _SAVOURY
        if wins or (previous is head and (is_cooked_in or replaces_meat(head.food, mention.food))):
            head = mention
    return head


def _rank(food: Food) -> int:
    if food.joins is Joins.GROUP:
        return -1
    if food.id in _DISHES or food.broader in _DISHES:
        return _DISH
    if food.joins is Joins.TAIL:
        return _PROCESSED
    if "chocolate" in {food.id, food.broader}:
        return _STAPLE
    # Nuts, peas and dried fruit are in the aisles of processed foods, but are not processed.
    if food.id in _FLAVOURS or (food.joins is Joins.CLOSED and food.aisle in {Aisle.SNACKS, Aisle.FROZEN}):
        return _FLAVOUR
    return _RANK[food.aisle]


def _is_only_a_flavour(name: str, head: Mention, clause: Clause, signs: NameSigns, language: Language) -> bool:
    """Return whether the product is more likely something unknown that tastes of this food."""
    food = head.food
    is_solid = _rank(food) <= _FLAVOUR or food.aisle is Aisle.MEAT
    if is_solid and food.id not in {"oil", "water"} and _VOLUME.search(name):
        return True
    # As a flavour, chocolate is shortened: choco.
    if food.id == "chocolate" and not any(fold(one)[:-2] in fold(name) for one, _ in food.names.values()):
        return True
    if _rank(food) < _PROCESSED and _BABYS_AGE.search(name):
        return True
    singular, plural = food.names[language]
    if _rank(food) >= _PROCESSED or (plural != singular and plural.lower() in name.lower()):
        return False
    # A till puts the food first and its details after it.
    if product_comes_last(language) and head.after and not name.isupper():
        return True
    # A brand comes first, so a second unknown word is the thing itself: Zorbo Zigzags paprika.
    is_flavouring = food.aisle in {*PRODUCE_AISLES, Aisle.SPICES} or food.id in _FLAVOURINGS
    is_makers = bool(signs.brand and signs.brand.is_narrow and not signs.brand.form) and food.id != "chocolate"
    unknown = signs.unknown_words + is_makers
    if is_flavouring and unknown > (1 if head.before is Role.UNKNOWN else 2):
        return True
    # Fresh fruit has varieties, which follow its name, but hardly any brands.
    first = clause.words[0] if clause.words else None
    is_branded = first is not None and first.role is Role.UNKNOWN and len(first.meaning) >= _SHORTEST_BRAND
    return food.aisle is Aisle.FRUIT and is_branded and not head.after and not clause.meanings(Role.FORM)


def _with_flavour(head: Mention, mentions: list[Mention], kinds: Kinds) -> Food | None:
    """Return the head combined with the food beside it, such as strawberry yoghurt, or None for a mix."""
    place = mentions.index(head)
    beside = [mentions[place - 1]] if place and head.before in {None, Role.WEAK} else []
    beside += mentions[place + 1 : place + 2]
    for other in (mention.food for mention in beside if mention.before is not Role.UNKNOWN_START):
        food = kinds.joined(other, head.food) or kinds.named(head.food.id, other.id)
        is_made_up = food is not None and food.id not in kinds.listed and not replaces_meat(other, head.food)
        if food and food is not head.food and not (is_made_up and _rank(other) >= _PROCESSED):
            return food
    # Carrots, peas and beans are none of the three, and couscous with tomato is a dish.
    least = 0 if head.food.aisle is Aisle.GRAINS else _rank(head.food)
    rivals = (other.food for other in mentions if _rank(other.food) >= least)
    is_mixed = head.food.joins is Joins.CLOSED and not all(kinds.joined(rival, head.food) for rival in rivals)
    return None if is_mixed else head.food
