"""Turn a snapshot into the values that planning takes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from operator import attrgetter

from ..cart.lists.lines import is_check_line, read_line
from ..core.snapshot import Snapshot
from ..errors import ShopError
from ..food.amounts.amount import Amount
from ..food.amounts.measure import amount_of
from ..history.purchase import Use
from ..stock.inputs import DINNERS_REMEMBERED, StockInputs
from ..stock.leftovers import at_home
from .inputs import PlanInputs
from .menu.inputs import MenuInputs
from .plan import Plan
from .prices import prices_of

by_date = attrgetter("date")


def plan_inputs(plan: Plan, snapshot: Snapshot, evenings: Evenings) -> PlanInputs:
    """Return what a plan is decided from."""
    state = snapshot.state
    stock = stock_inputs(snapshot, without=plan.id)
    others = [other for other in state.plans if other.id != plan.id]
    return PlanInputs(
        menu=menu_inputs(snapshot, stock, plan.start, without=plan.id),
        stock=stock,
        needs_of=snapshot.files.needs_of,
        others=others,
        picks=state.ballot.picks if state.ballot and state.ballot.is_for(plan) else (),
        out=evenings.out if evenings.is_complete else evenings.out | plan.evenings_out,
        busy=evenings.busy,
        refused=snapshot.refused_staples(),
        bought=snapshot.bought(plan.id),
    )


def stock_inputs(snapshot: Snapshot, *, without: str | None = None) -> StockInputs:
    """Return what came in, is on its way and was eaten, leaving out one plan."""
    files, today = snapshot.files, snapshot.today
    cooked = [
        Use(key=need.key, date=dinner.date, amount=need.amount, planned=True)
        for dinner in (*snapshot.state.dinners(without=without), *snapshot.state.requested)
        if dinner.date >= today - DINNERS_REMEMBERED
        for need in files.needs_of(dinner)
    ]
    purchases = files.ledger.purchases
    past = bisect_left(purchases, today, key=by_date)
    pending = [replace(each, pending=True) for each in snapshot.on_its_way(without)]
    return StockInputs(
        purchases=(*purchases[:past], *sorted((*purchases[past:], *pending), key=by_date)),
        uses=sorted((*cooked, *files.ledger.uses), key=by_date),
        stock_reports=snapshot.state.stock_reports,
        rules=files.rules,
        vocabulary=files.vocabulary,
        language=files.language,
        today=today,
        metric=snapshot.metric,
    )


def menu_inputs(snapshot: Snapshot, stock: StockInputs, start: date, *, without: str | None = None) -> MenuInputs:
    """Return what a menu that starts on a day is chosen from, leaving out one plan."""
    files = snapshot.files
    eaten = defaultdict(list)
    for dinner in snapshot.state.dinners(without=without):
        eaten[dinner.recipe].append(dinner.date)
    ingredients = set[str]().union(*(profile.keys for profile in files.profiles.values()))
    leftovers = at_home(stock, max(start, snapshot.today), ingredients)
    return MenuInputs(
        recipes=files.recipes,
        profiles=files.profiles,
        rules=files.rules,
        vocabulary=files.vocabulary,
        language=files.language,
        ratings=snapshot.state.ratings,
        eaten=dict(eaten),
        at_home=dict(_typed_in(snapshot))
        | {key: left.amount for key, left in leftovers.items() if left.amount or left.sure},
        prices=prices_of(snapshot),
        currency=snapshot.currency,
        country=snapshot.country,
        latitude=snapshot.latitude,
    )


def _typed_in(snapshot: Snapshot) -> Iterator[tuple[str, Amount | None]]:
    """Yield what a person has written on a shopping list, and how much."""
    ours = {(entry.shop, entry.ref) for entry in snapshot.state.journal if not entry.borrowed}
    for cart in filter(None, (shop.cart.as_list for shop in snapshot.shops)):
        # A list that cannot be read now only loses its say in the menu.
        with suppress(ShopError):
            for line in cart.lines():
                if not (line.done or is_check_line(line) or (cart.id, line.uid) in ours):
                    item = read_line(line, snapshot)
                    yield item.key, amount_of(item, snapshot.files.vocabulary)


@dataclass(frozen=True)
class Evenings:
    """What the calendars say."""

    out: frozenset[date] = frozenset()
    busy: frozenset[date] = frozenset()
    notes: tuple[str, ...] = ()
    # Whether every calendar was read. If not, a plan goes by what it knew.
    is_complete: bool = False
