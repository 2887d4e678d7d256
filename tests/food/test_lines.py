"""Ingredient lines as people write them."""

import pytest

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.amounts.measure import amount_of
from custom_components.grocery_agent.food.lines.parser import parse_ingredients, parse_items, parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.limits import MAX_LINE_CHARS
from custom_components.grocery_agent.locale import ENGLISH, Language

EN, NL, DE = ENGLISH, Language("nl"), Language("de")


def read(text, language=EN):
    return parse_line(text, load_vocabulary(), language)


@pytest.mark.parametrize(
    ("language", "text", "quantity", "quantity_max", "unit", "food"),
    [
        (NL, "250 gr bloem", 250, None, "g", "flour"),
        (NL, "3 teentjes knoflook", 3, None, "clove", "garlic"),
        (DE, "2 Zehen Knoblauch", 2, None, "clove", "garlic"),
        (NL, "2 rode uien", 2, None, None, "red onion"),
        (DE, "1 Pck. Vanillezucker", 1, None, "pack", "vanilla sugar"),
        (DE, "1 geh. TL Paprikapulver", 1, None, "tsp", "paprika powder"),
        (DE, "15 - 25 g Meerrettich, gerieben", 15, 25, "g", "horseradish"),
        (DE, "1,5 kg Kartoffeln", 1.5, None, "kg", "potato"),
        (NL, "3,5 dl melk", 3.5, None, "dl", "milk"),
        (DE, "1.000 g Mehl", 1000, None, "g", "flour"),
        (EN, "1,250 ml stock", 1250, None, "ml", "stock"),
        (DE, "0,125 l Sahne", 0.125, None, "l", "cream"),
        (EN, "Juice of 2 limes", 2, None, None, "lime"),
        (NL, "sap van een halve citroen", 0.5, None, None, "lemon"),
        (EN, "1⁄4 teaspoon ground nutmeg", 0.25, None, "tsp", "nutmeg"),
        (EN, "¾ c oat milk", 0.75, None, "cup", "oat milk"),
        (EN, "1 400g can chopped tomatoes", 400, None, "g", "tinned tomato"),
        (NL, "2 blikken kikkererwten (à 400 g)", 800, None, "g", "chickpea"),
        (EN, "Eggs 2-3", 2, 3, None, "egg"),
    ],
)
def test_lines_that_other_software_gets_wrong(language, text, quantity, quantity_max, unit, food):
    """These are the line cases of cases.md."""
    line = read(text, language)
    assert (line.quantity, line.quantity_max, line.unit, line.food) == (quantity, quantity_max, unit, food)
    assert line.text == text


@pytest.mark.parametrize(
    ("language", "text", "quantity", "unit", "name"),
    [
        (EN, "1-1/2 cups milk", 1.5, "cup", "milk"),
        (EN, "1 &#189; cups milk", 1.5, "cup", "milk"),
        (EN, "½ a bunch of dill", 0.5, "bunch", "dill"),
        (EN, "1/2 a lemon", 0.5, None, "lemon"),
        (EN, "1 whole head garlic", 1, "head", "garlic"),
        (EN, "1 whole chicken", 1, None, "whole chicken"),
        (EN, "200g or 2 onions", 200, "g", "onions"),
        (EN, "Lager or ale : 3 oz", 3, "oz", "Lager or ale"),
        (EN, "1 cup no salt added broth", 1, "cup", "no salt added broth"),
        (EN, "1 tsp salt adjust to taste", 1, "tsp", "salt"),
        (EN, "1 cup milk of choice", 1, "cup", "milk"),
        (EN, "&#1;", None, None, "&#1"),
        (EN, "1 thing", 1, None, "thing"),
        (EN, "3 pears or one head of chicory", 3, None, "pears or one head of chicory"),
        (NL, "gele schil van ½ citroen", 0.5, None, "citroen"),
        (NL, "150 gfeta", 150, "g", "feta"),
        (NL, "4 + 1 eieren", 5, None, "eieren"),
        (EN, "1 and 1/2 cups milk", 1.5, "cup", "milk"),
        (EN, "11/2 cups milk", 1.5, "cup", "milk"),
        (EN, ".5 l milk", 0.5, "l", "milk"),
        (EN, "1.250 kg flour", 1.25, "kg", "flour"),
        (DE, "1 000 g Mehl", 1000, "g", "Mehl"),
        (EN, "2 T sugar", 2, "tbsp", "sugar"),
        (EN, "2 t sugar", 2, "tsp", "sugar"),
        (EN, "4 fl. oz. milk", 4, "fl oz", "milk"),
        (EN, "half a dozen eggs", 6, None, "eggs"),
        (EN, "2 dozen eggs", 24, None, "eggs"),
        (NL, "anderhalve liter melk", 1.5, "l", "melk"),
        (NL, "2 ons kaas", 2, "hg", "kaas"),
        (DE, "Saft einer halben Zitrone", 0.5, None, "Zitrone"),
        (DE, "1 Prise(n) Salz", 1, "pinch", "Salz"),
        (DE, "2 Stück Zwiebel/n; mittelgroß", 2, None, "Zwiebel"),
        (DE, "1 kl. Zwiebel", 1, None, "Zwiebel"),
        (DE, "3 Stangen Sellerie", 3, "stalk", "Sellerie"),
        (EN, "2 rib eye steaks", 2, None, "rib eye steaks"),
        (EN, "1 cup old fashioned rolled oats", 1, "cup", "old fashioned rolled oats"),
        (EN, "Spaghetti: 320 g | 11 oz", 320, "g", "Spaghetti"),
        (EN, "onions: 400 g chopped", 400, "g", "onions"),
        (EN, "Topping: 50 g cheddar", 50, "g", "cheddar"),
        (EN, "~4 small pinches of (mozzarella).", 4, "pinch", "mozzarella"),
        (EN, "a pound and a half of beef", 1.5, "lb", "beef"),
        (DE, "1 gr. Dose Tomaten", 1, "can", "Tomaten"),
        (DE, "2 gr. Zwiebeln", 2, None, "Zwiebeln"),
        (DE, "200 gr. Zwiebeln", 200, "g", "Zwiebeln"),
        (DE, "10er Pack Eier", 10, None, "Eier"),
        (EN, "6-pack of eggs", 6, None, "eggs"),
        (EN, "3. 200 g flour", 200, "g", "flour"),
        (EN, "can opener", None, None, "can opener"),
        (NL, "1 pak gehakt", 1, "pack", "gehakt"),
        (EN, "Leaves from 10 thyme sprigs", 10, "sprig", "thyme"),
        (EN, "400 g pak choi, sliced", 400, "g", "pak choi"),
        (DE, "4 El El Essig", 4, "tbsp", "Essig"),
        (EN, "Scant ½ cup sugar", 0.5, "cup", "sugar"),
        (EN, "pinch of salt", 1, "pinch", "salt"),
        (NL, "eetlepel dille", 1, "tbsp", "dille"),
        (EN, "a few sprigs thyme", None, None, "thyme"),
        (EN, "1 lb 8 oz potatoes", 1.5, "lb", "potatoes"),
        (EN, "1 cup plus 2 tbsp water", 1.125, "cup", "water"),
        (NL, "50 + 150 gr suiker", 200, "g", "suiker"),
        (EN, "100g/3½oz butter", 100, "g", "butter"),
        (EN, "1 cup 2 sticks butter", 1, "cup", "butter"),
        (EN, "24 oz 3 large chicken breasts", 24, "oz", "chicken breasts"),
        (EN, "2 x 400g tins tomatoes", 800, "g", "tomatoes"),
        (EN, "2 tins of 400 g tomatoes", 800, "g", "tomatoes"),
        (EN, "2 (14-ounce [392-g]) cans tomatoes", 28, "oz", "tomatoes"),
        (EN, "1, 14 oz can of coconut milk", 14, "oz", "coconut milk"),
        (EN, "2 cans beans (800 g total)", 2, "can", "beans"),
        (EN, "1 boneless 3 lb pork shoulder", 3, "lb", "pork shoulder"),
        (NL, "2 keer 145 gram tonijn", 290, "g", "tonijn"),
        (DE, "2 Schnitzel à ca. 125 g", 250, "g", "Schnitzel"),
        (EN, "4 (6 oz) salmon fillets", 24, "oz", "salmon fillets"),
        (EN, "1 large or 2 small onions", 1, None, "onions"),
        (EN, "2.5cm/1in piece ginger", 2.5, "cm", "ginger"),
        (EN, '2" ginger', 2, "inch", "ginger"),
        (EN, "Six 1/8-inch slices ginger", 6, "slice", "ginger"),
        (EN, "8 garlic cloves, smashed", 8, "clove", "garlic"),
        (DE, "2 Knoblauchzehen", 2, "clove", "Knoblauchzehen"),
        (EN, "1 pak choi", 1, None, "pak choi"),
        (EN, "Amaretto, 1 tablespoon", 1, "tbsp", "Amaretto"),
        (DE, "Mehl: 200 g", 200, "g", "Mehl"),
        (NL, "Zalmfilet ca. 300 g", 300, "g", "Zalmfilet"),
        (NL, "peper halve theelepel", 0.5, "tsp", "peper"),
        (NL, "Minst. 750 gram spitskool", 750, "g", "spitskool"),
        (EN, "milk x2", 2, None, "milk"),
        (EN, "2x milk", 2, None, "milk"),
        (EN, "- [ ] \u200d225\u00a0g flour", 225, "g", "flour"),
        (EN, "2/3 cup (60g) (rolled oats)", 2 / 3, "cup", "rolled oats"),
        (NL, "2 cups of flour", 2, "cup", "flour"),
        (EN, "2 EL Öl", 2, "tbsp", "Öl"),
    ],
)
def test_amounts(language, text, quantity, unit, name):
    line = read(text, language)
    assert (line.quantity, line.unit, line.name) == (pytest.approx(quantity), unit, name)


@pytest.mark.parametrize(
    "text", ["7 spice blend", "5-spice powder", "00 flour", "70% chocolate", "7up", "half and half", "Mehl Type 405"]
)
def test_a_number_in_a_name_is_no_amount(text):
    line = read(text)
    assert (line.quantity, line.name) == (None, text)


@pytest.mark.parametrize("text", ["?", "250 g", "1/0", "(((", "🥕", "x" * (MAX_LINE_CHARS + 1)])
def test_a_line_that_cannot_be_read_stays_as_written(text):
    line = read(text)
    assert (line.text, line.name, line.quantity, line.food) == (text, text, None, None)


@pytest.mark.parametrize(
    ("language", "text", "name", "note"),
    [
        (EN, "2 large onions, finely chopped", "onions", "large, finely chopped"),
        (EN, "1 cup finely chopped walnuts (see note)", "walnuts", "finely chopped, see note"),
        (EN, "oil for frying", "oil", "for frying"),
        (EN, "2 boneless, skinless chicken thighs", "boneless skinless chicken thighs", None),
        (EN, "1 tsp cream of tartar", "cream of tartar", None),
        (EN, "2 tbsp corn, peanut or olive oil", "corn, peanut or olive oil", None),
        (EN, "1 tbsp honey + more", "honey", "+ more"),
        (EN, "2 eggs room temperature", "eggs", "room temperature"),
        (EN, "Garnish: mint", "mint", "Garnish"),
        (EN, "500 g minced beef", "minced beef", None),
        (NL, "1 courgette in lange repen", "courgette", "in lange repen"),
        (NL, "40 g pistachenoten gehakt", "pistachenoten", "gehakt"),
        (NL, "200 g vega gehakt", "vega gehakt", None),
        (NL, "1 citroen ½ geperst", "citroen", "½ geperst"),
        (DE, "400 ml Rinderfond selbstgemacht", "Rinderfond", "selbstgemacht"),
        (DE, "200 g MILSANI Sahne", "Sahne", "MILSANI"),
        (DE, "frisch geriebene Muskatnuss", "Muskatnuss", "frisch geriebene"),
    ],
)
def test_names_and_notes(language, text, name, note):
    line = read(text, language)
    assert (line.name, line.note) == (name, note)


@pytest.mark.parametrize(
    ("language", "text", "food"),
    [
        (EN, "2 chopped tomatoes", "tomato"),
        (EN, "400 g chopped tomatoes", "tinned tomato"),
        (NL, "400 g tomaten uit blik", "tinned tomato"),
        (EN, "400 g tomatoes (not canned)", "tomato"),
        (EN, "300 g spinach, frozen", "frozen spinach"),
        (DE, "300 g Spinat (TK)", "frozen spinach"),
        (DE, "300 g Spinat, frisch oder TK", "spinach"),
        (EN, "1 bunch basil, washed and dried", "basil"),
        (EN, "2 tbsp basil (or 1 tsp dried)", "basil"),
        (EN, "1 tsp coriander", "ground coriander"),
        (EN, "1 tsp chopped coriander", "coriander"),
        (EN, "1 tsp fresh coriander", "coriander"),
        (EN, "1 bunch coriander", "coriander"),
        (DE, "Ingwer gemahlen", "ground ginger"),
        (EN, "1 tsp garlic", "garlic"),
        (EN, "2 cloves", "clove"),
        (EN, "4 whole cloves", "clove"),
        (EN, "2 cloves garlic", "garlic"),
        (NL, "1 tl paprika", "paprika powder"),
        (NL, "1 paprika", "bell pepper"),
        (EN, "2 peppers", "bell pepper"),
        (EN, "1 tsp pepper", "black pepper"),
        (DE, "1 Zwiebel, rot", "red onion"),
        (EN, "1 stick cinnamon", "cinnamon stick"),
        (EN, "500 ml chicken or vegetable stock", "chicken stock"),
        (EN, "1 cup chicken or beef broth or stock", "chicken stock"),
        (EN, "1 red or white onion", "red onion"),
        (EN, "50 g butter or olive oil", "butter"),
        (EN, "raspberry or strawberry jam", "raspberry jam"),
        (EN, "honey or maple syrup", "honey"),
        (EN, "12 strawberries (can be dipped)", "strawberry"),
        (EN, "zest from 2 lemons", "lemon"),
        (DE, "3 Stangen Sellerie", "celery"),
        (EN, "1 tbsp Acme Organic Extra-Virgin Olive Oil", "extra virgin olive oil"),
        (EN, "1 cup peas (fresh or frozen)", "pea"),
        (NL, "1 tl koriander, gehakt", "coriander"),
        (EN, "200 g pasta, cooked (gluten-free)", "gluten-free pasta"),
        (NL, "2 braadworsten (vega)", "vegetarian bratwurst"),
        (EN, "50 g parmesan (or vegetarian)", "parmesan"),
        (EN, "6 bone in, skin on chicken thighs", "chicken thigh"),
        (EN, "4 boneless (skinless chicken breasts)", "chicken breast"),
        (EN, "Four 1½ in (4cm) thick lamb chops", "lamb chop"),
        (EN, "3 tbsp oregano leaves, chopped", "fresh oregano"),
        (DE, "2 EL fein gehackter Oregano", "fresh oregano"),
        (EN, "1 tsp oregano, crushed", "oregano"),
        (EN, "50 g zzyzx or butter", "butter"),
        (DE, "100 g Reis- oder Weizenmehl", "rice flour"),
    ],
)
def test_the_food_follows_the_unit_and_the_notes(language, text, food):
    assert read(text, language).food == food


@pytest.mark.parametrize(
    ("language", "text", "optional"),
    [
        (EN, "1 chilli (optional)", True),
        (NL, "Eventueel scheutje wodka", True),
        (DE, "Petersilie nach Belieben", True),
        (DE, "200 ml Milch (evtl. etwas mehr)", False),
        (EN, "50 g yoghurt (skip if using cocoa)", False),
    ],
)
def test_optional(language, text, optional):
    assert read(text, language).optional is optional


@pytest.mark.parametrize(
    ("text", "equivalent"),
    [
        ("1 cup (175 g) flour", Amount(175, BaseUnit.GRAM)),
        ("1 cup flour (about 120 grams)", Amount(120, BaseUnit.GRAM)),
        ("3 tbsp flour mixed with 100 ml water", None),
        ("2 tbsp butter (or 30 ml oil)", None),
    ],
)
def test_a_weight_beside_a_volume(text, equivalent):
    assert read(text).equivalent == equivalent


def test_a_line_that_opens_with_optional_is_all_optional():
    lines = parse_ingredients("Optional: feta, mint, lime wedges", load_vocabulary(), EN)
    assert [(line.food, line.optional) for line in lines] == [("feta", True), ("mint", True), ("lime", True)]


def test_the_upper_end_of_a_range_is_bought():
    assert amount_of(read("15 - 25 g Meerrettich", DE), load_vocabulary()) == Amount(25, BaseUnit.GRAM)


@pytest.mark.parametrize(
    ("language", "text", "texts"),
    [
        (EN, "Salt and freshly ground pepper, to taste", ["Salt", "freshly ground pepper, to taste"]),
        (NL, "peper, zout", ["peper", "zout"]),
        (DE, "Salz, Pfeffer, Zzyzx", ["Salz", "Pfeffer", "Zzyzx"]),
        (EN, "1 tsp each salt, cumin and pepper", ["1 tsp each salt", "1 tsp cumin", "1 tsp pepper"]),
        (DE, "je 1 TL Salz und Zucker", ["je 1 TL Salz", "je 1 TL Zucker"]),
        (NL, "peterselie, gehakt", ["peterselie, gehakt"]),
        (EN, "1 egg + 1 egg yolk", ["1 egg", "1 egg yolk"]),
        (DE, "200 g Mehl, 2 Eier", ["200 g Mehl", "2 Eier"]),
    ],
)
def test_a_recipe_line_is_split_by_food(language, text, texts):
    assert [line.text for line in parse_ingredients(text, load_vocabulary(), language)] == texts


@pytest.mark.parametrize(
    "text",
    [
        "2 onions, peeled and chopped",
        "flour, seasoned with salt and pepper",
        "juice and zest of 1 lemon",
        "1 cup plus 2 tbsp water",
        "red and green peppers",
        "200 g tomato and basil sauce",
        "honey, maple syrup, or sugar",
        "100 g cream cheese with chives and onions",
        "pasta, spaghetti",
        "cumin, a sprinkle",
        "lemon zest and juice",
        "fruit such as pear and apple",
        "stock (salt and water)",
    ],
)
def test_a_recipe_line_with_one_food(text):
    assert parse_ingredients(text, load_vocabulary(), EN) == (read(text),)


@pytest.mark.parametrize(
    ("language", "text", "texts"),
    [
        (EN, "2 Äpfel und 3 Bananen", ["2 Äpfel", "3 Bananen"]),
        (NL, "2 pakken melk, een brood en 1,5 kg uien", ["2 pakken melk", "een brood", "1,5 kg uien"]),
        (EN, "milk,eggs\n- zzyzx;\n\n, and tea", ["milk", "eggs", "zzyzx", "tea"]),
        (EN, "spinach, frozen, chopped tomatoes", ["spinach, frozen", "chopped tomatoes"]),
        (EN, "1 and 1/2 cups flour, for the cake", ["1 and 1/2 cups flour, for the cake"]),
        (EN, "half and half and 2 cloves", ["half and half", "2 cloves"]),
        (EN, "milk, red and green peppers", ["milk", "red and green peppers"]),
        (NL, "een pond gehakt en verse pasta", ["een pond gehakt", "verse pasta"]),
        (EN, "juice and milk", ["juice", "milk"]),
        (DE, "1 Zitrone, Saft und Abrieb, 3 Eier, Größe M", ["1 Zitrone, Saft und Abrieb", "3 Eier, Größe M"]),
        (EN, " , ", []),
    ],
)
def test_requests(language, text, texts):
    assert [item.text for item in parse_items(text, load_vocabulary(), language)] == texts


@pytest.mark.parametrize(
    ("language", "text", "quantity", "unit", "name", "food"),
    [
        (NL, "3 in dunne ringen gesneden uien", 3, None, "uien", "onion"),
        (NL, "400 g gewassen en in roosjes verdeelde broccoli", 400, "g", "broccoli", "broccoli"),
        (DE, "2 in Würfel geschnittene Zwiebeln", 2, None, "Zwiebeln", "onion"),
        (NL, "2 el fijn gehakte dille", 2, "tbsp", "dille", "dill"),
        (NL, "400 g gehakte tomaten", 400, "g", "gehakte tomaten", "tinned tomato"),
        (NL, "rasp van een ½ limoen", 0.5, None, "limoen", "lime"),
        (NL, "(75 gram spek)", 75, "g", "spek", "bacon"),
        (NL, "3 geplette teentjes knoflook", 3, "clove", "knoflook", "garlic"),
        (NL, "8 verse blaadjes munt", 8, "leaf", "verse munt", "mint"),
        (EN, "2 crushed cloves of garlic", 2, "clove", "garlic", "garlic"),
        (DE, "2 Stück Knoblauchzehe", 2, "clove", "Knoblauchzehe", "garlic"),
        (DE, "6 Blatt/Blätter Basilikum", 6, "leaf", "Basilikum", "basil"),
        (NL, "2 e.l. olie", 2, "tbsp", "olie", "oil"),
        (NL, "1 blik tomaten 400 gram", 400, "g", "tomaten", "tinned tomato"),
        (NL, "300 g filet van kabeljauw", 300, "g", "filet van kabeljauw", "cod"),
        (NL, "1 el azijn vermengd met water", 1, "tbsp", "azijn", "vinegar"),
        (DE, "200 g REWE Beste Wahl Feta", 200, "g", "Feta", "feta"),
        (DE, "500 g Tomaten, passierte", 500, "g", "Tomaten", "passata"),
        (DE, "2 EL Raps- oder Olivenöl", 2, "tbsp", "Raps- oder Olivenöl", "rapeseed oil"),
        (DE, "20 g getr. Steinpilze", 20, "g", "getr. Steinpilze", "dried porcini"),
        (DE, "Salz, Muskat (nach Geschmack)", None, None, "Salz, Muskat", "salt"),
        (NL, "peterselie, gehakt", None, None, "peterselie", "parsley"),
        (EN, "1 cup rajma, soaked overnight", 1, "cup", "rajma", "dried kidney bean"),
        (DE, "100 g Haselnüsse, gemahlen", 100, "g", "Haselnüsse", "ground hazelnuts"),
        (DE, "den Saft einer Zitrone", 1, None, "Zitrone", "lemon"),
        (EN, "2 Onions - red", 2, None, "Onions", "red onion"),
    ],
)
def test_word_orders_and_spellings_from_home_collections(language, text, quantity, unit, name, food):
    line = read(text, language)
    assert (line.quantity, line.unit, line.name, line.food) == (quantity, unit, name, food)


@pytest.mark.parametrize("text", ["Salz und frisch gemahlener Pfeffer", "Salz und etwas Pfeffer"])
def test_a_described_second_food_is_not_lost(text):
    assert [line.food for line in parse_ingredients(text, load_vocabulary(), DE)] == ["salt", "black pepper"]


@pytest.mark.parametrize(
    ("language", "items"),
    [
        (EN, "milk|eggs|bread"),
        (EN, "apples|milk"),
        (EN, "2 apples|3 bananas"),
        (EN, "toilet paper|olive oil|red onions"),
        (NL, "melk|eieren|brood"),
        (DE, "Äpfel|Birnen|Bananen"),
        (EN, "tomato basil soup"),
        (EN, "ham cheese sandwich"),
        (EN, "chocolate eggs"),
        (EN, "milk eggs thingamajig"),
        (NL, "tomaten soep"),
    ],
)
def test_a_request_without_commas(language, items):
    found = parse_items(items.replace("|", " "), load_vocabulary(), language)
    assert [item.text for item in found] == items.split("|")
