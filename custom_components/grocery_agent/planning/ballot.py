"""Next week's candidates, and the household's picks among them."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from datetime import date

from .candidates import Candidate, choose_candidates
from .menu import Tastes
from .plan import Plan


@dataclass(frozen=True, slots=True, kw_only=True)
class Ballot:
    """The choice on offer for one dated week."""

    start: date
    end: date
    candidates: tuple[Candidate, ...] = ()
    # One recipe for each select entity; None leaves that choice to the agent.
    slots: tuple[str | None, ...] = ()
    passed_over: frozenset[str] = frozenset()

    @property
    def picks(self) -> tuple[str, ...]:
        """Return the picked recipes."""
        return tuple(recipe for recipe in self.slots if recipe)

    def is_for(self, plan: Plan) -> bool:
        """Return whether the plan takes in part of this ballot's week."""
        return plan.first_start <= self.end and plan.end >= self.start


def renew(ballot: Ballot, tastes: Tastes, *, leading: Sequence[str], exclude: Set[str]) -> Ballot:
    """Fill the ballot up. Candidates stay put while they are allowed, behind the leading ones."""
    on_show = [candidate.recipe for candidate in ballot.candidates]
    count = max(tastes.rules.candidates, len(ballot.picks))
    keep = [recipe for recipe in dict.fromkeys([*leading, *on_show]) if recipe not in exclude]
    unpicked = [recipe for recipe in keep if recipe not in ballot.picks]
    pushed_out = unpicked[max(count - (len(keep) - len(unpicked)), 0) :]
    keep = [recipe for recipe in keep if recipe not in pushed_out]

    chosen = choose_candidates(tastes, start=ballot.start, count=count, keep=keep, exclude=exclude | ballot.passed_over)
    if len(chosen) < count and ballot.passed_over:
        # Everything has been shown, so go round again.
        ballot = replace(ballot, candidates=chosen, passed_over=frozenset())
        return renew(ballot, tastes, leading=(), exclude=exclude)
    offered = {candidate.recipe for candidate in chosen}
    return replace(ballot, candidates=chosen, slots=tuple(pick if pick in offered else None for pick in ballot.slots))


def welcome_back(ballot: Ballot, recipes: Iterable[str]) -> Ballot:
    """Let recipes be candidates again."""
    return replace(ballot, passed_over=ballot.passed_over.difference(recipes))


def pass_over(ballot: Ballot) -> Ballot:
    """Take everything but the picks off the ballot."""
    return replace(
        ballot,
        candidates=tuple(candidate for candidate in ballot.candidates if candidate.recipe in ballot.picks),
        passed_over=ballot.passed_over | {candidate.recipe for candidate in ballot.candidates} - set(ballot.picks),
    )
