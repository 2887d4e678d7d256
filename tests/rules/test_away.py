"""Removing one stretch away among several."""

import pytest

from tests.plans.conftest import refused

STRETCHES = "away:\n- {from: 2027-02-13, to: 2027-02-19}\n- 2027-02-13\n- {from: 2027-03-01, to: 2027-03-02}\n"


async def away(home):
    return [rule for rule in (await home.act("get_rules"))["rules"] if rule["rule"] == "away"]


@pytest.mark.parametrize("index", range(3))
async def test_a_subject_removes_only_its_own_stretch(home, index):
    home.write("rules.yaml", STRETCHES)
    rules = await away(home)
    chosen = rules.pop(index)
    assert (await home.act("remove_rule", rule="away", subject=chosen["subject"]))["rules"] == [chosen]
    assert [rule["sentence"] for rule in await away(home)] == [rule["sentence"] for rule in rules]


@pytest.mark.parametrize("day", ["2027-03-01", "1 March 2027"])
async def test_a_first_day_removes_the_one_stretch_that_has_it(home, day):
    home.write("rules.yaml", STRETCHES)
    rules = await away(home)
    await home.act("remove_rule", rule="away", subject=day)
    assert await away(home) == rules[:2]


async def test_a_shared_first_day_is_refused_with_the_choices(home):
    home.write("rules.yaml", STRETCHES)
    with refused("invalid_rule") as caught:
        await home.act("remove_rule", rule="away", subject="2027-02-13")
    assert "2027-02-13/2027-02-19" in caught.value.translation_placeholders["cause"]
    assert (home.folder / "rules.yaml").read_text() == STRETCHES


async def test_a_stretch_that_is_written_twice_is_one(home):
    home.write("rules.yaml", "away: [2027-02-13, 13.2.2027]\n")
    await home.act("remove_rule", rule="away", subject="2027-02-13")
    assert await away(home) == []


async def test_removing_a_stretch_again_leaves_the_other(home):
    home.write("rules.yaml", STRETCHES)
    subject = (await away(home))[0]["subject"]
    await home.act("remove_rule", rule="away", subject=subject)
    with refused("invalid_rule") as caught:
        await home.act("remove_rule", rule="away", subject=subject)
    assert "has no" in caught.value.translation_placeholders["cause"]
    assert len(await away(home)) == 2
