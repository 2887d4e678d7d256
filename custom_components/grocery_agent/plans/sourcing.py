"""Where each ingredient comes from: the shop, the cupboard after a look, or the stock that is surely at home."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Final, NamedTuple

from ..food.amounts.amount import Amount, BaseUnit
from ..food.amounts.measure import convert, subtract
from ..food.need import Need
from ..food.vocabulary.everyday import family_of
from ..food.vocabulary.food import Aisle, Food
from ..food.vocabulary.vocabulary import Vocabulary
from ..stock.lots import LONG_LIFE_DAYS
from .plan import Plan

# Past this many questions, what is in doubt is bought, unless it is a little of what keeps.
_QUESTIONS: Final = 5
# The share of a pack up to which a dinner takes "a little".
_LITTLE: Final = 0.5
# Dinners are not all that these are bought for, so their amounts come on top of the usual one.
_ALSO_EATEN_BETWEEN_MEALS: Final = frozenset(
    {Aisle.BAKERY, Aisle.BREAKFAST, Aisle.DAIRY, Aisle.DRINKS, Aisle.FRUIT, Aisle.SNACKS}
)
# The share of such a staple, if it keeps, that dinners may take before more is bought for them.
_STAPLE_SHARE: Final = 0.25


@dataclass
class Sources:
    """A plan's ingredients, each in one place."""

    buy: list[Need] = field(default_factory=list)
    check: list[Need] = field(default_factory=list)
    at_home: list[Need] = field(default_factory=list)


class _Doubt(NamedTuple):
    may_be_bought: bool
    # How much the need takes of what is probably there.
    share: float
    need: Need
    # What is bought if nobody is asked.
    rest: Need


def source(ingredients: Iterable[Need], staples: Sequence[Need], plan: Plan, vocabulary: Vocabulary) -> Sources:
    """Divide the ingredients by the plan's snapshot of the stock. The staples are bought in any case."""
    sources, stocked = Sources(buy=list(staples)), {need.key: need.amount for need in staples}
    doubts = []
    for need in ingredients:
        found, food = plan.stock.found[need.key], vocabulary.get(need.food)
        sure, _ = plan.stock.doubts.get(need.key, (1, None))
        if need.key in stocked:
            sources.buy.append(_beside_staple(need, stocked[need.key], food))
        elif found is None or need.key in plan.wishes.accepted:
            sources.buy.append(need)
        elif (rest := _missing(need, found[0], sure, food, vocabulary)) is None:
            sources.at_home.append(replace(need, reason=found[1]))
        elif (share := _share_taken(need, found[0], food, vocabulary)) > 1 or (plan.unreviewed and not sure):
            sources.buy.append(rest)
        else:
            # A spare jar is money gone for years, and a spare lemon is not.
            is_jar = _keeps(food) and (share <= _LITTLE or vocabulary.packaging(food).in_cupboard)
            doubts.append(_Doubt(not is_jar, share, replace(need, reason=found[1]), rest))
    sources.check = _questions(doubts, plan)
    sources.buy += (doubt.rest for doubt in doubts if doubt.need not in sources.check)
    return sources


def _questions(doubts: Sequence[_Doubt], plan: Plan) -> list[Need]:
    """Return the needs to ask about, likeliest first. An answer makes no room: nothing leaves the list for it."""
    listed = {item.need.key for item in plan.items if item.need.recipes}
    asked = {need.key for need in plan.check} if plan.binding else set()
    room = 0 if plan.unreviewed else _QUESTIONS
    ranked = sorted(doubts, key=lambda doubt: (doubt.need.key not in asked, doubt.may_be_bought, doubt.share))
    return [
        doubt.need
        for place, doubt in enumerate(ranked)
        if not doubt.may_be_bought or doubt.need.key in asked or (place < room and doubt.need.key not in listed)
    ]


def with_kinds(ingredients: Sequence[Need], vocabulary: Vocabulary) -> list[Need]:
    """Return ingredients with a general one, such as rice, as the one kind of it that the dinners need besides."""
    kinds = defaultdict(set)
    for need in ingredients:
        if (family := family_of(need.key, vocabulary)) != need.key and not need.wording:
            kinds[family].add(need.key)
    return [
        replace(need, key=kind, food=kind, written="")
        if len(kinds[need.key]) == 1 and not need.wording and (kind := min(kinds[need.key]))
        else need
        for need in ingredients
    ]


def takes_a_little(need: Need, vocabulary: Vocabulary) -> bool:
    """Return whether a need is so small a part of a pack that keeps, that any opened one will do."""
    food = vocabulary.get(need.food)
    return _keeps(food) and _share_taken(need, None, food, vocabulary) <= 1


def _keeps(food: Food | None) -> bool:
    return food is not None and food.keeps_days >= LONG_LIFE_DAYS


def _exact(need: Need) -> Amount | None:
    return need.amount and replace(need.amount, quantity=need.unrounded or need.amount.quantity)


def _missing(need: Need, have: Amount | None, sure: float, food: Food | None, vocabulary: Vocabulary) -> Need | None:
    """Return what is to be bought if only what is sure counts, or None if that is enough."""
    if not sure:
        return need
    if not (have and (amount := _exact(need))):
        return None
    if (rest := subtract(amount, have.times(sure), food)) is None:
        return None
    # Nobody buys the last 30 g.
    usual = food and (vocabulary.packaging(food).pack(food) or food.usual_pack)
    pack = convert(usual, rest.unit, food) if usual and rest.unit is not BaseUnit.COUNT else None
    least = min(amount.quantity, pack.quantity) if pack else 0
    return replace(need, amount=replace(rest, quantity=max(rest.quantity, least)), unrounded=None)


def _share_taken(need: Need, have: Amount | None, food: Food | None, vocabulary: Vocabulary) -> float:
    """Return how much a need takes of what is probably there. A pack in an unknown state is good for a little."""
    if have is None and food:
        packaging = vocabulary.packaging(food)
        pack = packaging.pack(food)
        have = pack and pack.times(1 if packaging.container == "cube" else _LITTLE)
    # Some pieces of a spice, which nobody has weighed, are a little too.
    taken = convert(amount, have.unit, food) if have and (amount := _exact(need)) else None
    return taken.quantity / have.quantity if taken and have else 0


def _beside_staple(need: Need, staple: Amount | None, food: Food | None) -> Need:
    """Return what dinners need on top of a staple that is bought anyway."""
    if not (need.amount and staple and food):
        return need
    if food.aisle not in _ALSO_EATEN_BETWEEN_MEALS:
        return replace(need, amount=subtract(need.amount, staple, food), unrounded=None)
    fits = _keeps(food) and subtract(need.amount, staple.times(_STAPLE_SHARE), food) is None
    return replace(need, amount=None) if fits else need
