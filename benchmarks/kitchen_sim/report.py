"""Prints the weeks and the figures."""

from collections import Counter

from .homes import Life
from .shopper import Outcome, Verdict

_KINDS = (Verdict.NEEDLESS, Verdict.MISSING, Verdict.UNBUYABLE)
_SETTLED_FROM = 4

type Outcomes = dict[str, list[Outcome]]


def print_weeks(title: str, life: Life, outcomes: list[Outcome]) -> None:
    """Print each week's lines with their verdicts."""
    for number, (week, outcome) in enumerate(zip(life.weeks, outcomes, strict=True), 1):
        print(f"\n{title}, week {number}: {'; '.join(dinner.recipe.title for dinner in week.dinners)}")
        for line in outcome.lines:
            verdict = "" if line.verdict is Verdict.FINE else line.verdict
            remark = line.remark or ("asked for" if line.asked_for else "")
            print(f"  {verdict:12}{line.name}: {line.text}{f'  ({remark})' if remark else ''}")
        for shelf, grams in outcome.absent.items():
            print(f"  {Verdict.MISSING:12}{shelf}  (on no line; {grams:.1f} g short)")
        if outcome.questions:
            print(f"  {'questions':12}{', '.join(outcome.questions)}")


def print_figures(title: str, homes: Outcomes) -> None:
    """Print a row for each home, and for the homes together."""
    rows = {name: [weeks] for name, weeks in homes.items()}
    on_lists = [weeks for name, weeks in homes.items() if "picnic" not in name]
    if 1 < len(on_lists) < len(homes):
        rows["lists"] = on_lists
    if len(homes) > 1:
        rows["all"] = list(homes.values())
    last = max(map(len, homes.values()))
    heads = f"{'lines':>7}{'1 in':>6}{'needless':>9}{'missing':>8}{'unbuyable':>10}{'questions':>10}{'ask':>6}"
    later = f"weeks {_SETTLED_FROM} to {last}" if last >= _SETTLED_FROM else ""
    print(f"\n{title}\n{'':10}{'week 1':^{len(heads)}}  {later:^{len(heads)}}\n{'':10}{heads} |{heads}")
    for name, lives in rows.items():
        settled = [week for weeks in lives for week in weeks[_SETTLED_FROM - 1 :]]
        print(f"{name:10}{_cells([weeks[0] for weeks in lives])} |{_cells(settled) if settled else ''}")


def _cells(weeks: list[Outcome]) -> str:
    """Return the lines and corrections in all, and the questions and entries under `ask` for a week."""
    verdicts = sum((week.verdicts for week in weeks), Counter[Verdict]())
    needless, missing, unbuyable = (verdicts[kind] for kind in _KINDS)
    lines, corrections = sum(len(week.lines) for week in weeks), needless + missing + unbuyable
    one_in = f"{lines / corrections:.1f}" if corrections else "-"
    questions = sum(len(week.questions) for week in weeks) / len(weeks)
    under_ask = sum(week.under_ask for week in weeks) / len(weeks)
    return f"{lines:7}{one_in:>6}{needless:9}{missing:8}{unbuyable:10}{questions:10.1f}{under_ask:6.1f}"
