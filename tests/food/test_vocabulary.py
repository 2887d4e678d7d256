"""Finding a food by an ingredient's name."""

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.grocery_agent.food.diets.allergens import avoid_entry
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.vocabulary.food import Aisle, Form
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import LANGUAGES
from tests.screen import avoided, breaks_diet

EN, NL, DE = "en", "nl", "de"
VOCABULARY = load_vocabulary()


def found(name, language, vocabulary=VOCABULARY):
    food = vocabulary.find(name, language)
    return food and food.id


@pytest.mark.parametrize(
    ("name", "language", "food"),
    [
        # Inflections and diminutives
        ("roten Zwiebeln", DE, "red onion"),
        ("Zwiebelchen", DE, "onion"),
        ("uitjes", NL, "onion"),
        ("tomaatjes", NL, "tomato"),
        ("rood pepertje", NL, "red chilli"),
        ("kerstomaten", NL, "cherry tomato"),
        ("goat cheese", EN, "goat's cheese"),
        # Spellings
        ("creme fraiche", NL, "crème fraîche"),
        ("MOEHREN", DE, "carrot"),
        ("Suesskartoffeln", DE, "sweet potato"),
        ("green chiles", EN, "green chilli"),
        ("rodewijnazijn", NL, "red wine vinegar"),
        ("olijolie", NL, "olive oil"),
        ("mozarella", EN, "mozzarella"),
        # Other names and languages
        ("cilantro", EN, "coriander"),
        ("haldi", EN, "turmeric"),
        ("kasuri methi", NL, "dried fenugreek leaves"),
        ("Griekse yoghurt", EN, "greek yoghurt"),
        ("lemon rind", DE, "lemon"),
        ("kipfiletplakjes", EN, "chicken breast"),
        ("paprika", EN, "paprika powder"),
        ("paprika", NL, "bell pepper"),
        # Compounds
        ("Knoblauchzehen", DE, "garlic"),
        ("pompoenblokjes", NL, "pumpkin"),
        ("Hokkaidokürbis", DE, "pumpkin"),
        ("Zwiebelsuppe", DE, "onion soup"),
        ("champignonsaus", NL, "mushroom sauce"),
        ("knoflookpasta", NL, "garlic paste"),
        ("Dinkelspaghetti", DE, "spelt spaghetti"),
        ("Roggen-Brötchen", DE, "rye bread roll"),
        ("Waldhonig", DE, "honey"),
        ("Balsamicoessig", DE, "balsamic vinegar"),
        ("kalfsgehakt", NL, "veal mince"),
        ("ground veal", EN, "veal mince"),
        # A word that only repeats the other
        ("cheddar cheese", EN, "cheddar"),
        ("harissa paste", EN, "harissa"),
        ("cumin powder", EN, "cumin"),
        ("lasagna noodles", EN, "lasagne sheet"),
        ("reduced-salt soy sauce", EN, "soy sauce"),
        # Harmless words
        ("large free-range eggs", EN, "egg"),
        ("Maldon sea salt", EN, "sea salt"),
        ("plain non-fat Greek yogurt", EN, "greek yoghurt"),
        ("sugar-free ketchup", EN, "ketchup"),
        ("garlic cloves", EN, "garlic"),
        ("whole cloves", EN, "clove"),
        ("pasta with mushrooms", EN, "pasta"),
        ("green apple", EN, "apple"),
        # Words that change the food
        ("Paprika rot", DE, "red pepper"),
        ("gemalen gember", NL, "ground ginger"),
        ("whole wheat flour", EN, "wholemeal flour"),
        ("volkoren penne", NL, "wholemeal penne"),
        ("vega kipfilet", NL, "vegetarian chicken breast"),
        ("vegan sausages", EN, "vegan sausage"),
        ("Tofuwürstchen", DE, "tofu sausage"),
        ("vegetarische emmentaler", NL, "vegetarian emmental"),
        ("vegan tofu", EN, "tofu"),
        ("cream substitute", EN, "plant cream"),
        ("glutenfreie Spaghetti", DE, "gluten-free spaghetti"),
        # Forms
        ("canned diced tomatoes", EN, "tinned tomato"),
        ("diepvriesmango", NL, "frozen mango"),
        ("TK-Himbeeren", DE, "frozen raspberry"),
        ("dried chives", EN, "dried chives"),
        ("fresh or frozen peas", EN, "pea"),
        ("fresh peas", EN, "fresh pea"),
        ("canned chickpeas", EN, "chickpea"),
        ("dried kidney beans", EN, "dried kidney bean"),
        ("dried oregano", EN, "oregano"),
        ("dry white wine", EN, "white wine"),
    ],
)
def test_find(name, language, food):
    assert found(name, language) == food


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("", EN),
        ("flour sifter", EN),
        ("Käsereibe", DE),
        ("Char Siu sauce", EN),
        ("oil and vinegar", EN),
        ("cherry plums", EN),
        ("powder", EN),
        ("gluten", EN),
        ("ingrediënten", NL),
        ("garnieren", DE),
        ("Mexicaanse groentemix", NL),
        ("Haarklammer", DE),
    ],
)
def test_a_wrong_food_is_worse_than_none(name, language):
    assert found(name, language) is None


def test_knows_only_a_whole_name():
    assert all(VOCABULARY.knows(words, NL) for words in ("rode uien", "rode uitjes", "Knoblauch", "gehakt"))
    assert not any(VOCABULARY.knows(words, NL) for words in ("", "rode", "grote ui", "poeder"))


def test_is_a():
    assert VOCABULARY.is_a("extra virgin olive oil", "oil")
    assert VOCABULARY.is_a("onion soup", "soup")
    assert VOCABULARY.is_a("oil", "oil")
    assert not VOCABULARY.is_a("oil", "olive oil")
    assert not VOCABULARY.is_a("onion soup", "onion")
    assert not VOCABULARY.is_a("tinned tomato", "tomato")
    assert not VOCABULARY.is_a("vegan cheddar", "cheese")
    assert not VOCABULARY.is_a(None, "oil")


@pytest.mark.parametrize(
    "food_id",
    ["frozen mango", "fresh pea", "vegan sausage", "frozen vegan sausage", "gluten-free onion bread", "lamb sausage"],
)
def test_a_stored_id_is_known_after_a_restart(food_id):
    assert load_vocabulary.__wrapped__().get(food_id).id == food_id


@pytest.mark.parametrize(
    "food_id", [None, "", "frozen", "frozen beer", "vegan apple", "apple banana", "gluten", "paste"]
)
def test_get_makes_nothing_up(food_id):
    assert VOCABULARY.get(food_id) is None


@pytest.mark.parametrize(
    ("food_id", "form", "result", "aisle"),
    [
        ("tomato", Form.TINNED, "tinned tomato", Aisle.TINS),
        ("tinned tomato", Form.PLAIN, "tomato", Aisle.VEGETABLES),
        ("tomato", Form.DRIED, "sun-dried tomato", Aisle.TINS),
        ("coriander", Form.DRIED, "ground coriander", Aisle.SPICES),
        ("tarragon", Form.DRIED, "dried tarragon", Aisle.SPICES),
        ("mango", Form.DRIED, "dried mango", Aisle.SNACKS),
        ("oregano", Form.PLAIN, "fresh oregano", Aisle.VEGETABLES),
        ("salmon", Form.FROZEN, "frozen salmon", Aisle.FROZEN),
        ("cola", Form.TINNED, "cola", Aisle.DRINKS),
    ],
)
def test_in_form(food_id, form, result, aisle):
    food = VOCABULARY.in_form(VOCABULARY.get(food_id), form)
    assert (food.id, food.aisle) == (result, aisle)


def test_a_preserved_food_keeps_longer_and_has_no_season():
    fresh, frozen = VOCABULARY.get("strawberry"), VOCABULARY.get("frozen strawberry")
    assert frozen.keeps_days > 30 * fresh.keeps_days
    assert fresh.season
    assert not frozen.season


@pytest.mark.parametrize(
    ("food_id", "names"),
    [
        ("onion soup", ["onion soup", "uiensoep", "Zwiebelsuppe"]),
        ("cherry yoghurt", ["cherry yoghurt", "kersenyoghurt", "Kirschenjoghurt"]),
        ("frozen mango", ["frozen mango", "diepvries mango", "TK Mango"]),
        ("vegan sausage", ["vegan sausage", "vegan worst", "Wurst vegan"]),
    ],
)
def test_a_food_made_by_rule_has_names_that_read_back(food_id, names):
    assert [VOCABULARY.spellings(food_id, language)[0] for language in LANGUAGES] == names
    assert [found(name, language) for name, language in zip(names, LANGUAGES, strict=True)] == [food_id] * 3


def test_spellings_start_with_the_usual_name():
    assert VOCABULARY.spellings("carrot", DE)[:3] == ("Möhre", "Möhren", "Karotte")
    assert VOCABULARY.spellings("moon cheese", DE) == ()


def test_aliases_come_first_and_follow_the_rules():
    ours = VOCABULARY.with_aliases({"Zipfel": "wortels", "pepper": "bell pepper", "blorp": "no such thing"})
    assert found("große Zipfeln", DE, ours) == "carrot"
    assert found("pepper", EN, ours) == "bell pepper"
    assert found("blorp", EN, ours) is None
    assert found("pepper", EN) == "black pepper"


def test_equal_aliases_give_the_same_vocabulary():
    assert VOCABULARY.with_aliases({"a b": "onion"}) is VOCABULARY.with_aliases({"a b": "onion"})
    assert VOCABULARY.with_aliases({}) is VOCABULARY


@pytest.mark.parametrize(
    ("word", "language", "result"),
    [
        ("nuts", EN, "nuts"),
        ("Nüsse", EN, "nuts"),
        ("pinda's", NL, "peanut"),
        ("Schweinefleisch", DE, "pork"),
        ("paddenstoelen", NL, "mushroom"),
        ("Sellerie", DE, "celery"),
        ("zuivel", NL, "dairy"),
        ("lactose", DE, "lactose"),
        ("mushrom", EN, None),
        ("blorp sauce", EN, None),
    ],
)
def test_avoidable(word, language, result):
    assert avoid_entry(word, VOCABULARY, language) == result


def test_suggest():
    assert VOCABULARY.suggest("mushrom") == "mushroom"
    assert VOCABULARY.suggest("qqqq") is None


WORDS = sorted({word for food in VOCABULARY for names in food.names.values() for word in names[1].split()})
SMALL_WORDS = [
    "no",
    "free",
    "or",
    "and",
    "with",
    "vegan",
    "frozen",
    "fresh",
    "ground",
    "mix",
    "powder",
    "soja",
    "gehakt",
]
NAMES = st.lists(st.sampled_from(WORDS) | st.sampled_from(SMALL_WORDS) | st.text(max_size=8), max_size=6)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(NAMES, st.sampled_from(["", " ", "-"]), st.sampled_from(LANGUAGES))
def test_any_text_gives_nothing_or_a_food_with_a_lasting_id(words, separator, language):
    name = separator.join(words)
    for food in (VOCABULARY.find(name, language), VOCABULARY.find_product(name, language)):
        assert food is None or VOCABULARY.get(food.id) is food
    if breaks_diet(None, name, Diet.PESCATARIAN, VOCABULARY):
        assert avoided(None, name, frozenset({"meat"}), VOCABULARY) == "meat"


def test_a_long_text_is_read_like_a_short_one():
    assert found("onion " * 100_000, EN) == "onion"
    assert found("ui" * 100_000, NL) is None
