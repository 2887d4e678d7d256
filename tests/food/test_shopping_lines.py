"""A recipe's line, as the person in the shop reads it."""

from functools import partial

import pytest

from custom_components.grocery_agent.food.amounts.measure import amount_of
from custom_components.grocery_agent.food.amounts.wording import shopping_amount
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import LANGUAGES
from custom_components.grocery_agent.recipes.needs import merge_needs, recipe_needs
from custom_components.grocery_agent.recipes.reading.reader import read_recipe
from custom_components.grocery_agent.recipes.recipe import IngredientText, RecipeText
from custom_components.grocery_agent.rules.rules import Rules
from tests.screen import breaks_diet, objection

EN, NL, DE = "en", "nl", "de"


def recipe(lines, language, country=None):
    ingredients = tuple(map(IngredientText, lines.split("; ")))
    text = RecipeText(id="a", title="A", ingredients=ingredients, yields=("2",), language=language)
    return read_recipe(text, load_vocabulary().in_country(country), language)


def listed(lines, language, *, servings=2, household=None, country=None, in_packs=False):
    """Return the list for a recipe. Without `in_packs`, it shows the figures that were read."""
    vocabulary, household = load_vocabulary().in_country(country), household or language
    needs = recipe_needs(recipe(lines, language, country), servings, Rules(), vocabulary, household)
    write = partial(
        shopping_amount, vocabulary=vocabulary, language=household, metric=country != "US", in_packs=in_packs
    )
    return "; ".join(
        f"{need.name} {write(need.amount, vocabulary.get(need.food))}".strip()
        for need in merge_needs(needs, vocabulary, household)
    )


@pytest.mark.parametrize(
    ("lines", "household", "said"),
    [
        ("1 pot salsa", EN, "Salsa 2 jars"),
        ("1 pot salsa", DE, "Salsa 2 Gläser"),
        ("3/5 pak rijstnoedels", NL, "Rijstnoedels 2 pakken"),
        ("half zakje peultjes", NL, "Peultjes 1 zakje"),
        ("1 pot salsa; 1 fles salsa", EN, "Salsa 4 packs"),
        ("1 pot salsa; 1 salsa", EN, "Salsa 4"),
        ("3 plakken bacon", EN, "Bacon 6 slices"),
        ("1 zak blorp", NL, "blorp 2 zakken"),
    ],
)
def test_a_doubled_count_says_what_it_counts(lines, household, said):
    assert listed(lines, NL, servings=4, household=household) == said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("unit", ["jars", "bottles", "bags", "sachets", "tins", "tubes", "blocks", "crates"])
def test_a_pack_word_reads_back(unit, language):
    vocabulary = load_vocabulary()
    amount = amount_of(parse_line(f"2 {unit} salsa", vocabulary, EN), vocabulary)
    said = shopping_amount(amount, vocabulary.get("salsa"), vocabulary, language)
    read_back = amount_of(parse_line(f"{said} salsa", vocabulary, language), vocabulary)
    assert (read_back, read_back.counted_in) == (amount, amount.counted_in)


@pytest.mark.parametrize(
    ("language", "lines", "said"),
    [
        # Several things in a line.
        (NL, "1 rode en 2 gele paprika's, in blokjes", "Gele paprika's 2; Rode paprika 1"),
        (DE, "je 1 rote und gelbe Paprika", "Gelbe Paprika 1; Rote Paprika 1"),
        (EN, "1 each green, red, and yellow pepper", "Green pepper 1; Red pepper 1; Yellow pepper 1"),
        (EN, "1 large and 1 small onion", "Onions 2"),
        (EN, "2 large, ripe tomatoes", "Tomatoes 2"),
        (EN, "15 g basil, mint and parsley", "Basil 1 bunch; Mint; Parsley"),
        (EN, "400 g mince, beef and pork", "Mince 400 g"),
        (NL, "5 eieren + 2 dooiers", "Eieren 7"),
        (DE, "120 g Blorp + 300 ml Milch", "Milch 300 ml; Blorp 120 g"),
        # Where the amount stands.
        (NL, "Karnemelk (of melk met citroensap) 175 ml", "Karnemelk 175 ml"),
        (EN, "Butter or margarine 50 g", "Butter 50 g"),
        (EN, "Onions 2 medium-sized, minced", "Onions 2"),
        (NL, "Bloem tipo 00 800 gr", "Bloem 800 g"),
        (EN, "(Optional) 2 limes", "Limes 2"),
        (NL, "250+ gram kidneybonen", "Kidneybonen 250 g"),
        (DE, "+ 60 g Butter", "Butter 60 g"),
        # Parts and counts.
        (NL, "2 dozen lange vingers", "Lange vingers 2 pakken"),
        (EN, "2 dozen eggs", "Eggs 24"),
        (DE, "8 Blätter Reispapier", "Reispapier 8 Blätter"),
        (DE, "2 Stangen Zimt", "Zimtstangen 2"),
        (EN, "2 inch cinnamon", "Cinnamon sticks 1"),
        (EN, "10 stalks parsley", "Parsley 1 bunch"),
        (EN, "2 ears of corn", "Corn on the cob 2"),
        (EN, "2 thick pork rib chops", "Pork chops 2"),
        (EN, "6 garlic", "Garlic 1 bulb"),
        (EN, "3 heads garlic", "Garlic 3 bulbs"),
        (EN, "600 potatoes", "Potatoes 600 g"),
        (EN, "2 pieces of bread", "Bread 70 g"),
        (NL, "1 stuk stokbrood", "Stokbrood 1"),
        (NL, "4 plakken kalfsvlees", "Kalfsvlees 500 g"),
        (EN, "4 slices turkey", "Deli turkey 4 slices"),
        (DE, "2 Kugeln Vanilleeis", "Vanilleeis 120 ml"),
        (EN, "Tin foil", "Aluminium foil"),
        (EN, "2 tablespoos paprika", "Paprika powder 1 jar"),
        (EN, "7 g unflavored, unsweetened gelatin", "Gelatine 7 g"),
        # The food.
        (DE, "500 g Hirschgulasch", "Hirschgulasch 500 g"),
        (DE, "2 Roggenbrötchen", "Roggenbrötchen 2"),
        (DE, "1 TL Rosmarin, gemahlen", "Getrockneter Rosmarin 1 Glas"),
        (NL, "1 tl laos", "Laospoeder 1 pot"),
        (EN, "500 g brocolli", "Broccoli 500 g"),
        (EN, "1 cinnamom stick", "Cinnamon sticks 1"),
        (DE, "200 g Schmelz", "Schmelz 200 g"),
        (DE, "Salat", "Kopfsalat"),
        (DE, "2 Pck. Vanillepudding", "Puddingpulver 2 Packungen"),
        (NL, "1 kg varkenswangetjes", "Varkenswangetjes 1 kg"),
        # The words.
        (DE, "125 g Ciabatta", "Ciabatta 125 g"),
        (EN, "500 g frozen mango", "Frozen mango 500 g"),
        (EN, "500 g frozen raspberries", "Frozen raspberries 500 g"),
        (EN, "1 tsp lime zest", "Lime 1"),
        (EN, "2 tbsp chopped shallots", "Shallot 1"),
        (NL, "bloemkool", "Bloemkool"),
        (NL, "0,5 l magere yoghurt", "Magere yoghurt 500 g"),
        (EN, "1 cup sugar", "Sugar 205 g"),
    ],
)
def test_a_line_on_the_list(language, lines, said):
    assert listed(lines, language) == said


@pytest.mark.parametrize(
    ("language", "lines", "said"),
    [
        (EN, "800 g tinned tomatoes; 1 tin of tomatoes", "Tinned tomatoes 3 tins"),
        (EN, "410 g tinned tomatoes", "Tinned tomatoes 1 tin"),
        (EN, "1 pinch of chilli flakes", "Chilli flakes 1 jar"),
        (EN, "1 tbsp cider vinegar", "Cider vinegar 1 bottle"),
        (EN, "2.55 l vegetable stock", "Vegetable stock 6 cubes"),
        (EN, "400 g cauliflower", "Cauliflower 1"),
        (EN, "9 eggs", "Eggs 2 packs of 6"),
        (DE, "25 g Nudeln", "Nudeln 1 Packung"),
        (DE, "3 g Zucker", "Zucker 1 Packung"),
        (NL, "750 g spaghetti", "Spaghetti 2 pakken van 500 g"),
        (NL, "350 g kipfilet", "Kipfilets 350 g"),
    ],
)
def test_a_line_names_what_one_picks_up(language, lines, said):
    assert listed(lines, language, in_packs=True) == said


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("1000 g white wine", "White wine 2 bottles of 750 ml"),
        ("800 ml coconut milk", "Coconut milk 2 cans"),
        ("4 g nutmeg", "Nutmeg 1 jar"),
        ("2 tbsp coriander leaves; 1 bunch cilantro", "Cilantro 1 bunch"),
        ("1 aubergine", "Eggplant 1"),
        ("1 tbsp cornflour", "Cornstarch 1 pack"),
        ("2 tbsp tomato purée", "Tomato paste 1 can"),
        ("1 (28 oz) can tomatoes", "Canned tomatoes 2 cans"),
        ("500 g beef mince", "Ground beef 1¼ lb"),
    ],
)
def test_american_words_and_packs(lines, said):
    assert listed(lines, EN, country="US", in_packs=True) == said


@pytest.mark.parametrize(
    ("name", "language", "food"),
    [("Schweinegulasch", DE, "diced pork"), ("Putengulasch", DE, "turkey"), ("Chipolata Rund", NL, "beef sausage")],
)
def test_the_animal_that_is_named_is_the_one_bought(name, language, food):
    assert load_vocabulary().find(name, language).id == food


@pytest.mark.parametrize(
    ("language", "line", "is_equipment"),
    [
        (EN, "A slow cooker", True),
        (EN, "2 large baking dishes", True),
        (NL, "bakplaat met bakpapier", True),
        (DE, "Springform für den Kuchen", True),
        (EN, "chicken skillet", False),
        (EN, "blorp skillet", False),
        (NL, "wok met groenten", False),
    ],
)
def test_equipment_is_not_bought_and_hides_nothing_that_is_avoided(language, line, is_equipment):
    rules = Rules(diet=Diet.ANY, avoid=frozenset({"peanut"}))
    assert (listed(line, language) == "") is is_equipment
    assert (objection(recipe(line, language), rules, load_vocabulary(), language) is None) is is_equipment


def test_a_whisk_can_still_be_asked_for():
    assert not parse_line("a whisk", load_vocabulary(), EN).at_home


@pytest.mark.parametrize(
    ("text", "is_animal"),
    [
        *[(text, True) for text in ("bœuf", "blanc de dinde", "pavé de saumon", "filet de colin", "12 huîtres")],
        *[(text, False) for text in ("500 g de pâtes", "pâte brisée", "pâte à pizza", "tomates cœur de bœuf")],
        ("sugar in lieu of syrup", False),
    ],
)
def test_a_diet_reads_french_lines(text, is_animal):
    assert breaks_diet(None, text, Diet.VEGETARIAN, load_vocabulary()) is is_animal
