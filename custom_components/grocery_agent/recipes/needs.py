"""Turns recipes into needs, and merges the needs for one food."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil

from ..food.amounts.amount import Amount
from ..food.amounts.measure import amount_of, as_bought, to_buy, total
from ..food.amounts.wording import capitalised, shopping_name
from ..food.folding import words_of
from ..food.lines.ingredient import Ingredient
from ..food.need import Need, Purpose
from ..food.vocabulary.everyday import SPECIALITIES, lineage
from ..food.vocabulary.food import Aisle
from ..food.vocabulary.vocabulary import Vocabulary
from ..locale import Language
from ..locale.phrases import say
from ..rules.rules import Rules
from ..rules.substitutions import Substitutions
from .recipe import Recipe

_SEPARATOR = "; "
_ROUNDING = 1e-3
_AISLES = {aisle: place for place, aisle in enumerate(Aisle)}
# A merged need gets the first of these that any of its parts has.
_PURPOSES = (Purpose.REQUEST, Purpose.STAPLE, Purpose.DINNER)


def is_always_at_home(line: Ingredient, rules: Rules, vocabulary: Vocabulary) -> bool:
    """Return whether the household never buys an ingredient for a recipe."""
    if line.at_home or line.key in rules.always_at_home:
        return True
    return line.food not in SPECIALITIES and not rules.always_at_home.isdisjoint(lineage(line.food, vocabulary))


def recipe_needs(
    recipe: Recipe, servings: float, rules: Rules, vocabulary: Vocabulary, language: Language
) -> list[Need]:
    """Return what to buy for a recipe, line by line and not yet rounded."""
    factor = recipe.times_for(servings)
    reason = say(language, "needs.for_dish" if recipe.servings else "needs.for_dish_unscaled", title=recipe.title)
    needs = []
    for line, wording in Substitutions(rules.substitutions, vocabulary).apply(recipe.all_ingredients):
        if not words_of(line.key) or is_always_at_home(line, rules, vocabulary):
            continue
        amount = written.times(factor) if (written := amount_of(line, vocabulary)) else None
        named = vocabulary.get(line.food)
        food, amount = (named, amount) if wording else as_bought(named, amount, vocabulary)
        if food and food is not named and is_always_at_home(replace(line, food=food.id), rules, vocabulary):
            continue
        needs.append(
            Need(
                key=food.id if food else line.key,
                food=food.id if food else line.food,
                name=capitalised(wording, language)
                if wording
                else shopping_name(food, line.name, amount, vocabulary, language),
                amount=amount,
                reason=reason,
                purpose=Purpose.DINNER,
                recipes=(recipe.id,),
                wording=wording,
                written=line.name if food is named else "",
                note="" if wording else line.note or "",
            )
        )
    return needs


def merge_needs(needs: Iterable[Need], vocabulary: Vocabulary, language: Language) -> list[Need]:
    """Return one need for each thing to buy, in the order of a walk through the shop."""
    by_key: defaultdict[str, list[Need]] = defaultdict(list)
    for need in needs:
        by_key[need.key].append(need)
    merged = (_merge(same, vocabulary, language) for same in by_key.values())
    return sorted(merged, key=lambda need: place_in_shop(need, vocabulary))


def place_in_shop(need: Need, vocabulary: Vocabulary) -> tuple[int, str, str]:
    """Return the key that sorts needs by aisle, and then by name."""
    food = vocabulary.get(need.food)
    return _AISLES[food.aisle if food else Aisle.OTHER], need.name.casefold(), need.key


def reason_text(need: Need, titles: Iterable[str], language: Language) -> str:
    """Return a need's reasons with its dishes in one phrase: "for Dal, Soup and Stew"."""
    reasons = need.reason.split(_SEPARATOR)
    dishes = {reason: title for title in titles if (reason := say(language, "needs.for_dish", title=title)) in reasons}
    if len(dishes) < 2:
        return need.reason
    *others, last = dishes.values()
    joined = say(language, "needs.for_dishes", titles=", ".join(others), last=last)
    return _SEPARATOR.join([*(reason for reason in reasons if reason not in dishes), joined])


def _merge(needs: Sequence[Need], vocabulary: Vocabulary, language: Language) -> Need:
    first = needs[0]
    food = vocabulary.get(first.food)
    summed = total(map(_unrounded, needs), food)
    amount = to_buy(summed, food) if summed else None
    wording = next((need.wording for need in needs if need.wording), None)
    reasons = (reason for need in needs for reason in need.reason.split(_SEPARATOR) if reason)
    return Need(
        key=first.key,
        food=first.food,
        name=capitalised(wording, language) if wording else _name(needs, amount, vocabulary, language),
        amount=amount,
        reason=_SEPARATOR.join(dict.fromkeys(reasons)),
        purpose=min((need.purpose for need in needs), key=_PURPOSES.index),
        packs=sum(need.packs or 0 for need in needs) or None,
        recipes=tuple(dict.fromkeys(recipe for need in needs for recipe in need.recipes)),
        mixed=any(need.recipes for need in needs) and not all(need.for_recipe for need in needs),
        wording=wording,
        written=_joined(need.written for need in needs),
        note=_joined(need.note for need in needs),
        unrounded=summed.quantity if summed and amount and amount.quantity - summed.quantity > _ROUNDING else None,
    )


def _joined(texts: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(part for text in texts for part in text.split(", ") if part))


def _unrounded(need: Need) -> Amount | None:
    """Return a need's amount as it was before rounding, unless it has been given another since."""
    amount, exact = need.amount, need.unrounded
    return replace(amount, quantity=exact) if amount and exact and ceil(exact) == amount.quantity else amount


def _name(needs: Sequence[Need], amount: Amount | None, vocabulary: Vocabulary, language: Language) -> str:
    """Return the food's name, or the words as written where they say more: "Green apples", "Rice (idli rice)"."""
    food = vocabulary.get(needs[0].food)
    name = shopping_name(food, needs[0].name, amount, vocabulary, language)
    written = {words.casefold(): words for need in needs for words in need.written.split(", ")}.values()
    specific = sorted(
        words for words in written if food and words != name and vocabulary.says_more(words, food, language)
    )
    if len(written) == len(specific) == 1 and vocabulary.is_in(specific[0], language):
        return capitalised(specific[0], language)
    return f"{name} ({', '.join(specific)})" if specific else name
