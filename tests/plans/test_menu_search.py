"""What makes one week better than another that keeps the same rules, and the order of its days."""

from dataclasses import replace
from datetime import date
from itertools import combinations
from random import Random

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.plans.menu.ballot import choose_candidates
from custom_components.grocery_agent.rules.rules import Quota, Rules

from .cookbooks import START, day, ids, menu, menu_inputs, plain, rated, recipe

NO_NEW = Rules(new_recipes=0)
LIKED = plain("liked", 8)
NEW = plain("new", 8)


def packs(**weights):
    return {food: (Amount(weight, BaseUnit.GRAM), 100) for food, weight in weights.items()}


def test_half_a_bunch_is_used_later_in_the_week():
    herbs = ("coriander", "basil", "parsley")
    recipes = [recipe(herb, f"15 g fresh {herb}") for herb in herbs] + [recipe("salsa", "15 g fresh coriander")]
    prices = packs(**dict.fromkeys(herbs, 30))
    result = menu(menu_inputs(recipes, NO_NEW, ratings=rated(recipes), prices=prices), 2)
    assert sorted(ids(result)) == ["coriander", "salsa"]
    assert f"uses the coriander left from {result.dinners[0].title}" in result.dinners[1].reason


def test_what_is_at_home_is_used_up():
    recipes = [*LIKED, recipe("saag", "300 g spinach")]
    at_home = {"spinach": Amount(300, BaseUnit.GRAM), "onion": None}
    (dinner,) = menu(menu_inputs(recipes, NO_NEW, ratings=rated(recipes), at_home=at_home), 1).dinners
    assert dinner.recipe == "saag"
    assert "spinach that you have at home" in dinner.reason


def test_main_ingredients_and_cuisines_vary():
    recipes = [
        *plain("spaghetti", 3, "400 g spaghetti"),
        *plain("penne", 3, "400 g penne"),
        *plain("thai", 3, "salt", cuisine="thai"),
        recipe("rice", "300 g rice"),
    ]
    chosen = ids(menu(menu_inputs(recipes, NO_NEW, ratings=rated(recipes)), 3))
    assert "rice" in chosen
    assert sum(name.startswith("thai") for name in chosen) == 1


def test_the_new_recipe_is_like_what_was_liked():
    known = [recipe("dal", "300 g tofu"), recipe("bake", "300 g rice")]
    recipes = [*known, *plain("rice", 5, "300 g rice"), recipe("fry", "300 g tofu")]
    (dinner,) = menu(menu_inputs(recipes, ratings={"dal": 5, "bake": 1}), 1).dinners
    assert (dinner.recipe, dinner.reason) == ("fry", "Something new with tofu, which you liked in Dal")


def test_favourites_return_most_and_no_liked_dish_is_forgotten():
    recipes = plain("dish", 30)
    ratings = rated(recipes) | rated(recipes[:5], 5) | rated(recipes[-5:], 3)
    eaten = {dish.id: [day(-30 - number)] for number, dish in enumerate(recipes)}
    for week in range(52):
        days = [day(7 * week + offset) for offset in range(7)]
        for dinner in menu(menu_inputs(recipes, NO_NEW, ratings=ratings, eaten=eaten), days=days).dinners:
            eaten[dinner.recipe].append(dinner.date)
    times = [len(eaten[dish.id]) - 1 for dish in recipes]
    assert min(times[:5]) > max(times[5:])
    assert min(times) >= 2


@pytest.mark.parametrize(
    ("country", "latitude", "month", "expected"),
    [("NL", 52, 5, "asparagus"), ("NL", 52, 11, "pumpkin"), ("NZ", -41, 11, "asparagus"), ("AU", -34, 5, "pumpkin")],
)
def test_the_season_follows_the_hemisphere(country, latitude, month, expected):
    recipes = [recipe("asparagus", "800 g asparagus"), recipe("pumpkin", "800 g pumpkin")]
    (dinner,) = menu(menu_inputs(recipes, country=country, latitude=latitude), 1, [date(2027, month, 9)]).dinners
    assert dinner.recipe == expected
    assert f"the season for {expected}" in dinner.reason


@pytest.mark.parametrize(
    ("rules", "country", "latitude", "bent"),
    [
        (Rules(), "NL", 52, True),
        (Rules(seasonal=False), "NL", 52, False),
        (Rules(), "IN", 29, False),
        (Rules(), "KE", -1, False),
    ],
)
def test_seasons_apply_only_where_they_are_ours(rules, country, latitude, bent):
    inputs = menu_inputs([recipe("spears", "800 g asparagus")], rules, country=country, latitude=latitude)
    assert bool(menu(inputs).notes[0].startswith("Out of season")) is bent


@pytest.mark.parametrize(("count", "offsets"), [(1, [0]), (2, [0, 3]), (4, [0, 1, 3, 5]), (7, range(7))])
def test_dinners_are_spread_over_the_days(count, offsets):
    assert [dinner.date for dinner in menu(menu_inputs(NEW), count).dinners] == [day(offset) for offset in offsets]


def test_an_added_dinner_fills_the_gap():
    first = menu(menu_inputs(NEW)).dinners
    assert [dinner.date for dinner in menu(menu_inputs(NEW), keep=first[:2] + first[3:]).dinners] == [
        d.date for d in first
    ]


def test_what_spoils_first_is_cooked_first():
    recipes = [recipe("a", "300 g rice"), recipe("b", "2 leeks"), recipe("c", "300 g spinach")]
    assert ids(menu(menu_inputs(recipes), 3)) == ["c", "b", "a"]


def test_a_busy_evening_gets_a_quick_dinner():
    slow, quick = plain("slow", 100, "300 g spinach", minutes=60), recipe("quick", minutes=20)
    inputs = menu_inputs([*slow, quick], NO_NEW, ratings=rated(slow, 5) | {"quick": 3})
    result = menu(inputs, 7, busy={day(0)})
    assert result.dinners[0].recipe == "quick"
    assert "quick, for a busy evening" in result.dinners[0].reason
    assert menu(inputs, 7, busy={day(0), day(1)}).notes[0].startswith("On a busy evening, but not quick: Slow")


def test_a_dinner_moves_to_a_calm_evening_next_door():
    assert [dinner.date for dinner in menu(menu_inputs(NEW), busy={day(3)}).dinners] == [day(0), day(1), day(2), day(5)]


@pytest.mark.parametrize("seed", range(60))
def test_no_rule_bends_further_than_it_must(seed):
    """Compare with trying every possible week."""
    random = Random(seed)
    recipes = [
        recipe(f"dish{n}", tags=random.sample(["aa", "bb", "cc", "summer"], random.randint(0, 2))) for n in range(11)
    ]
    ratings = {dish.id: random.randint(3, 5) for dish in recipes if random.random() < 0.6}
    eaten = {key: [day(-3)] for key in ratings if random.random() < 0.3}
    quotas = {"aa": Quota(min=random.randint(0, 2)), "bb": Quota(max=random.randint(0, 1)), "cc": Quota(1, 1)}

    def bends(week):
        counts = {tag: sum(tag in dish.tags for dish in week) for tag in (*quotas, "summer")}
        missed = (
            max(0, quotas["aa"].min - counts["aa"]) + max(0, counts["bb"] - quotas["bb"].max) + abs(counts["cc"] - 1)
        )
        new = sum(dish.id not in ratings for dish in week)
        return sum(dish.id in eaten for dish in week), missed, abs(new - 1), counts["summer"]

    chosen = ids(menu(menu_inputs(recipes, Rules(quotas=quotas), ratings=ratings, eaten=eaten)))
    assert bends([dish for dish in recipes if dish.id in chosen]) == min(map(bends, combinations(recipes, 4)))


def offered(inputs, count=6, **fields):
    return [candidate.recipe for candidate in choose_candidates(inputs, start=START, count=count, **fields)]


def test_candidates_mix_liked_and_new_without_repeats():
    inputs = menu_inputs(LIKED + NEW, ratings=rated(LIKED), eaten={dish.id: [day(-3)] for dish in LIKED[:4]})
    names = offered(inputs, exclude={"new0"})
    assert sorted(names[:4]) == ["liked4", "liked5", "liked6", "liked7"]
    assert [name[:3] for name in names[4:]] == ["new", "new"]
    assert "new0" not in names


def test_candidates_stay_put_while_they_are_allowed():
    keep = ["new5", "liked2", "new1", "liked7", "new2", "new3"]
    assert offered(menu_inputs(LIKED + NEW, ratings=rated(LIKED, 5)), keep=keep) == keep
    later = offered(menu_inputs(LIKED + NEW, ratings={"liked2": 1}, eaten={"new1": [day(-1)]}), keep=[*keep, "gone"])
    assert later[:4] == ["new5", "liked7", "new2", "new3"]
    assert len({*later} - {"liked2", "new1"}) == 6


def test_a_small_collection_offers_what_it_has():
    inputs = menu_inputs(NEW[:2], eaten={"new0": [day(-1)]})
    assert offered(inputs, keep=["new0"]) == ["new0", "new1"]
    assert offered(inputs, 0) == []
    assert offered(menu_inputs([])) == []


def test_any_candidates_can_be_picked_without_bending_a_rule():
    pasta = plain("pasta", 6, "400 g spaghetti")
    eaten = {dish.id: [day(-15)] for dish in LIKED[:3]}
    rules = replace(NO_NEW, quotas={"pasta": Quota(max=1)})
    inputs = menu_inputs(pasta + LIKED, rules, ratings=rated(LIKED) | rated(pasta + LIKED[:3], 5), eaten=eaten)
    for picks in combinations(offered(inputs), 4):
        assert menu(inputs, picks=picks).notes == ()


def test_the_style_of_a_dish_is_read_from_its_title_in_any_language():
    titles = ["Tomatensoep", "Lentil soup", "Kürbissuppe", "Mexicaanse schotel", "Bean tacos", "Toast"]
    recipes = [recipe(title, title=title) for title in titles]
    ratings = rated(recipes) | {"Toast": 4}
    chosen = ids(menu(menu_inputs(recipes, NO_NEW, ratings=ratings), 3))
    assert [sum(title in chosen for title in alike) for alike in (titles[:3], titles[3:5], titles[5:])] == [1, 1, 1]


def test_kinds_of_noodles_are_one_main_ingredient():
    profiles = menu_inputs([recipe("egg", "300 g egg noodles"), recipe("rice", "300 g rice noodles")]).profiles
    assert profiles["egg"].variety_traits == profiles["rice"].variety_traits


@pytest.mark.parametrize(
    ("word", "line", "counts"),
    [
        ("fish", "400 g salmon", True),
        ("fish", "1 tin tuna", True),
        ("fish", "1 tbsp fish sauce", False),
        ("meat", "400 g chicken breast", True),
        ("meat", "500 ml chicken stock", False),
        ("pulses", "250 g red lentils", True),
        ("egg", "250 g egg noodles", False),
    ],
)
def test_a_quota_counts_real_portions_of_a_food_or_group(word, line, counts):
    inputs = menu_inputs([recipe("dish", line)], Rules(quotas={word: Quota(min=1)}))
    assert bool(inputs.profiles["dish"].quotas) is counts


def test_winter_vegetables_are_out_of_season_in_summer_and_tomatoes_never_are():
    def notes(line, month):
        return menu(menu_inputs([recipe("dish", line)]), 1, [date(2027, month, 9)]).notes

    assert notes("800 g kale", 7)[0].startswith("Out of season")
    assert notes("800 g tomatoes", 1) == notes("20 g asparagus", 1) == ()
