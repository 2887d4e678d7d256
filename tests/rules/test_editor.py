"""The agent's edits to rules.yaml."""

import re

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.grocery_agent.errors import InputError
from custom_components.grocery_agent.limits import MAX_RULES_BYTES
from custom_components.grocery_agent.locale import Language
from custom_components.grocery_agent.rules.rules import Rules

from .helpers import House

MILK = ("products", {"picnic": "s2"}, "milk", "New")
AWAY = {"from": "2027-02-13", "to": "2027-02-19"}


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("# é👩\nservings:  4   # us\ndays: 7\n", ("servings", 3.5), "# é👩\nservings:  3.5   # us\ndays: 7\n"),
        ("budget:  # later\n", ("budget", 90.0), "budget: 90  # later\n"),
        ("days: 7\n# the end", ("seasonal", False), "days: 7\n# the end\nseasonal: false\n"),
        ("days: 7", ("diet", "vegan"), "days: 7\ndiet: vegan\n"),
        ("# only this", ("days", "5"), "# only this\ndays: 5\n"),
        ("{days: 7}", ("dinners", 3), "{days: 7, dinners: 3}"),
        (
            "days: 7\n# avoid: [x]\n\ndinners: 3\n",
            ("avoid", "egg"),
            "days: 7\n# avoid: [x]\navoid: [egg]\n\ndinners: 3\n",
        ),
        ("quotas:\n# days: 7\n  rice: {max: 1}\n", ("days", 5), "quotas:\n# days: 7\n  rice: {max: 1}\ndays: 5\n"),
        ("avoid: [onion]  # Sam\n", ("avoid", ["egg", "leek"]), "avoid: [onion, egg, leek]  # Sam\n"),
        ("avoid: []\n", ("avoid", None, "egg"), "avoid: [egg]\n"),
        ("avoid: onion  # Sam\n", ("avoid", "egg"), "avoid: [onion, egg]  # Sam\n"),
        ("avoid: [onion]\n", ("avoid", "Uien"), "avoid: [onion]\n"),
        (
            "avoid:\n    - onion  # Sam\n\n# Next\ndays: 7\n",
            ("avoid", "egg"),
            "avoid:\n    - onion  # Sam\n    - egg\n\n# Next\ndays: 7\n",
        ),
        ("", ("always_at_home", "rice"), "always_at_home: [salt, black pepper, oil, water, rice]\n"),
        ("keep_packs:  # cellar\ndays: 7\n", ("keep_packs", 2, "rice"), "keep_packs:  # cellar\n  rice: 2\ndays: 7\n"),
        ("keep_packs: {}\n", ("keep_packs", 2, "rice"), "keep_packs:\n  rice: 2\n"),
        ("keep_packs: {rijst: 1}\n", ("keep_packs", 2, "rice"), "keep_packs: {rijst: 2}\n"),
        ("quotas:\n  pasta: {min: 1}\n", ("quotas", {"max": 2}, "pasta"), "quotas:\n  pasta: {min: 1, max: 2}\n"),
        ("", ("products", {"picnic": "s1"}, "milk", "Melk"), "products:\n  milk:\n    picnic: s1  # Melk\n"),
        (
            "products:\n  milk:\n    picnic: s1  # Old\n    zepto: z1  # Other\n",
            ("products", {"picnic": "s2", "blinkit": 3}, "milk", "New"),
            "products:\n  milk:\n    picnic: s2  # New\n    zepto: z1  # Other\n    blinkit: 3  # New\n",
        ),
        ("products:\n  milk: {picnic: s1}  # Old\n", MILK, "products:\n  milk: {picnic: s2}  # New\n"),
        ("products:\n  milk: {picnic: s2}  # New\n", MILK, "products:\n  milk: {picnic: s2}  # New\n"),
        ("budget:\n- 5\ndays: 7\n", ("budget", 90), "budget:\n  90\ndays: 7\n"),
        ("days: 7  # ours\n", ("days", 5, None, "by chat"), "days: 5  # ours  # by chat\n"),
        ("away:\n- 2027-01-01\n", ("away", AWAY), "away:\n- 2027-01-01\n- {from: 2027-02-13, to: 2027-02-19}\n"),
        (
            "away:\n  from: 2027-01-01  # ski\n  to: 2027-01-02\n",
            ("away", AWAY),
            "away:\n  - from: 2027-01-01  # ski\n    to: 2027-01-02\n  - {from: 2027-02-13, to: 2027-02-19}\n",
        ),
        ("away: [{from: 13.2.2027, to: 19.2.2027}]", ("away", AWAY), "away: [{from: 13.2.2027, to: 19.2.2027}]"),
    ],
)
def test_adding_changes_nothing_else(tmp_path, before, edit, after):
    house = House(tmp_path, before)
    rules = house.add(*edit)
    assert house.text == after
    assert rules == House(tmp_path).read()


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        ("# Us\nservings: 2\ndays: 5\n", ("servings",), "# Us\ndays: 5\n"),
        ("days: 5\n", ("budget",), "days: 5\n"),
        ("avoid: [onion, egg, uien]  # Sam\n", ("avoid", "Onions"), "avoid: [egg]  # Sam\n"),
        ("avoid: onion, egg\n", ("avoid", "onion"), "avoid: egg\n"),
        ("avoid: onion\n", ("avoid", "onion"), "avoid: []\n"),
        ("avoid:\n  - onion\n  - egg\n\n# Next\ndays: 7\n", ("avoid", "egg"), "avoid:\n  - onion\n\n# Next\ndays: 7\n"),
        ("avoid:\n  # Sam\n  - egg\ndays: 7\n", ("avoid",), "  # Sam\ndays: 7\n"),
        ("", ("always_at_home", "oil"), "always_at_home: [salt, black pepper, water]\n"),
        ("keep_packs: {rice: 2, milk: 1}\n", ("keep_packs", "rijst"), "keep_packs: {milk: 1}\n"),
        (
            "away:\n- from: 2027-02-13\n  to: 2027-02-19\n- 2027-03-01\n",
            ("away", "2027-02-13"),
            "away:\n- 2027-03-01\n",
        ),
        ("avoid: [onion, xqzw]\n", ("avoid", "xqzw"), "avoid: [onion]\n"),
    ],
)
def test_removing_changes_nothing_else(tmp_path, before, edit, after):
    house = House(tmp_path, before)
    house.remove(*edit)
    assert house.text == after


BLOCK = "---\nservings: 2\navoid:\n- onion\n- egg\nkeep_packs:\n  rice: 1\n  milk: 2\ndays: 5\n..."
FLOW = "servings: 2\navoid: [\n  onion,\n  egg\n  ]\nkeep_packs: {\n  rice: 1,\n  milk: 2\n  }\ndays: 5"
REMOVALS = [("servings",), ("days",), ("avoid",), ("avoid", "egg"), ("keep_packs",), ("keep_packs", "rice")]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from([BLOCK, FLOW]), st.sets(st.integers(0, 9)), st.sampled_from(REMOVALS))
def test_a_comment_on_its_own_line_survives_any_removal(tmp_path_factory, text, commented, removal):
    lines = (f"{line}\n# c{index}" if index in commented else line for index, line in enumerate(text.split("\n")))
    house = House(tmp_path_factory.mktemp("rules"), "\n".join(lines))
    before = house.read()
    assert house.remove(*removal) != before
    assert re.findall(r"# c(\d)", house.text) == [str(index) for index in sorted(commented)]


def test_a_list_at_its_default_keeps_the_defaults_in_any_language(tmp_path):
    rules = House(tmp_path, language=Language("de")).add("always_at_home", "Zucker")
    assert rules.always_at_home == Rules().always_at_home | {"sugar"}


def test_an_edit_by_hand_in_between_survives(tmp_path):
    house = House(tmp_path, "days: 5\n")
    house.read()
    house.write("days: 6\n")
    assert house.add("dinners", 2) == Rules(days=6, dinners=2)


@pytest.mark.parametrize("text", ["x\ndiet: any", "a: b # c", "*x", "[x]", "'", "- x", "{x}", "%x", "!x", "yes"])
def test_text_stays_text(tmp_path, text):
    rules = House(tmp_path, "").add("products", {"picnic": text}, "milk", comment=text)
    assert rules == Rules(products={"milk": {"picnic": " ".join(text.split())}})


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("servngs", 4), "Did you mean “servings”?"),
        (("servings", -1), "from 0.5"),
        (("servings", None), "missing"),
        (("servings", " "), "missing"),
        (("avoid", "mushrom"), "Did you mean"),
        (("keep_packs", 2), "needs the food"),
        (("quotas", 1, "pasta"), "min: 1"),
        (("away", "soon"), "not a date"),
    ],
)
def test_a_bad_edit_writes_nothing(tmp_path, edit, cause):
    house = House(tmp_path, "servings: 2\n")
    with pytest.raises(InputError) as caught:
        house.add(*edit)
    assert caught.value.translation_key == "invalid_rule"
    assert cause in caught.value.translation_placeholders["cause"]
    assert house.text == "servings: 2\n"


@pytest.mark.parametrize("edit", [("avoid", "egg"), ("always_at_home", "egg"), ("keep_packs", "egg")])
def test_removing_what_is_not_there_says_so(tmp_path, edit):
    house = House(tmp_path, "avoid: [onion]\n")
    with pytest.raises(InputError) as caught:
        house.remove(*edit)
    assert "has no “egg”" in caught.value.translation_placeholders["cause"]
    assert house.text == "avoid: [onion]\n"


@pytest.mark.parametrize("text", ["days: 7\nservings: many\n", "days: 7\nkeep_packs: rice\n", "days: 7\navoid: [\n"])
def test_a_broken_file_is_reported_and_left_alone(tmp_path, text):
    house = House(tmp_path, text)
    with pytest.raises(InputError) as caught:
        house.add("keep_packs", 2, "milk")
    assert caught.value.translation_key == "invalid_rules"
    assert house.text == text


def test_an_edit_never_makes_the_file_too_large_to_read(tmp_path):
    house = House(tmp_path, "#" * MAX_RULES_BYTES)
    with pytest.raises(InputError):
        house.add("days", 5)
    assert house.read() == Rules()
