"""Why a staple is due, in words that a person accepts."""

from datetime import date

from ..phrases import say
from .chance import WEEK, still_wanted
from .rhythm import Rhythm
from .staples import Staple
from .stock import Evidence

_IN_WEEKS_FROM = 3 * WEEK
_MENTION_DOUBT_BELOW = 0.75


def bought_ago(day: date, evidence: Evidence, phrase: str = "restock.bought") -> str:
    """Return when something was bought, counted from today."""
    days = (evidence.today - day).days
    if days <= 0:
        phrase = "restock.coming" if days else "restock.bought_today"
    return say(evidence.language, phrase, count=days)


def rhythm_reason(staple: Staple, rhythm: Rhythm, evidence: Evidence) -> str:
    """Return how often a staple is bought, and when it last was."""
    language, days = evidence.language, max(round(rhythm.every_days), 1)
    if staple.ruled:
        parts = [say(language, "restock.ruled", count=days)]
    elif days < _IN_WEEKS_FROM:
        parts = [say(language, "restock.every_days", count=days)]
    else:
        parts = [say(language, "restock.every_weeks", count=round(days / WEEK))]
    if staple.purchases:
        parts.append(bought_ago(staple.purchases[-1].date, evidence, "restock.last_bought"))
    else:
        parts.append(say(language, "restock.never_bought"))
    if not staple.ruled and still_wanted(staple) < _MENTION_DOUBT_BELOW:
        parts.append(say(language, "restock.unconfirmed"))
    return ", ".join(parts)
