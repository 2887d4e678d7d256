"""A new shop is a folder and one line, and a new language is a folder. Each is tried in a real Home Assistant."""

import shutil
import sys

import pytest

from demo.instance import DOMAIN, ROOT, Instance

SHOP = """
from collections import Counter

from homeassistant.config_entries import ConfigSubentryFlow

from ...cart.packs.sync import ProductSync
from ...cart.shop import CartContents, ProductCart
from ...products.offer import Offer
from ..shop_type import ShopType


class CornerShop(ProductCart):
    id, name = "corner", "Corner shop"

    def __init__(self):
        super().__init__()
        self.packs = Counter()

    async def async_search(self, term):
        return [Offer(id=term, name=term, size="1 kg", price_cents=100)]

    async def async_contents(self):
        return CartContents(counts=+self.packs)

    async def async_change(self, offer, packs):
        self.packs[offer.id] += packs
        return self.packs[offer.id]


class Flow(ConfigSubentryFlow):
    async def async_step_user(self, user_input=None):
        if user_input is None:
            return self.async_show_form(step_id="user")
        return self.async_create_entry(title="Corner shop", data={})


async def async_connect(coordinator, subentry, model):
    return ProductSync(coordinator, CornerShop())


SHOP = ShopType("corner", Flow, async_connect)
"""


@pytest.fixture
def integration(socket_enabled, tmp_path):
    """Return a copy of the integration in a configuration folder."""
    folder = tmp_path / "custom_components" / DOMAIN
    return shutil.copytree(ROOT / "custom_components" / DOMAIN, folder)


def running(folder, **settings):
    """Return a Home Assistant that cannot see the checkout's own integration."""
    command = (sys.executable, "-P", str(ROOT / "demo/launcher.py"), "--skip-pip")
    return Instance(folder, command=command, environment={"PYTHONPATH": ""}, **settings)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


async def test_a_shop_is_a_folder_and_one_line(integration, tmp_path):
    (integration / "shops/corner").mkdir()
    (integration / "shops/corner/setup.py").write_text(SHOP)
    edit(integration / "shops/setup.py", '("picnic", ', '("corner", "picnic", ')
    async with running(tmp_path) as instance:
        await instance.set_up()
        await instance.add_subentry("corner", {})
        plan = await instance.act("plan_week", shop="corner")
        assert (plan["status"], len(plan["dinners"])) == ("filled", 4)
        assert sum(item["status"] == "added" for item in plan["items"]) > len(plan["items"]) / 2
        assert plan["total"] > 0
        assert instance.complaints() == []


async def test_a_language_is_a_folder(integration, tmp_path):
    """Home Assistant takes only codes that it knows, so the made-up language goes by Esperanto's."""
    folder = shutil.copytree(integration / "locale/en", integration / "locale/eo")
    edit(folder / "foods.txt", "\nonion | onion", "\nonion | glorp")
    edit(folder / "phrases.toml", "Dinners are vegetarian.", "Zib zab.")
    shutil.rmtree(folder / "starters")
    (folder / "starters").mkdir()
    for number in range(4):
        text = f"---\ndinner: true\n---\n# Wumble {number}\n- 2 glorps\n- {number + 1}00 g rice\n"
        (folder / f"starters/{number}.md").write_text(text)
    async with running(tmp_path, language="eo") as instance:
        await instance.set_up()
        plan = await instance.act("plan_week")
        assert (plan["status"], len(plan["dinners"])) == ("filled", 4)
        assert ("onion", "Glorps", 8) in [(item["food"], item["name"], item["quantity"]) for item in plan["items"]]
        assert "Zib zab." in [rule["sentence"] for rule in (await instance.act("get_rules"))["rules"]]
        assert instance.complaints() == []
