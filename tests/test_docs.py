"""Every example in the docs runs, and the docs agree with the code."""

from pathlib import Path
import re

import pytest
import yaml

from custom_components.grocery_agent import limits
from custom_components.grocery_agent.services import ACTIONS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Their examples need an export, a model or a shop, so the tests beside those features run them.
RUN_ELSEWHERE = {"import_recipes", "read_photo", "compare_shops"}


def examples(language, marker=""):
    return [
        pytest.param(text, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, text in enumerate(
            re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
        )
        if text.startswith(marker)
    ]


@pytest.mark.parametrize("text", examples("yaml", "# rules.yaml"))
async def test_rules(home, text):
    home.write("rules.yaml", text)
    assert (await home.act("plan_week"))["dinners"]
    assert {rule["rule"] for rule in (await home.act("get_rules"))["rules"]} >= set(yaml.safe_load(text))


@pytest.mark.parametrize("text", examples("yaml", "action:"))
async def test_actions(home, text):
    call = yaml.safe_load(text)
    action = next(action for action in ACTIONS if call["action"] == f"grocery_agent.{action.name}")
    assert action.schema(call.get("data", {})) is not None
    if action.name not in RUN_ELSEWHERE and "shop" not in call.get("data", {}):
        home.write("orders.csv", examples("csv")[0].values[0])
        assert await home.act(action.name, **call.get("data", {}))


@pytest.mark.parametrize("text", examples("markdown"))
async def test_recipes(home, text):
    home.write("recipes/example.md", text)
    recipe = await home.act("get_recipe", recipe="example")
    assert recipe["steps"]
    assert all(line["food"] for line in recipe["ingredients"])


@pytest.mark.parametrize("text", examples("json", '{"id"'))
async def test_ledger_lines(home, text):
    home.write("ledger.jsonl", text)
    await home.pass_days(7)
    assert (await home.act("get_recipes"))["problems"] == []
    assert (await home.act("get_stock"))["items"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", re.sub(r"`[^`\n]+`", "", page.read_text()))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_action_is_in_the_reference():
    reference = (ROOT / "docs/reference.md").read_text()
    assert [action.name for action in ACTIONS if f"`{action.name}`" not in reference] == []


def test_every_limit_is_stated_with_its_value():
    rows = re.findall(r"\| ([\d,]+) ?(KiB|MiB)?[^|]*\| `(MAX_\w+)` \|", (ROOT / "docs/limits.md").read_text())
    sizes = {"": 1, "KiB": limits.KIB, "MiB": limits.MIB}
    stated = {name: int(number.replace(",", "")) * sizes[unit] for number, unit, name in rows}
    assert stated == {name: value for name, value in vars(limits).items() if name.startswith("MAX_")}
