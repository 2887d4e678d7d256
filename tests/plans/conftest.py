"""A small cookbook whose lists can be checked by eye."""

from homeassistant.exceptions import HomeAssistantError
import pytest

from tests.fridge import FridgeList

# Each dinner has an onion, and one vegetable of its own.
VEGETABLES = (
    "leek", "carrot", "courgette", "aubergine", "cucumber", "cauliflower", "fennel", "kohlrabi", "avocado", "celeriac",
    "parsnip", "pumpkin", "sweet potato", "red pepper",
)  # fmt: skip


def write_cookbook(home, count=None):
    for vegetable in VEGETABLES[:count]:
        home.write_recipe(vegetable, f"2 {vegetable}", "1 onion", "1 tsp salt", title=f"{vegetable.capitalize()} stew")


@pytest.fixture
async def home(dated_home):
    write_cookbook(dated_home)
    await dated_home.set_up()
    return dated_home


@pytest.fixture
async def fridge(hass, dated_home):
    return await FridgeList().hang_up(hass)


def as_listed(plan):
    check = [("Check the cupboard", ", ".join(each["name"] for each in plan["check"]))] if plan.get("check") else []
    return sorted([*check, *((item["name"], item["amount"]) for item in plan["items"])])


def recipes(plan):
    return [dinner["recipe"] for dinner in plan["dinners"]]


def dates(plan):
    return [dinner["date"] for dinner in plan["dinners"]]


def quantities(plan):
    return {item["food"]: item["quantity"] for item in plan["items"]}


def statuses(plan):
    return {item["food"]: item["status"] for item in plan["items"]}


def refused(key):
    """Expect an action to fail with this translation."""
    return pytest.raises(HomeAssistantError, check=lambda error: error.translation_key == key)
