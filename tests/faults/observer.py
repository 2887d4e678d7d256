"""What a household can see of its plans, its cart and its rules, and that an action tells of any difference."""

from collections import Counter
from dataclasses import dataclass

from tests.faults.carts import PRODUCTS


@dataclass(frozen=True)
class Sight:
    # A dinner or an item with its plan's id and whether that is confirmed.
    dinners: frozenset
    items: frozenset
    cart: Counter
    rules: str


def look(home, cart):
    state = home.entry.runtime_data.coordinator.state
    plans = [((plan.id, plan.confirmed), plan) for plan in (*state.plans, *state.proposals)]
    return Sight(
        dinners=frozenset((which, one.date, one.servings, one.title) for which, plan in plans for one in plan.dinners),
        items=frozenset(
            (which, item.need.key, item.need.amount, item.need.packs) for which, plan in plans for item in plan.items
        ),
        cart=cart.contents(),
        rules=(home.folder / "rules.yaml").read_text(),
    )


def check_told(before, after, changes):
    told = " ".join(changes).lower()
    if before == after:
        return
    assert changes
    assert before.rules == after.rules or "rule" in told
    for name, *_ in (before.cart - after.cart) + (after.cart - before.cart):
        assert name.lower() in told, f"nothing was said of {name} in the cart"
    # A plan that came or went as a whole is one sentence.
    both = {each[0] for each in before.dinners | before.items} & {each[0] for each in after.dinners | after.items}
    for which, *_, title in before.dinners ^ after.dinners:
        assert which not in both or title.lower() in told, f"nothing was said of {title}"
    for which, food, *_ in before.items ^ after.items:
        names = (food, PRODUCTS.get(food, food).lower())
        assert which not in both or any(name in told for name in names), f"nothing was said of {food}"
