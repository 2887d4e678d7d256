"""How many recipe lines and product names get a food, and what the vocabulary costs."""

from collections.abc import Callable, Sequence
import csv
from pathlib import Path
import random
import time
import tracemalloc

from custom_components.grocery_agent.food.lines.parser import parse_ingredients
from custom_components.grocery_agent.food.vocabulary.food import Food
from custom_components.grocery_agent.food.vocabulary.vocabulary import Vocabulary, load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, LANGUAGES, Language, language_of
from tests.shared import DATA, Row, read_rows

from .scoring import argument_parser, write_rows

SAMPLE_SEED = 2027
SHOP_LANGUAGES = {"NL": Language("nl"), "DE": Language("de")}

type Name = tuple[str, Language]


def report_loading() -> None:
    """Print the time and memory that loading takes."""
    start = time.process_time()
    foods = len(list(load_vocabulary()))
    milliseconds = (time.process_time() - start) * 1000
    tracemalloc.start()
    vocabulary = load_vocabulary.__wrapped__()
    megabytes = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    del vocabulary
    print(f"{foods:,} foods load in {milliseconds:.0f} ms and take {megabytes:.1f} MB")


def report_speed(what: str, find: Callable[[str, Language], Food | None], names: Sequence[Name]) -> None:
    """Print the processor time of one look-up."""
    start = time.process_time()
    for name, language in names:
        find(name, language)
    print(f"{what}: {(time.process_time() - start) / len(names) * 1e6:.1f} µs a name")


def report_share(what: str, answers: Sequence[Row]) -> None:
    """Print how many of the answers have a food."""
    print(
        f"{what}: {sum(row['food'] is not None for row in answers) / len(answers):.1%} of {len(answers):,} get a food"
    )


def read_recipes(file: Path, vocabulary: Vocabulary) -> list[Row]:
    """Return a row for each line of a file's recipes. A line such as "salt and pepper" needs all of its foods."""
    answers = []
    for recipe in read_rows(file):
        language = language_of(recipe["lang"])
        for text in recipe["lines"]:
            ingredients = parse_ingredients(text, vocabulary, language)
            foods = [ingredient.food or "" for ingredient in ingredients]
            food = " + ".join(foods) if all(foods) else None
            answers.append({"lang": language, "text": text, "name": ingredients[0].name, "food": food})
    return answers


def product_names() -> dict[str, list[Name]]:
    """Return the names in each catalogue, on the receipts and in the till's export."""
    names = {
        file.name.partition(".")[0]: [
            (row["name"], SHOP_LANGUAGES.get(row["country"], ENGLISH)) for row in read_rows(file)
        ]
        for file in sorted(DATA.glob("catalogue/*.jsonl.gz"))
    }
    receipts = read_rows(DATA / "receipts/receipts.jsonl")
    names["receipts"] = [(item["text"], language_of(row["lang"])) for row in receipts for item in row["items"] or ()]
    with (DATA / "restock/household.csv").open(encoding="utf-8") as file:
        names["household.csv"] = [(row["name"], ENGLISH) for row in csv.DictReader(file)]
    return names


def main() -> None:
    """Measure a file or folder of recipes, and the shared product names where they are present."""
    parser = argument_parser(__doc__, DATA / "recipes")
    parser.add_argument("--sample", type=int, default=0, help="also print this many lines per language, to check")
    arguments = parser.parse_args()
    report_loading()
    vocabulary = load_vocabulary()
    answers: list[Row] = []
    for file in sorted(arguments.input.glob("*.jsonl")) if arguments.input.is_dir() else [arguments.input]:
        answers += (rows := read_recipes(file, vocabulary))
        report_share(file.name, rows)
    report_share("All recipe lines", answers)
    names = [(row["name"], row["lang"]) for row in answers]
    report_speed("find, in recipe order", load_vocabulary.__wrapped__().find, names)
    report_speed("find, no name twice", load_vocabulary.__wrapped__().find, list(dict.fromkeys(names)))
    for source, products in product_names().items() if DATA.is_dir() else ():
        report_share(source, [{"food": vocabulary.find_product(*product)} for product in products])
    for language in LANGUAGES:
        rows = [row for row in answers if row["lang"] == language]
        for row in random.Random(SAMPLE_SEED).sample(rows, min(arguments.sample, len(rows))):
            print(f"{row['text']} => {row['food']}")
    if arguments.answers:
        write_rows(arguments.answers, answers)


if __name__ == "__main__":
    main()
