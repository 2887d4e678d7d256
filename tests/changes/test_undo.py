"""Taking a change back, and when that is refused."""

import asyncio

from homeassistant.core import Context
import pytest

from custom_components.grocery_agent.const import DOMAIN
from tests.fridge import FRIDGE
from tests.home import BUILT_IN
from tests.plans.conftest import as_listed, dates, recipes, refused

COMMANDS = [
    ("plan_week", {"dinners": 6, "servings": 8}),
    ("plan_week", {"dinners": 6, "review": True}),
    ("plan_week", {"start": "2027-01-14"}),
    ("cancel_plan", {}),
    ("swap_dinner", {"date": "2027-01-10"}),
    ("swap_dinner", {"date": "2027-01-10", "servings": 12}),
    ("move_dinner", {"date": "2027-01-10", "to": "2027-01-16"}),
    ("skip_dinner", {"date": "2027-01-10"}),
    ("change_item", {"food": "onion", "change": "at_home", "for_good": True}),
    ("add_items_to_cart", {"text": "2 onions, candles"}),
    ("add_recipe_to_cart", {"recipe": "fennel"}),
    ("remove_items", {"text": "onions"}),
    ("add_rule", {"rule": "avoid", "value": "leek"}),
    ("add_rule", {"rule": "away", "value": {"from": "2027-01-07", "to": "2027-01-13"}}),
    ("add_rule", {"rule": "quotas", "subject": "fennel", "value": {"min": 1}}),
    ("remove_rule", {"rule": "always_at_home", "subject": "salt"}),
]


@pytest.fixture
async def plan(home):
    return await home.act("plan_week")


async def everything(home):
    return (
        await home.act("get_plan"),
        await home.shopping(),
        (home.folder / "rules.yaml").read_text(),
    )


async def rules(home):
    return [rule["sentence"] for rule in (await home.act("get_rules"))["rules"]]


@pytest.mark.parametrize(("action", "fields"), COMMANDS)
async def test_a_command_says_what_it_changed_and_is_undone_after_a_restart(home, plan, action, fields):
    before = await everything(home)
    await home.act(action, **fields)
    changes, change_id = home.changes, home.change_id
    assert changes
    assert await everything(home) != before
    await home.restart()
    assert (await home.act("undo", change_id=change_id))["undone"] == changes
    assert home.changes
    assert await everything(home) == before
    with refused("unknown_change"):
        await home.act("undo", change_id=change_id)


async def test_the_last_ten_are_undone_in_turn_whatever_was_rated_meanwhile(home, plan):
    states = []
    for number in range(10):
        lines = await home.shopping()
        await home.act("swap_dinner", date="2027-01-10", servings=8 + 4 * number)
        states.append((home.change_id, lines))
        await home.act("rate_dinner", recipe="fennel", rating=3 + number % 2)
    for change_id, lines in reversed(states):
        await home.act("undo", change_id=change_id)
        assert await home.shopping() == lines


async def test_undoing_a_confirmation_gives_the_proposal_and_its_picks_back(home):
    await home.act("pick_dinner", recipe=home.entity("select.next_week_1").attributes["options"][-1])
    await home.act("plan_week", review=True)
    before = await everything(home), home.entity("select.next_week_1").state
    await home.act("confirm_plan")
    await home.act("undo")
    assert (await everything(home), home.entity("select.next_week_1").state) == before
    assert as_listed(await home.act("confirm_plan")) == await home.shopping()


async def test_a_rating_that_slipped_is_undone(home):
    with refused("nothing_to_undo"):
        await home.act("undo")
    proposal = await home.act("plan_week", review=True)
    await home.act("rate_dinner", recipe=recipes(proposal)[1], rating=1)
    await home.act("undo")
    assert await home.act("get_plan") == proposal
    assert not any(recipe["rating"] for recipe in (await home.act("get_recipes"))["recipes"])


async def test_ticks_stay_and_it_says_so(home, plan):
    await home.tick("Leeks")
    assert (await home.act("undo"))["notes"] == ["No longer needed, but already ticked off: Leeks."]
    assert (await home.shopping(), len(await home.lines(status="completed")), len(home.ledger())) == ([], 1, 1)


async def test_a_cancelled_plan_comes_back_without_what_was_bought_or_deleted(home, plan):
    await home.tick("Leeks")
    await home.call("todo.remove_item", BUILT_IN, item="Onions")
    before = await everything(home)
    await home.act("cancel_plan")
    await home.act("undo")
    assert await everything(home) == before


async def test_a_later_change_to_the_same_plan_blocks_it_and_one_to_another_thing_does_not(home, plan):
    await home.act("swap_dinner", date="2027-01-10")
    swap = home.change_id
    await home.act("add_items_to_cart", text="2 onions")
    await home.act("skip_dinner", date="2027-01-07")
    with refused("undo_blocked") as caught:
        await home.act("undo", change_id=swap)
    assert plan["dinners"][0]["title"] in str(caught.value)
    await home.act("undo")
    await home.act("undo", change_id=swap)
    assert dict(await home.shopping()) == dict(as_listed(plan)) | {"Onions": "6"}


async def test_a_cancelled_plan_does_not_come_back_over_a_new_one(home, plan):
    await home.act("cancel_plan")
    cancel = home.change_id
    await home.act("plan_week", dinners=2)
    with refused("plans_overlap"):
        await home.act("undo", change_id=cancel)


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize(("action", "fields"), [*COMMANDS[-4:], ("add_rule", {"rule": "dinners", "value": 2})])
async def test_undoing_a_rule_keeps_an_allergy_that_was_added_since(home, action, fields, by_hand):
    before = await rules(home)
    await home.act(action, **fields)
    change_id = home.change_id
    if by_hand:
        text = (home.folder / "rules.yaml").read_text()
        home.write(
            "rules.yaml", text.replace("[leek]", "[leek, peanut]") if "[leek]" in text else f"{text}avoid: [peanut]"
        )
    else:
        await home.act("add_rule", rule="avoid", value="peanut")
    await home.act("undo", change_id=change_id)
    [allergy] = set(await rules(home)) ^ set(before)
    assert "peanut" in allergy.lower()


async def test_an_allergy_that_another_person_asked_for_too_is_not_undone(home):
    contexts = [Context(user_id=(await home.add_user()).id) for _ in range(2)]

    async def avoid_peanuts(context):
        fields = {"rule": "avoid", "value": "peanut"}
        return await home.hass.services.async_call(DOMAIN, "add_rule", fields, True, context, return_response=True)

    first, _ = [await avoid_peanuts(context) for context in contexts]
    for fields in ({"change_id": first["change_id"]}, {}):
        with refused("undo_others_rule" if not fields else "undo_blocked"):
            await home.hass.services.async_call(DOMAIN, "undo", fields, blocking=True, context=contexts[0])


async def test_a_rule_that_was_edited_in_the_file_since_is_left(home):
    await home.act("add_rule", rule="diet", value="pescatarian")
    home.write("rules.yaml", "diet: vegan")
    with refused("undo_too_late"):
        await home.act("undo")


@pytest.mark.parametrize("action", ["swap_dinner", "skip_dinner"])
async def test_it_brings_back_no_dinner_that_a_later_allergy_rules_out(home, plan, action):
    await home.act(action, date=dates(plan)[1])
    change_id = home.change_id
    await home.act("add_rule", rule="avoid", value=recipes(plan)[1])
    with refused("undo_breaks_rules"):
        await home.act("undo", change_id=change_id)


async def test_removing_days_away_gives_back_the_dinners_that_they_took(home, plan):
    await home.act("add_rule", rule="away", value={"from": "2027-01-07", "to": "2027-01-20"})
    assert (len(home.changes), await home.shopping()) == (6, [])
    await home.act("remove_rule", rule="away", subject="2027-01-07")
    assert (await home.act("get_plan"), await home.shopping()) == (plan, as_listed(plan))


@pytest.mark.usefixtures("on_fridge")
async def test_an_undo_that_the_list_refuses_can_be_tried_again(home, fridge):
    await home.act("add_items_to_cart", text="2 leeks, 3 limes")
    await home.act("remove_items", text="leeks, limes")
    fridge.fail(fridge.writes + 2, applied=False)
    with refused("list_refused"):
        await home.act("undo")
    await home.act("undo")
    assert await home.shopping(FRIDGE) == [("Leeks", "2"), ("Limes", "3")]


@pytest.fixture
async def on_fridge(home, fridge):
    home.hass.config_entries.async_update_entry(home.entry, options={"cart": FRIDGE})
    await home.hass.async_block_till_done()


@pytest.mark.usefixtures("on_fridge")
async def test_it_waits_for_a_fill_and_takes_that_back(home, fridge):
    await home.act("add_rule", rule="avoid", value="peanut")
    reached, go_on = fridge.pause(2)
    filling = asyncio.create_task(home.act("plan_week"))
    await reached.wait()
    undoing = asyncio.create_task(home.act("undo"))
    await home.act("get_plan")
    go_on.set()
    await asyncio.gather(filling, undoing)
    assert (await home.shopping(FRIDGE), "peanut" in " ".join(await rules(home)).lower()) == ([], True)


@pytest.mark.usefixtures("on_fridge")
async def test_it_is_still_there_after_the_list_was_down(home, fridge):
    await home.act("add_items_to_cart", text="2 leeks")
    fridge.go_down()
    with refused("list_unavailable"):
        await home.act("undo")
    fridge.recover()
    await home.act("undo")
    assert await home.shopping(FRIDGE) == []


async def test_it_puts_back_nothing_that_is_avoided_since(home):
    await home.act("add_items_to_cart", text="peanuts")
    await home.act("remove_items", text="peanuts")
    removal = home.change_id
    await home.act("add_rule", rule="avoid", value="peanut")
    with refused("undo_breaks_rules"):
        await home.act("undo", change_id=removal)


async def test_an_allergy_that_comes_back_reaches_what_was_planned_without_it(home):
    home.write("rules.yaml", "avoid: [leek]")
    await home.act("remove_rule", rule="avoid", subject="leek")
    lifted = home.change_id
    assert "leek" in recipes(await home.act("plan_week"))
    await home.act("undo", change_id=lifted)
    assert "leek" not in recipes(await home.act("get_plan"))
