"""The menu's rules, and the order in which they bend."""

from dataclasses import replace
from datetime import date

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.locale import ENGLISH, Language
from custom_components.grocery_agent.plans.menu.profile import Profiles
from custom_components.grocery_agent.plans.menu.seasons import Season
from custom_components.grocery_agent.recipes.recipe import Dinner, Origin
from custom_components.grocery_agent.rules.rules import Quota, Rules

from .cookbooks import VOCABULARY, WEEK, day, ids, menu, menu_inputs, plain, rated, recipe

LIKED = plain("liked", 8)
NEW = plain("new", 8)
NO_NEW = Rules(new_recipes=0)
PRICES = {"feta": (Amount(200, BaseUnit.GRAM), 500), "rice": (Amount(1000, BaseUnit.GRAM), 200)}


def test_one_is_new_and_the_rest_were_liked():
    result = menu(menu_inputs(LIKED + NEW, ratings=rated(LIKED)))
    assert sorted(name[:-1] for name in ids(result)) == ["liked", "liked", "liked", "new"]
    assert result.notes == ()


def test_cooked_but_unrated_counts_as_liked():
    result = menu(menu_inputs(LIKED + NEW, eaten={dish.id: [day(-40)] for dish in LIKED}))
    assert sum(name.startswith("liked") for name in ids(result)) == 3


def test_a_new_household_gets_its_dinners_and_a_friendly_note():
    result = menu(menu_inputs(NEW[:5]))
    assert len(set(ids(result))) == 4
    assert result.notes == (
        "Every recipe is new this first time. Rate your dinners, and the ones you like will come back.",
    )


@pytest.mark.parametrize("stars", [1, 2])
def test_a_low_rating_never_bends_even_for_a_pick(stars):
    result = menu(menu_inputs(NEW[:2], ratings={"new0": stars}), picks=["new0"])
    assert ids(result) == ["new1"]
    assert "Your pick New0 was left out, because you gave it 1 or 2 stars." in result.notes
    assert "1 dinner instead of 4: there are no more recipes that fit." in result.notes


def test_diet_and_avoid_never_bend_and_are_counted():
    recipes = [recipe("stew", "500 g beef"), recipe("fry", "250 g mushrooms"), recipe("odd", "1 zorblax"), NEW[0]]
    result = menu(menu_inputs(recipes, Rules(avoid=frozenset({"mushroom"}))), picks=["stew", "gone"])
    assert ids(result) == ["new0"]
    notes = " ".join(result.notes)
    assert "A pick was left out. Stew is not vegetarian: it has beef." in notes
    assert "Your pick gone is no longer" in notes
    assert "The diet left out 1 recipe" in notes
    assert "1 recipe was left out for something that you avoid" in notes
    assert "aliases in rules.yaml: “zorblax”" in notes


def test_only_dinners_with_ingredients_are_chosen():
    recipes = [recipe("syrup", dinner=False), replace(recipe("empty"), ingredients=())]
    assert ids(menu(menu_inputs(recipes))) == []


@pytest.mark.parametrize(("offset", "repeat"), [(-21, False), (-20, True), (20, True), (21, False)])
def test_no_repeat_is_21_days_from_dinner_to_dinner(offset, repeat):
    result = menu(menu_inputs(LIKED[:1], NO_NEW, eaten={"liked0": [day(offset)]}), 1, [day(0)])
    assert result.notes == (("Repeated within 3 weeks: Liked0.",) if repeat else ())


def test_a_dinner_waits_for_the_day_on_which_it_is_no_repeat():
    result = menu(menu_inputs(LIKED[:4], NO_NEW, ratings=rated(LIKED), eaten={"liked0": [day(-15)]}))
    assert (result.dinners[-1].recipe, result.dinners[-1].date) == ("liked0", day(6))
    assert result.notes == ()


def test_two_files_with_one_title_are_one_dish():
    twins = [recipe("a/dal", title="Dal"), recipe("b/dal", title="dal ")]
    assert len(menu(menu_inputs(twins)).dinners) == 1
    assert len(menu(menu_inputs(twins), picks=["a/dal", "b/dal"]).dinners) == 1
    assert ids(menu(menu_inputs(twins, ratings={"a/dal": 1}))) == []
    assert ids(menu(menu_inputs(twins), exclude={"a/dal"})) == []
    assert ids(menu(menu_inputs(twins, ratings={"b/dal": 3}))) == ["b/dal"]
    assert ids(menu(menu_inputs([*twins, NEW[0]], NO_NEW, eaten={"a/dal": [day(-3)]}), 1)) == ["new0"]


def test_picks_come_first_and_bend_the_rest():
    result = menu(menu_inputs(LIKED + NEW, eaten={"liked0": [day(-2)]}), 2, picks=["liked0", "new3", "new4"])
    assert sorted(ids(result)) == ["liked0", "new3"]
    assert {(dinner.origin, dinner.reason) for dinner in result.dinners} == {(Origin.PICK, "Your pick")}
    assert result.notes == ("There was no dinner left for your pick New4.", "Repeated within 3 weeks: Liked0.")


def test_a_swap_changes_one_day_and_keeps_the_new_recipe_count():
    inputs = menu_inputs(LIKED + NEW, ratings=rated(LIKED))
    first = menu(inputs).dinners
    gone = next(dinner for dinner in first if dinner.recipe.startswith("new"))
    keep = [dinner for dinner in first if dinner is not gone]
    second = menu(inputs, days=[gone.date], keep=keep, exclude={gone.recipe}).dinners
    (added,) = set(second) - set(keep)
    assert added.date == gone.date
    assert added.recipe.startswith("new")
    assert added.recipe != gone.recipe


def test_keeping_everything_gives_the_same_menu_and_notes():
    inputs = menu_inputs(LIKED[:2] + NEW, ratings=rated(LIKED))
    first = menu(inputs)
    assert first.notes
    assert menu(inputs, keep=first.dinners) == first
    assert menu(inputs, days=[], keep=first.dinners) == first


def test_a_kept_dinner_stays_when_its_recipe_is_gone():
    kept = Dinner(date=day(1), recipe="gone", title="New0", servings=2, reason="")
    result = menu(menu_inputs(NEW[:2]), keep=[kept])
    assert sorted(ids(result)) == ["gone", "new1"]


def test_a_revision_keeps_what_no_rule_speaks_against():
    pasta = plain("pasta", 2, "400 g spaghetti")
    ratings = rated(LIKED, 5) | rated(pasta, 3) | {"liked0": 3, "liked1": 3}
    before = {"pasta0", "pasta1", "liked0", "liked1"}
    assert set(ids(menu(menu_inputs(LIKED + pasta, NO_NEW, ratings=ratings), prefer=before))) == before
    rules = replace(NO_NEW, quotas={"pasta": Quota(max=1)})
    after = set(ids(menu(menu_inputs(LIKED + pasta, rules, ratings=ratings), prefer=before)))
    assert before - after in ({"pasta0"}, {"pasta1"})


def test_there_are_no_more_dinners_than_days():
    assert menu(menu_inputs(LIKED, NO_NEW, ratings=rated(LIKED)), days=WEEK[:2]).notes == (
        "2 dinners instead of 4: there are no more evenings at home.",
    )
    assert menu(menu_inputs(LIKED), days=[]).dinners == ()


def test_quotas_hold_by_tag_and_by_food_however_poorly_rated():
    pasta, soup = plain("pasta", 200, "400 g spaghetti"), plain("soup", 2, tags=["soup"])
    rules = replace(NO_NEW, quotas={"pasta": Quota(max=1), "soup": Quota(min=2)})
    ratings = rated(pasta, 5) | rated(soup + LIKED, 3)
    result = menu(menu_inputs(pasta + soup + LIKED, rules, ratings=ratings))
    assert sorted(name[:4] for name in ids(result)) == ["like", "past", "soup", "soup"]
    assert result.notes == ()


def test_the_budget_holds_in_whole_packs():
    dear, cheap = plain("dear", 100, "210 g feta"), plain("cheap", 4, "250 g rice")
    inputs = menu_inputs(
        dear + cheap, replace(NO_NEW, budget_cents=1500), ratings=rated(dear, 5) | rated(cheap, 3), prices=PRICES
    )
    result = menu(inputs, staples_cents=400)
    assert sorted(ids(result)) == ["cheap0", "cheap1", "cheap2", "cheap3"]
    assert result.notes == ()


def test_the_budget_bends_before_the_season():
    recipes = [recipe("dear", "400 g feta"), recipe("salad", "250 g rice", tags=["summer"])]
    result = menu(menu_inputs(recipes, Rules(budget_cents=500), prices=PRICES, currency="EUR"), 1)
    assert ids(result) == ["dear"]
    assert result.notes == ("Over budget: about 10.00 EUR at the prices last seen, against 5.00 EUR.",)


def test_the_season_bends_before_new_recipes():
    result = menu(menu_inputs([recipe("salad", tags=["summer"]), *NEW], NO_NEW, ratings={"salad": 4}), 1)
    assert ids(result) == ["salad"]
    assert result.notes == ("Out of season, as nothing else fitted the rules: Salad.",)


def test_new_recipes_bend_before_quotas():
    rules = replace(NO_NEW, quotas={"soup": Quota(min=1)})
    result = menu(menu_inputs([recipe("soup", tags=["soup"]), *LIKED], rules, ratings=rated(LIKED)), 1)
    assert ids(result) == ["soup"]
    assert result.notes[0].startswith("1 new recipe instead of 0")


def test_quotas_bend_before_no_repeat():
    rules = replace(NO_NEW, quotas={"soup": Quota(min=1), "onion": Quota(max=0)})
    inputs = menu_inputs(
        [recipe("soup", tags=["soup"]), *LIKED], rules, ratings=rated(LIKED), eaten={"soup": [day(-3)]}
    )
    assert menu(inputs, 1).notes == (
        "The quota for soup is at least 1, and this menu has 0.",
        "The quota for onion is at most 0, and this menu has 1.",
    )


def test_no_repeat_bends_before_the_number_of_dinners_and_takes_the_oldest():
    eaten = {"liked0": [day(-2)], "liked1": [day(-12)], "liked2": [day(-9)]}
    result = menu(menu_inputs(LIKED[:3], eaten=eaten), 2)
    assert sorted(ids(result)) == ["liked1", "liked2"]
    assert result.notes[0].startswith("0 new recipes instead of 1")
    assert result.notes[1].startswith("Repeated within 3 weeks")


def test_the_order_of_the_inputs_does_not_matter():
    recipes = LIKED + NEW
    assert menu(menu_inputs(recipes, ratings=rated(LIKED))) == menu(
        menu_inputs(recipes[::-1], ratings=rated(LIKED[::-1]))
    )


@pytest.mark.parametrize(
    ("language", "reason"),
    [
        (ENGLISH, "A favourite, not eaten for 5 weeks; not scaled, as the recipe states no servings"),
        (
            Language("nl"),
            "Een favoriet, al 5 weken niet op tafel; niet omgerekend, want het recept noemt geen aantal porties",
        ),
    ],
)
def test_a_reason_is_in_the_households_language_and_says_when_nothing_is_scaled(language, reason):
    inputs = menu_inputs(
        [recipe("dal", servings=None)], language=language, ratings={"dal": 5}, eaten={"dal": [day(-36)]}
    )
    assert menu(inputs).dinners[0].reason == reason


def test_profiles_last_until_their_recipe_or_a_rule_about_food_changes():
    memory, recipes = Profiles(), {dish.id: dish for dish in NEW}
    first = memory.of(recipes, Rules(), VOCABULARY)
    second = memory.of(recipes | {"new0": recipe("new0", "1 leek")}, Rules(dinners=5), VOCABULARY)
    assert second["new1"] is first["new1"]
    assert list(second["new0"].foods) == ["leek"]
    assert memory.of(recipes, Rules(avoid=frozenset({"onion"})), VOCABULARY)["new1"].obstacle


def test_rating_or_replacing_the_new_dinner_brings_no_note():
    first = menu(menu_inputs(LIKED + NEW, ratings=rated(LIKED))).dinners
    assert (
        menu(menu_inputs(LIKED + NEW, ratings=rated(LIKED) | {dinner.recipe: 4 for dinner in first}), keep=first).notes
        == ()
    )
    others = [dinner for dinner in first if dinner.recipe.startswith("liked")]
    spare = next(dish for dish in LIKED if dish.id not in {dinner.recipe for dinner in others})
    asked = Dinner(date=day(6), recipe=spare.id, title=spare.title, servings=4, reason="", origin=Origin.REQUEST)
    assert menu(menu_inputs(LIKED + NEW, ratings=rated(LIKED)), keep=[*others, asked]).notes == ()


def test_a_spring_tag_does_not_bring_asparagus_into_february():
    dishes = [recipe("asparagus", "500 g asparagus", tags=["spring"]), recipe("bowl", "300 g rice", tags=["spring"])]
    known = menu_inputs(dishes)
    february = Season(replace(known, latitude=52), date(2027, 2, 3))
    assert [february.season_fit(known.profiles[dish.id]).out_of_season for dish in dishes] == [True, False]
