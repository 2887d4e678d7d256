"""Wherever an avoided food stands in a recipe, no action sends that recipe to a cart without a warning."""

from contextlib import suppress
from random import Random

from homeassistant.exceptions import ServiceValidationError
import pytest

from .hiding import HOLDERS, hide

ROUNDS = 20


async def by_the_agent(home):
    return await home.act("plan_week")


async def by_a_pick(home):
    with suppress(ServiceValidationError):
        await home.act("pick_dinner", recipe="dish")
    return await home.act("plan_week")


async def by_a_swap(home):
    await home.act("plan_week", dinners=0, review=True)
    await home.act("swap_dinner", date=home.today.replace(day=9), recipe="dish")
    return await home.act("confirm_plan")


async def by_request(home):
    return await home.act("add_recipe_to_cart", recipe="dish")


@pytest.mark.parametrize("send", [by_the_agent, by_a_pick, by_a_swap, by_request])
@pytest.mark.parametrize("avoid", HOLDERS)
async def test_a_hidden_food_is_never_sent_in_silence(home, avoid, send):
    rng = Random(f"{avoid} {send.__name__}")
    home.write_recipe("plain", "2 carrots")
    home.write("rules.yaml", f"diet: any\navoid: [{avoid}]\nno_repeat_weeks: 0")
    for _ in range(ROUNDS):
        files = hide(rng, avoid)
        for name, text in files.items():
            home.write(f"recipes/{name}.md", text)
        assert (await home.act("get_recipes"))["problems"] == []
        answer = await send(home)
        is_sent = any(item["food"] == "kohlrabi" for item in answer["items"])
        assert is_sent or send is by_the_agent or send is by_a_pick, files
        if is_sent:
            assert any("something that you avoid" in note for note in answer["notes"]), files
            assert all(dinner["warning"] for dinner in answer.get("dinners", []) if dinner["recipe"] == "dish")
        if send is not by_request:
            await home.act("cancel_plan")
