"""One soup, as each app exports it."""

from base64 import b64encode
import gzip
from io import BytesIO
import json
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

SOURCE = "https://recipes.test/soup"
KEY = "3f0c1b7e9a7d4c55b1e2a6d8c4f09a11"


def picture(kind="JPEG", size=(8, 8)):
    Image.new("RGB", size, "green").save(content := BytesIO(), kind)
    return content.getvalue()


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(content := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data if isinstance(data, bytes | str) else json.dumps(data))
    return content.getvalue()


def paprika(**fields):
    recipe = {
        "uid": "A-1",
        "name": "Leek soup",
        "servings": "3",
        "ingredients": "3 leeks\n\nTo serve:\n100 g feta",
        "directions": "1. Simmer.\n\n2. Crumble.",
        "notes": "Freezes well.",
        "categories": ["Winter"],
        "rating": 4,
        "source_url": SOURCE,
        "cook_time": "25 min",
        "photo_data": b64encode(picture()).decode(),
    }
    return gzip.compress(json.dumps(recipe | fields).encode())


_MELA = {
    "id": "a",
    "title": "Leek soup",
    "yield": "3",
    "ingredients": "3 leeks\n# To serve\n100 g feta",
    "instructions": "Simmer.\nCrumble.",
    "categories": ["Winter"],
    "link": SOURCE,
    "favorite": True,
    "images": [b64encode(picture("PNG")).decode()],
}
_MEALIE = {
    "slug": "leek-soup",
    "name": "Leek soup",
    "recipeServings": 3.0,
    "recipeYield": "",
    "recipeIngredient": [
        {"quantity": 1, "note": "3 leeks", "unit": None, "food": None},
        {"quantity": 100.0, "title": "To serve", "note": None, "unit": {"name": "g"}, "food": {"name": "feta"}},
    ],
    "recipeInstructions": [{"title": "", "text": "Simmer."}, {"text": "Crumble."}],
    "tags": [{"name": "Winter"}],
    "orgURL": SOURCE,
    "rating": 3.5,
}
_MEALIE_TABLES = {
    "recipes": [{"id": KEY, "slug": "leek-soup", "name": "Leek soup", "recipe_yield": "3 servings", "org_url": SOURCE}],
    "recipes_ingredients": [
        {"recipe_id": KEY, "position": 1, "title": "To serve", "quantity": 100, "unit_id": "u", "food_id": "f"},
        {"recipe_id": KEY, "position": 0, "quantity": 0, "note": "3 leeks"},
    ],
    "ingredient_units": [{"id": "u", "name": "g"}],
    "ingredient_foods": [{"id": "f", "name": "feta"}],
    "recipe_instructions": [
        {"recipe_id": KEY, "position": 1, "text": "Crumble."},
        {"recipe_id": KEY, "text": "Simmer."},
    ],
    "tags": [{"id": "t", "name": "Winter"}],
    "recipes_to_tags": [{"recipe_id": KEY, "tag_id": "t"}],
    "users_to_recipes": [{"recipe_id": KEY, "rating": 5}, {"recipe_id": KEY, "rating": 3}, {"recipe_id": KEY}],
    "users": [{"id": "x", "password": "secret"}],
}
_TANDOOR = {
    "name": "Leek soup",
    "servings": 3,
    "servings_text": "",
    "working_time": 10,
    "keywords": [{"name": "Winter"}],
    "source_url": SOURCE,
    "steps": [
        {
            "name": "",
            "instruction": "Simmer.",
            "ingredients": [{"amount": 3.0, "food": {"name": "leeks"}, "unit": None}],
        },
        {
            "instruction": "Crumble.",
            "ingredients": [
                {"is_header": True, "note": "To serve", "food": None, "amount": 0},
                {"amount": 100.0, "unit": {"name": "g"}, "food": {"name": "feta"}, "note": ""},
            ],
        },
    ],
}
_NEXTCLOUD = {
    "@type": "Recipe",
    "name": "Leek soup",
    "recipeYield": 3,
    "recipeIngredient": ["3 leeks", "## To serve", "100 g feta"],
    "recipeInstructions": ["Simmer.", "Crumble."],
    "keywords": "Winter",
    "url": SOURCE,
    "aggregateRating": {"ratingValue": 1},
}
_RECIPE_KEEPER = f"""<div class="recipe-details"><meta content="4" itemprop="recipeRating">
<img src="images/a_0.jpg" class="recipe-photo"/><h2 itemprop="name">Leek soup</h2>
<meta content="Winter" itemprop="recipeCategory"><span itemprop="recipeSource"><a href="{SOURCE}">Site</a></span>
<span itemprop="recipeYield">Serves 3</span>
<div itemprop="recipeIngredients"><p>3 leeks</p><p></p><p><b>To serve:</b></p><p>100 g feta</p></div>
<div itemprop="recipeDirections"><p>1. Simmer.</p><p></p><p>2. Crumble.</p></div></div>"""
_COPY_ME_THAT = f"""<div class = "recipe"><div id = "name"> Leek
soup </div><a id = "original_link" href = "{SOURCE}">Site</a><img class= "recipeImage" src = "images/a.jpg"/>
<span class = "recipeCategory">Winter</span><span id = "ratingValue">4</span><a id="recipeYield">3</a>
<ul id = "recipeIngredients"><li class= "recipeIngredient">3 leeks</li><div class="recipeIngredient_spacer"></div>
<div class= "recipeIngredient_subheader">To serve</div><li class= "recipeIngredient">100 g feta</li></ul>
<ol id = "recipeInstructions">
<li class = "instruction">Simmer.</li><li class = "instruction">Crumble.</li></ol></div>"""
_PAPRIKA_PAGE = f"""<div class="recipe"><div class="infobox"><img src="Images/a%20b.jpg" itemprop="image"/>
<h1 itemprop="name">Leek soup</h1><p itemprop="aggregateRating" value="4"></p><p itemprop="recipeCategory">Winter</p>
<span itemprop="recipeYield">3</span><a itemprop="url" href="{SOURCE}">Site</a></div>
<p itemprop="recipeIngredient"><strong>3</strong> leeks</p><p itemprop="recipeIngredient">To serve:</p>
<p itemprop="recipeIngredient">100 g feta</p>
<div itemprop="recipeInstructions"><p>Simmer.</p><p>Crumble.</p></div></div>"""
MARKDOWN = f"""# Leek soup

Serves 3 | Tags: Winter | Source: {SOURCE}

![](../photos/soup.jpg)

## Ingredients
- 3 leeks <!-- from the garden -->

### To serve
- 100 g feta

## Steps
1. Simmer.
2. Crumble.
"""
_COOKLANG = (
    f">> servings: 3\n>> tags: Winter\n>> source: {SOURCE}\nSimmer @leeks{{3}}.\n\n= To serve\nCrumble @feta{{100%g}}."
)

# Each export's content, and the stars that it gives.
EXPORTS = {
    "All.paprikarecipes": (zipped({"Leek soup.paprikarecipe": paprika()}), 4),
    "one.paprikarecipe": (paprika(), 4),
    "rezipped.zip": (
        zipped({"My/a.paprikarecipes": zipped({"a.paprikarecipe": paprika()}), "__MACOSX/._a.json": "?"}),
        4,
    ),
    "paprika-pages.zip": (
        zipped({"Recipes/a.html": _PAPRIKA_PAGE, "Recipes/Images/a b.jpg": picture(), "index.html": "<p>"}),
        4,
    ),
    "All.melarecipes": (zipped({"a.melarecipe": _MELA}), 5),
    "one.melarecipe": (json.dumps(_MELA).encode(), 5),
    "mealie.zip": (zipped({"recipes/a/a.json": _MEALIE, "recipes/a/images/original.webp": picture("WEBP")}), 4),
    "backup.zip": (
        zipped(
            {
                "database.json": _MEALIE_TABLES,
                "data/recipes/3f0c1b7e-9a7d-4c55-b1e2-a6d8c4f09a11/images/min-original.webp": picture("WEBP"),
            }
        ),
        4,
    ),
    "tandoor.zip": (zipped({"1.zip": zipped({"recipe.json": _TANDOOR, "image.jpeg": picture()})}), None),
    "nextcloud.zip": (zipped({"Leek soup/recipe.json": _NEXTCLOUD, "Leek soup/full.jpg": picture()}), None),
    "keeper.zip": (zipped({"recipes.html": _RECIPE_KEEPER, "images/a_0.jpg": picture()}), 4),
    "copymethat.zip": (zipped({"recipes.html": _COPY_ME_THAT, "images/a.jpg": picture()}), 4),
    "notes.zip": (
        zipped({"mine/all/leek soup.md": MARKDOWN, "mine/photos/soup.jpg": picture(), "README.md": "Hi"}),
        None,
    ),
    "cooklang.zip": (zipped({"Leek soup.cook": _COOKLANG, "Leek soup.jpg": picture()}), None),
}
