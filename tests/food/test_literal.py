"""French recipes, which are read without the vocabulary."""

import pytest

from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.lines.literal import read_literally
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.recipes.reading.reader import read_recipe
from custom_components.grocery_agent.recipes.recipe import IngredientText, RecipeText
from tests.screen import breaks_diet


def foods_of(*lines, language=None):
    text = RecipeText(
        id="r", title="R", ingredients=tuple(IngredientText(text=line) for line in lines), language=language
    )
    return [line.food for line in read_recipe(text, load_vocabulary(), ENGLISH).ingredients]


@pytest.mark.parametrize(
    ("text", "quantity", "unit", "name"),
    [
        ("2 oignons, émincés", 2, None, "oignons"),
        ("- 1,5 kg de pommes de terre (à chair ferme)", 1.5, "kg", "pommes de terre"),
        ("200g de farine", 200, "g", "farine"),
        ("250 g farina", 250, "g", "farina"),
        ("20 cl de crème liquide", 20, "cl", "crème liquide"),
        ("2 cuillères à soupe d’huile d’olive", 2, "tbsp", "huile d’olive"),
        ("1 c. à s. de moutarde", 1, "tbsp", "moutarde"),
        ("½ c. à café de cumin", 0.5, "tsp", "cumin"),
        ("2 cs de sucre", 2, "tbsp", "sucre"),
        ("3 gousses d'ail", 3, "clove", "ail"),
        ("1 gousse de vanille", 1, None, "gousse de vanille"),
        ("une botte de persil", 1, "bunch", "persil"),
        ("2 à 3 citrons", 2, None, "citrons"),
        ("1 laitue", 1, None, "laitue"),
        ("1 pâte à pizza", 1, None, "pâte à pizza"),
        ("1 boîte de tomates", 1, "can", "tomates en conserve"),
        ("1 boîte de tomates pelées", 1, "can", "tomates pelées"),
        ("du beurre", None, None, "beurre"),
        ("0 g de beurre", None, None, "beurre"),
        ("(", None, None, "("),
    ],
)
def test_read_french(text, quantity, unit, name):
    line = read_literally(text)
    assert (line.quantity, line.unit, line.name, line.food) == (quantity, unit, name, None)


@pytest.mark.parametrize("language", [None, ENGLISH])
def test_a_french_recipe_gets_no_foods_of_other_languages(language):
    lines = ("4 pommes", "1 botte de persil", "500 g de pâtes", "20 cl d'eau", "sel et poivre")
    assert foods_of(*lines, language=language) == [None, None, None, "water", "salt"]


def test_french_names_do_not_make_a_recipe_french():
    lines = ("1 tsp fleur de sel", "2 tbsp beurre blanc", "1 onion, chopped")
    assert foods_of(*lines)[-1] == "onion"


@pytest.mark.parametrize(
    ("text", "breaks"),
    [("2 filets de saumon", True), ("500 g de bœuf", True), ("500 g de pâtes", False), ("1 pâte brisée", False)],
)
def test_a_diet_reads_the_common_french_words(text, breaks):
    assert breaks_diet(None, text, Diet.VEGETARIAN, load_vocabulary()) is breaks
