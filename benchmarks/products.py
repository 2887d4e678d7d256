"""How often the chosen product is what a line asks for, with no model and no history."""

from collections import defaultdict
from statistics import fmean, median, quantiles
from time import process_time

from custom_components.grocery_agent.products.offer import Choice
from tests.shared import Row

from .products_cases import CASES, choose, is_held_out, offers_of, product_of, read_cases
from .products_fit import fit, tuning_cases
from .scoring import argument_parser, write_rows


def cost_ratio(case: Row, choice: Choice | None) -> float | None:
    """Return a right choice's cost, over that of covering the need with the cheapest right offer."""
    if not choice or not choice.price_cents or product_of(choice) not in case["right"]:
        return None
    rivals = (choose(case, [offer], offer.id) for offer in offers_of(case) if offer.id in case["right"])
    return choice.price_cents / min(rival.price_cents for rival in rivals if rival and rival.price_cents)


def is_right(case: Row, product: str | None) -> bool:
    """Return whether an answer is one of the right offers, or none where there is none."""
    return product in (case["right"] or [None])


def right_and_wrong(case: Row, product: str | None) -> tuple[bool, bool]:
    """Return whether an answer is right, and whether it is a wrong product. A needless refusal is neither."""
    return is_right(case, product), product is not None and not is_right(case, product)


def print_scores(cases: list[Row], choices: list[Choice | None]) -> None:
    """Print the shares of right answers and of wrong products, beside those of the first search hit."""
    groups = defaultdict(list)
    for case, choice in zip(cases, choices, strict=True):
        first_hit = next((offer["id"] for offer in case["offers"]), None)
        marks = (*right_and_wrong(case, product_of(choice)), *right_and_wrong(case, first_hit))
        for group in ("all", case["lang"][:2], case.get("kind", "recipe")):
            groups[group].append(marks)
    print("         cases  right  wrong  first hit: right  wrong")
    for group, rows in sorted(groups.items(), key=lambda item: (len(item[0]), item[0])):
        right, wrong, first_right, first_wrong = map(fmean, zip(*rows, strict=True))
        print(f"{group:8} {len(rows):5} {right:6.3f} {wrong:6.3f} {first_right:17.3f} {first_wrong:6.3f}")


def print_costs_and_refusals(cases: list[Row], choices: list[Choice | None]) -> None:
    """Print what the right choices cost, and how often nothing is bought once the right offers are taken away."""
    if ratios := [ratio for case, choice in zip(cases, choices, strict=True) if (ratio := cost_ratio(case, choice))]:
        print(f"Cost over the cheapest right offer: median {median(ratios):.2f}, mean {fmean(ratios):.2f}")
    says_none = [
        choose(case, wrong) is None
        for case in cases
        if case["right"] and (wrong := [offer for offer in offers_of(case) if offer.id not in case["right"]])
    ]
    if says_none:
        print(f"None when only wrong offers remain: {fmean(says_none):.3f} of {len(says_none)}")


def print_misses(cases: list[Row], choices: list[Choice | None]) -> None:
    """Print each case that was answered wrongly, with some of its right offers."""
    for case, choice in zip(cases, choices, strict=True):
        if not is_right(case, product := product_of(choice)):
            names = {offer["id"]: offer["name"] for offer in case["offers"]}
            print(f"{case['text']!r}: got {names.get(product)!r}, right {[names[each] for each in case['right'][:3]]}")


def main() -> None:
    """Print the figures, and write the answers if asked."""
    parser = argument_parser(__doc__, CASES)
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--misses", action="store_true", help="list the cases that are answered wrongly")
    shown.add_argument("--held-out", action="store_true", help="score the half that nothing is tuned on")
    shown.add_argument("--fit", action="store_true", help="print the weights for products/matching/request.py")
    arguments = parser.parse_args()
    if arguments.fit:
        weights = "".join(f"    {name}={weight},\n" for name, weight in fit(tuning_cases())._asdict().items())
        print(f"WEIGHTS: Final = OfferFeatures(\n{weights})")
        return
    cases = read_cases(arguments.input)
    if arguments.held_out or (arguments.input.name == CASES.name and not arguments.answers):
        cases = [case for case in cases if is_held_out(case) == arguments.held_out]
    choices, milliseconds = [], []
    for case in cases:
        offers = offers_of(case)
        started = process_time()
        choices.append(choose(case, offers))
        milliseconds.append((process_time() - started) * 1000)
    if arguments.answers:
        answers = zip(cases, map(product_of, choices), strict=True)
        write_rows(arguments.answers, ({"id": case["id"], "product": product} for case, product in answers))
    elif arguments.misses:
        print_misses(cases, choices)
    if all("right" in case for case in cases):
        print_scores(cases, choices)
        print_costs_and_refusals(cases, choices)
    print(f"CPU ms a choice: median {median(milliseconds):.1f}, p95 {quantiles(milliseconds, n=20)[-1]:.1f}")


if __name__ == "__main__":
    main()
