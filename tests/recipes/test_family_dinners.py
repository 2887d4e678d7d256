"""Plain family food is a dinner, and what goes with it is not."""

import pytest

DINNERS = """
Vissticks met doperwten en puree | 10 vissticks, 400 g doperwten, 1 zak aardappelpuree
Fish fingers and beans | 12 fish fingers, 1 tin baked beans
Aubergine parmigiana | 2 aubergines, 500 ml passata, 250 g mozzarella, 50 g parmesan
Zucchini Parmesan | 3 zucchini, 2 cups marinara sauce, 2 eggs, 1 cup breadcrumbs, 8 oz mozzarella
Pizza Bianca | 500 g flour, 7 g yeast, 1 tsp sugar, 200 g mozzarella
Pizza Ligure | 1 Pizzateig, 100 g Pesto
Bangers and mash | 8 sausages, 1 kg potatoes
Worst met rode kool | 4 braadworsten, 1 pot rode kool
Pellkartoffeln mit Quark | 1 kg Kartoffeln, 500 g Quark, 1 Bund Schnittlauch
Jacket potatoes with cheese | 4 baking potatoes, 150 g cheddar, 20 g butter
Spinat mit Spiegelei | 600 g Rahmspinat, 4 Eier, 800 g Kartoffeln
Spekpannenkoeken | 250 g bloem, 500 ml melk, 2 eieren, 150 g spek
Kaasfondue | 400 g gruyère, 300 ml witte wijn, 1 stokbrood
Nudelsalat | 400 g Nudeln, 2 Paprika, 1 Gurke, 200 g Feta
Couscous met geroosterde groenten en dressing | couscous, 1 aubergine, 1 courgette, 2 paprika's, 1 el honing
Steamed mussels | 2 kg mussels, 2 shallots, 200 ml white wine
Maïskoekjes met dip | 300 g maïs, 2 eieren, 80 g bloem | category: Hoofdgerecht; tags: [Dip]
Linsenbratlinge | 200 g Linsen, 1 Zwiebel, 60 g Haferflocken | category: Hauptgericht; tags: [Dip, Vegan]
Beef in beer | 1 kg beef, 2 onions, 330 ml beer | tags: ["Course: Main"]
"""
OTHERS = """
Veganer Eiersalat | 200 g Kichererbsen, 100 g Nudeln, 100 g vegane Mayonnaise, 3 Gewürzgurken, 1 Zwiebel
Tonijnsalade | 1 blik tonijn, 3 el mayonaise, 1 ui
Rice Bowl (Sauce) | 100 ml soy sauce, 2 limes, 2 cloves garlic, 1 tbsp sugar
Burrito Bowl (Dressing) | 200 g yoghurt, 1 lime, 1 chilli, 2 cloves garlic | tags: [sauce]
Pizza dough | 500 g flour, 7 g yeast, 1 tsp sugar
Aardappelpuree | 1 kg aardappelen, 100 ml melk, 50 g boter
Roast potatoes | 1 kg potatoes, 3 tbsp goose fat, 2 cloves garlic
Cheese scones | 250 g flour, 100 g cheddar, 50 g butter
Pannenkoeken | 250 g bloem, 500 ml melk, 2 eieren, 1 el suiker
Chocolate pizza | 300 g flour, 100 g chocolate, 50 g sugar
"""


@pytest.mark.parametrize(
    ("row", "is_dinner"),
    [(row, rows is DINNERS) for rows in (DINNERS, OTHERS) for row in rows.strip().splitlines()],
    ids=lambda row: str(row).partition(" |")[0],
)
def test_what_is_a_dinner(scan, row, is_dinner):
    title, lines, *facts = row.split(" | ")
    front = "".join(f"{fact}\n" for stated in facts for fact in stated.split("; "))
    listed = "".join(f"- {line}\n" for line in lines.split(", "))
    [recipe] = scan({"a.md": f"---\ntitle: {title}\n{front}---\n## Ingredients\n{listed}"}).recipes.values()
    assert recipe.dinner is is_dinner
