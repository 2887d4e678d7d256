"""A dinner that breaks a rule says so wherever people look."""

import pytest

from tests.assistant.conftest import Person

WARNING = "Take care: Tofu bowl has something that you avoid: peanut butter."


@pytest.fixture
async def satay(home):
    """Return the date of a dinner that a person chose for today, before peanuts were avoided."""
    home.write_recipe("satay", "200 g tofu", "3 tbsp peanut butter", title="Tofu bowl")
    await home.act("plan_week", start=home.today, dinners=0)
    await home.act("swap_dinner", date=home.today, recipe="satay")
    assert (await home.act("get_plan"))["dinners"][0]["warning"] is None
    assert WARNING in (await home.act("add_rule", rule="avoid", value="peanut"))["notes"]
    return home.today


async def test_the_plan_and_the_recipe_warn(home, satay):
    assert [dinner["warning"] for dinner in (await home.act("get_plan"))["dinners"]] == [WARNING]
    assert (await home.act("get_recipe", recipe="satay"))["notes"] == [WARNING]
    assert (await home.act("add_recipe_to_cart", recipe="satay"))["notes"].count(WARNING) == 1


async def test_the_sensors_warn_until_the_rule_is_lifted(home, satay):
    def warnings():
        menu = home.entity("sensor.menu").attributes["dinners"]
        return [
            menu[0]["warning"],
            *(home.entity(f"sensor.{name}").attributes["warning"] for name in ("tonight", "dinner_1")),
        ]

    assert warnings() == [WARNING] * 3
    await home.act("remove_rule", rule="avoid", subject="peanut")
    assert warnings() == [None] * 3


@pytest.mark.parametrize(
    "text", ["what's for dinner?", "what is on the menu this week?", "how do I make the tofu bowl?"]
)
async def test_chat_warns(home, satay, text):
    assert WARNING in await Person(home).say(text)


async def test_a_note_names_the_rule_in_the_households_language(dated_home):
    await dated_home.hass.config.async_update(language="de")
    await dated_home.set_up(starters=False)
    await dated_home.act("add_rule", rule="avoid", value="Erdnüsse")
    (note,) = (await dated_home.act("add_items_to_cart", text="Erdnussflips"))["notes"]
    assert "Erdnüsse zu meiden" in note
