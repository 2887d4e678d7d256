"""Reading rules.yaml."""

from dataclasses import replace
from datetime import date
import re

import pytest

from custom_components.grocery_agent.errors import InputError
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.locale import ENGLISH, LANGUAGES, Language
from custom_components.grocery_agent.rules.rules import Absence, Quota, Rules
from custom_components.grocery_agent.rules.schema import Rule
from custom_components.grocery_agent.rules.sentences import describe

from .helpers import House

EVERY_RULE = """\
servings: 3.5
days: 6
dinners: 5
new_recipes: 2
no_repeat_weeks: 4
candidates: 8
seasonal: false
diet: vegan
always_at_home: [salt]
week_starts: saturday
budget: 110.5
avoid: [mushroom, nuts]
quotas: {pasta: {max: 1}, quick: {min: 2}, rice: {min: 1, max: 2}}
substitutions:
  butter: olive oil
products:
  milk: {picnic: 007}  # Halfvolle melk
restock_days: {milk: 6}
keep_packs: {rice: 2}
aliases: {earth apple: potato}
away: [{from: 2027-02-13, to: 2027-02-19}, 2027-03-01]
"""
HOLIDAY = (Absence(date(2027, 2, 3), date(2027, 2, 19)),)


def test_every_rule(tmp_path):
    rules = House(tmp_path, EVERY_RULE).read()
    assert [(swap.original.food, swap.replacement.food) for swap in rules.substitutions] == [("butter", "olive oil")]
    assert replace(rules, substitutions=()) == Rules(
        servings=3.5,
        days=6,
        dinners=5,
        new_recipes=2,
        no_repeat_weeks=4,
        candidates=8,
        seasonal=False,
        diet=Diet.VEGAN,
        always_at_home=frozenset({"salt"}),
        week_starts=5,
        budget_cents=11050,
        avoid=frozenset({"mushroom", "nuts"}),
        quotas={"pasta": Quota(max=1), "quick": Quota(min=2), "rice": Quota(1, 2)},
        products={"milk": {"picnic": "007"}},
        restock_days={"milk": 6},
        keep_packs={"rice": 2},
        aliases={"earth apple": "potato"},
        away=(Absence(date(2027, 2, 13), date(2027, 2, 19)), Absence(date(2027, 3, 1), date(2027, 3, 1))),
    )


@pytest.mark.parametrize("text", [None, "", "# nothing yet\n", "---\n", "diet:\nbudget:\navoid:\nquotas:\naway:\n"])
def test_nothing_said_gives_the_defaults(tmp_path, text):
    assert House(tmp_path, text).read() == Rules()


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("servings: 3,5", {"servings": 3.5}),
        ("\ufeffservings:\xa0“2”\r\n\t\r\n\t# tab\r\ndays:\t5.0\r\n", {"servings": 2, "days": 5}),
        ("New recipes: 2\nno-repeat-weeks: '1'", {"new_recipes": 2, "no_repeat_weeks": 1}),
        ("diet: Vegetarisch", {"diet": Diet.VEGETARIAN}),
        ("diet: none", {"diet": Diet.ANY}),
        ("seasonal: Nee", {"seasonal": False}),
        ("week_starts: zaterdag", {"week_starts": 5}),
        ("week_starts: Mo.", {"week_starts": 0}),
        ("budget: € 110,-", {"budget_cents": 11000}),
        ("avoid: mushroom", {"avoid": {"mushroom"}}),
        ("avoid: Mushrooms, uien; Knoblauch", {"avoid": {"mushroom", "onion", "garlic"}}),
        ("avoid: [mushrooms and peanuts]", {"avoid": {"mushroom", "peanut"}}),
        ("avoid: [red onion]", {"avoid": {"red onion"}}),
        ("avoid:\n- Zorblat\n-\n", {"avoid": {"zorblat"}}),
        ("avoid: [spud]\naliases: {Spud: aardappel}", {"avoid": {"potato"}, "aliases": {"spud": "potato"}}),
        ("always_at_home: [zout, Xyzzy]", {"always_at_home": {"salt", "xyzzy"}}),
        ("always_at_home:", {"always_at_home": set()}),
        ("restock_days: {Qwrt  Zzz: '3,5'}", {"restock_days": {"qwrt zzz": 3.5}}),
        ("quotas: {pasta: {Maximum: 0}}", {"quotas": {"pasta": Quota(max=0)}}),
        ("away: {van: 03-02-2027, tot: 19-02-2027}", {"away": HOLIDAY}),
        ("away:\n- from: 3 Feb 2027\n  to: 19.2.2027", {"away": HOLIDAY}),
    ],
)
def test_natural_typing(tmp_path, text, fields):
    assert House(tmp_path, text).read() == Rules(**fields)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("days: 7\nservigns: 4", 2, "Did you mean “servings”?"),
        ("colour: red", 1, "no rule called “colour”."),
        ("avoid:\n  - onion\n  - mushrom", 3, "Did you mean “mushroom"),
        ("avoid:\n  mushroom\n  peanut", 2, "more than one food"),
        ("avoid: [olives capers anchovies]", 1, "more than one food"),
        ("quotas:\n  xqzw: {max: 1}", 2, "no recipe has it"),
        ("aliases:\n  spud: xqzw", 2, "not a known food"),
        ("diet: vegatarian", 1, "Did you mean “vegetarian”?"),
        ("days: 7\n\nDays: 5", 3, "already on line 1"),
        ("restock_days:\n  milk: 6\n  melk: 5", 3, "already on line 2"),
        ("quotas:\n  pasta:\n    max: 1\n    max: 2", 4, "already on line 3"),
        ("products: {milk: {picnic: a, Picnic: b}}", 1, "already on line 1"),
        ("avoid:\n\t- onion", 2, "tab"),
        ("servings:4", 1, "space after the colon in “servings:4”"),
        ("servings:4\ndays: 7", 1, "space after the colon"),
        ("days: 7\nservings:4\ndinners: 3", 2, "space after the colon"),
        ("quotas: {pasta: {max:1}}", 1, "space after the colon in “max:1”"),
        ("days: 7\nservings = 4\ndinners: 3", 2, "a name, a colon and a value"),
        ("- onion", 1, "a name, a colon and a value"),
        ("days: 7\nquotas: {", 2, "not closed"),
        ("avoid: [onion\ndays: 7\n", 1, "not closed"),
        ('days: 7\ndiet: "vegan\n\n', 2, "not closed"),
        ("days: 7\n  dinners: 3", 2, "indentation"),
        ("days: 7\n---\ndinners: 3", 2, "second document"),
        ("```yaml\ndays: 7\n```", 1, "```"),
        ("days: 7\ndinners: 3\0", 2, "U+0000"),
        ("servings: four", 1, "“four” is not a number"),
        ("servings: [4]", 1, "single word or number"),
        ("servings: 0", 1, "from 0.5 to 100"),
        ("dinners: 2.5", 1, "whole number"),
        ("budget: 1.100", 1, "two ways"),
        ("seasonal: maybe", 1, "true, false"),
        ("restock_days: [milk]", 1, "milk: 6"),
        ("restock_days:\n  milk:", 2, "value is missing"),
        ("products:\n  milk: s1", 2, "{picnic: s1010576}"),
        ("products:\n  milk:", 2, "value is missing"),
        ("quotas:\n  pasta: 1", 2, "{min: 1, max: 2}"),
        ("quotas:\n  pasta:", 2, "value is missing"),
        ("quotas:\n  pasta: {min: 3, max: 1}", 2, "min (3) is more than max (1)"),
        ("away:\n- {from: 2027-02-19, to: 2027-02-13}", 2, "before the first"),
        ("away:\n- {from: 2027-02-19}", 2, "to: 2027-02-19"),
        ("away:\n- from: 01/02/2027\n  to: 05/02/2027", 2, "2027-01-02 or 2027-02-01"),
        ("days: 7\na: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", 2, "aliases"),
        ("budget: !secret budget", 1, "tags"),
        pytest.param("avoid: " + "[" * 100_000, 1, "20 levels", id="deep"),
        pytest.param("avoid: [" + "a," * 100_000 + "]", 1, "keys and values", id="wide"),
        pytest.param("avoid: " + "a" * 100_000, 1, "longer than 1000", id="long"),
    ],
)
def test_an_error_names_file_line_and_cause(tmp_path, text, line, cause):
    with pytest.raises(InputError) as caught:
        House(tmp_path, text).read()
    found = caught.value.translation_placeholders
    assert cause in found["cause"]
    assert (caught.value.translation_key, found["file"], found["line"]) == ("invalid_rules", "rules.yaml", str(line))


def test_a_link_to_nowhere_is_not_taken_for_no_rules(tmp_path):
    (tmp_path / "rules.yaml").symlink_to(tmp_path / "unmounted")
    with pytest.raises(InputError):
        House(tmp_path).read()


def test_the_same_object_comes_back_until_the_file_or_the_recipes_change(tmp_path):
    house = House(tmp_path, "days: 5\navoid: zorblat")
    assert house.read() is house.read()
    house.write("days: 6\navoid: zorblat")
    assert house.read().days == 6
    house.write("quotas: {quick pasta: {max: 1}}")
    assert list(house.read().quotas) == ["pasta"]
    house.recipe_words.add("quick pasta")
    assert list(house.read().quotas) == ["quick pasta"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_file_holds_the_defaults_and_examples_that_work(tmp_path, language):
    house = House(tmp_path, language=language)
    house.file.create(language, {"servings": 2.0, "diet": Diet.ANY, "week_starts": None})
    house.file.create(language, {"servings": 9})
    assert house.read() == Rules(servings=2, diet=Diet.ANY)
    house.write(re.sub(r"^# ([a-z_]+:|  )", r"\1", house.text, flags=re.MULTILINE))
    assert {entry.rule for entry in house.entries()} == set(Rule)


def test_each_entry_is_a_sentence(tmp_path):
    entries = House(tmp_path, EVERY_RULE).entries()
    assert {
        "Dinners are for 3.5 people.",
        "The budget for a plan is 110.50 EUR.",
        "At most 1 dinner with pasta.",
        "At least 2 dinners with quick.",
        "For milk, buy Halfvolle melk at Picnic.",
        "Away on 2027-03-01.",
    } <= {describe(entry, ENGLISH, "EUR") for entry in entries}
    assert describe(entries[0], Language("nl"), "EUR") == "Het avondeten is voor 3,5 personen."
    for language in LANGUAGES:
        assert len({describe(entry, language, "EUR") for entry in entries}) == len(entries)


def test_entries_include_the_defaults(tmp_path):
    entries = House(tmp_path, "no_repeat_weeks: 0", Language("nl")).entries()
    assert {
        "Altijd in huis: zout.",
        "Het avondeten is vegetarisch.",
        "Een gerecht mag in het volgende plan terugkomen.",
    } <= {describe(entry, Language("nl"), "EUR") for entry in entries}
