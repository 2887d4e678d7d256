"""An allergen by any name means all of it."""

import json

import pytest

from custom_components.grocery_agent.food.diets.allergens import ALLERGENS, named_entry
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import LANGUAGES
from custom_components.grocery_agent.locale.phrases import say
from tests.assistant.conftest import Person
from tests.plans.conftest import recipes, refused


@pytest.mark.parametrize(
    ("word", "foods", "covered"),
    [
        ("sesame seeds", ["tahini", "sesame oil"], "tahini"),
        ("sesamzaad", ["tahini"], "tahini"),
        ("soybeans", ["tofu", "soy sauce"], "tofu"),
        ("Sojabohnen", ["tofu"], "tofu"),
        ("all nuts", ["walnuts", "peanuts"], "walnuts"),
        ("nut allergy", ["walnuts", "peanuts"], "walnuts"),
        ("Nuesse", ["walnuts"], "walnuts"),
        ("peanuts/nuts", ["walnuts", "peanut butter"], "walnuts"),
        ("casein", ["milk", "cheddar"], "cheese"),
        ("Erdnussallergie", ["peanut butter"], "peanut butter"),
        ("arachideolie", ["peanuts"], "peanut butter"),
        ("coeliac disease", ["spaghetti", "barley"], "barley"),
        ("koemelkeiwitallergie", ["butter"], "butter"),
        ("Krebstiere", ["prawns", "crab"], "crab"),
        ("sulfur dioxide", ["white wine"], "wine"),
        ("eggs and products thereof", ["mayonnaise"], "mayonnaise"),
    ],
)
@pytest.mark.parametrize("way", ["action", "file"])
async def test_a_word_means_the_whole_allergen(home, word, foods, covered, way):
    for food in ("nutmeg", "coconut", "butternut squash", *foods):
        home.write_recipe(food, f"100 g {food}", "2 carrots", title=f"Bowl {len(food)}{food[0]}")
    home.write("rules.yaml", f"diet: any\navoid: {json.dumps([word] if way == 'file' else [])}")
    if way == "action":
        assert covered in str((await home.act("add_rule", rule="avoid", value=word))["rules"])
    assert any(covered in rule["sentence"] for rule in (await home.act("get_rules"))["rules"])
    assert sorted(recipes(await home.act("plan_week", dinners=7))) == ["butternut squash", "coconut", "nutmeg"]


async def test_a_single_food_stays_a_single_food(home):
    for food in ("hazelnuts", "walnuts"):
        home.write_recipe(food, f"100 g {food}", title=f"Bowl {food[0]}")
    await home.act("add_rule", rule="avoid", value="hazelnuts")
    assert recipes(await home.act("plan_week")) == ["walnuts"]


async def test_a_slip_is_refused_and_not_guessed(home):
    with refused("invalid_rule"):
        await home.act("add_rule", rule="avoid", value="seasame")


async def test_an_allergen_is_lifted_by_any_of_its_names(home):
    await home.act("add_rule", rule="avoid", value="sesamzaad")
    await home.act("add_rule", rule="avoid", value="sesame seeds")
    await home.act("remove_rule", rule="avoid", subject="Sesam")
    assert [rule for rule in (await home.act("get_rules"))["rules"] if rule["rule"] == "avoid"] == []


@pytest.mark.parametrize(
    ("text", "language", "covered"),
    [
        ("my son is allergic to sesame", "en", "tahini"),
        ("Mia has a peanut allergy", "en", "peanut butter"),
        ("onze dochter is allergisch voor soja", "nl", "tofu"),
        ("mein Sohn hat eine Erdnussallergie", "de", "Erdnussbutter"),
        ("Noah isn't allowed any wheat, he's allergic.", "en", "couscous"),
        ("Zet mosterd even bij onze allergieën.", "nl", "mosterdzaad"),
        ("Mein Mann hat eine Allergie gegen Krebstiere, Fisch geht aber.", "de", "Garnelen"),
    ],
)
async def test_an_allergy_told_in_chat_becomes_the_rule(home, text, language, covered):
    person = Person(home)
    reply = await person.say(text, language=language)
    if person.is_asked:
        reply += await person.say({"en": "yes"}.get(language, "ja"), language=language)
    assert covered in reply
    assert sum(rule["rule"] == "avoid" for rule in (await home.act("get_rules"))["rules"]) == 1


@pytest.mark.parametrize(
    "text", ["my son is not allergic to sesame", "is anyone allergic to sesame?", "Mia has outgrown her egg allergy"]
)
async def test_a_denial_or_a_question_adds_no_rule(home, text):
    person = Person(home)
    await person.say(text)
    await person.say("yes")
    assert [rule for rule in (await home.act("get_rules"))["rules"] if rule["rule"] == "avoid"] == []


@pytest.mark.parametrize(
    "text", ["my son is allergic to peanuts and my daughter to eggs", "Sam is allergic to peanuts as well as eggs"]
)
async def test_a_second_allergy_is_not_dropped(home, text):
    assert "“avoid peanuts, eggs”" in await Person(home).say(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_allergen_says_what_it_covers(language):
    assert all(say(language, f"allergens.{allergen}").count(".") == 2 for allergen in ALLERGENS)


def test_no_name_of_a_food_is_taken_for_an_allergen_that_it_lacks():
    vocabulary = load_vocabulary()
    wrong = [
        (name, entry)
        for food in vocabulary
        for language in LANGUAGES
        for name in vocabulary.spellings(food.id, language)
        if (entry := named_entry(name)) and entry not in food.contains
    ]
    # English has that name for the spice alone, which is made of it.
    assert wrong == [("paprika", "bell pepper")]
