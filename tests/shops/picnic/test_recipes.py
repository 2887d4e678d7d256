"""Picnic's own recipes, in the cookbook and in the cart."""

from collections import Counter
from datetime import timedelta

import pytest

from custom_components.grocery_agent.shops.picnic import recipe_source as recipe_shelf
from demo.stand_ins.picnic.account import CURRY, PESTO_PASTA, STAMPPOT
from demo.stand_ins.picnic.server import WRITE, Fault

from .shopper import items

PASTA_ID, CURRY_ID = f"picnic:{PESTO_PASTA}", f"picnic:{CURRY}"
PASTA = {"Penne": 1, "Groene pesto": 1, "Courgette": 2, "Cherrytomaten": 1, "Gele uien": 1}
DETAILS = "pages/selling-group-details-page"


@pytest.fixture
async def cook(new_shopper):
    await new_shopper.set_up()
    return new_shopper


def without(packs, *names):
    return {name: count for name, count in packs.items() if name not in names}


async def test_saved_ordered_and_this_weeks_recipes_join_the_cookbook(cook, picnic):
    recipes = {each["recipe"]: each for each in (await cook.act("get_recipes"))["recipes"]}
    assert all(recipes[f"picnic:{recipe}"]["dinner"] for recipe in (PESTO_PASTA, CURRY, STAMPPOT))
    recipe = await cook.act("get_recipe", recipe=PASTA_ID)
    assert [line["food"] for line in recipe["ingredients"]][::5] == ["penne", "olive oil"]
    assert len(recipe["steps"]) == 2

    picnic.on_request = lambda path: Fault.REFUSE if "saved" in path else None
    await cook.restart()
    assert len((await cook.act("get_recipes"))["recipes"]) == len(recipes)
    assert picnic.requests.count(DETAILS) == 3


async def test_the_accounts_own_recipes_are_listed_and_other_segments_are_not(shop, picnic):
    own = picnic.recipes.pop(CURRY)
    own.id, own.listed_in = "a" * 32, "own"
    picnic.recipes[own.id] = own
    picnic.recipes[STAMPPOT].listed_in = "new"
    assert (await shop.async_recipes({})).keys() == {PASTA_ID, f"picnic:{own.id}"}


async def test_an_ingredient_without_a_name_cannot_be_placed(new_shopper, picnic):
    picnic.on_request = lambda path: Fault.REFUSE if "product-details" in path else None
    new_shopper.rules("avoid: [peanut]", dinners=5)
    await new_shopper.set_up()
    plan = await new_shopper.act("plan_week", review=True)
    assert {dinner["recipe"] for dinner in plan["dinners"]} == {"dal", "pasta", f"picnic:{STAMPPOT}"}


@pytest.mark.parametrize("honoured", [True, False])
async def test_a_recipe_goes_in_as_a_recipe_without_what_is_at_home(cook, picnic, honoured):
    picnic.honours_selection = honoured
    cook.rules("always_at_home: [onion]")
    proposal = await cook.cook(PASTA_ID)
    assert not picnic.writes
    plan = await cook.act("confirm_plan")
    assert picnic.names(PESTO_PASTA) == without(PASTA, "Gele uien")
    assert (plan["status"], plan["total"], proposal["total"]) == ("filled", 5.51, 5.51)
    assert not picnic.names()
    assert not picnic.edits


async def test_one_net_of_onions_serves_three_dinners(cook, picnic):
    await cook.cook(PASTA_ID, CURRY_ID, "pasta")
    plan = await cook.act("confirm_plan")
    assert picnic.names(PESTO_PASTA) == PASTA
    assert "Gele uien" not in picnic.names(CURRY)
    assert picnic.names() == {"Spaghetti": 1, "Courgette": 2, "Feta": 1}
    assert items(plan)["courgette"]["packs"] == 4


async def test_only_a_standing_rule_edits_the_recipe(cook, picnic):
    cook.rules("substitutions: {pesto: fresh pesto}")
    picnic.product("Gele uien", "1 kilo").available = False
    await cook.cook(PASTA_ID)
    await cook.act("confirm_plan")
    assert picnic.names(PESTO_PASTA) == without(PASTA, "Groene pesto", "Gele uien") | {"Verse pesto": 1}
    assert picnic.names() == {"Gele uien": 1}
    await cook.act("swap_dinner", date=cook.home.today + timedelta(days=2), recipe="dal")
    assert len(picnic.edits) == 1


async def test_a_product_rule_applies_inside_a_recipe(cook, picnic):
    cook.rules(f"products: {{penne: {{picnic: {picnic.product('Macaroni').id}}}}}")
    await cook.cook(PASTA_ID)
    await cook.act("confirm_plan")
    await cook.act("swap_dinner", date=cook.home.today + timedelta(days=2), recipe="dal")
    assert picnic.names(PESTO_PASTA) == without(PASTA, "Penne") | {"Macaroni": 1}
    assert len(picnic.edits) == 1


async def test_other_servings_and_cancelling(cook, picnic):
    picnic.put("Honing")
    await cook.cook(PASTA_ID)
    await cook.act("confirm_plan")
    await cook.act("plan_week", servings=8)
    assert picnic.names(PESTO_PASTA) == Counter(PASTA) + Counter(PASTA)
    await cook.act("cancel_plan")
    assert (picnic.names(PESTO_PASTA), picnic.names()) == ({}, {"Honing": 1})


@pytest.mark.parametrize("withdrawn", [True, False])
async def test_a_recipe_that_picnic_cannot_send_is_bought_loose(cook, picnic, withdrawn):
    if withdrawn:
        del picnic.recipes[PESTO_PASTA]
    await cook.cook(PASTA_ID, servings=12)
    plan = await cook.act("confirm_plan")
    assert (picnic.names()["Courgette"], picnic.names(PESTO_PASTA)) == (6, {})
    assert any("one by one" in note for note in plan["notes"])


async def test_a_recipe_that_a_person_added_counts_and_stays(cook, picnic):
    picnic.cart.update({(PESTO_PASTA, picnic.product(name).id): packs for name, packs in PASTA.items()})
    await cook.cook(PASTA_ID)
    assert (await cook.act("confirm_plan"))["status"] == "filled"
    await cook.act("cancel_plan")
    assert not picnic.writes


async def test_what_a_person_changed_in_a_recipe_stays_so(cook, picnic):
    await cook.cook(PASTA_ID)
    await cook.act("confirm_plan")
    del picnic.cart[PESTO_PASTA, picnic.product("Cherrytomaten").id]
    picnic.cart[PESTO_PASTA, picnic.product("Kipfilet").id] = 1
    await cook.act("swap_dinner", date=cook.home.today + timedelta(days=2), recipe="dal")
    assert picnic.names(PESTO_PASTA) == without(PASTA, "Cherrytomaten") | {"Kipfilet": 1}
    assert "Cherrytomaten" not in picnic.names()
    await cook.act("cancel_plan")
    assert (picnic.names(PESTO_PASTA), picnic.names()) == ({"Kipfilet": 1}, {})


@pytest.mark.parametrize("marked", [True, False])
async def test_an_ordered_recipe_is_not_sent_again(cook, picnic, marked):
    await cook.cook(PASTA_ID)
    await cook.act("confirm_plan")
    if not marked:
        picnic.cart = Counter({(None, product): packs for (_, product), packs in picnic.cart.items()})
    await cook.have_delivered()
    await cook.act("swap_dinner", date=cook.home.today + timedelta(days=2), recipe="dal")
    assert not picnic.names(PESTO_PASTA)
    assert {(item["by"], item["for_recipe"]) for item in cook.home.ledger()[0]["items"]} == {("agent", True)}


@pytest.mark.parametrize("hits_recipe", [True, False])
async def test_taking_out_a_product_that_a_recipe_has_too_leaves_the_right_total(cook, picnic, hits_recipe):
    picnic.plain_remove_hits_recipe = hits_recipe
    await cook.cook(PASTA_ID, "pasta")
    await cook.act("confirm_plan")
    plan = await cook.act("swap_dinner", date=cook.home.today + timedelta(days=2), recipe="dal")
    assert plan["status"] == "filled"
    assert (picnic.names() + picnic.names(PESTO_PASTA))["Courgette"] == 2


async def test_adding_a_recipe_to_the_cart_adds_it_as_a_recipe(cook, picnic):
    await cook.act("add_recipe_to_cart", recipe=PASTA_ID)
    assert (picnic.names(PESTO_PASTA), picnic.names()) == (PASTA, {})


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_recipe_that_a_person_ordered_serves_that_dinner_only(cook, picnic, arrived):
    curry = picnic.recipes[CURRY]
    picnic.cart.update({(CURRY, product): 1 for part in picnic.standard(curry) for product in part.packs})
    cook.check_out(0).status = "COMPLETED" if arrived else "CURRENT"
    await cook.cook("dal")
    await cook.act("confirm_plan")
    assert picnic.names()["Kokosmelk"] == 2
    if not arrived:
        await cook.act("cancel_plan")
        await cook.cook(CURRY_ID)
        await cook.act("confirm_plan")
        assert not picnic.names() + picnic.names(CURRY)


async def test_an_ingredient_without_a_name_still_comes_with_its_recipe(new_shopper, picnic):
    picnic.recipes[PESTO_PASTA].components[1].has_tile = False
    picnic.on_request = lambda path: Fault.REFUSE if "product-details" in path else None
    await new_shopper.set_up()
    await new_shopper.cook(PASTA_ID)
    assert (await new_shopper.act("confirm_plan"))["status"] == "filled"
    assert (picnic.names(PESTO_PASTA), picnic.names()) == (PASTA, {})


async def test_recipes_come_in_a_few_at_a_time_past_one_that_fails(shop, picnic, monkeypatch):
    monkeypatch.setattr(recipe_shelf, "FETCHES_AT_ONCE", 1)
    picnic.on_request = lambda path: Fault.REFUSE if path == DETAILS and picnic.requests.count(path) == 1 else None
    known = await shop.async_recipes({})
    assert known.keys() == {CURRY_ID}
    assert (await shop.async_recipes(known)).keys() == {CURRY_ID, PASTA_ID}


async def test_a_recipe_that_would_not_come_out_is_taken_out_later(cook, picnic):
    await cook.cook(PASTA_ID)
    await cook.act("confirm_plan")
    picnic.on_request = lambda path: Fault.REFUSE if "remove" in path else None
    plan = await cook.act("swap_dinner", date=cook.home.today + timedelta(days=1), recipe="dal")
    assert plan["status"] == "incomplete"
    picnic.on_request = lambda path: None
    await cook.act("confirm_plan")
    assert picnic.names(PESTO_PASTA) == {}
    assert picnic.names() == {"Gele uien": 1, "Gedroogde rode linzen": 1, "Kokosmelk": 2}


async def test_skipping_a_dinner_does_not_try_again_what_failed(cook, picnic):
    await cook.cook(PASTA_ID, "dal", "pasta")
    picnic.on_request = lambda path: Fault.REFUSE if WRITE.match(path) else None
    plan = await cook.act("confirm_plan")
    picnic.on_request = lambda path: None
    assert (await cook.act("skip_dinner", date=plan["dinners"][2]["date"]))["status"] == "incomplete"
    assert not +picnic.cart
    assert (await cook.act("confirm_plan"))["status"] == "filled"
    assert picnic.names(PESTO_PASTA) == PASTA


async def test_a_part_that_is_removed_and_put_back_is_ours_again(cook, picnic):
    await cook.cook(PASTA_ID)
    await cook.act("confirm_plan")
    await cook.act("remove_items", text="penne")
    assert picnic.names(PESTO_PASTA) == without(PASTA, "Penne")
    await cook.act("undo")
    assert {item["status"] for item in (await cook.act("get_plan"))["items"]} == {"added"}
    await cook.act("cancel_plan")
    assert not picnic.cart
