"""What a line says beside its first amount and its name."""

import pytest

from custom_components.grocery_agent.food.amounts.measure import amount_of, scale
from custom_components.grocery_agent.food.lines.parser import parse_ingredients, parse_line
from custom_components.grocery_agent.food.lines.scaling import scale_text
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary

EN, NL, DE = "en", "nl", "de"


def read(text, language):
    return parse_line(text, load_vocabulary(), language)


@pytest.mark.parametrize(
    ("language", "text", "food", "quantity", "unit"),
    [
        # Fractions.
        (EN, "2/3rd cup maple syrup", "maple syrup", 160, "ml"),
        (EN, "3/4ths tsp cumin", "cumin", 3.75, "ml"),
        (NL, "1/3e kopje azijn", "vinegar", 50, "ml"),
        (DE, "1/8tel l Milch", "milk", 125, "ml"),
        (EN, "2 ¹/₄ kilograms carrots", "carrot", 2250, "g"),
        (DE, "1¹⁄₂ l Milch", "milk", 1500, "ml"),
        # The food in a bracket.
        (EN, "2 pounds (10 to 20 count scallops), rinsed", "scallop", 907, "g"),
        (NL, "400 g (ca. 16 stuks garnalen), ontdooid", "frozen prawn", 400, "g"),
        # More of the same.
        (EN, "150 g sugar, plus 30 g for the top", "sugar", 180, "g"),
        (EN, "80 g butter plus 10 g for the bread", "butter", 90, "g"),
        (EN, "4 cloves garlic, plus 1 to rub", "garlic", 0.5, "count"),
        (NL, "300 g bloem, plus 50 g extra om te bestuiven", "flour", 350, "g"),
        (DE, "400 g Mehl + 1 EL für die Form", "flour", 408, "g"),
        (EN, "3 eggs (2 for the dough, 1 to glaze)", "egg", 3, "count"),
        # A weight after a thickness.
        (EN, "3 2-inch-thick pork chops (about 10 ounces each)", "pork chop", 850, "g"),
        (NL, "3 biefstukken van 3 cm dik (à 150 g)", "steak", 450, "g"),
        (DE, "4 Steaks, 2 cm dick (je 200 g)", "steak", 800, "g"),
        # Bags and sprigs.
        (DE, "3 Beutel Kamillentee", "herbal tea", 3, "count"),
        (NL, "2 zakjes groene thee", "green tea", 2, "count"),
        (EN, "4 sprigs curry leaves", "curry leaf", 10, "g"),
    ],
)
def test_the_amount_that_is_bought(language, text, food, quantity, unit):
    [line] = parse_ingredients(text, load_vocabulary(), language)
    amount, doubled = (amount_of(one, load_vocabulary()) for one in (line, scale(line, 2, language)))
    assert (line.food, amount.quantity, amount.unit) == (food, pytest.approx(quantity, rel=0.002), unit)
    assert doubled.quantity == pytest.approx(2 * amount.quantity)


@pytest.mark.parametrize(
    ("language", "text", "food"),
    [
        # The kind comes after the name.
        (EN, "350 g flour, self-raising", "self-raising flour"),
        (EN, "2 tbsp sugar, icing", "icing sugar"),
        (NL, "150 g bloem, zelfrijzend", "self-raising flour"),
        (DE, "3 EL Essig, Balsamico", "balsamic vinegar"),
        (EN, "2 peppers, yellow", "yellow pepper"),
        (EN, "1 pepper, red", "red pepper"),
        (EN, "3 tomatoes, chopped", "tomato"),
        (DE, "250 ml Fond aus dem Glas, Sorte: Fisch", "fish stock"),
        (NL, "2 tl specerijen, zoals komijn of kurkuma", "cumin"),
        (DE, "2 TL Gewürze, z. B. Kardamom oder Muskat", "cardamom"),
        (EN, "1 tbsp herbs, such as dill or chives", "dill"),
        (EN, "100 g cheese, such as feta", "cheese"),
        (EN, "2 cups nuts, such as pecans and almonds", "mixed nuts"),
        (EN, "200 ml whipping cream, whipped", "whipping cream"),
        (EN, "0 pepper", "black pepper"),
        # Another thing to buy.
        (EN, "80 g dried morello cherries", "dried sour cherry"),
        (EN, "20 g dried anchovies", "dried anchovy"),
        (NL, "40 g gedroogde morellen", "dried sour cherry"),
        (EN, "300 g Chinese broccoli", "chinese broccoli"),
        (EN, "3 hot red peppers, chopped", "red chilli"),
        (EN, "2 pre-baked pizza crusts", "pizza base"),
        (DE, "2 Pizzaböden", "pizza base"),
        (EN, "half a barbecued chicken, shredded", "rotisserie chicken"),
        (NL, "100 g kalkoenfilet (vleeswaren)", "deli turkey"),
        (DE, "6 Scheiben Hähnchenbrust (Aufschnitt)", "deli chicken"),
        (EN, "200 g chicken breast, sliced", "chicken breast"),
        (NL, "250 ml kalfsfond", "veal stock"),
        (EN, "6 squash blossoms", "courgette flower"),
        (EN, "2 tbsp beef fat", "tallow"),
        (EN, "a few chive blossoms", None),
        (DE, "30 g Lammfett", None),
        (NL, "30 g lamsvet", None),
        (EN, "1 tbsp orange blossom honey", "orange honey"),
        (EN, "200 ml low fat milk", "semi-skimmed milk"),
        # A garnish is fresh.
        (EN, "oregano, for garnish", "fresh oregano"),
        (NL, "oregano ter garnering", "fresh oregano"),
        (DE, "etwas Oregano zum Garnieren", "fresh oregano"),
        # Common words.
        (DE, "1 EL Kräuter der Province", "herbes de provence"),
        (DE, "300 ml handwarme Milch", "milk"),
        (NL, "200 ml handwarm water", "water"),
        (DE, "30 g Mondamin", "cornflour"),
    ],
)
def test_the_food_that_is_meant(language, text, food):
    assert read(text, language).food == food


@pytest.mark.parametrize(
    ("language", "text", "foods"),
    [
        (NL, "mespunt zout peper", ["salt", "black pepper"]),
        (DE, "Pfeffer Salz", ["black pepper", "salt"]),
        (EN, "salt pepper nutmeg", ["salt", "black pepper", "nutmeg"]),
        (EN, "sea salt and white pepper, (as needed)", ["sea salt", "white pepper"]),
        (DE, "Salz und Pfeffer, (nach Geschmack)", ["salt", "black pepper"]),
        (EN, "1 tsp sumac salt", [None]),
        (EN, "1 cup milk plus 2 tbsp sugar", ["milk", "sugar"]),
    ],
)
def test_the_foods_in_one_line(language, text, foods):
    assert [line.food for line in parse_ingredients(text, load_vocabulary(), language)] == foods


@pytest.mark.parametrize(
    ("language", "text", "factor", "scaled"),
    [
        (EN, "1/4th cup oil", 2, "½ cup oil"),
        (EN, "150 g sugar, plus 30 g for the top", 2, "300 g sugar, plus 60 g for the top"),
        (DE, "400 g Mehl + 1 EL für die Form", 2, "800 g Mehl + 2 EL für die Form"),
        (EN, "1 leek, sliced (about 1 cup)", 3, "3 leeks, sliced (about 3 cups)"),
        (EN, "3 eggs (2 for the batter, 1 to brush)", 2, "6 eggs (4 for the batter, 2 to brush)"),
        (NL, "3 uien (2 voor de saus en 1 om te bakken)", 2, "6 uien (4 voor de saus en 2 om te bakken)"),
        (DE, "3 Eier (davon 1 zum Bestreichen)", 2, "6 Eier (davon 2 zum Bestreichen)"),
        # Sizes stay.
        (EN, "2 buns (1 for each guest)", 2, "4 buns (1 for each guest)"),
        (EN, "1 tin tomatoes (about 2 cups)", 2, "2 tins tomatoes (about 2 cups)"),
        (EN, "2 steaks (8 oz/225 g each)", 2, "4 steaks (8 oz/225 g each)"),
        (EN, "1 lb (16-20 count prawns)", 2, "2 lb (16-20 count prawns)"),
        # What a cook can measure.
        (NL, "1 prei", 0.625, "¾ prei"),
        (NL, "3 uien", 0.625, "2 uien"),
        (DE, "30 g Butter", 0.625, "19 g Butter"),
        (DE, "7 g Hefe", 0.25, "2 g Hefe"),
        (DE, "1 Prise Muskat", 0.25, "1 Prise Muskat"),
        (EN, "1 cup rice", 0.625, "⅔ cup rice"),
        (EN, "1 lemon", 1 / 3, "⅓ lemon"),
        (EN, "5-6 olives", 0.18, "1 olive"),
        (EN, "2 garlic cloves, crushed", 0.5, "1 garlic clove, crushed"),
        (DE, "1 Knoblauchzehe", 3, "3 Knoblauchzehen"),
        (NL, "2 knoflookteentjes", 0.5, "1 knoflookteentje"),
        (EN, "4 scallions finely chopped", 0.25, "1 scallion finely chopped"),
    ],
)
def test_scaled_notes_and_rounding(language, text, factor, scaled):
    line = read(text, language)
    assert scale(line, factor, language).text == scaled
    assert scale(line, factor, language).quantity == line.quantity * factor


def test_a_list_line_is_scaled_without_rounding():
    assert scale_text("10 eggs", 0.75, EN, None) == "7½ eggs"
