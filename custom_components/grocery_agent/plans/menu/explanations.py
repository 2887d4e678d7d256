"""Explains a menu: the reason for each dinner, and notes on broken rules and left-out recipes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set as AbstractSet
from datetime import date
from itertools import islice

from ...food.vocabulary.food import Aisle, Food
from ...locale import Language
from ...locale.formats import format_money
from ...locale.phrases import say
from ...recipes.screen.screen import FindingType, describe
from .inputs import FAVOURITE, LIKED, MenuInputs
from .options import DinnerOption, DinnerOptions
from .search import quota_excess
from .waste import FoodCosts, combined, spoilage

_MAX_EXTRAS = 2
_PERISHABLE = 0.75
_MAX_WORDS = 5


def dinner_reason(
    inputs: MenuInputs,
    option: DinnerOption,
    day: date,
    *,
    picked: bool = False,
    busy: bool = False,
    week: Mapping[date, DinnerOption] | None = None,
) -> str:
    """Return the household's opinion of a dish, and the best reasons for having it on this day."""
    language = inputs.language
    named = None
    if picked:
        parts = [say(language, "reasons.picked")]
    elif not option.new:
        parts = [_opinion(inputs, option, day)]
    elif similar := _similar_liked(inputs, option):
        named, title = similar
        parts = [say(language, "reasons.new_like", food=_food_name(named, language), title=title)]
    else:
        parts = [say(language, "reasons.new")]
    if busy and option.quick:
        parts.append(say(language, "reasons.quick"))
    parts += islice(_extras(inputs, option, day, week or {}, named), _MAX_EXTRAS)
    if not option.profile.recipe.servings:
        parts.append(say(language, "reasons.unscaled"))
    return "; ".join(parts)


def _food_name(food: Food, language: Language) -> str:
    """Return a food's name as it stands in a sentence."""
    return food.names[language][1]


def _opinion(inputs: MenuInputs, option: DinnerOption, day: date) -> str:
    """Return the rating of a known dish, and how long ago it was eaten."""
    language = inputs.language
    if option.rating == FAVOURITE:
        opinion = say(language, "reasons.favourite")
    elif option.rating:
        opinion = say(language, "reasons.rated", stars=option.rating)
    else:
        opinion = say(language, "reasons.cooked")
    past = [eaten for eaten in inputs.dates.get(option.profile.dish, ()) if eaten < day]
    if not past:
        return opinion if option.rating else say(language, "reasons.planned_later")
    days = (day - max(past)).days
    unit, count = ("days", days) if days < 14 else ("weeks", days // 7) if days < 90 else ("months", days // 30)
    return f"{opinion}, {say(language, f'reasons.{unit}_since', count=count)}"


def _similar_liked(inputs: MenuInputs, option: DinnerOption) -> tuple[Food, str] | None:
    """Return a main ingredient and the title of a liked dish with it. Grains say too little to count."""
    mains = [food for food in option.profile.mains if food.aisle is not Aisle.GRAINS]
    similar = [
        (-stars, mains.index(food), key)
        for key, stars in inputs.ratings.items()
        if stars >= LIKED and (liked := inputs.profiles.get(key))
        for food in mains
        if food.id in liked.foods and food in liked.mains
    ]
    if not similar:
        return None
    _, main, key = min(similar)
    return mains[main], inputs.recipes[key].title


def _extras(
    inputs: MenuInputs, option: DinnerOption, day: date, week: Mapping[date, DinnerOption], named: Food | None
) -> Iterator[str]:
    """Yield further reasons, the best first: a leftover, something at home, the season."""
    language = inputs.language
    fresh = [
        (key, weight, cost, cost.food)
        for key, weight, cost, _ in sorted(option.perishables, key=lambda use: -use.grams * use.cost.loss)
        if cost.food and spoilage(cost.food) >= _PERISHABLE
    ]
    earlier = [week[other] for other in sorted(week) if other < day]
    for key, weight, cost, food in fresh:
        before = sum(dinner.usage.get(key, 0) for dinner in earlier)
        if before > cost.at_home and cost.packs(before + weight) == cost.packs(before):
            opener = next(dinner for dinner in reversed(earlier) if key in dinner.usage)
            yield say(language, "reasons.leftover", food=_food_name(food, language), title=opener.profile.recipe.title)
            break
    foods = [*(food for *_, food in fresh), *option.profile.mains]
    if at_hand := next((food for food in foods if food is not named and _is_at_home(food, week)), None):
        yield say(language, "reasons.at_home", food=_food_name(at_hand, language))
    if option.season_fit.highlight and option.season_fit.score > 0:
        yield say(language, "reasons.in_season", food=_food_name(option.season_fit.highlight, language))


def refusal_note(inputs: MenuInputs, pick: str) -> str:
    """Return why a pick is not allowed on the menu."""
    language = inputs.language
    if (profile := inputs.profiles.get(pick)) is None:
        return say(language, "menu.pick_gone", recipe=pick)
    title = profile.recipe.title
    if profile.obstacle:
        (cause,) = describe([profile.obstacle], title, inputs.rules, language)
        return say(language, "menu.pick_refused", cause=cause)
    return say(language, "menu.pick_disliked", title=title)


def budget_notes(
    inputs: MenuInputs, dinners: Iterable[DinnerOption], costs: FoodCosts, staples_cents: int
) -> Iterator[str]:
    """Yield a note if the prices last seen add up to more than the budget."""
    if (budget := inputs.rules.budget_cents) is None:
        return
    cents = staples_cents + costs.known_cents(combined(dinner.usage for dinner in dinners))
    if cents > budget:
        total, limit = (format_money(each, inputs.language, inputs.currency) for each in (cents, budget))
        yield say(inputs.language, "menu.over_budget", cost=total, budget=limit)


def season_notes(inputs: MenuInputs, chosen: Iterable[DinnerOption]) -> Iterator[str]:
    """Yield a note naming the agent's dinners that are out of season."""
    if titles := [dinner.profile.recipe.title for dinner in chosen if dinner.season_fit.out_of_season]:
        yield say(inputs.language, "menu.out_of_season", titles=", ".join(titles))


def novelty_notes(
    options: DinnerOptions, dinners: Sequence[DinnerOption], chosen: Sequence[DinnerOption], own: Sequence[DinnerOption]
) -> Iterator[str]:
    """Yield a note if a lack of other recipes gave more or fewer new ones than asked."""
    # `own` are all the agent's dinners, and `chosen` those of this call. A household that swaps the new dinner for
    # an old one, or has rated it since, needs no note.
    inputs = options.inputs
    count, wanted = sum(dinner.new for dinner in dinners), min(inputs.rules.new_recipes, len(dinners))
    too_many = count > wanted
    if count == wanted or not any(dinner.new is too_many for dinner in own):
        return
    if not any(dinner.new is too_many for dinner in chosen):
        others = options.others(dinner.profile.dish for dinner in dinners)
        if any(other.open_days and other.new is not too_many for other in others):
            return
    key = "menu.fewer_new" if not too_many else "menu.more_new" if inputs.ratings or inputs.dates else "menu.all_new"
    yield say(inputs.language, key, count=count, wanted=wanted)


def quota_notes(inputs: MenuInputs, dinners: Sequence[DinnerOption]) -> Iterator[str]:
    """Yield a note for each quota that is missed."""
    quotas, language = inputs.rules.quotas, inputs.language
    for word, excess in quota_excess(quotas, dinners).items():
        key, limit = (
            ("menu.over_quota", quotas[word].max or 0) if excess > 0 else ("menu.under_quota", quotas[word].min)
        )
        name = food.names[language][0] if (food := inputs.vocabulary.get(word)) else word
        yield say(language, key, word=name, count=limit + excess, limit=limit)


def repeat_notes(inputs: MenuInputs, week: Mapping[date, DinnerOption]) -> Iterator[str]:
    """Yield a note naming the dinners that break `no_repeat_weeks`."""
    titles = [
        dinner.profile.recipe.title
        for day, dinner in sorted(week.items())
        if inputs.is_repeat(day, inputs.dates.get(dinner.profile.dish, ()))
    ]
    if titles:
        yield say(inputs.language, "menu.repeated", titles=", ".join(titles), count=inputs.rules.no_repeat_weeks)


def busy_notes(inputs: MenuInputs, week: Mapping[date, DinnerOption], busy: AbstractSet[date]) -> Iterator[str]:
    """Yield a note naming the slow dinners on busy evenings."""
    slow = [dinner for day, dinner in sorted(week.items()) if day in busy and not dinner.quick]
    if titles := [dinner.profile.recipe.title for dinner in slow if dinner.profile.recipe.minutes]:
        yield say(inputs.language, "menu.not_quick", titles=", ".join(titles))


def left_out_notes(inputs: MenuInputs) -> Iterator[str]:
    """Yield notes that count the recipes that the screen left out, and name the words that caused it."""
    obstacles = [profile.obstacle for profile in inputs.profiles.values() if profile.obstacle and profile.recipe.dinner]
    diet = say(inputs.language, f"screen.{inputs.rules.diet}")
    for ground in FindingType:
        if counts := Counter(obstacle.word for obstacle in obstacles if obstacle.ground is ground):
            words = sorted(counts, key=lambda word: (-counts[word], len(word), word))
            listed = ", ".join([f"“{word}”" for word in words[:_MAX_WORDS]] + ["…"] * (len(words) > _MAX_WORDS))
            yield say(inputs.language, f"menu.left_out_{ground}", count=counts.total(), diet=diet, words=listed)


def _is_at_home(food: Food, week: Mapping[date, DinnerOption]) -> bool:
    """Return whether the stock has all of a food that the week takes, so that the list agrees with the reason."""
    used = sum(dinner.usage.get(food.id, 0) for dinner in week.values())
    return used > 0 and next(iter(week.values())).costs[food.id].packs(used) == 0
