"""How often the chosen product is the right food in the right form, with no model and no history."""

from collections import defaultdict
from collections.abc import Sequence
import json
from statistics import fmean, median, quantiles
from time import process_time

from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.need import Need
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import language_of
from custom_components.grocery_agent.products.choice import choose_product
from custom_components.grocery_agent.products.offer import Choice, Offer
from custom_components.grocery_agent.recipes.needs import merge_needs, recipe_needs
from custom_components.grocery_agent.recipes.recipe import Recipe
from custom_components.grocery_agent.rules.rules import Rules
from tests.shared import DATA, Row, read_rows, score

from .scoring import argument_parser, write_rows

# The cases ask for meat and for salt too.
RULES = Rules(diet=Diet.ANY, always_at_home=frozenset())


def need_of(case: Row) -> Need | None:
    """Return what a plan would buy for a recipe with the case's line in it."""
    vocabulary, language = load_vocabulary(), language_of(case["lang"])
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


def cost_ratio(case: Row, choice: Choice | None) -> float | None:
    """Return a right choice's cost, over that of covering the need with the cheapest right offer."""
    if not choice or not choice.price_cents or product_of(choice) not in case["right"]:
        return None
    rivals = (choose(case, [offer], offer.id) for offer in offers_of(case) if offer.id in case["right"])
    return choice.price_cents / min(rival.price_cents for rival in rivals if rival and rival.price_cents)


def labelled_figures(cases: list[Row], choices: list[Choice | None], answers: list[Row]) -> Row:
    """Return the figures that need to know the right offers."""
    first_hits = [{"id": case["id"], "product": next((each["id"] for each in case["offers"]), None)} for case in cases]
    ratios = [ratio for case, choice in zip(cases, choices, strict=True) if (ratio := cost_ratio(case, choice))]
    says_none = defaultdict(list)
    for case in cases:
        if case["right"] and (wrong := [offer for offer in offers_of(case) if offer.id not in case["right"]]):
            for group in (case["lang"][:2], "all"):
                says_none[group].append(choose(case, wrong) is None)
    return {
        "right": score("products", cases, answers),
        "first_hit": score("products", cases, first_hits),
        "cost_over_cheapest_right": ratios
        and {
            "mean": round(fmean(ratios), 3),
            "median": round(median(ratios), 3),
            "is_cheapest": round(fmean(ratio <= 1 for ratio in ratios), 3),
            "of": len(ratios),
        },
        "none_when_only_wrong_offers_remain": {
            group: {"share": round(fmean(said), 3), "of": len(said)} for group, said in sorted(says_none.items())
        },
    }


def main() -> None:
    """Print the figures, and write the answers if asked."""
    arguments = argument_parser(__doc__, DATA / "products/choices.jsonl").parse_args()
    cases = read_rows(arguments.input)
    choices, milliseconds = [], []
    for case in cases:
        offers = offers_of(case)
        started = process_time()
        choices.append(choose(case, offers))
        milliseconds.append((process_time() - started) * 1000)
    answers = [{"id": case["id"], "product": product_of(choice)} for case, choice in zip(cases, choices, strict=True)]
    if arguments.answers:
        write_rows(arguments.answers, answers)
    figures = labelled_figures(cases, choices, answers) if all("right" in case for case in cases) else {}
    figures["cpu_ms_a_choice"] = {
        "median": round(median(milliseconds), 2),
        "p95": round(quantiles(milliseconds, n=20)[-1], 2),
        "first_with_loading": round(milliseconds[0], 1),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
