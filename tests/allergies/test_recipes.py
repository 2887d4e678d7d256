"""The whole recipe counts: every line, the lists after the steps, linked files, the title and the steps."""

import pytest

from tests.plans.conftest import recipes

from .conftest import dish, part, plan_with

PEANUT = "avoid: [peanut]"
VEGETARIAN = "diet: vegetarian"
BULLETS = "- 300 g rice\n- 1 onion"
WITH_PEANUTS = {
    "Chopped peanuts, to serve": dish(f"{BULLETS}\n\nChopped peanuts, to serve"),
    "the same straight under a bullet": dish(f"{BULLETS}\nChopped peanuts, to serve"),
    "a label in front": dish(f"{BULLETS}\n\n**Sauce:** 3 tbsp peanut butter"),
    "a list after the steps": dish(BULLETS, "1. Cook.\n\n## Sauce\n- 3 tbsp peanut butter\n- 1 lime"),
    "a word that is not known": dish(BULLETS, "1. Cook.\n\n## Crunch\n- 50 g decent supermarket peanuts."),
    "a heading with an aside": dish(BULLETS, "1. Cook.\n\n## Sauce (per serving)\n- 1 tbsp peanut butter"),
    "a bare line above the bullets": dish(f"Salted peanuts\n{BULLETS}"),
    "a fraction above a rule": dish(f"{BULLETS}\n\n½ cup peanuts\n---\n- 1 lime"),
    "a line above a rule": dish(f"{BULLETS}\n\n50 g peanuts\n---\n- 1 lime"),
}


async def bought(home):
    return [item["food"] for item in (await home.act("add_recipe_to_cart", recipe="dish"))["items"]]


@pytest.mark.parametrize(
    "line", ["500 g **chicken breast**", "Boneless skinless chicken thighs cut into bite sized pieces"]
)
async def test_a_line_without_a_bullet_is_an_ingredient(home, line):
    text = dish(f"1 onion\n{line}\n200 ml coconut milk", title="Curry")
    assert recipes(await plan_with(home, VEGETARIAN, dish=text)) == ["plain"]
    assert any("chicken" in food for food in await bought(home))


@pytest.mark.parametrize("text", WITH_PEANUTS.values(), ids=WITH_PEANUTS)
async def test_a_line_outside_the_bullets_is_screened_and_bought(home, text):
    assert recipes(await plan_with(home, PEANUT, dish=text)) == ["plain"]
    assert any("peanut" in food for food in await bought(home))


@pytest.mark.parametrize(
    "heading", ["Notes", "Variations", "Equipment", "Nutrition", "Variaties", "Tipps", "Pro Person", "Chef's notes"]
)
async def test_notes_and_the_like_are_not_bought(home, heading):
    await plan_with(home, "", dish=dish(BULLETS, f"1. Cook.\n\n## {heading}\n- 50 g peanuts"))
    assert sorted(await bought(home)) == ["onion", "rice"]


@pytest.mark.parametrize("heading", ["Wine pairing", "You might also like", "Goes well with"])
async def test_a_list_with_no_amounts_that_is_no_part_of_the_dish_is_not_bought(home, heading):
    text = dish(BULLETS, f"1. Cook.\n\n## {heading}\n- Riesling\n- Grilled chicken")
    assert "dish" in recipes(await plan_with(home, VEGETARIAN, dish=text))
    assert sorted(await bought(home)) == ["onion", "rice"]


@pytest.mark.parametrize("step", ["Cook the rice and sprinkle with the peanuts", "Cook.\n\nAdd the peanuts"])
async def test_a_step_above_a_rule_is_screened(home, step):
    assert recipes(await plan_with(home, PEANUT, dish=dish(BULLETS, f"{step}\n---\nSource: a book"))) == ["plain"]


async def test_a_heading_over_steps_does_not_break_the_diet(home):
    text = dish(f"{BULLETS}\n- 200 g tempeh", "### Bacon\n1. Fry the tempeh.")
    assert "dish" in recipes(await plan_with(home, VEGETARIAN, dish=text))


async def test_a_groups_heading_names_what_it_makes(home):
    assert "dish" in recipes(await plan_with(home, VEGETARIAN, dish=dish(f"{BULLETS}\n\n### Bacon\n- 200 g tempeh")))


@pytest.mark.parametrize(
    "line",
    [
        "Knoblauch fein hacken",
        "In 4 Portionen teilen und ausrollen",
        "Fry the garlic",
        "Side note: Leek is best. It gives a sweet taste",
    ],
)
async def test_an_instruction_among_the_ingredients_is_not_bought(home, line):
    lines = "- 300 g Reis\n- 1 Zwiebel\n- 1 Prise Salz" if "en" in line[-2:] else BULLETS
    await plan_with(home, "", dish=dish(f"{lines}\n\n{line}", "1. -"))
    assert sorted(await bought(home)) == ["onion", "rice"]


@pytest.mark.parametrize(
    ("text", "files"),
    [
        (dish(f"{BULLETS}\n- 4 tbsp [dressing](dressing.md)"), ["dressing"]),
        (dish(f"{BULLETS}\n- 1 batch [[Sunday sauce]]"), ["Sunday_sauce"]),
        (dish(BULLETS, head="components: [topping]\n"), ["topping"]),
        (dish(BULLETS, "1. Toss with the [base](parts/base.md)."), ["parts/base"]),
    ],
)
@pytest.mark.parametrize(("rules", "line"), [(PEANUT, "50 g peanuts"), (VEGETARIAN, "200 g beef")])
async def test_a_linked_recipe_is_screened(home, text, files, rules, line):
    assert "dish" in recipes(await plan_with(home, rules, dish=text, **dict.fromkeys(files, part("1 lime"))))
    await home.act("cancel_plan")
    assert recipes(await plan_with(home, rules, dish=text, **dict.fromkeys(files, part(line)))) == ["plain"]


async def test_links_are_followed_to_the_end_and_may_form_a_circle(home):
    files = {"first": part("1 batch [[second]]"), "second": part("1 batch [[first]]", "50 g peanuts")}
    assert recipes(await plan_with(home, PEANUT, dish=dish("- 1 batch [[first]]"), **files)) == ["plain"]


async def test_a_link_to_a_missing_file_cannot_be_cleared(home):
    assert recipes(await plan_with(home, PEANUT, dish=dish("- 4 tbsp [dressing](dressing.md)"))) == ["plain"]
    assert "cannot be read: dressing" in (await home.act("get_recipe", recipe="dish"))["notes"][0]


@pytest.mark.parametrize(
    ("avoid", "title", "step"),
    [
        ("peanut", "Peanut noodles", "Toss with the peanuts."),
        ("peanut", "Peanut noodles", "Cook."),
        ("peanut", "Bowl", "Scatter over a handful of peanuts and serve."),
        ("milk", "Bowl", "Fry the onion in butter or ghee."),
        ("gluten", "Bowl", "Dust with flour."),
        ("gluten", "Bowl", "Roll out the pizza dough."),
        ("egg", "Schüssel", "Die Eier weich kochen und auf den Reis legen."),
        ("milk", "Kom", "Laat de boter zacht worden en roer door de rijst."),
        ("milk", "Bowl", "Whip the cream until stiff."),
        ("fish", "Fischtopf mit Reis", "Kochen."),
        ("peanut", "Bowl", "Don't skip the peanuts, they go in last."),
        ("peanut", "Bowl", "Tip the peanuts into the pan."),
        ("peanut", "Bowl", "Stir in the [[Sunday sauce]]."),
        ("peanut", "Bowl", "1. Cook.\n\n**Tip:**\nGo slowly.\n\n2. Stir in the peanut butter."),
        ("peanut", "Bowl", "1. Cook.\n\n## Sauce, assembly and storage\n2. Stir in the peanut butter."),
        ("egg", "Schüssel", "Zum Schluss ein Spiegelei auf den Reis legen."),
        ("sesame", "Kom", "Bestrooi de rijst met het sesamzaad."),
    ],
)
async def test_what_is_cooked_in_rules_a_recipe_out(home, avoid, title, step):
    assert recipes(await plan_with(home, f"avoid: [{avoid}]", dish=dish(BULLETS, step, title))) == ["plain"]


@pytest.mark.parametrize(
    ("avoid", "step", "word"),
    [
        ("peanut", "Serve with chopped peanuts.", "peanuts"),
        ("peanut", "Add some peanuts, if you like.", "peanuts"),
        ("celery", "Pour in a cup of water or stock.", "stock"),
        ("egg", "Anyone who is hungry can have a fried egg on top.", "eggs"),
        ("egg", "Zet voor de liefhebbers mayonaise op tafel.", "mayonaise"),
        ("milk", "Dazu passt ein Klecks Joghurt.", "Joghurt"),
    ],
)
async def test_a_suggestion_gives_a_warning(home, avoid, step, word):
    plan = await plan_with(home, f"avoid: [{avoid}]", dish=dish(BULLETS, step))
    warnings = {dinner["recipe"]: dinner["warning"] for dinner in plan["dinners"]}
    assert warnings == {
        "plain": None,
        "dish": f"Take care: Tuesday bowl suggests something that you avoid, so leave that out: {word}.",
    }


@pytest.mark.parametrize(
    ("avoid", "title", "step"),
    [
        ("nuts", "Nut-free rice", "This is nut-free, and needs no peanuts."),
        ("nuts", "Butternut bowl", "Add nutmeg and coconut, and bake until nut-brown."),
        ("nuts", "Pilzpfanne", "Die Champignons in der Pfanne braten, bis sie haselnussbraun sind."),
        ("egg", "Bowl", "Add the rice and a little salt. Shape into egg-sized balls."),
        ("egg", "Fladen", "Den Teig auf der Oberseite einschneiden und im Waffeleisen backen."),
        ("milk", "Bowl", "Use oil instead of butter, and thin it until it pours like cream."),
        ("gluten", "Spanish tortilla", "Cook."),
        ("gluten", "Bowl", "Pat the onion dry, and line a bread tin."),
        ("celery", "Vegetarian bowl", "Put the vegetables in a stock pot."),
        ("fish", "Soep", "Vis de ui uit de pan en laat de sjalotten op lage temperatuur garen."),
        ("soy", "Pannetje", "Bak de rijst in twee koekenpannen op lage temperatuur."),
    ],
)
async def test_a_look_alike_passes_without_a_word(home, avoid, title, step):
    plan = await plan_with(home, f"avoid: [{avoid}]", dish=dish(BULLETS, step, title))
    assert {dinner["recipe"]: dinner["warning"] for dinner in plan["dinners"]} == {"plain": None, "dish": None}


async def test_a_step_may_call_a_listed_food_by_a_shorter_name(home):
    text = dish("- 400 g gluten-free penne\n- 200 ml oat milk", "1. Boil the pasta. Warm the milk.")
    plan = await plan_with(home, "avoid: [wheat, milk]", dish=text)
    assert {dinner["recipe"]: dinner["warning"] for dinner in plan["dinners"]} == {"plain": None, "dish": None}
