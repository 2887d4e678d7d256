"""The everyday commands, without a model."""

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from custom_components.grocery_agent.assistant.sentences.words import load_chat_words, prepare_templates
from tests.fridge import FRIDGE, FridgeList
from tests.shops.picnic.conftest import new_shopper, picnic, shopper  # noqa: F401

from .conftest import AGENT, Person, everything, furnish, status


@pytest.mark.parametrize(
    ("text", "reply", "listed"),
    [
        (
            "2 Äpfel und 3 Bananen.",
            "Hinzugefügt zur Einkaufsliste: Äpfel (2) und Bananen (3).",
            [("Apples", "2"), ("Bananas", "3")],
        ),
        (
            "Kun je 1,5 kg uien op de lijst zetten?",
            "Toegevoegd aan de boodschappenlijst: Uien (1,5 kg).",
            [("Onions", "1.5 kg")],
        ),
        (
            "add milk, also the eggs, please.",
            "Added to the shopping list: Eggs and Milk.",
            [("Eggs", ""), ("Milk", "")],
        ),
        ("put Blorpix on the list", "Added to the shopping list: Blorpix.", [("Blorpix", "")]),
        ("add rice", "Added to the shopping list: Rice.", [("Rice", "")]),
        (
            "Make pav baji for two",
            "Pav bhaji for 2.\nAdded to the shopping list: Potatoes (600 g) and Bread rolls (4).",
            [("Bread rolls", "4"), ("Potatoes", "600 g")],
        ),
        (
            "Füge Zutaten für Pfannkuchen hinzu.",
            "Pfannkuchen für 4.\nHinzugefügt zur Einkaufsliste: Eier (4) und Mehl (250 g).",
            [("Eggs", "1 pack of 6"), ("Flour", "1 pack")],
        ),
    ],
)
async def test_a_request_is_carried_out_and_answered_in_its_own_language(home, person, text, reply, listed):
    assert await person.say(text) == reply
    assert await home.shopping() == listed
    assert not person.is_asked


async def test_small_talk_questions_and_negations_change_nothing(home, person):
    await home.act("plan_week")
    before = everything(home)
    for text in (
        "", "?!", "👍", "yes", "no", "don't add milk", "do not put milk on the list", "add no milk", "no milk",
        "no eggs please", "add milk?", "milk?", "milk", "milk is on the list", "is milk on the list",
        "Peter put milk on the list", "add it to the list", "add nothing to the list",
        "add milk to the list unless we have some", "add milk to the list tomorrow", "add milk to Nowhere",
        "add a timer", "I need a beer", "I love milk and honey", "make rice", "make room", "make it so",
        "milk the cow", "we have no idea", "the battery is empty", "we're out of milk?", "give me five",
        "why did you add milk", "never mind the eggs", "more salt and less sugar", "we ate pav bhaji",
        "don't make pav bhaji for 4", "don't plan my week", "don't swap tomorrow", "swap tomorrow?",
        "cancel the plan", "never pre-chopped onions again", "doodh mat add karo", "add doodh aur pyaz", "help",
        "thanks!", "zet melk niet op de lijst", "melk niet toevoegen", "geen melk kopen", "ik heb een biertje nodig",
        "maak het af", "Milch nicht hinzufügen", "keine Milch kaufen", "Milch steht auf der Liste",
        "ich brauche einen Kaffee", "mach schon", "nimm Milch von der Liste",
        "add milk and call mum", "add milk. No wait, don't", "add milk and add eggs?", "no more milk",
        "I put milk on the list", "drop milk from the list", "melk van de lijst halen", "Milch aus dem Korb nehmen",
        "zet de koffie op", "de soep staat op", "wir haben alle Eier", "brauchen wir Milch", "add to the rice",
        "er zit genoeg zout in", "dinner was at 5", "4.5 stars", "the film was great, 5 stars", "dad milk",
        "the cat needs milk",
        "I have something else on Friday", "Peter will change tomorrow's dinner", "if we run out, add milk",
        "I need the recipe for pav bhaji", "plan a trip next week", "what a breakfast, two eggs and toast",
        "add " + "milk and " * 1000,
        "for 4 to " * 100,
    ):  # fmt: skip
        assert await Person(home).say(text)
        assert everything(home) == before, text


async def test_other_word_orders_slips_and_chat_are_understood(home):
    await home.act("plan_week", dinners=0)
    home.write_recipe("asparagus", "1 kg asparagus", title="White asparagus with eggs and new potatoes")
    home.write_recipe("bowl", "300 g rice", title="Spring bibimbap")
    for text, reply in {
        "Would you mind adding three lemons to my cart?": "Added to the shopping list: Lemons (3).",
        "pack noch ne Gurke dazu": "Hinzugefügt zur Einkaufsliste: Gurke (1).",
        "we have guests, add 2 apples": "Added to the shopping list: Apples (2).",
        "we're out of milk, can you add some": "Added to the shopping list: Milk.",
        "add new potatoes": "Added to the shopping list: ",
        "alles voor de pav bhaji graag, we zijn met z'n vieren": "Pav bhaji voor 4.",
        "heute hätte ich gern lieber Pav bhaji": "Am Donnerstag, 7. Januar",
        "make bibimbap": "Spring bibimbap for 4.",
        "wat eten we vnavond": "Op donderdag 7 januari: Pav bhaji.",
        "tonight's dinner was a solid 4": "Pav bhaji now has 4 stars.",
        "er ligt nog voldoende knoflook": "Genoteerd. Knoflook: ",
        "what have I got in my darn basket so far": "Shopping list: ",
        "the kids hate tonight's dinner, swap it": "Shall I choose another dinner for Thursday 7 January?",
        "could you whip together a menu for next week": "My proposal for Thursday 14 January",
    }.items():
        assert (await Person(home).say(text)).startswith(reply), text


async def test_what_is_not_understood_is_an_error_that_suggests_something(person):
    assert "Try “plan my week”" in await person.say("turn on the lights")
    assert person.result["response"]["data"] == {"code": "no_intent_match"}
    assert await person.say("don't add milk") == "All right, I changed nothing."


async def test_a_doubtful_request_waits_for_a_yes(home, person):
    assert await person.say("add Blorpix") == "Shall I add “Blorpix” to the shopping list?"
    assert await person.say("no") == "All right, I changed nothing."
    assert await person.say("yes") == "Nothing is waiting for a yes."
    assert await person.say("make rice") == "Shall I add the ingredients of Egg fried rice for 4 to the shopping list?"
    await person.say("yes please")
    assert await home.shopping() == [("Eggs", "1 pack"), ("Rice", "1 pack")]


@pytest.mark.parametrize("answer", ["the second one", "2", "curry", "de tweede graag"])
async def test_when_two_recipes_fit_it_asks(home, person, answer):
    home.write_recipe("a", "100 g lentils", title="Lentil soup")
    home.write_recipe("b", "400 ml coconut milk", title="Lentil curry")
    assert await person.say("make lentil for 8") == "Which do you mean: Lentil soup or Lentil curry?"
    assert await person.say("yes") == "Which do you mean: Lentil soup or Lentil curry?"
    assert await home.shopping() == []
    await person.say(answer)
    assert await home.shopping() == [("Coconut milk", "2 tins")]


async def test_an_unknown_recipe_is_named_in_the_language_of_the_message(person):
    assert await person.say("maak zuurkoolschotel voor 4") == "Het kookboek heeft geen recept “zuurkoolschotel”."


async def test_a_failed_item_is_not_reported_as_added(hass, dated_home):
    fridge = await FridgeList().hang_up(hass)
    furnish(dated_home)
    await dated_home.set_up(options={"cart": FRIDGE})
    fridge.fail(2, applied=False)
    reply = await Person(dated_home).say("add apples and milk")
    assert reply.startswith("Added to Fridge: Apples.\nCould not be added: Milk.")
    assert await Person(dated_home).say("what's on the list?") == "Fridge: Apples."

    person = Person(dated_home)
    await person.say("plan my week")
    fridge.fail(fridge.writes + 2, applied=False)
    assert "Could not be added: " in await person.say("yes")
    assert (await person.say("confirm the plan")).endswith("Shall I try the missing items again?")
    await person.say("yes")
    assert await status(dated_home) == "filled"


async def test_a_shop_is_named_and_its_products_are_read_back(shopper):  # noqa: F811
    person = Person(shopper.home)
    assert await person.say("what's in my Picnic cart?") == "Picnic is empty."
    assert await person.say("add 200 g feta to Picnic") == "Added to Picnic: 1 × Feta."
    assert (await person.say("show me the cart")).startswith("Picnic: Feta (1).\nIn all: ")
    assert (await person.say("plan my week at Picnic")).endswith("for this plan to Picnic?")


async def test_stock_is_noted_and_what_ran_out_is_offered(home, person):
    assert await person.say("do we have butter?") == "I have no purchases of butter on record, so I cannot tell."
    assert await person.say("We still have enough butter.") == "Noted. Butter: enough at home."
    assert (
        await person.say("de melk is op") == "Genoteerd. Melk: op.\nZal ik dat nu aan de boodschappenlijst toevoegen?"
    )
    assert await home.shopping() == []
    assert await person.say("ja") == "Toegevoegd aan de boodschappenlijst: Melk."
    await person.say("we're out of eggs")
    assert await person.say("what is running low?") == "Probably running low: Eggs."
    assert await person.say("do we have eggs?") == "Eggs: probably running low."
    assert {key: said.level for key, said in home.entry.runtime_data.coordinator.state.stock_reports.items()} == {
        "butter": "enough",
        "milk": "out",
        "egg": "out",
    }


async def test_two_commands_or_several_foods_may_share_a_message(home, person):
    reply = await person.say("add milk and bread, and plan my week")
    assert reply.startswith("Added to the shopping list: Bread and Milk.\nMy proposal")
    second = (await home.act("get_plan"))["dinners"][1]
    assert (await person.say("swap the second dinner")).startswith("On ")
    assert (await home.act("get_plan"))["dinners"][1]["recipe"] != second["recipe"]
    assert (await person.say("we're out of tea and sugar")).startswith("Noted. Tea and Sugar: none left.")
    await person.say("yes")
    assert [name for name, _ in await home.shopping()] == ["Bread", "Milk", "Sugar", "Tea"]


async def test_a_template_does_not_take_the_end_of_a_name(home, person):
    home.write_recipe("pasta", "500 g pasta")
    home.write_recipe("paste", "3 chillies")
    assert await person.say("rate pasta 5 out of 5") == "Pasta now has 5 stars."


async def test_a_correction_becomes_a_rule_and_is_read_back(home, person):
    assert (await person.say("we always keep two bags of rice")).startswith("New house rule: ")
    assert await person.say("we always keep two bags of rice") == "That is a house rule already."
    assert (await person.say("Nie wieder Erdnüsse")).startswith("Neue Hausregel: ")
    rules = home.entry.runtime_data.coordinator.files.rules
    assert (rules.keep_packs, rules.avoid) == ({"rice": 2}, {"peanut"})


async def test_the_cookbook_is_searched_and_read(person):
    assert await person.say("what can I cook with potatoes?") == "In the cookbook:\n- Pav bhaji"
    assert await person.say("find recipes with durian") == "The cookbook has no such recipe."
    assert (
        await person.say("how do I make pav bhaji for 2?")
        == "Pav bhaji for 2:\n- 600 g potatoes\n- 4 bread rolls\n1. Cook."
    )


async def test_tonight_is_told_swapped_moved_rated_and_skipped(home, person):
    assert await person.say("what's for dinner?") == "No dinner is planned for Thursday 7 January."
    assert await person.say("swap Friday") == "No plan covers Friday 8 January."
    await home.act("plan_week", dinners=0)
    assert (await person.say("let's have pav bhaji tonight")).startswith(
        "On Thursday 7 January it is now Pav bhaji, for 4."
    )
    assert ("Potatoes", "1.2 kg") in await home.shopping()
    assert await person.say("Was gibt es heute?") == "Am Donnerstag, 7. Januar: Pav bhaji."
    assert await person.say("rate it four stars") == "Pav bhaji now has 4 stars."
    assert await person.say("move the pav bhaji to Sunday") == "Moved.\nSunday 10 January: Pav bhaji."
    await person.say("replace the pav bhaji with leek stew")
    assert await home.shopping() == [("Leeks", "2"), ("Onion", "1")]
    await home.pass_days(4)
    assert await person.say("give Sunday's dinner 1 star") == "Leek stew now has one star."
    assert await person.say("what did we eat last week") == "The recent dinners:\nSunday 10 January: Leek stew."
    await person.say("put carrot stew on Tuesday")
    assert (await person.say("we're eating out tomorrow")).startswith(
        "The dinner of Tuesday 12 January is off the plan."
    )


async def test_a_plan_reaches_the_cart_after_a_yes(home, person):
    reply = await person.say("Plan the next 3 days for two")
    assert reply.startswith("My proposal for Thursday 7 January to Saturday 9 January:\n")
    assert reply.endswith("Shall I add the groceries for this plan to the shopping list?")
    assert (person.is_asked, await home.shopping()) == (True, [])
    for text in (
        "yes?",
        "yes but",
        "is that ok",
        "not sure",
        "ok 👎",
        "ja maar",
        "thanks",
        "what's for tea?",
        "no, swap Friday",
    ):
        assert (await person.say(text)).endswith("?")
        assert await status(home) == "proposed", text
    reply = await person.say("Yes, go ahead!")
    count = len(await home.shopping())
    assert reply == f"The plan is confirmed.\n{count} items of this plan have been added to the shopping list."
    assert (await status(home), person.is_asked) == ("filled", False)
    assert (await person.say("plan my week")).startswith("The plan for Thursday 7 January")
    assert not person.is_asked


async def test_a_yes_counts_only_for_a_plan_that_was_just_shown(home, person):
    await person.say("plan my week")
    assert (await Person(home).say("yes")).startswith("My proposal")
    assert "The proposal stays" in await person.say("no")
    assert (await person.say("yes")).startswith("My proposal")
    await home.act("swap_dinner", date="2027-01-09")
    assert (await person.say("yes")).startswith("The plan has changed since I asked")
    await home.pass_days(0.01)
    assert (await person.say("yes")).startswith("My proposal")
    await conversation.async_converse(home.hass, "hello", person.result["conversation_id"], Context())
    assert (await person.say("yes")).startswith("My proposal")
    assert await home.shopping() == []
    await person.say("confirm the plan")
    assert await status(home) == "filled"


async def test_a_yes_goes_to_the_question_that_was_asked_last(home, person):
    await person.say("plan my week")
    await person.say("coffee")
    assert (await person.say("yes")).endswith("Coffee.\nShall I add the groceries for this plan to the shopping list?")
    assert await home.shopping() == [("Coffee", "")]


async def test_next_week_follows_this_one_and_cancelling_asks_first(home, person):
    assert (await person.say("show me the menu")).startswith("There is no plan yet.")
    assert (await person.say("plan next week")).startswith("My proposal for Monday 11 January")
    await person.say("cancel it")
    assert await person.say("yes") == "The plan for Monday 11 January to Sunday 17 January is cancelled."
    await home.act("plan_week")
    assert "take out its groceries?" in await person.say("cancel the plan")
    await person.say("confirm the plan")
    assert await status(home) == "filled"
    assert (await person.say("plan next week")).startswith("My proposal for Thursday 14 January")
    assert (await person.say("swap Friday")).startswith("On Friday 15 January")
    assert "\nMy proposal" in await person.say("what's the plan")


async def test_next_week_starts_on_the_households_day(home, person):
    home.write("rules.yaml", "week_starts: wednesday\n")
    assert (await person.say("plan next week")).startswith("My proposal for Wednesday 13 January")


async def test_a_new_command_is_no_answer_to_which_recipe(home, person):
    await person.say("make stew for 2")
    assert await person.say("add leek") == "Added to the shopping list: Leeks."


async def test_praise_for_a_plan_does_not_cancel_it(home, person):
    await home.act("plan_week")
    for answer in ("looks good", "ok, keep it", "save it", "prima zo", "passt so"):
        await person.say("cancel the plan")
        await person.say(answer)
        assert await status(home) == "filled", answer


async def test_the_sentences_are_read_when_asked_and_not_at_start_up(dated_home):
    load_chat_words.cache_clear()
    prepare_templates.cache_clear()
    await dated_home.set_up()
    assert load_chat_words.cache_info().currsize == 0
    await conversation.async_prepare_agent(dated_home.hass, AGENT, "en")
    assert load_chat_words.cache_info().currsize == 1


async def test_the_agent_goes_and_comes_with_the_household(home):
    assert home.hass.states.get(AGENT).name == "Grocery Agent"
    await home.restart()
    assert await Person(home).say("ok", language="de") == "Es wartet nichts auf ein Ja."
