"""What a household should know of its menu: the rules that bent, and the recipes that were left out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set as AbstractSet
from datetime import date

from ...locale.formats import format_money
from ...locale.phrases import say
from ...recipes.screen.screen import Ground, describe
from .options import Option, Options
from .search import quota_excess
from .tastes import MenuInputs
from .waste import Supplies, combined

_MAX_WORDS = 5


def refusal(tastes: MenuInputs, pick: str) -> str:
    """Return why a pick that is not allowed is not on the menu."""
    language = tastes.language
    if (profile := tastes.profiles.get(pick)) is None:
        return say(language, "menu.pick_gone", recipe=pick)
    title = profile.recipe.title
    if profile.obstacle:
        (cause,) = describe([profile.obstacle], title, tastes.rules, language)
        return say(language, "menu.pick_refused", cause=cause)
    return say(language, "menu.pick_disliked", title=title)


def budget_notes(
    tastes: MenuInputs, dinners: Iterable[Option], supplies: Supplies, staples_cents: int
) -> Iterator[str]:
    """Say so when the prices last seen add up to more than the budget."""
    if (budget := tastes.rules.budget_cents) is None:
        return
    cents = staples_cents + supplies.known_cents(combined(dinner.usage for dinner in dinners))
    if cents > budget:
        cost, limit = (format_money(each, tastes.language, tastes.currency) for each in (cents, budget))
        yield say(tastes.language, "menu.over_budget", cost=cost, budget=limit)


def season_notes(tastes: MenuInputs, chosen: Iterable[Option]) -> Iterator[str]:
    """Name the agent's dinners that are out of season."""
    if titles := [dinner.profile.recipe.title for dinner in chosen if dinner.timing.wrong]:
        yield say(tastes.language, "menu.out_of_season", titles=", ".join(titles))


def novelty_notes(
    options: Options, dinners: Sequence[Option], chosen: Sequence[Option], own: Sequence[Option]
) -> Iterator[str]:
    """Say so when there are more or fewer new recipes than asked, for want of others.

    `own` are all the agent's dinners, and `chosen` those of this call. A household that swaps the new dinner for an old
    one, or has rated it since, needs no note.
    """
    tastes = options.tastes
    count, wanted = sum(dinner.new for dinner in dinners), min(tastes.rules.new_recipes, len(dinners))
    too_many = count > wanted
    if count == wanted or not any(dinner.new is too_many for dinner in own):
        return
    if not any(dinner.new is too_many for dinner in chosen):
        others = options.others(dinner.profile.dish for dinner in dinners)
        if any(other.open_days and other.new is not too_many for other in others):
            return
    key = "menu.fewer_new" if not too_many else "menu.more_new" if tastes.ratings or tastes.dates else "menu.all_new"
    yield say(tastes.language, key, count=count, wanted=wanted)


def quota_notes(tastes: MenuInputs, dinners: Sequence[Option]) -> Iterator[str]:
    """Name each quota that is missed."""
    quotas, language = tastes.rules.quotas, tastes.language
    for word, excess in quota_excess(quotas, dinners).items():
        key, limit = (
            ("menu.over_quota", quotas[word].max or 0) if excess > 0 else ("menu.under_quota", quotas[word].min)
        )
        name = food.names[language][0] if (food := tastes.vocabulary.get(word)) else word
        yield say(language, key, word=name, count=limit + excess, limit=limit)


def repeat_notes(tastes: MenuInputs, week: Mapping[date, Option]) -> Iterator[str]:
    """Name the dinners that come back too soon."""
    weeks = tastes.rules.no_repeat_weeks
    titles = [
        dinner.profile.recipe.title
        for day, dinner in sorted(week.items())
        if any(abs((day - other).days) < 7 * weeks for other in tastes.dates.get(dinner.profile.dish, ()))
    ]
    if titles:
        yield say(tastes.language, "menu.repeated", titles=", ".join(titles), count=weeks)


def busy_notes(tastes: MenuInputs, week: Mapping[date, Option], busy: AbstractSet[date]) -> Iterator[str]:
    """Name the dinners on busy evenings that are known to take long."""
    slow = [dinner for day, dinner in sorted(week.items()) if day in busy and not dinner.quick]
    if titles := [dinner.profile.recipe.title for dinner in slow if dinner.profile.recipe.minutes]:
        yield say(tastes.language, "menu.not_quick", titles=", ".join(titles))


def left_out_notes(tastes: MenuInputs) -> Iterator[str]:
    """Count the dinners that the diet and what is avoided left out, and name the words to teach."""
    obstacles = [profile.obstacle for profile in tastes.profiles.values() if profile.obstacle and profile.recipe.dinner]
    diet = say(tastes.language, f"screen.{tastes.rules.diet}")
    for ground in Ground:
        if counts := Counter(obstacle.word for obstacle in obstacles if obstacle.ground is ground):
            words = sorted(counts, key=lambda word: (-counts[word], len(word), word))
            listed = ", ".join([f"“{word}”" for word in words[:_MAX_WORDS]] + ["…"] * (len(words) > _MAX_WORDS))
            yield say(tastes.language, f"menu.left_out_{ground}", count=counts.total(), diet=diet, words=listed)
