"""Stored records, on a real disk: damaged, gone, from a newer version and from the first one."""

import json
import os
from pathlib import Path
import shutil

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.grocery_agent.const import DOMAIN
from tests.fridge import FRIDGE
from tests.plans.conftest import write_cookbook
from tests.shops.picnic.shopper import WEEK

FIRST_VERSION = Path(__file__).with_name("first_version")


def envelope(data, version=1):
    return json.dumps({"version": version, "minor_version": 1, "key": "any", "data": data}).encode()


WRONG_VALUES = dict.fromkeys(("plans", "claims", "recipes", "searches", "products"), ((1,),))
DAMAGE = {
    "not JSON": b'{"version": 1, "data": {"plans": [',
    "empty": b"",
    "zeros": bytes(4096),
    "no content": b"{}",
    "a list": b"[1]",
    "no version": b'{"data": {}}',
    "other fields": envelope({"lights": []}),
    "wrong values": envelope(WRONG_VALUES),
}


@pytest.fixture
def hass_storage():
    """Leave the Store as it is, in the place of the test plugin's dictionary."""
    return {}


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture
async def home(dated_home, fridge):
    write_cookbook(dated_home)
    await dated_home.set_up(options={"cart": FRIDGE})
    await dated_home.act("plan_week")
    await dated_home.act("rate_dinner", recipe="leek", rating=5)
    return dated_home


def stored(home, name):
    return home.folder.with_name(".storage") / f"{DOMAIN}.{name}"


async def restart_with(home, contents):
    entries = home.hass.config_entries
    assert await entries.async_unload(home.entry.entry_id)
    for name, content in contents.items():
        if content is None:
            stored(home, name).unlink()
        else:
            stored(home, name).write_bytes(content)
    await entries.async_setup(home.entry.entry_id)
    await home.rest()


def repairs(home):
    return [issue.translation_key for (domain, _), issue in ir.async_get(home.hass).issues.items() if domain == DOMAIN]


def kept(home, name):
    return [path.read_bytes() for path in stored(home, name).parent.glob(f"{DOMAIN}.{name}.corrupt.*")]


async def rating_of_leek(home):
    return (await home.act("get_recipes", query="leek"))["recipes"][0]["rating"]


@pytest.mark.parametrize("content", [*DAMAGE.values(), None], ids=[*DAMAGE, "gone"])
async def test_damaged_plans_come_back_from_the_spare_copy(home, fridge, content):
    plan, writes = await home.act("get_plan"), fridge.writes
    await restart_with(home, {"state": content})
    assert "records_recovered" in repairs(home)
    assert kept(home, "state") == ([] if content is None else [content])
    assert (await home.act("plan_week"))["dinners"] == plan["dinners"]
    assert (await home.act("confirm_plan"), await rating_of_leek(home), fridge.writes) == (plan, 5, writes)
    assert "records_recovered" not in repairs(home)


@pytest.mark.parametrize("damage", ["not JSON", "wrong values"])
async def test_with_both_copies_lost_planning_stops_at_a_proposal(home, fridge, damage):
    lines = await home.shopping(FRIDGE)
    await restart_with(home, dict.fromkeys(("state", "spare"), DAMAGE[damage]))
    await home.restart()
    plan = await home.act("plan_week")
    assert (plan["status"], "damaged" in plan["notes"][-1]) == ("proposed", True)
    assert kept(home, "state") == kept(home, "spare") == [DAMAGE[damage]]
    assert await home.shopping(FRIDGE) == lines
    await home.act("confirm_plan")
    assert await home.shopping(FRIDGE) == lines


async def test_a_newer_version_is_left_alone(home, fridge):
    newer, writes = envelope({"plans": "in another form"}, version=99), fridge.writes
    await restart_with(home, {"state": newer})
    assert home.entry.state is ConfigEntryState.SETUP_ERROR
    assert home.entry.error_reason_translation_key == "newer_store"
    assert (stored(home, "state").read_bytes(), fridge.writes) == (newer, writes)


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("damage", ["empty", "wrong values"])
async def test_with_a_shops_records_damaged_its_cart_is_not_filled_again(shopper, picnic, damage, ordered):
    home = shopper.home
    await shopper.set_up()
    await shopper.act("plan_week")
    if ordered:
        shopper.check_out()
    names = ("cart.picnic", "offers.picnic", "prices.picnic", "recipes.picnic")
    await restart_with(home, dict.fromkeys(names, DAMAGE[damage]))
    assert repairs(home).count("damaged_store") == len(names)
    assert all(kept(home, name) == [DAMAGE[damage]] for name in names)
    assert (await shopper.act("plan_week"))["status"] == "filled"
    assert (await shopper.act("change_item", food="feta", change="drop"))["status"] == "filled"
    assert picnic.names() == ({} if ordered else WEEK)


@pytest.mark.parametrize("damage", ["not JSON", "other fields"])
async def test_the_other_records_are_kept_and_reported(dated_home, model_server, damage):
    await dated_home.set_up(subentries=[model_server.subentry()])
    await restart_with(dated_home, dict.fromkeys(("usage", "photos"), DAMAGE[damage]))
    assert repairs(dated_home) == ["damaged_store"] * 2
    assert kept(dated_home, "usage") == kept(dated_home, "photos") == [DAMAGE[damage]]
    assert (await dated_home.act("plan_week"))["status"] == "filled"


async def test_text_that_json_cannot_hold_does_not_stop_the_saving(home):
    home.write_recipe(os.fsdecode(b"cr\xeapes"), "2 eggs", title="Pancakes")
    home.write("recipes/half.md", '---\ntitle: "Half an emoji \\ud83d"\ntags: [dinner]\n---\n## Ingredients\n- 1 egg\n')
    await home.act("add_rule", rule="candidates", value=30)
    await home.act("rate_dinner", recipe="leek", rating=3)
    await home.restart()
    assert await rating_of_leek(home) == 3


async def test_the_first_versions_records_still_open(shopper, picnic):
    """Never save these files anew: a change that they do not survive needs a migration."""
    home = shopper.home
    shutil.copytree(FIRST_VERSION, stored(home, "state").parent, dirs_exist_ok=True)
    for name, packs in WEEK.items():
        picnic.put(name, packs)
    picnic.put("Afwasmiddel")
    await shopper.set_up()
    assert not repairs(home)
    assert {each["recipe"]: each["rating"] for each in (await home.act("get_recipes"))["recipes"]}["dal"] == 5
    assert (await home.act("get_plan"))["status"] == "proposed"
    assert await home.shopping() == [("Bananas", "3")]

    plan = await home.act("confirm_plan", start="2027-01-07")
    assert (plan["status"], len(plan["dinners"]), picnic.writes) == ("filled", 2, [])
    await home.act("cancel_plan", start="2027-01-07")
    assert picnic.names() == {"Afwasmiddel": 1}


async def test_the_first_versions_state_is_whole_after_it_was_split(shopper):
    home = shopper.home
    shutil.copytree(FIRST_VERSION, stored(home, "state").parent, dirs_exist_ok=True)
    old = json.loads(stored(home, "state").read_bytes())
    (line,) = old["data"]["shares"]
    # A write that was under way, and an import.
    write = {
        "owner": "other",
        "shop": "todo.gone",
        "ref": None,
        "wording": ["Tea", ""],
        "share": line,
        "lookalikes": [],
    }
    old["data"] |= {"writes": [write], "imported": ["csv-1"]}
    stored(home, "state").write_text(json.dumps(old))
    await shopper.set_up()
    await home.act("rate_dinner", recipe="pasta", rating=4)
    await home.restart()

    state = home.entry.runtime_data.coordinator.state
    assert not repairs(home)
    assert (state.imported, state.ratings) == ({"csv-1"}, {"dal": 5, "pasta": 4})
    assert state.writes[0].entries == state.journal
    assert (state.journal[0].status, state.journal[0].need.key) == (line["state"], line["need"]["key"])
    assert state.plans[0].stock.found.keys() == old["data"]["plans"][0]["cupboard"]["found"].keys()
    assert state.stock_reports.keys() == old["data"]["said"].keys()
