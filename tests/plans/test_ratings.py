"""Ratings, candidates and picks."""

from homeassistant.helpers import entity_registry as er
import probatio
import pytest

from .conftest import dates, recipes, refused


def candidates(home):
    return home.entity("select.next_week_1").attributes["options"][1:]


def titles(plan):
    return [dinner["title"] for dinner in plan["dinners"]]


async def pick(home, slot, option):
    await home.call("select.select_option", f"select.grocery_agent_next_week_{slot}", option=option)


async def test_rating_by_entity_date_recipe_and_default(home):
    plan = await home.act("plan_week", dinners=7)
    await home.pass_days(2)
    assert home.entity("number.rating_1").state == "unknown"
    await home.call("number.set_value", "number.grocery_agent_rating_1", value=5)
    assert (await home.act("rate_dinner", rating=3))["title"] == titles(plan)[1]
    await home.act("rate_dinner", rating=4, date=dates(plan)[1])
    await home.pass_days(0.4)
    await home.act("rate_dinner", rating=3)
    await home.act("rate_dinner", rating=2, recipe=titles(plan)[3])
    await home.restart()
    assert [home.entity(f"number.rating_{n}").state for n in range(1, 6)] == ["5", "4", "3", "2", "unknown"]
    await home.act("clear_rating", recipe=recipes(plan)[0])
    assert home.entity("number.rating_1").state == "unknown"


@pytest.mark.parametrize("rating", [0, 6, 4.5, "lovely", float("nan")])
async def test_a_rating_is_one_to_five(home, rating):
    with pytest.raises(probatio.Invalid):
        await home.act("rate_dinner", recipe="leek", rating=rating)


async def test_a_rating_with_no_dinner_is_refused(home):
    with refused("no_nth_dinner"):
        await home.call("number.set_value", "number.grocery_agent_rating_1", value=5)
    with refused("no_dinner"):
        await home.act("rate_dinner", rating=5, date="2027-01-07")


async def test_a_moved_recipe_keeps_its_rating_and_its_place(home):
    plan = await home.act("plan_week")
    recipe = recipes(plan)[0]
    await home.act("rate_dinner", recipe=recipe, rating=5)
    (home.folder / "recipes/winter").mkdir()
    (home.folder / f"recipes/{recipe}.md").rename(home.folder / "recipes/winter/renamed.md")
    await home.restart()
    assert recipes(await home.act("plan_week")) == ["winter/renamed", *recipes(plan)[1:]]
    assert home.entity("number.rating_1").state == "5"


async def test_candidates_stay_put_until_their_week_is_confirmed(home):
    this_week = await home.act("plan_week")
    offered = candidates(home)
    assert len(offered) == 6
    assert not set(offered) & set(titles(this_week))

    await pick(home, 2, offered[5])
    await pick(home, 4, offered[4])
    await home.act("rate_dinner", rating=5, recipe=recipes(this_week)[0])
    await home.restart()
    await home.pass_days(5)
    proposal = await home.act("plan_week", review=True)
    assert candidates(home) == offered
    assert home.entity("select.next_week_2").state == offered[5]
    assert set(offered[4:]) <= set(titles(proposal))

    await home.act("confirm_plan")
    assert home.entity("select.next_week_2").state == "agent_chooses"
    assert not set(candidates(home)) & set(titles(proposal))


async def test_a_pick_made_after_the_proposal_joins_it_and_can_be_taken_back(home):
    proposal = await home.act("plan_week", review=True, dinners=2)
    wanted = next(title for title in candidates(home) if title not in titles(proposal))
    await pick(home, 1, wanted)
    revised = await home.act("get_plan")
    assert wanted in titles(revised)
    assert len(set(titles(revised)) & set(titles(proposal))) == 1
    await pick(home, 1, "agent_chooses")
    assert len((await home.act("get_plan"))["dinners"]) == 2


async def test_picks_lapse_with_their_week(home):
    await home.act("plan_week")
    await pick(home, 1, candidates(home)[0])
    await home.pass_days(13)
    assert home.entity("select.next_week_1").state != "agent_chooses"
    await home.pass_days(1)
    assert home.entity("select.next_week_1").state == "agent_chooses"


async def test_picks_that_did_not_fit_lead_the_next_candidates(home):
    picked = candidates(home)[3:]
    for title in picked:
        await home.act("pick_dinner", recipe=title)
    plan = await home.act("plan_week", dinners=2)
    assert candidates(home)[:1] == [title for title in picked if title not in titles(plan)]


async def test_other_candidates_keep_the_picks_and_go_round(home):
    first = candidates(home)
    await home.act("pick_dinner", recipe=first[3])
    others = await home.act("other_candidates")
    assert [one["title"] for one in others["candidates"] if one["picked"]] == [first[3]]
    assert set(candidates(home)) & set(first) == {first[3]}
    for _ in range(4):
        assert len((await home.act("other_candidates"))["candidates"]) == 6


async def test_a_recipe_is_picked_once_and_only_from_the_candidates(home):
    offered = candidates(home)
    await pick(home, 1, offered[0])
    await pick(home, 2, offered[0])
    assert home.entity("select.next_week_1").state == "agent_chooses"
    for title in offered[:4]:
        await home.act("pick_dinner", recipe=title)
    with refused("all_picked"):
        await home.act("pick_dinner", recipe=offered[4])
    other = next(one for one in (await home.act("get_recipes"))["recipes"] if one["title"] not in offered)
    with refused("no_candidate"):
        await home.act("pick_dinner", recipe=other["recipe"])


async def test_a_disliked_candidate_leaves_at_once(home):
    offered = candidates(home)
    await pick(home, 1, offered[0])
    await home.act("rate_dinner", recipe=offered[0], rating=2)
    assert candidates(home)[:5] == offered[1:]
    assert home.entity("select.next_week_1").state == "agent_chooses"


async def test_other_candidates_leave_the_entity_registry_alone(home):
    """Home Assistant warns of an entity whose entry there changes a hundred times in an hour."""
    before = home.entity("select.next_week_1")
    entry = er.async_get(home.hass).async_get(before.entity_id)
    await home.act("other_candidates")
    assert home.entity("select.next_week_1").attributes["options"] != before.attributes["options"]
    assert er.async_get(home.hass).async_get(before.entity_id) is entry


async def test_the_budget_is_stated_in_the_households_currency(home):
    added = await home.act("add_rule", rule="budget", value=110)
    assert added["rules"][0]["sentence"] == "The budget for a plan is 110.00 EUR."
