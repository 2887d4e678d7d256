"""From recipes to a shopping list."""

from dataclasses import replace

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.need import Need, Purpose
from custom_components.grocery_agent.locale import Language
from custom_components.grocery_agent.recipes.needs import merge_needs, recipe_needs
from custom_components.grocery_agent.rules.rules import Rules
from tests.plans.cookbooks import EN, VOCABULARY, recipe, substituting
from tests.screen import objection


def shopping(*recipes, servings=4, rules=None, language=EN, besides=()):
    needs = [need for dish in recipes for need in recipe_needs(dish, servings, rules or Rules(), VOCABULARY, language)]
    return merge_needs([*needs, *besides], VOCABULARY, language)


def lines(needs):
    return [(need.name, need.amount and need.amount.quantity) for need in needs]


def test_lines_merge_across_dinners_in_aisle_order():
    needs = shopping(recipe("dal", "400 g rice", "1 leek"), recipe("soup", "2 leeks", "1 kg rice", "1 leek"))
    assert lines(needs) == [("Leeks", 4), ("Rice", 1400)]
    assert (needs[0].reason, needs[0].recipes) == ("for Dal; for Soup", ("dal", "soup"))
    assert merge_needs(needs, VOCABULARY, EN) == needs


def test_pieces_are_rounded_only_after_they_are_added_up():
    assert lines(shopping(*(recipe(name, "1 onion") for name in "abc"), servings=2)) == [("Onions", 2)]


def test_a_recipe_without_servings_is_not_scaled_and_says_so():
    (need,) = shopping(recipe("dal", "200 g rice", servings=None), servings=8)
    assert (need.amount.quantity, need.reason) == (200, "for Dal (not scaled)")


def test_the_list_is_in_the_households_language_and_keeps_unknown_foods():
    assert lines(shopping(recipe("dal", "1 zorblax", "2 onions"), language=Language("nl"))) == [
        ("Uien", 2),
        ("zorblax", 1),
    ]


@pytest.mark.parametrize(
    "line",
    ["olive oil", "2 tbsp extra virgin olive oil", "sunflower oil", "vegetable oil", "sea salt", "1 l boiling water"],
)
def test_everyday_kinds_are_always_at_home(line):
    assert shopping(recipe("dal", line)) == []


@pytest.mark.parametrize(
    "line",
    ["truffle oil", "sesame oil", "coconut oil", "coconut water", "rose water", "sparkling water", "celery salt"],
)
def test_specialities_are_bought(line):
    assert len(shopping(recipe("dal", line))) == 1


def test_always_at_home_takes_the_households_own_foods():
    rules = Rules(always_at_home=frozenset({"pasta", "sesame oil", "zorblax"}))
    assert lines(shopping(recipe("dal", "spaghetti", "sesame oil", "Zorblax", "salt"), rules=rules)) == [("Salt", None)]


def test_a_staple_and_a_dinner_share_a_line_and_lose_nothing():
    staple = Need(
        key="rice", food="rice", name="AH rijst", amount=None, packs=2, reason="ran out", purpose=Purpose.STAPLE
    )
    (need,) = shopping(recipe("dal", "300 g rice"), besides=[staple])
    assert need == replace(
        staple,
        name="Rice",
        amount=Amount(300, BaseUnit.GRAM),
        reason="for Dal; ran out",
        recipes=("dal",),
        mixed=True,
        written="rice",
    )


@pytest.mark.parametrize(
    ("original", "replacement", "line", "name", "quantity"),
    [
        ("chopped onion", "onion", "150 g chopped onion", "Onions", 150),
        ("pesto", "fresh pesto", "100 g pesto", "Fresh pesto", 100),
        ("feta", "organic feta", "200 g feta, crumbled", "Organic feta", 200),
        ("chopped onion", "leek", "150 g onion", "Onions", 150),
        ("chopped onion", "leek", "150 g onion, chopped", "Leek", 150),
        ("mushrooms", "courgette", "300 g chestnut mushrooms", "Courgettes", 300),
        ("onion", "red onion", "2 onions", "Red onions", 2),
        ("rice", "brown rice", "300 g risotto rice", "Risotto rice", 300),
        ("tomato", "bell pepper", "400 g tinned tomatoes", "Tinned tomatoes", 400),
        ("zorblax", "feta", "100 g zorblax", "Feta", 100),
        ("feta", "zorblax", "100 g feta", "zorblax", 100),
        ("1 egg", "50 g tofu", "3 eggs", "Tofu", 150),
    ],
)
def test_substitutions(original, replacement, line, name, quantity):
    rules = substituting({original: replacement})
    assert lines(shopping(recipe("dal", line), rules=rules)) == [(name, quantity)]


def test_pieces_of_one_food_are_replaced_by_weight():
    (need,) = shopping(recipe("dal", "12 mushrooms"), rules=substituting({"mushroom": "courgette"}))
    assert need.amount == Amount(12 * VOCABULARY.get("mushroom").piece_grams, BaseUnit.GRAM)


def test_the_most_exact_substitution_wins_and_none_is_chained():
    rules = substituting({"onion": "leek", "red onion": "carrot", "leek": "onion"})
    needs = shopping(recipe("dal", "100 g red onion", "200 g onion", "300 g leek"), rules=rules)
    assert lines(needs) == [("Carrots", 100), ("Leeks", 200), ("Onions", 300)]


def test_a_substitution_reaches_recipes_in_other_languages():
    dish = recipe("soep", "200 g champignons", language=Language("nl"))
    assert lines(shopping(dish, rules=substituting({"mushroom": "leek"}))) == [("Leeks", 200)]


def test_diet_and_avoid_are_checked_after_substitutions():
    dish = recipe("stew", "500 g beef", "250 g mushrooms", tags=["mushroom"])
    avoid = frozenset({"mushroom"})

    def against(pairs):
        return objection(dish, substituting(pairs, avoid=avoid), VOCABULARY, EN)

    assert against({}) == "Stew is not vegetarian: it has beef. Stew has something that you avoid: mushrooms."
    assert against({"beef": "tofu"}) == "Stew has something that you avoid: mushrooms."
    assert against({"beef": "tofu", "mushroom": "leek"}) is None
    assert against({"beef": "mushrooms", "mushroom": "leek"}) is not None


def test_an_unknown_line_is_only_a_problem_while_something_is_avoided():
    dish = recipe("odd", "1 zorblax")
    assert objection(dish, Rules(), VOCABULARY, EN) is None
    assert "“zorblax” is unknown" in objection(dish, Rules(avoid=frozenset({"peanut"})), VOCABULARY, EN)


def test_a_tag_can_be_avoided():
    assert objection(recipe("dal", tags=["spicy"]), Rules(avoid=frozenset({"spicy"})), VOCABULARY, EN)


def test_a_nameless_line_is_unplaced_and_not_bought():
    dish = recipe("odd", "?")
    assert shopping(dish) == []
    assert objection(dish, Rules(avoid=frozenset({"peanut"})), VOCABULARY, EN)


def test_a_line_that_its_source_takes_to_be_at_home_is_not_bought_but_still_checked():
    dish = recipe("dal", "fish sauce")
    dish = replace(dish, ingredients=(replace(dish.ingredients[0], at_home=True),))
    assert shopping(dish) == []
    assert objection(dish, Rules(), VOCABULARY, EN)


def test_a_plain_name_does_not_cover_a_speciality():
    dish = recipe("dal", "basmati rice", "risotto rice")
    assert lines(shopping(dish, rules=Rules(always_at_home=frozenset({"rice"})))) == [("Risotto rice", None)]


@pytest.mark.parametrize(
    ("original", "replacement", "line", "food"),
    [
        ("pasta", "gluten-free pasta", "400 g spaghetti", "gluten-free spaghetti"),
        ("rice", "brown rice", "300 g basmati rice", "brown rice"),
        ("cheese", "cheddar", "200 g feta", "feta"),
        ("milk", "oat milk", "200 ml whole milk", "oat milk"),
        ("parmesan", "vegetarian hard cheese", "50 g grated Parmesan", "vegetarian hard cheese"),
        ("pesto", "vegetarian pesto", "50 g pesto", "vegetarian pesto"),
    ],
)
def test_a_substitution_reaches_the_kinds_that_a_person_means(original, replacement, line, food):
    rules = substituting({original: replacement})
    assert [need.food for need in shopping(recipe("dal", line), rules=rules)] == [food]
    assert objection(recipe("dal", line), rules, VOCABULARY, EN) is None
