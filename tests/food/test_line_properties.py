"""What holds for every line, amount and size."""

from dataclasses import replace
from itertools import product
import math

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.amounts.measure import amount_of, scale, total
from custom_components.grocery_agent.food.amounts.sizes import parse_size
from custom_components.grocery_agent.food.amounts.units import UNITS
from custom_components.grocery_agent.food.amounts.wording import format_amount, shopping_amount
from custom_components.grocery_agent.food.lines.parser import parse_ingredients, parse_items, parse_line
from custom_components.grocery_agent.food.lines.syntax import SYNTAX
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.limits import MAX_LINE_CHARS
from custom_components.grocery_agent.locale import ENGLISH, LANGUAGES, load_words
from tests.shared import DATA, needs_shared, read_lines, read_rows, score

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)

SIGNS = '0 1 2 400 1/2 1/0 ½ ² ٣ 1,5 1.000 999999 x - / + ( ) [ ] , : ; . % " İ ß à a of or and en je each'
WORDS_OF_LINES = "g T oz cup can clove pinch cm half dozen large chopped frozen juice for salt onion garlic gehakt"
PIECES = f"{SIGNS} {WORDS_OF_LINES}".split()
languages = st.sampled_from(LANGUAGES)
texts = st.text() | st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", ""])), max_size=12).map(
    lambda pairs: "".join(piece + gap for piece, gap in pairs)
)
amounts = st.builds(Amount, st.floats(0.01, 50_000), st.sampled_from(BaseUnit))
foods = st.sampled_from([None, "onion", "sugar", "milk", "egg", "garlic", "rice", "coriander"])


@seeded
@given(texts, languages)
def test_any_text_is_read_and_keeps_a_name(text, language):
    vocabulary = load_vocabulary()
    assert parse_line(text, vocabulary, language).text == text.strip()
    for line in (*parse_ingredients(text, vocabulary, language), *parse_items(text, vocabulary, language)):
        assert line.name or not text.strip()
        assert line.unit is None or line.unit in UNITS
        amount = amount_of(line, vocabulary)
        assert amount is None or 0 < amount.quantity < math.inf
    assert (size := parse_size(text)) is None or size.amount.quantity > 0


@pytest.mark.parametrize(
    "piece", ["(", "([", "1 ", "1/", "1x", "a ", "1 g ", "salt, ", "chopped ", "oil or ", "9", "-"]
)
def test_repetition_does_not_stall_the_parser(piece):
    text = (piece * MAX_LINE_CHARS)[:MAX_LINE_CHARS]
    assert all(line.name for line in parse_ingredients(text, load_vocabulary(), ENGLISH))
    assert all(line.name for line in parse_items(text, load_vocabulary(), ENGLISH))
    assert (size := parse_size(text)) is None or size.amount.quantity > 0


@seeded
@given(texts, languages, st.integers(1, 100), st.integers(1, 100))
def test_scaling_there_and_back_is_lossless(text, language, servings, wanted):
    line = parse_line(text, load_vocabulary(), language)
    back = scale(scale(line, wanted / servings, language), servings / wanted, language)
    assert (back.text, back.unit) == (line.text, line.unit)
    assert (back.quantity, back.quantity_max) == pytest.approx((line.quantity, line.quantity_max), rel=1e-12)


@seeded
@given(st.lists(st.none() | amounts, max_size=8), foods, st.randoms())
def test_the_order_of_merging_does_not_matter(parts, food_id, random):
    food = load_vocabulary().get(food_id)
    assert total(random.sample(parts, len(parts)), food) == total(parts, food)


@seeded
@given(amounts, languages, st.booleans())
def test_a_formatted_amount_reads_back(amount, language, metric):
    line = parse_line(f"{format_amount(amount, language, metric=metric)} zzyzx", load_vocabulary(), language)
    assert amount_of(line, load_vocabulary()) == Amount(pytest.approx(amount.quantity, rel=0.05), amount.unit)


@seeded
@given(amounts, foods, languages, st.booleans())
def test_a_shopping_amount_is_never_nothing(amount, food_id, language, metric):
    said = shopping_amount(amount, load_vocabulary().get(food_id), load_vocabulary(), language, metric=metric)
    # Any pack holds a spoonful, so that has no amount.
    assert parse_line(f"{said or 1} zzyzx", load_vocabulary(), language).quantity >= 0.25
    assert said or (amount.unit is not BaseUnit.COUNT and amount.quantity <= 90)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plain_line_is_read_as_any_other(language):
    """A bullet sends a line down the general path."""
    numbers = ["250", "1 1/2 ", "3½", "0,5 "]
    rests = [" salt", " and a half of beef", " tin tomatoes", " chopped basil, frozen (optional)"]
    rests += ["/1lb 2oz leeks, sliced", "/7fl oz can milk", ". baker's yeast*"]
    for number, unit, rest in product(numbers, SYNTAX[language].units, rests):
        plain = parse_line(text := f"{number}{unit}{rest}", load_vocabulary(), language)
        general = parse_line(f"- {text}", load_vocabulary(), language)
        assert (replace(general, text=text), general.written) == (plain, plain.written)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_words_for_known_units_only(language):
    assert set(load_words(language, "lines")["units"]) <= set(UNITS)
    assert {"bunch", "pinch", "tsp", "tbsp"} <= set(load_words(language, "lines")["units"])
    assert set(SYNTAX[language].units.values()) <= set(UNITS)


@needs_shared
def test_labelled_lines():
    rows = read_rows(DATA / "lines/lines.jsonl")
    scores = score("lines", rows, read_lines(rows, load_vocabulary())[0])
    assert scores["nl"]["right"] >= 0.95
    assert scores["de"]["right"] >= 0.93
    assert scores["en"]["right"] >= 0.90
