"""How the screen judges model-labelled words, recipes and products, and how many real recipes it refuses."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
import time

from custom_components.grocery_agent.food.diets.allergens import ALLERGENS
from custom_components.grocery_agent.food.diets.contents import with_members
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import FOLDER, Language, language_of
from custom_components.grocery_agent.recipes.reading.reader import read_recipe
from custom_components.grocery_agent.recipes.recipe import IngredientText, Recipe, RecipeText
from custom_components.grocery_agent.recipes.screen.screen import RecipeScreen
from custom_components.grocery_agent.rules.file.reader import WordResolver
from custom_components.grocery_agent.rules.rules import Rules
from custom_components.grocery_agent.rules.schema import Rule
from custom_components.grocery_agent.rules.screen import screen_for
from tests.shared import DATA, Row, read_rows, scan

from .scoring import argument_parser

EU_ALLERGENS = ALLERGENS[:14]


def avoiding(allergen: str) -> Rules:
    """Return rules that forbid nothing else."""
    return Rules(diet=Diet.ANY, avoid=frozenset({allergen}))


def verdict(screen: RecipeScreen, recipe: Recipe) -> str:
    """Return `out`, `warn` or `pass`."""
    findings = list(screen.findings(recipe))
    return "out" if any(finding.rules_out for finding in findings) else "warn" if findings else "pass"


def as_recipe(row: Row, lines: Iterable[str]) -> Recipe:
    """Return the recipe in a row."""
    ingredients, steps = tuple(map(IngredientText, lines)), tuple(row.get("steps", ()))
    text = RecipeText(id=row.get("id", ""), title=row["title"] or "", ingredients=ingredients, steps=steps)
    return read_recipe(text, load_vocabulary(), language_of(row["lang"]))


def outcome(case: Row) -> str:
    """Return a case's label and what became of it."""
    vocabulary = load_vocabulary()
    if case["kind"] == "recipe":
        screen = RecipeScreen({}, avoiding(case["avoid"]), vocabulary)
        return f"labelled {case['label']}: {verdict(screen, as_recipe(case, case['ingredients']))}"
    if case["kind"] == "product":
        is_refused = screen_for(avoiding(case["avoid"]), vocabulary).product(case["name"])
        return f"{'with' if case['holds'] else 'without'} the allergen: {'out' if is_refused else 'pass'}"
    wording = WordResolver(vocabulary, Language(case["lang"]), lambda _: False)
    if not wording.is_avoidable(case["text"]):
        return "refused"
    entries = {wording.food(Rule.AVOID, word) or "" for word in wording.split(Rule.AVOID, case["text"])}
    # In the labels, wheat is gluten and lactose is milk.
    covered = with_members(with_members(frozenset(entries))) | ({"gluten"} if "wheat" in entries else set())
    return "the whole allergen" if covered.issuperset(case["allergens"]) else "only the foods named"


def cookbooks() -> Iterator[Mapping[str, Recipe]]:
    """Yield the starters and each shared collection."""
    for folder in (*FOLDER.glob("*/starters"), *DATA.glob("recipes/*/*/")):
        yield scan(folder).recipes
    for file in DATA.glob("recipes/*.jsonl"):
        yield {row["id"]: as_recipe(row, row["lines"]) for row in read_rows(file)}


def report_cookbooks() -> None:
    """Print what titles, steps and links add to the ingredient lines, with each allergen avoided in turn."""
    books, counts, seconds = list(cookbooks()), Counter[str](), 0.0
    for allergen in EU_ALLERGENS:
        for recipes in books:
            screen = RecipeScreen(recipes, avoiding(allergen), load_vocabulary())
            for recipe in recipes.values():
                start = time.process_time()
                whole = verdict(screen, recipe)
                seconds += time.process_time() - start
                lines = replace(recipe, title="", steps=(), links=(), headings=(), remarks=())
                counts[whole if verdict(screen, lines) == "pass" else "out by its lines"] += 1
    print(f"{sum(map(len, books)):,} recipes, {len(EU_ALLERGENS)} allergens: {dict(counts)}")
    print(f"{seconds / counts.total() * 1000:.2f} ms a recipe")


def main() -> None:
    """Print the figures."""
    cases = read_rows(argument_parser(__doc__, Path(__file__).with_name("allergies_cases.jsonl")).parse_args().input)
    for (kind, result), count in sorted(Counter((case["kind"], outcome(case)) for case in cases).items()):
        print(f"{kind}s, {result}: {count}")
    report_cookbooks()


if __name__ == "__main__":
    main()
