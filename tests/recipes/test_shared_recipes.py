"""Other people's recipe files, as they wrote them."""

import pytest
import yaml

from tests.shared import SHARED, needs_shared, read_rows, recipemd_results, scan

from .conftest import recipe_of

pytestmark = needs_shared


def test_real_files_load_with_their_ingredients():
    path = SHARED / "data/recipes"
    loaded = [recipe for recipe in scan(path).recipes.values() if recipe.ingredients]
    assert len(loaded) >= 0.98 * len(list(path.glob("*/*/*.md")))


def test_recipemd_cases():
    results = recipemd_results()
    assert len(results) == 20
    assert [name for name, is_right in results.items() if not is_right] == []


FORMATS = SHARED / "data/formats"
EXPORTS = [(rows.parent, row) for rows in sorted(FORMATS.glob("*/expected.jsonl")) for row in read_rows(rows)]


@pytest.mark.parametrize("file", sorted({folder / row["file"] for folder, row in EXPORTS}), ids=lambda file: file.name)
async def test_real_exports_arrive_whole(empty_home, file):
    file.copy(empty_home.folder / file.name)
    response = await empty_home.act("import_recipes", file=file.name)
    recipes = [recipe_of(empty_home, key) for key in response["recipes"]]
    rows = [row for folder, row in EXPORTS if folder / row["file"] == file and row["ingredient_lines"]]
    assert len(recipes) == len(rows)
    for row in rows:
        # The Cooklang rows go by the file's name, though one file states its title.
        [recipe] = [one for one in recipes if one.title == " ".join(row["title"].split()) or file.suffix == ".cook"]
        read = len(recipe.ingredients) + len(recipe.remarks) + max(len(recipe.headings) - row["headings"], 0)
        assert read >= row["ingredient_lines"], recipe.title
        assert not row["servings"] or str(row["servings"]) in " ".join(recipe.yields), recipe.title


def test_cooklang_cases(scan):
    cases = yaml.safe_load((FORMATS / "cooklang/canonical.yaml").read_text())["tests"]
    recipes = scan({f"{name}.cook": case["source"] for name, case in cases.items()}).recipes
    assert len(cases) == 60
    for name, case in cases.items():
        expected = [item for step in case["result"]["steps"] for item in step if item["type"] == "ingredient"]
        lines = recipes[name].ingredients if name in recipes else ()
        for line, item in zip(lines, expected, strict=True):
            assert line.text.endswith(f"{item['units']} {item['name']}".strip()), name
            if item["quantity"] == "some" or not isinstance(item["quantity"], str):
                assert line.quantity == (None if item["quantity"] == "some" else item["quantity"]), name
