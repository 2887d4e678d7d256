"""How many recipe files load, whether RecipeMD's cases read as expected, and how fast a large folder is scanned."""

from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
import time

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.recipes.folder.folder import RecipeFolder
from custom_components.grocery_agent.recipes.search import match_title, search
from tests.shared import DATA, recipemd_results, scan

from .scoring import argument_parser, write_rows

LARGE_FOLDER = 2_000


def _print_time(name: str, job: Callable[[], object], rounds: int) -> None:
    times = []
    for _ in range(rounds):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    print(f"  {name}: {median(times) * 1000:.1f} ms")


def _print_speed(files: list[Path]) -> None:
    vocabulary = load_vocabulary()
    with TemporaryDirectory() as name:
        root = Path(name)
        for number, file in enumerate(islice(cycle(files), LARGE_FOLDER)):
            (root / str(number % 20)).mkdir(exist_ok=True)
            file.copy(root / f"{number % 20}/{number}.md")
        folder = RecipeFolder(root)
        recipes = folder.scan(vocabulary, ENGLISH).recipes

        def scan_after_an_edit() -> None:
            (root / "0/0.md").touch()
            folder.scan(vocabulary, ENGLISH)

        print(f"{LARGE_FOLDER} files, copies of those; median CPU time, with look-ups of food names warm")
        _print_time("first scan", lambda: scan(root), 3)
        _print_time("unchanged", lambda: folder.scan(vocabulary, ENGLISH), 21)
        _print_time("one file edited", scan_after_an_edit, 21)
        _print_time("search", lambda: search(recipes, "lentil soup", vocabulary, ENGLISH), 21)
        _print_time("misspelt title", lambda: match_title(recipes, "lentl soup"), 21)


def main() -> None:
    """Print the figures."""
    arguments = argument_parser(__doc__, DATA / "recipes").parse_args()
    load_vocabulary()
    start = time.process_time()
    shelf = scan(arguments.input)
    seconds = time.process_time() - start
    loaded = [recipe for recipe in shelf.recipes.values() if recipe.ingredients]
    total = len(shelf.recipes) + len(shelf.problems)
    if not total:
        raise SystemExit(f"No recipe files in {arguments.input}")
    print(f"{len(loaded)} of {total} files load with ingredients ({len(loaded) / total:.1%}), in {seconds:.2f} s cold")
    for fact in ("steps", "servings", "minutes", "dinner"):
        print(f"  {fact}: {sum(bool(getattr(recipe, fact)) for recipe in loaded)}")
    print(f"  languages: {dict(Counter(recipe.language for recipe in loaded))}")
    for problem in shelf.problems:
        print(f"  {problem.file}: {problem.message}")
    if arguments.answers:
        rows = (
            {"id": recipe.id, "title": recipe.title, "servings": recipe.servings, "dinner": recipe.dinner}
            | {"lines": [line.text for line in recipe.ingredients]}
            for recipe in shelf.recipes.values()
        )
        write_rows(arguments.answers, rows)

    if results := recipemd_results():
        wrong = sorted(name for name, is_right in results.items() if not is_right)
        print(f"RecipeMD: {len(results) - len(wrong)} of {len(results)} valid cases as expected", *wrong)
    _print_speed(sorted(arguments.input.rglob("*.md")))


if __name__ == "__main__":
    main()
