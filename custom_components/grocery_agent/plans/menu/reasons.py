"""Why a dish is on the menu, in words that a person accepts."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import islice

from ...food.vocabulary.food import Aisle, Food
from ...locale import Language
from ...locale.phrases import say
from .options import Option
from .tastes import FAVOURITE, LIKED, MenuInputs
from .waste import spoilage

_MAX_EXTRAS = 2
_PERISHABLE = 0.75


def give_reason(
    tastes: MenuInputs,
    option: Option,
    day: date,
    *,
    picked: bool = False,
    busy: bool = False,
    week: Mapping[date, Option] | None = None,
) -> str:
    """Return what the household thinks of a dish, and the best reasons for having it now."""
    language = tastes.language
    parts = [say(language, "reasons.picked") if picked else _standing(tastes, option, day)]
    named = kin[0] if option.new and not picked and (kin := _liked_kin(tastes, option)) else None
    if busy and option.quick:
        parts.append(say(language, "reasons.quick"))
    parts += islice(_extras(tastes, option, day, week or {}, named), _MAX_EXTRAS)
    if not option.profile.recipe.servings:
        parts.append(say(language, "reasons.unscaled"))
    return "; ".join(parts)


def food_name(food: Food, language: Language) -> str:
    """Return a food's name as it stands in a sentence."""
    return food.names[language][1]


def _standing(tastes: MenuInputs, option: Option, day: date) -> str:
    language = tastes.language
    if option.new:
        return _introduction(tastes, option)
    if option.rating == FAVOURITE:
        opinion = say(language, "reasons.favourite")
    elif option.rating:
        opinion = say(language, "reasons.rated", stars=option.rating)
    else:
        opinion = say(language, "reasons.cooked")
    past = [eaten for eaten in tastes.dates.get(option.profile.dish, ()) if eaten < day]
    if not past:
        return opinion if option.rating else say(language, "reasons.planned_later")
    days = (day - max(past)).days
    unit, count = ("days", days) if days < 14 else ("weeks", days // 7) if days < 90 else ("months", days // 30)
    return f"{opinion}, {say(language, f'reasons.{unit}_since', count=count)}"


def _introduction(tastes: MenuInputs, option: Option) -> str:
    """Introduce a new dish, by a liked one with the same main ingredient where there is one."""
    if (kin := _liked_kin(tastes, option)) is None:
        return say(tastes.language, "reasons.new")
    food, title = kin
    return say(tastes.language, "reasons.new_like", food=food_name(food, tastes.language), title=title)


def _liked_kin(tastes: MenuInputs, option: Option) -> tuple[Food, str] | None:
    """Return a main ingredient and the title of a liked dish with it. Nobody likes a dish for its rice."""
    mains = [food for food in option.profile.mains if food.aisle is not Aisle.GRAINS]
    kin = [
        (-stars, mains.index(food), key)
        for key, stars in tastes.ratings.items()
        if stars >= LIKED and (liked := tastes.profiles.get(key))
        for food in mains
        if food.id in liked.foods and food in liked.mains
    ]
    if not kin:
        return None
    _, main, key = min(kin)
    return mains[main], tastes.recipes[key].title


def _extras(
    tastes: MenuInputs, option: Option, day: date, week: Mapping[date, Option], named: Food | None
) -> Iterator[str]:
    language = tastes.language
    fresh = [
        (key, weight, supply, supply.food)
        for key, weight, supply, _ in sorted(option.perishables, key=lambda use: -use.grams * use.supply.loss)
        if supply.food and spoilage(supply.food) >= _PERISHABLE
    ]
    earlier = [week[other] for other in sorted(week) if other < day]
    for key, weight, supply, food in fresh:
        before = sum(dinner.usage.get(key, 0) for dinner in earlier)
        if before > supply.at_home and supply.packs(before + weight) == supply.packs(before):
            opener = next(dinner for dinner in reversed(earlier) if key in dinner.usage)
            yield say(language, "reasons.leftover", food=food_name(food, language), title=opener.profile.recipe.title)
            break
    foods = [*(food for *_, food in fresh), *option.profile.mains]
    if at_hand := next((food for food in foods if food.id in tastes.at_home and food is not named), None):
        yield say(language, "reasons.at_home", food=food_name(at_hand, language))
    if option.timing.star and option.timing.fit > 0:
        yield say(language, "reasons.in_season", food=food_name(option.timing.star, language))
