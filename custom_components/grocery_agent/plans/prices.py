"""What things cost, without mixing currencies."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from operator import attrgetter, itemgetter

from ..cart.item import Item
from ..cart.taken_out import with_removals
from ..core.snapshot import Snapshot
from ..core.state import State
from ..food.amounts.amount import Amount
from .plan import Plan

# Older prices say nothing of what things cost.
PRICES_REMEMBERED = timedelta(weeks=52)


def prices_of(snapshot: Snapshot) -> dict[str, tuple[Amount, int]]:
    """Return by key the pack that was last paid for or seen in the present currency, and its cents."""
    purchases = snapshot.files.ledger.purchases
    lately = purchases[bisect_left(purchases, snapshot.today - PRICES_REMEMBERED, key=attrgetter("date")) :]
    latest = {
        each.key: (each.amount, each.price_cents, each.packs or 1)
        for each in lately
        if each.price_cents and each.amount and each.amount.quantity > 0
        if (each.currency or snapshot.currency_at(each.source, each.date)) == snapshot.currency
    }
    prices = {key: (amount.times(1 / packs), round(cents / packs)) for key, (amount, cents, packs) in latest.items()}
    return prices | _shop_prices(snapshot)


def _shop_prices(snapshot: Snapshot) -> dict[str, tuple[Amount, int]]:
    """Return by key the pack at the household's usual shop, or else the one seen last."""
    packs = [
        ((shop.cart.id == snapshot.default_shop, pack.day), key, pack)
        for shop in snapshot.shops
        if snapshot.currency_at(shop.cart.id) == snapshot.currency
        for key, pack in shop.pack_prices.items()
    ]
    return {key: (pack.holds, pack.cents) for _, key, pack in sorted(packs, key=itemgetter(0))}


def shown_items(plan: Plan, snapshot: Snapshot) -> Sequence[Item]:
    """Return a plan's items with those marked that were taken out, and without estimates in another currency."""
    items = with_removals(plan.id, plan.items, snapshot)
    return items if snapshot.currency_at(plan.shop) == snapshot.state.currencies.present else _without_estimates(items)


def follow_currency(snapshot: Snapshot) -> State:
    """Return the state with Home Assistant's currency noted, and without the estimates in the one before."""
    state = snapshot.state
    if state.currencies.present == snapshot.currency:
        return state
    if state.currencies.present:
        for plan in (*state.plans, *state.proposals):
            state = state.with_plan(replace(plan, items=_without_estimates(plan.items)))
    # All that is in the ledger by now was written before the change, even if the clock says otherwise.
    last_day = max([snapshot.today, *(each.date for each in snapshot.files.ledger.purchases[-1:])])
    return replace(state, currencies=state.currencies.changed_to(snapshot.currency, last_day))


def _without_estimates(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(replace(item, estimate_cents=None) for item in items)
