"""Telling the agent of an order."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from .conftest import add


@pytest.mark.parametrize("ordered_in_the_browser", [False, True])
async def test_the_bill_goes_into_the_ledger_and_is_not_bought_again(start, blinkit, ordered_in_the_browser):
    home = await start(cart="blinkit")
    home.write_recipe("saag", "500 g spinach")
    spinach, tea = blinkit.product("Spinach"), blinkit.product("Ghat Tea")
    blinkit.cart[tea.id] = 1
    await home.act("plan_week", dinners=1)
    if ordered_in_the_browser:
        blinkit.cart.clear()

    await home.act("mark_ordered")

    [entry] = home.ledger()
    assert (entry["kind"], entry["source"]) == ("order", "blinkit")
    assert [(item["name"], item["quantity"], item["price"], item["by"]) for item in entry["items"]] == [
        ("Ghat Tea", 250, tea.rupees, "person"),
        ("Spinach", 500, 2 * spinach.rupees, "agent"),
    ]
    with pytest.raises(ServiceValidationError, match="no filled cart"):
        await home.act("mark_ordered")
    await home.act("plan_week")
    assert "already ordered: Spinach" in " ".join((await home.act("cancel_plan"))["notes"])
    assert blinkit.holding() == ({} if ordered_in_the_browser else {"Ghat Tea 250 g": 1})


async def test_a_cart_that_cannot_be_reached_is_emptied_before_the_next_fill(start, zepto):
    home = await start()
    await add(home, zepto, "100 g garlic")
    zepto.troubles = {"wall": "login"}
    assert "at the next visit" in (await home.act("mark_ordered", shop="zepto"))["notes"][1]

    zepto.troubles = {}
    await add(home, zepto, "100 g ginger")

    assert (len(home.ledger()), zepto.holding()) == (1, {"Ginger 100 g": 1})
