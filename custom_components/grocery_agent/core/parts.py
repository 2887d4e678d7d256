"""The parts of the state that a command changes, and that `undo` takes back one by one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce

from .memo import digest
from .state import State


class PartKind(StrEnum):
    """What a part is."""

    # A confirmed plan together with its proposal.
    PLAN = "plan"
    ADDITION = "addition"
    RATING = "rating"
    STOCK_REPORT = "stock_report"
    PICKS = "picks"


@dataclass(frozen=True, slots=True)
class Part:
    """One plan, addition, rating or stock report, or the picks."""

    kind: PartKind
    key: str = ""

    def value(self, state: State) -> object:
        """Return what a state holds for it."""
        match self.kind:
            case PartKind.PLAN:
                return state.plan(self.key), state.proposal(self.key)
            case PartKind.ADDITION:
                return state.addition(self.key)
            case PartKind.RATING:
                return state.ratings.get(self.key)
            case PartKind.STOCK_REPORT:
                return state.stock_reports.get(self.key)
            case PartKind.PICKS:
                return state.ballot, state.postponed

    def mark(self, state: State) -> str:
        """Return a digest that a command changes, and a fill, a tick or new candidates do not."""
        match self.kind:
            case PartKind.PLAN:
                return digest([plan and plan.revision for plan in (state.plan(self.key), state.proposal(self.key))])
            case PartKind.ADDITION:
                return digest(state.addition(self.key) is None)
            case PartKind.PICKS:
                return digest(state.ballot.picks if state.ballot else (), state.postponed)
            case _:
                return digest(self.value(state))

    def copied(self, source: State, state: State) -> State:
        """Return a state with this part as another has it."""
        key = self.key
        match self.kind:
            case PartKind.PLAN:
                # What a person's own lines cover is forgotten with a plan, though no write tells of it.
                known = {entry.need.key for entry in state.journal if entry.owner == key and not entry.ours}
                covers = (
                    one for one in source.journal if one.owner == key and not one.ours and one.need.key not in known
                )
                state = replace(state.without_plan(key).without_proposal(key), journal=(*state.journal, *covers))
                return reduce(State.with_plan, filter(None, (source.plan(key), source.proposal(key))), state)
            case PartKind.ADDITION:
                return state.with_addition(key, source.addition(key))
            case PartKind.RATING:
                return replace(state, ratings=_copied(key, source.ratings, state.ratings))
            case PartKind.STOCK_REPORT:
                return replace(state, stock_reports=_copied(key, source.stock_reports, state.stock_reports))
            case PartKind.PICKS:
                return replace(state, ballot=source.ballot, postponed=source.postponed)


def changed_parts(old: State, new: State) -> list[Part]:
    """Return the parts in which two states differ."""
    parts = [Part(PartKind.PICKS)]
    parts += [Part(PartKind.PLAN, plan.id) for state in (old, new) for plan in (*state.plans, *state.proposals)]
    if old.additions is not new.additions:
        parts += [Part(PartKind.ADDITION, addition.id) for addition in (*old.additions, *new.additions)]
    if old.ratings is not new.ratings:
        parts += [Part(PartKind.RATING, key) for key, _ in old.ratings.items() ^ new.ratings.items()]
    if old.stock_reports is not new.stock_reports:
        parts += [Part(PartKind.STOCK_REPORT, key) for key in (*old.stock_reports, *new.stock_reports)]
    return [part for part in dict.fromkeys(parts) if part.value(old) != part.value(new)]


def _copied[T](key: str, source: Mapping[str, T], target: Mapping[str, T]) -> dict[str, T]:
    others = {other: value for other, value in target.items() if other != key}
    return others | {key: source[key]} if key in source else others
