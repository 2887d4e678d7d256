"""Diets and `avoid`, on whole lines as recipes write them."""

import pytest

from custom_components.grocery_agent.food.diets.allergens import avoid_entry
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from tests.screen import avoided, breaks_diet

EN, NL, DE = "en", "nl", "de"
VOCABULARY = load_vocabulary()
# The strictest diet that allows each line.
LINES = {
    Diet.VEGAN: {
        EN: "2 beef tomatoes; oyster mushrooms; kidney beans; lamb's lettuce; 1 lemon, rind only; 3 celery ribs; "
        "vegan fish sauce; poultry seasoning; coconut milk; butter beans; eggplant; cream of tartar; tofu steaks; "
        "water, room temperature; agave or honey; egg-free mayo; oil for the chicken; vegan sausages; champagne",
        NL: "vleestomaten; kipkruiden; 1 ui, fijn gehakt; peterselie, gehakt; gehakte noten; "
        "knoflook, gepeld en fijngehakt; pindakaas; lamsoor; vegan kaas",
        DE: "Fruchtfleisch einer Mango; Öl zum Braten; veganes Hack; Bratkartoffeln; Wildreis; Hafersahne; Lachsersatz",
    },
    Diet.VEGETARIAN: {
        EN: "vegetarian chicken; honey; mayonnaise; ghee; vegetarian pesto; lactose-free milk; "
        "egg noodles; meat-free mince",
        NL: "vega kipstukjes; vegetarische rookworst; kaasschnitzel; eidooiers; bladerdeeg",
        DE: "Käserinde; Gemüsefrikadellen; Butterschmalz; Eiweiß",
    },
    Diet.PESCATARIAN: {
        EN: "fish sauce; Worcestershire sauce; parmesan; pesto; kimchi; red curry paste; "
        "salmon burgers; pasta with anchovies",
        NL: "trassi; garnalenkroketten; palingfilet; kroepoek",
        DE: "Sardellenpaste; Fischfond; Bückling",
    },
    Diet.ANY: {
        EN: "chicken stock; gelatine; marshmallows; lard; 4 skinless thighs; pork sausage casings; Swedish falukorv; "
        "pig's ear; vegan burger with bacon; 200 g chicken, or vegetarian chicken; "
        "butter or oil, and 2 rashers of bacon",
        NL: "kipcorn; rundrbouillon; wildbouillon; spekvet; paprikagehakt; pasta met gehakt; ui en gehakt; hamlapjes",
        DE: "500 g Rind; Schweinenackensteaks; Rehrücken; Saumagen; Zwiebelmett; Hühnerklein; Griebenschmalz",
    },
}


def food_of(line, language):
    return parse_line(line, VOCABULARY, language).food


@pytest.mark.parametrize(
    ("line", "language", "strictest"),
    [
        (line, language, diet)
        for diet, languages in LINES.items()
        for language, lines in languages.items()
        for line in lines.split("; ")
    ],
)
def test_diets(line, language, strictest):
    allowing = [diet for diet in Diet if not breaks_diet(food_of(line, language), line, diet, VOCABULARY)]
    assert allowing == list(Diet)[list(Diet).index(strictest) :]


def test_an_alternative_counts_when_the_food_is_unknown():
    assert breaks_diet(None, "blorp or chicken", Diet.VEGETARIAN, VOCABULARY)


def test_meat_counts_however_late_in_a_line():
    assert breaks_diet("rice", f"rice {'very ' * 100} with bacon", Diet.VEGETARIAN, VOCABULARY)


@pytest.mark.parametrize(
    ("word", "caught", "passed"),
    [
        ("mushroom", "chestnut mushrooms; mushroom soup; dried porcini; Pilzrahmsauce; courgette or mushrooms", "tofu"),
        ("onion", "red onions; shallots; onion powder; uiensoep; Röstzwiebeln; spring onions", "garlic"),
        ("tomato", "passata; ketchup; tinned tomatoes; red pesto; tomatenpuree; frozen cherry tomatoes", "tomatillos"),
        ("nuts", "walnuts; pesto; marzipan; almond milk; peanuts; Nussecken", "nutmeg; coconut; butternut squash"),
        ("tree nuts", "cashews; mixed nuts; hazelnut oil", "peanuts; water chestnuts"),
        ("peanut", "satay sauce; groundnut oil; mixed nuts; pindakaas", "almond butter; peanut-free granola"),
        ("gluten", "soy sauce; couscous; beer; seitan; vegetarian ham", "gluten-free pasta; tamari; rice noodles"),
        ("pork", "bacon; mince; gelatine; chorizo; sausages", "beef mince; lamb sausages; turkey bacon; vegan bacon"),
        (
            "lactose",
            "cream; milk chocolate; naan; feta",
            "lactose-free milk; oat milk; coconut cream; dairy-free butter",
        ),
        ("milk", "lactose-free milk; ghee; pesto", "soya milk; vegan cheese"),
        ("egg", "mayonnaise; egg whites; meringues", "eggplant; vegan mayonnaise; flax egg"),
        ("soy", "tofu; miso; edamame; vegan cheese", "coconut aminos"),
        ("sesame", "hummus; tahini; za'atar", "poppy seeds"),
        ("shellfish", "oyster sauce; prawns; sambal badjak", "salmon; oyster mushrooms"),
        ("Sellerie", "Knollensellerie; Staudensellerie; Suppengrün; Gemüsebrühe", "Fenchel"),
        (
            "alcohol",
            "mirin; red wine; tiramisu",
            "alcohol-free beer; wine vinegar; sports drink; rose water; ginger ale",
        ),
        ("coriander", "cilantro; dhania; ground coriander", "parsley; rice without coriander"),
    ],
)
def test_avoid(word, caught, passed):
    avoid = frozenset({avoid_entry(word, VOCABULARY, EN)})
    lines = f"{caught}; {passed}".split("; ")
    assert [line for line in lines if avoided(food_of(line, EN), line, avoid, VOCABULARY)] == caught.split("; ")
    assert [line for line in lines if avoided(None, line, avoid, VOCABULARY)] == caught.split("; ")


@pytest.mark.parametrize(
    ("entry", "language", "caught", "passed"),
    [
        (
            "gluten",
            EN,
            "6 sausages; lamb sausages; suet; chicken kievs; salmon en croute; tom yam noodles; Oxo; floured fish",
            "gluten-free sausages; chorizo sausage; salami; chestnut flour; gluten-free breaded cod; rice pasta",
        ),
        ("gluten", DE, "Spargelcremesuppe; Maggi Fix Würzmischung", "Bratwürste; Brotgewürz; Bratapfel"),
        (
            "milk",
            EN,
            "creamy tomato sauce; creamy honey mustard sauce; dauphinoise potatoes; Lurpak; hazelnut yoghurt",
            "creamy peanut butter; vegan creamy dressing; walnut butter; soya single cream; potatoes without gratin",
        ),
        ("milk", NL, "romige pastasaus; aardappelgratin; prei à la crème; Goudse 48+", "romige avocado; sojakookroom"),
        (
            "milk",
            DE,
            "Rahm-Champignons; cremige Suppe; Activia Honig; Milch Pistazie",
            "cremiger Honig; Arla Haferdrink",
        ),
        ("egg", NL, "tonijnsalade; verse penne; joppiesaus", "penne; komkommersalade; eiwitrijke kwark"),
        ("nuts", EN, "korma sauce; peshwari naan; mortadella", "nut-free pesto; tiger nuts"),
        (
            "meat",
            NL,
            "1 bak nasi; AH Bami; loempia's; Unox Gelderse; pizza pollo; Mora Mexicano's",
            "vega nasi; nasikruiden; bami noedels; groenteloempia; Unox tomatensoep; coeur de boeuf tomaten",
        ),
        (
            "meat",
            EN,
            "moussaka; 2 Peperami; tomato bolognese; vegetarian-fed chicken; egg-free meatballs; vegetable sausages",
            "lentil moussaka; kofta seasoning; egg fried rice; vegetable gyoza; lentil bolognese; chilli sin carne",
        ),
    ],
)
def test_what_a_name_hides_and_its_look_alikes(entry, language, caught, passed):
    texts = f"{caught}; {passed}".split("; ")
    for reading in range(2):
        foods = {text: readings(text, language)[reading] for text in texts}
        found = [text for text, food in foods.items() if avoided(food, text, frozenset({entry}), VOCABULARY)]
        assert found == caught.split("; ")


def test_a_clue_does_not_make_a_dish_into_its_ingredient():
    assert [food_of(line, EN) for line in ("potato gratin", "chicken kiev")] == [None, None]


def test_a_dangling_hyphen_is_not_completed_by_a_plural_ending():
    assert food_of("2 packs vegetable- or udon noodles", EN) == "udon"


def test_meat_without_egg_is_still_meat_to_buy():
    assert not VOCABULARY.is_a(food_of("egg-free meatballs", EN), "meat substitute")


def test_avoid_names_the_entry():
    assert avoided("satay sauce", "satay sauce", frozenset({"mushroom", "peanut"}), VOCABULARY) == "peanut"
    assert avoided("satay sauce", "satay sauce", frozenset(), VOCABULARY) is None


def test_a_word_that_only_the_recipes_know_is_sought_as_written():
    avoid = frozenset({"nagaimo", "ube"})
    assert avoided(None, "200 g Nagaimo-Würfel", avoid, VOCABULARY) == "nagaimo"
    assert avoided(None, "1 ube", avoid, VOCABULARY) == "ube"
    assert avoided("stock cube", "1 stock cube", avoid, VOCABULARY) is None


def test_household_goods_hold_no_food():
    assert avoided("shampoo", "Honey & almond shampoo", frozenset({"nuts"}), VOCABULARY) is None


@pytest.mark.parametrize(("food", "name"), [("coconut milk", "Zentrale Kokosmilch"), ("sea salt", "Grinder Meersalz")])
def test_a_brand_does_not_hold_the_foods_that_it_spells_by_chance(food, name):
    assert avoided(food, name, frozenset({"gluten", "meat"}), VOCABULARY) is None


def readings(text, language):
    """Return a text's food as a recipe's line and as a product's name."""
    product = VOCABULARY.find_product(text, language)
    return food_of(text, language), product and product.id


@pytest.mark.parametrize(
    ("text", "language", "diet", "is_allowed"),
    [
        ("mushroom burger", EN, Diet.VEGETARIAN, True),
        ("pompoenburger", NL, Diet.VEGETARIAN, True),
        ("Quorn chicken pieces", EN, Diet.VEGETARIAN, True),
        ("Linda McCartney sausages", EN, Diet.VEGETARIAN, True),
        ("Tofuwürstchen", DE, Diet.VEGETARIAN, True),
        ("Hühnereier", DE, Diet.VEGETARIAN, True),
        ("almond yogurt", EN, Diet.VEGAN, True),
        ("Alpro yoghurt", NL, Diet.VEGAN, True),
        ("Vegane Chicken Nuggets", DE, Diet.VEGAN, True),
        ("geitenyoghurt", NL, Diet.VEGETARIAN, True),
        ("Kabanos Käse", DE, Diet.VEGETARIAN, False),
        ("cheese burger", EN, Diet.VEGETARIAN, False),
        ("champignonschnitzel", NL, Diet.VEGETARIAN, False),
        ("veggie and chicken skewers", EN, Diet.VEGETARIAN, False),
        ("chicken and veggie soup", EN, Diet.VEGETARIAN, False),
        ("Linsen Würstchen", DE, Diet.VEGETARIAN, False),
        ("Bratensaft", DE, Diet.VEGETARIAN, False),
        ("hazelnut yoghurt", EN, Diet.VEGAN, False),
        ("Dotter", DE, Diet.VEGAN, False),
    ],
)
def test_lines_and_products_agree_on_a_diet(text, language, diet, is_allowed):
    assert {breaks_diet(food, text, diet, VOCABULARY) for food in readings(text, language)} == {not is_allowed}


@pytest.mark.parametrize(
    ("text", "language", "entry", "is_held"),
    [
        ("breaded cod", EN, "gluten", True),
        ("panierter Fisch", DE, "gluten", True),
        ("kung pao sauce", EN, "peanut", True),
        ("arachis oil", EN, "peanut", True),
        ("Bakewell tart", EN, "nuts", True),
        ("gevulde koeken", NL, "nuts", True),
        ("Lebkuchen", DE, "nuts", True),
        ("Turks brood", NL, "sesame", True),
        ("lentil burger", EN, "lentil", True),
        ("buttered toast", EN, "milk", True),
        ("millet flour", EN, "gluten", False),
    ],
)
def test_lines_and_products_agree_on_avoid(text, language, entry, is_held):
    found = {avoided(food, text, frozenset({entry}), VOCABULARY) for food in readings(text, language)}
    assert found == {entry if is_held else None}
