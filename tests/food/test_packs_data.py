"""The tables of how foods are sold name known foods and keep to their format."""

from collections import Counter
import re

import pytest

from custom_components.grocery_agent.food.vocabulary.table import DATA, read_rows, read_table
from custom_components.grocery_agent.locale import FOLDER

BASE = DATA / "packs.txt"
FOODS = {food_id for food_id, _ in read_rows()}
AISLES = {key for key, _ in read_table(DATA / "foods.txt") if key[0] == "["} - {"[groups]"}
FACT = re.compile(
    r"(?P<container>can|jar|bottle|pack|carton|bag|tub|tube|bunch|block|roll|sachet|loaf|ball|head|cube|loose)"
    r"|(?P<size>\d+(?:\.\d+)?(?:g|ml|oz|lb|fl_oz|quart)|\d+)"
    r"|(?P<opened>opened=\d+[dwmy])"
    r"|(?P<cupboard>cupboard|speciality)"
    r"|as=(?P<bought_as>\S+)"
)

every_table = pytest.mark.parametrize(
    "file", [BASE, *sorted(FOLDER.glob("*/packs.txt"))], ids=lambda file: file.parent.name
)


@every_table
def test_every_key_is_a_food_or_an_aisle_once(file):
    keys = Counter(key for key, _ in read_table(file))
    assert keys.keys() - FOODS - AISLES == set()
    assert [key for key, times in keys.items() if times > 1] == []


@every_table
def test_every_fact_has_a_known_form_once(file):
    for key, facts in read_table(file):
        matches = [FACT.fullmatch(fact) for fact in facts.split()]
        assert matches, key
        assert all(matches), key
        assert len({match.lastgroup for match in matches}) == len(matches), key
        assert {match["bought_as"].replace("_", " ") for match in matches if match["bought_as"]} <= FOODS, key


def test_every_aisle_has_a_row():
    assert dict(read_table(BASE)).keys() >= AISLES
