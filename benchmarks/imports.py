"""Time importing a large export of each kind into a real Home Assistant, importing it again, and undoing it."""

import asyncio
from base64 import b64encode
from collections.abc import Iterator
import gzip
from html import escape
from io import BytesIO
from itertools import starmap
import json
from pathlib import Path
from random import Random
import sys
from tempfile import TemporaryDirectory

from PIL import Image

from custom_components.grocery_agent.recipes.formats.files import recipes_in
from custom_components.grocery_agent.recipes.recipe import RecipeText
from demo.instance import Instance
from tests.recipes.exports import zipped

from .sample import recipe_files
from .timing import machine, stopwatch

RECIPES = 2_000
# About 45 kB, as in a real export of Paprika.
_PHOTO_SIZE = (280, 280)


def _exports() -> Iterator[tuple[str, bytes]]:
    texts = list(recipe_files(RECIPES, random := Random(7)))
    recipes = [recipes_in("a.md", text)[0].recipe for text in texts]
    noise = Image.frombytes("RGB", _PHOTO_SIZE, random.randbytes(3 * _PHOTO_SIZE[0] * _PHOTO_SIZE[1]))
    noise.save(photo := BytesIO(), "JPEG")
    encoded = b64encode(photo.getvalue()).decode()
    yield "Paprika", zipped({f"{n}.paprikarecipe": _paprika(n, one, encoded) for n, one in enumerate(recipes)})
    pictures = {f"{n}.jpg": photo.getvalue() for n in range(RECIPES)}
    yield "Recipe Keeper", zipped({"recipes.html": "".join(starmap(_keeper, enumerate(recipes))), **pictures})
    yield "Markdown", zipped({f"{n}.md": text for n, text in enumerate(texts)} | pictures)


def _paprika(number: int, recipe: RecipeText, photo: str) -> bytes:
    fields = {
        "uid": str(number),
        "name": recipe.title,
        "servings": "4",
        "ingredients": "\n".join(line.text for line in recipe.ingredients),
        "directions": "\n".join(recipe.steps),
        "categories": recipe.tags,
        "rating": number % 6,
        "photo_data": photo,
    }
    return gzip.compress(json.dumps(fields).encode(), 1)


def _keeper(number: int, recipe: RecipeText) -> str:
    lines = "".join(f"<p>{escape(line.text)}</p>" for line in recipe.ingredients)
    steps = "".join(f"<p>{escape(step)}</p>" for step in recipe.steps)
    return (
        f'<div class="recipe-details"><img src="{number}.jpg" class="recipe-photo"/>'
        f'<h2 itemprop="name">{escape(recipe.title)}</h2><div itemprop="recipeIngredients">{lines}</div>'
        f'<div itemprop="recipeDirections">{steps}</div></div>'
    )


async def _time(name: str, export: bytes) -> None:
    with TemporaryDirectory() as folder:
        command = (sys.executable, "-m", "benchmarks.launcher", "--skip-pip")
        async with Instance(Path(folder), command=command) as instance:
            await instance.set_up(starters=False)
            (instance.household / "export.zip").write_bytes(export)
            async with stopwatch(instance) as watch:
                calls = {"import": await watch.act("import_recipes", file="export.zip")}
                assert calls["import"].result["imported"] == RECIPES
                calls["again"] = await watch.act("import_recipes", file="export.zip")
                for query in ("s", "spi", "tomato", "red lentil so"):
                    calls[f"search {query!r}"] = await watch.command("grocery_agent/recipes", query=query, limit=12)
                calls["get_recipe"] = await watch.act("get_recipe", recipe=calls["import"].result["recipes"][0])
                text = calls["get_recipe"].result["text"].replace("\n- ", "\n- 2 zukkinis\n- ", 1)
                for again in ("", " again"):
                    calls[f"draft{again}"] = await watch.command("grocery_agent/recipe_draft", text=text)
                calls["save_recipe"] = await watch.act("save_recipe", text=text)
                calls["undo the import"] = await watch.act("undo", change_id=calls["import"].result["change_id"])
            print(f"{name}, {len(export) / 1e6:.0f} MB", *instance.complaints())
    for call, timed in calls.items():
        held = f"{timed.held_milliseconds:.0f} ms, or {timed.held_without_gc_milliseconds:.0f} without full collections"
        print(f"  {call}: {timed.milliseconds:.0f} ms; loop held {held}")


if __name__ == "__main__":
    print(f"{RECIPES} recipes, each with a picture; {machine()}")
    for kind, content in _exports():
        asyncio.run(_time(kind, content))
