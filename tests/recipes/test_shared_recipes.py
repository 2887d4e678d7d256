"""Other people's recipe files, as they wrote them."""

from tests.shared import SHARED, needs_shared, recipemd_results, scan

pytestmark = needs_shared


def test_real_files_load_with_their_ingredients():
    path = SHARED / "data/recipes"
    loaded = [recipe for recipe in scan(path).recipes.values() if recipe.ingredients]
    assert len(loaded) >= 0.98 * len(list(path.glob("*/*/*.md")))


def test_recipemd_cases():
    results = recipemd_results()
    assert len(results) == 20
    assert [name for name, is_right in results.items() if not is_right] == []
