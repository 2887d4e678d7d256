"""The labelled cases of product choice, and how each reaches the chooser."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
import re
from types import SimpleNamespace
from typing import cast

from custom_components.grocery_agent.cart.asked import needs_for_text
from custom_components.grocery_agent.core.files import HouseholdFiles
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.folding import fold
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.need import Need
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import language_of
from custom_components.grocery_agent.products.choice import choose_product
from custom_components.grocery_agent.products.offer import Choice, Offer
from custom_components.grocery_agent.recipes.needs import merge_needs, recipe_needs
from custom_components.grocery_agent.recipes.recipe import Recipe
from custom_components.grocery_agent.rules.rules import Rules
from tests.shared import DATA, Row, read_rows

CASES = DATA / "products/choices-2.jsonl"
# A written request is put to at most this many right and wrong products, as a page of search results would hold.
RIGHT_OFFERS, WRONG_OFFERS = 4, 16
# The cases ask for meat and for salt too.
RULES = Rules(diet=Diet.ANY, always_at_home=frozenset())


def is_held_out(case: Row) -> bool:
    """Return whether a case is in the half that is only ever scored. Cases with the same words stay together."""
    return _digest(case["text"].casefold())[0] % 2 == 1


def read_cases(path: Path) -> list[Row]:
    """Read labelled cases, or make them from a text file of requests."""
    return list(_written_cases(path)) if path.suffix == ".txt" else read_rows(path)


def _written_cases(path: Path) -> Iterator[Row]:
    for section in path.read_text(encoding="utf-8").split("\n[")[1:]:
        heading, *lines = section.strip().splitlines()
        catalogue, language = heading.removesuffix("]").split()
        rows = sorted(read_rows(DATA / f"catalogue/{catalogue}.jsonl.gz"), key=lambda row: _digest(row["id"]))
        products = {fold(f"{row['name']} {row['size'] or ''}"): row for row in rows}
        for line in lines:
            text, search, label, *unless = line.split(" ; ")
            found = list(filter(re.compile(search).search, products))
            right = [name for name in found if re.search(label, name) and not (unless and re.search(unless[0], name))]
            shown = {*right[:RIGHT_OFFERS], *[name for name in found if name not in right][:WRONG_OFFERS]}
            yield {
                "id": f"{catalogue}: {text}",
                "lang": language,
                "kind": "request",
                "text": text,
                "offers": [products[name] for name in found if name in shown],
                "right": [products[name]["id"] for name in right[:RIGHT_OFFERS]],
            }


def _digest(text: str) -> bytes:
    return sha256(text.encode()).digest()


def need_of(case: Row) -> Need | None:
    """Return what `add_items_to_cart` makes of a request, or what a plan would buy for a recipe's line."""
    vocabulary, language = load_vocabulary(), language_of(case["lang"])
    if case.get("kind") == "request":
        files = cast("HouseholdFiles", SimpleNamespace(vocabulary=vocabulary, language=language))
        return needs_for_text(case["text"], files)[0]
    recipe = Recipe(id="case", title="Case", ingredients=(parse_line(case["text"], vocabulary, language),))
    needs = recipe_needs(recipe, RULES.servings, RULES, vocabulary, language)
    return next(iter(merge_needs(needs, vocabulary, language)), None)


def offers_of(case: Row) -> list[Offer]:
    """Return a case's offers, in the order of the search."""
    return [
        Offer(
            id=offer["id"],
            name=offer["name"],
            brand=offer.get("brand"),
            size=offer.get("size"),
            price_cents=round(offer["price"] * 100) if offer.get("price") else None,
        )
        for offer in case["offers"]
    ]


def choose(case: Row, offers: Sequence[Offer], ruled: str | None = None) -> Choice | None:
    """Return the choice for a case among some offers."""
    if (need := need_of(case)) is None:
        return None
    return choose_product(need, offers, vocabulary=load_vocabulary(), language=case["lang"], rules=RULES, ruled=ruled)


def product_of(choice: Choice | None) -> str | None:
    """Return the product that a choice holds most of."""
    return choice.packs[0].offer.id if choice else None
