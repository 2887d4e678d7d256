"""The plan card with a shop behind it."""

import re

from playwright.async_api import expect
import pytest

from demo.instance import Instance
from demo.picnic import async_log_in, with_history
from demo.stand_ins.picnic.server import Fault

from .tablet import PHONE, press

DARK_WHILE_THE_THEME_DOES_NOT_SAY = """async (card) => {
    const draw = async () => {
        card.hass = { ...card.hass, themes: {} };
        await null;
        return card.hasAttribute("dark");
    };
    return [await draw(), await draw()];
}"""


@pytest.fixture
async def picnic(socket_enabled):
    server = with_history()
    async with server.serve() as server.url:
        yield server


@pytest.fixture
def new_instance(picnic, tmp_path):
    return Instance(tmp_path, language="de", environment={"DEMO_PICNIC_URL": picnic.url})


async def test_change_a_product_and_retry_a_failed_fill(instance, picnic, tablets):
    await async_log_in(instance)
    await instance.set_options(cart="picnic")
    await instance.act("add_rule", rule="budget", value=1)
    proposal = await instance.act("plan_week", dinners=0, review=True)
    milk = next(item for item in proposal["items"] if "melk" in item["product"])
    tablet = await tablets.open("plan", size=PHONE, dark=True, language="de")
    plan, sheet = tablet.card("plan"), tablet.sheet
    await expect(plan).to_contain_text("über dem Budget von 1,00 €")
    assert await plan.evaluate(DARK_WHILE_THE_THEME_DOES_NOT_SAY) == [True, True]

    await plan.locator(".item", has_text=milk["product"]).tap()
    await press(sheet, "Für immer")
    other = sheet.locator(".offer[aria-pressed=false]").first
    product = await other.locator("strong").inner_text()
    assert await tablet.faults() == []
    await other.tap()
    await expect(plan.locator(".item", has_text=milk["name"])).to_contain_text(f"× {product}")
    await expect(plan).to_contain_text("In den Hausregeln gespeichert.")
    assert product in (instance.household / "rules.yaml").read_text()

    def refuse_after_the_first(path):
        return Fault.REFUSE if "add_product" in path and picnic.cart else None

    picnic.on_request = lambda path: refuse_after_the_first(path) and picnic.answering.clear()
    await press(plan, "Bestätigen")
    await expect(plan.locator(".summary")).to_contain_text(re.compile(r"wird gefüllt[1-9] von \d"))
    picnic.on_request = refuse_after_the_first
    picnic.answering.set()
    await expect(plan.locator(".summary")).to_contain_text(re.compile("Artikel fehl"))
    assert await tablet.faults() == []

    picnic.on_request = lambda path: None
    await press(plan, "Erneut versuchen")
    await expect(plan).to_contain_text("Alles bereit")
    assert (await instance.act("get_plan"))["status"] == "filled"
