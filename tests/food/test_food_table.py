"""The data files are consistent, whoever adds a line."""

from collections import Counter

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.vocabulary.clues import read_clues
from custom_components.grocery_agent.food.vocabulary.food import Aisle, Form
from custom_components.grocery_agent.food.vocabulary.kinds import GOODS
from custom_components.grocery_agent.food.vocabulary.table import all_names, read_names, read_rows, read_table
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.food.vocabulary.words import Role, read_words
from custom_components.grocery_agent.locale import ENGLISH, FOLDER, LANGUAGES, Language
from custom_components.grocery_agent.locale.phrases import say

VOCABULARY = load_vocabulary()


def test_there_are_enough_foods_in_every_aisle():
    aisles = Counter(food.aisle for food in VOCABULARY)
    assert aisles.keys() == set(Aisle)
    assert aisles.total() >= 1200


def test_no_id_is_listed_twice():
    assert [food_id for food_id, times in Counter(food_id for food_id, _ in read_rows()).items() if times > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_names_each_food_once(language):
    named = [food_id for food_id, _ in read_table(FOLDER / language / "foods.txt")]
    assert sorted(named) == sorted(VOCABULARY.kinds.listed)


def test_an_id_is_the_english_name():
    assert [food.id for food in VOCABULARY if food.id != food.names[ENGLISH][0].lower()] == []


def test_a_food_that_a_language_lacks_keeps_its_english_name(monkeypatch):
    monkeypatch.setattr(
        "custom_components.grocery_agent.food.vocabulary.vocabulary.read_names",
        lambda language: read_names(language) if language == ENGLISH else {"onion": "ui+en"},
    )
    vocabulary, dutch = load_vocabulary.__wrapped__(), Language("nl")
    assert vocabulary.get("onion").names[dutch] == ("ui", "uien")
    assert vocabulary.get("carrot").names[dutch] == ("carrot", "carrots")
    assert [vocabulary.find(name, dutch).id for name in ("uien", "carrots", "egg")] == ["onion", "carrot", "egg"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_finds_its_own_food(language):
    """Fails when two foods share a name, or a name is missing."""
    names = [(name, food) for food in VOCABULARY for name in VOCABULARY.spellings(food.id, language)]
    assert [(name, food.id) for name, food in names if VOCABULARY.find(name, language) is not food] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_list_item_is_read_back_as_its_food(language):
    """What we write on a list comes back through a tick or a receipt."""
    assert [
        food.id for food in VOCABULARY if VOCABULARY.find_product(food.names[language][1], language) is not food
    ] == []


@pytest.mark.parametrize("asked", LANGUAGES)
def test_a_name_of_several_words_is_found_from_any_language(asked):
    names = [(name, food) for food in VOCABULARY for name, _ in food.names.values() if " " in name]
    assert [name for name, food in names if VOCABULARY.find(name, asked) is not food] == []


@pytest.mark.parametrize("country", ["IN", "US"])
def test_regional_names_find_their_food(country):
    vocabulary, rows = VOCABULARY.in_country(country), read_table(FOLDER / f"en-{country}" / "foods.txt")
    names = [(name, food_id) for food_id, names in rows for name in all_names(names)]
    assert len(names) > 100
    assert [name for name, food_id in names if vocabulary.find(name, ENGLISH) is not vocabulary.get(food_id)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_words_stand_for_listed_foods(language):
    roles = {Role.ENDING, Role.MEANS, Role.HINT}
    assert {word.meaning for word, _ in read_words(language) if word.role in roles} <= VOCABULARY.kinds.listed.keys()


def test_clues_stand_for_listed_foods():
    ids = {food for clue, _ in read_clues() for food in (*clue.holds, *clue.unless_only, *clue.unless_with)}
    assert ids - VOCABULARY.kinds.listed.keys() == set()


def test_figures_are_plausible():
    for food in VOCABULARY:
        assert 1 <= food.keeps_days <= 3650, food.id
        assert 0.1 <= (food.piece_grams or 1) <= 3000, food.id
        assert 0.03 <= (food.grams_per_ml or 1) <= 1.5, food.id
        assert food.season <= set(range(1, 13)), food.id
        assert food.usual_pack is None or food.usual_pack.quantity > 0, food.id


@pytest.mark.parametrize(("aisle", "part"), [(Aisle.MEAT, "meat"), (Aisle.FISH, "seafood"), (Aisle.ALCOHOL, "alcohol")])
def test_an_aisle_holds_what_it_says(aisle, part):
    assert [food.id for food in VOCABULARY if food.aisle is aisle and part not in food.contains] == []


def test_produce_holds_nothing_from_an_animal():
    produce = [food for food in VOCABULARY if food.aisle in {Aisle.VEGETABLES, Aisle.FRUIT}]
    assert [food.id for food in produce if food.contains & {"meat", "seafood", "dairy", "egg"}] == []


def test_a_kind_is_a_food_when_its_broader_one_is():
    pairs = [(food, VOCABULARY.get(food.broader)) for food in VOCABULARY if food.broader]
    assert [food.id for food, broader in pairs if (food.aisle in GOODS) != (broader.aisle in GOODS)] == []


def test_facts_come_from_the_row_then_the_broader_food_then_the_section():
    cherry = VOCABULARY.get("cherry tomato")
    assert (cherry.piece_grams, cherry.usual_pack) == (15, Amount(250, BaseUnit.GRAM))
    assert cherry.season == VOCABULARY.get("tomato").season == {6, 7, 8, 9, 10}
    assert (cherry.keeps_days, cherry.form) == (7, Form.PLAIN)


def test_a_season_may_cross_the_new_year():
    assert VOCABULARY.get("kale").season == {10, 11, 12, 1, 2, 3}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_aisle_has_a_name(language):
    assert len({say(language, f"aisles.{aisle}") for aisle in Aisle}) == len(Aisle)
