"""How many recipes of whole collections load with all their lines, and whether the dinners among them are known.

INPUT has a folder for each collection, and labels: `expected.jsonl` with {collection, file, title, lines}, and
`dinners.jsonl` with {collection, file, title, dinner}. A title of null marks a file that is no recipe.
"""

from collections import Counter, defaultdict
from pathlib import Path
import posixpath
import unicodedata

from custom_components.grocery_agent.food.folding import words_of
from custom_components.grocery_agent.recipes.recipe import Recipe
from tests.shared import Row, read_rows, scan

from .scoring import argument_parser

# The share of a labelled line's words that one of our lines must have.
_SAME_LINE = 0.6

type Recipes = dict[tuple[str, str], list[Recipe]]


def _stem(path: str) -> str:
    folder, name = posixpath.split(unicodedata.normalize("NFC", path).partition("#")[0])
    return posixpath.join(folder, name.partition(".")[0])


def _find(recipes: Recipes, row: Row) -> Recipe | None:
    found = recipes[row["collection"], _stem(row["file"])]
    named = (recipe for recipe in found if words_of(recipe.title) == words_of(row["title"] or ""))
    return found[0] if len(found) == 1 else next(named, None)


def _unmatched(lines: list[str], others: list[str]) -> list[str]:
    sets = [set(words_of(other)) for other in others]
    return [
        line
        for line in lines
        if (words := set(words_of(line)))
        and not any(len(words & other) >= _SAME_LINE * min(len(words), len(other) or len(words)) for other in sets)
    ]


def _print_loading(recipes: Recipes, rows: list[Row], *, verbose: bool) -> None:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        recipe = _find(recipes, row)
        ours = [line.text for line in recipe.ingredients] if recipe else []
        missing, extra = _unmatched(row.get("lines") or [], ours), _unmatched(ours, row.get("lines") or [])
        if row["title"] is None:
            marks = {"no recipe": True, "taken for one": bool(recipe)}
        elif not row["lines"]:
            marks = {"no list": True}
        else:
            is_whole = bool(recipe) and not missing
            marks = {"recipes": True, "load": bool(recipe), "whole": is_whole, "and no more": is_whole and not extra}
        for name in (row["collection"], "all"):
            counts[name].update({mark: int(is_so) for mark, is_so in marks.items()})
        if verbose and (missing or extra):
            print(f"  {row['collection']}/{row['file']}: missing {missing[:3]}, extra {extra[:3]}")
    for name, count in sorted(counts.items(), key=lambda item: item[0] == "all"):
        print(f"{name}: {dict(count)}; whole {count['whole'] / count['recipes']:.3f}")


def _print_dinners(recipes: Recipes, rows: list[Row], *, verbose: bool) -> None:
    verdicts = Counter[tuple[bool, bool]]()
    for row in rows:
        if recipe := _find(recipes, row):
            verdicts[row["dinner"], recipe.dinner] += 1
            if verbose and row["dinner"] != recipe.dinner:
                print(f"  not {recipe.dinner}: {recipe.id} | {recipe.title} | {sorted(recipe.tags)}")
    found, missed, wrong = verdicts[True, True], verdicts[True, False], verdicts[False, True]
    print(
        f"dinners: {verdicts.total()} of {len(rows)} load; right {1 - (missed + wrong) / verdicts.total():.3f}, "
        f"precision {found / (found + wrong):.3f}, recall {found / (found + missed):.3f}"
    )


def main() -> None:
    """Print the figures."""
    parser = argument_parser(__doc__, Path())
    parser.add_argument("--verbose", action="store_true", help="name each mistake")
    arguments = parser.parse_args()
    recipes: Recipes = defaultdict(list)
    for folder in filter(Path.is_dir, arguments.input.iterdir()):
        for recipe in scan(folder).recipes.values():
            recipes[folder.name, _stem(recipe.id)].append(recipe)
    for name, print_figures in (("expected", _print_loading), ("dinners", _print_dinners)):
        if (labels := arguments.input / f"{name}.jsonl").exists():
            print_figures(recipes, read_rows(labels), verbose=arguments.verbose)


if __name__ == "__main__":
    main()
