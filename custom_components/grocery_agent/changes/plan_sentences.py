"""How one plan changed, in sentences."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from datetime import date

from ..cart.item import Item
from ..cart.lists.lines import amount_text, as_one_text
from ..core.snapshot import Snapshot
from ..core.state import State
from ..locale import Language
from ..locale.formats import format_date, format_list, format_number
from ..locale.phrases import say
from ..plans.plan import Plan
from ..recipes.recipe import Dinner


def dinner_changes(
    before: Iterable[Dinner], after: Iterable[Dinner], language: Language, word_day: Callable[[date], str]
) -> Iterator[str]:
    """Yield which dinners came, went, moved or changed in size."""
    old, new = ({dinner.date: dinner for dinner in dinners} for dinners in (before, after))
    gone = {day: one for day, one in old.items() if day not in new or new[day].recipe != one.recipe}
    came = {day: one for day, one in new.items() if day not in old or old[day].recipe != one.recipe}
    for day, dinner in list(came.items()):
        if (origin := next((one.date for one in gone.values() if one.recipe == dinner.recipe), None)) is not None:
            yield say(language, "changes.dinner_moved", title=dinner.title, date=word_day(origin), to=word_day(day))
            del gone[origin], came[day]
    for day in sorted(gone.keys() | came.keys()):
        phrase = (
            "dinner_replaced" if day in gone and day in came else "dinner_added" if day in came else "dinner_removed"
        )
        titles = {name: dinners[day].title for name, dinners in (("old", gone), ("new", came)) if day in dinners}
        yield say(language, f"changes.{phrase}", date=word_day(day), **titles)
    for day, dinner in new.items():
        if (was := old.get(day)) and was.recipe == dinner.recipe and was.servings != dinner.servings:
            count = format_number(dinner.servings, language)
            yield say(language, "changes.dinner_servings", title=dinner.title, date=word_day(day), servings=count)


class PlanWords:
    """Words the changes to plans. An item that was written to a cart is left to the cart's sentences."""

    def __init__(self, snapshot: Snapshot, written: Set[str]) -> None:
        """Take the household after the command, and the keys that it wrote to a cart."""
        self._snapshot = snapshot
        self._language = snapshot.files.language
        self._written = written

    def changes(self, plan_id: str, before: State, after: State) -> Iterator[str]:
        """Yield what became of a plan and of its proposal."""
        old, old_proposal = before.plan(plan_id), before.proposal(plan_id)
        new, proposal = (plan and self._as_filled(plan) for plan in (after.plan(plan_id), after.proposal(plan_id)))
        is_confirmed = (
            new and old_proposal and not proposal and (not old or new.confirmed_revision == old_proposal.revision)
        )
        if new and old_proposal and is_confirmed:
            yield self._say("confirmed", new)
            yield from self._differences(old or old_proposal, new, in_cart=old is not None)
        elif new and old:
            yield from self._differences(old, new, in_cart=True)
        elif new:
            yield from self._new("planned", new)
        elif old:
            yield self._say("proposal_again" if proposal else "cancelled", old)
        if proposal and (shown := old_proposal or new):
            if not old_proposal:
                yield self._say("change_proposed", proposal)
            for sentence in self._differences(shown, proposal, in_cart=False):
                yield say(self._language, "changes.in_proposal", change=sentence)
        elif proposal and not old:
            yield from self._new("proposed", proposal)
        elif old_proposal and not proposal and not is_confirmed:
            yield self._say("proposal_dropped", old_proposal)

    def _as_filled(self, plan: Plan) -> Plan:
        """Return a plan with the products that its fill chose, unless another command has changed it since."""
        now = self._snapshot.state.current(plan)
        return now if now and now.revision == plan.revision else plan

    def _day(self, day: date) -> str:
        return format_date(day, say(self._language, "changes.day"), self._language)

    def _say(self, phrase: str, plan: Plan, **values: object) -> str:
        return say(self._language, f"changes.{phrase}", start=self._day(plan.start), end=self._day(plan.end), **values)

    def _new(self, phrase: str, plan: Plan) -> Iterator[str]:
        titles = format_list((dinner.title for dinner in plan.dinners), self._language)
        yield self._say(phrase, plan, dinners=titles or say(self._language, "changes.no_dinners"))

    def _differences(self, old: Plan, new: Plan, *, in_cart: bool) -> Iterator[str]:
        if (old.start, old.end) != (new.start, new.end):
            yield self._say("days", new)
        if old.shop != new.shop:
            names = (shop.cart.name for shop in self._snapshot.shops if shop.cart.id == new.shop)
            yield self._say("shop", new, shop=next(names, new.shop))
        yield from dinner_changes(old.dinners, new.dinners, self._language, self._day)
        before, after = ({item.need.key: item for item in plan.items} for plan in (old, new))
        untold = [key for key in before | after if not (in_cart and key in self._written)]
        yield from self._item_changes([(before.get(key), after.get(key)) for key in untold], old.shop == new.shop)
        for key, item in after.items():
            if (gone := item.choice and item.choice.instead_of) and key in before and before[key].choice != item.choice:
                yield say(self._language, "changes.stand_in", old=gone, new=" + ".join(item.product_names))
        answered = [need.name for need in old.ask if need.key in new.wishes.dropped - old.wishes.dropped]
        if answered:
            yield say(self._language, "changes.not_asked", items=format_list(answered, self._language))

    def _item_changes(self, pairs: Iterable[tuple[Item | None, Item | None]], is_same_shop: bool) -> Iterator[str]:
        groups: dict[str, list[str]] = defaultdict(list)
        for old, new in pairs:
            if not (old and new):
                groups["items_added" if new else "items_removed"] += [self._text(one) for one in (old, new) if one]
            elif self._text(old) != self._text(new):
                groups["items_changed"].append(self._instead(self._text(old), self._text(new)))
            elif is_same_shop and _has_other_product(old, new):
                groups["items_changed"].append(self._instead(*(" + ".join(one.product_names) for one in (old, new))))
        for phrase, texts in groups.items():
            yield say(self._language, f"changes.{phrase}", items=format_list(texts, self._language))

    def _instead(self, old: str, new: str) -> str:
        return say(self._language, "changes.instead", old=old, new=new)

    def _text(self, item: Item) -> str:
        return as_one_text((item.need.name, amount_text(item.need, self._snapshot)))


def _has_other_product(old: Item, new: Item) -> bool:
    """Return whether another product was chosen. A stand-in has a sentence of its own."""
    return bool(old.choice and new.choice and not new.choice.instead_of) and old.product_names != new.product_names
