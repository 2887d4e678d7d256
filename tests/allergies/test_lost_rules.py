"""A lost or emptied rules.yaml lifts no allergy."""

from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
import pytest

from custom_components.grocery_agent.const import DOMAIN
from tests.plans.conftest import recipes

LOSSES = {
    "emptied": lambda path: path.write_text(""),
    "only comments": lambda path: path.write_text("# House rules\n\n"),
    "no key": lambda path: path.write_text("--- # rules\n{ }\n"),
    "renamed": lambda path: path.rename(path.with_suffix(".yml")),
}


@pytest.fixture(params=LOSSES)
async def lose(home, request):
    for name, line in {"satay": "100 g peanuts", "toast": "200 g cheddar", "plain": "2 carrots"}.items():
        home.write_recipe(name, line)
    home.write("rules.yaml", "diet: vegan\navoid: [peanuts]\n")
    await home.act("get_rules")
    return lambda: LOSSES[request.param](home.folder / "rules.yaml")


def repair(home):
    return ir.async_get(home.hass).async_get_issue(DOMAIN, "lost_rules")


@pytest.mark.parametrize("restart", [False, True])
async def test_the_last_diet_and_avoid_hold_with_a_repair(home, lose, restart):
    lose()
    if restart:
        await home.restart()
    assert recipes(await home.act("plan_week")) == ["plain"]
    assert repair(home).translation_placeholders["avoid"] == "`peanuts`"


async def test_a_new_rule_is_written_beside_the_kept_ones(home, lose):
    lose()
    await home.act("add_rule", rule="avoid", value="sesame")
    await home.restart()
    assert recipes(await home.act("plan_week")) == ["plain"]
    assert repair(home) is None


async def test_the_repair_writes_them_back(home, lose, hass_client):
    assert await async_setup_component(home.hass, "repairs", {})
    lose()
    await home.act("get_rules")
    client = await hass_client()
    flow = await (
        await client.post("/api/repairs/issues/fix", json={"handler": DOMAIN, "issue_id": "lost_rules"})
    ).json()
    assert (await (await client.post(f"/api/repairs/issues/fix/{flow['flow_id']}", json={})).json())[
        "type"
    ] == "create_entry"
    assert "peanuts" in (home.folder / "rules.yaml").read_text()
    await home.act("get_rules")
    assert repair(home) is None


async def test_a_file_that_says_so_lifts_them(home, lose):
    lose()
    await home.act("get_rules")
    home.write("rules.yaml", "diet: any\n")
    assert len(recipes(await home.act("plan_week"))) == 3
    assert repair(home) is None
