"""Why a staple is due, in words that a person accepts."""

from collections.abc import Iterator
from datetime import timedelta
from enum import StrEnum, auto
from math import ceil

from ..locale.phrases import say
from .forecast.chance import WEEK, still_wanted
from .forecast.rhythm import Rhythm
from .leftovers import bought_ago
from .supply import Supply

_IN_WEEKS_FROM = 3 * WEEK
_MENTION_DOUBT_BELOW = 0.75
# Before this share of the usual gap has passed, the gap alone does not explain why something is wanted.
_EARLY = 0.75
_COUNTED = timedelta(weeks=26)


class Cause(StrEnum):
    """What a staple's chance rests on."""

    # These are the names of their phrases.
    AWAY = auto()
    SAID_ENOUGH = auto()
    SAID_LOW = auto()
    SAID_OUT = auto()
    KEEP = auto()
    # These are told from the purchases.
    COMING = auto()
    KEPT_UNTOUCHED = auto()
    RHYTHM = auto()
    NO_RHYTHM = auto()


def stock_reason(supply: Supply, cause: Cause) -> str:
    """Return what a staple's chance rests on, and why it is not added by itself where that is so."""
    evidence = supply.evidence
    reason = ", ".join(_grounds(supply, cause))
    if supply.is_avoided():
        return say(evidence.language, "restock.avoided", reason=reason)
    if why := supply.ask_only():
        return say(evidence.language, f"restock.{why}", reason=reason)
    return reason


def _grounds(supply: Supply, cause: Cause) -> Iterator[str]:
    staple, evidence = supply.staple, supply.evidence
    if cause is Cause.RHYTHM and supply.rhythm:
        yield from _rhythm_grounds(supply, supply.rhythm)
    elif cause is Cause.COMING:
        yield bought_ago(staple.purchases[-1], evidence)
    elif cause in (Cause.KEPT_UNTOUCHED, Cause.NO_RHYTHM):
        if cause is Cause.KEPT_UNTOUCHED:
            yield say(evidence.language, "restock.keep", count=staple.keep_packs)
        purchases = evidence.bought.get(staple.key)
        yield bought_ago(purchases[-1], evidence) if purchases else say(evidence.language, "restock.never_bought")
    else:
        yield say(evidence.language, f"restock.{cause}", count=staple.keep_packs)


def _rhythm_grounds(supply: Supply, rhythm: Rhythm) -> Iterator[str]:
    """Yield how often a staple is bought, when it last was, and what else a person would wonder about."""
    staple, evidence, window = supply.staple, supply.evidence, supply.window
    language = evidence.language
    yield _how_often(supply, rhythm)
    if not staple.purchases:
        yield say(language, "restock.never_bought")
        return
    last = staple.purchases[-1]
    yield bought_ago(last, evidence, "restock.last_bought")
    if (latest := supply.last_bought()) and latest > last.date:
        yield say(language, "restock.besides_recipes")
    is_early = (evidence.today - last.date).days < _EARLY * rhythm.every_days
    if is_early and rhythm.is_regular and window.today + 1 < rhythm.runs_out < window.after:
        yield say(language, "restock.lasts", count=ceil(rhythm.runs_out - window.today))
    if not staple.ruled and still_wanted(staple) < _MENTION_DOUBT_BELOW:
        yield say(language, "restock.unconfirmed")


def _how_often(supply: Supply, rhythm: Rhythm) -> str:
    today, language = supply.evidence.today, supply.evidence.language
    days = max(round(rhythm.every_days), 1)
    if supply.staple.ruled:
        return say(language, "restock.ruled", count=days)
    lately = {
        each.date for each in supply.staple.purchases if today - _COUNTED <= each.date <= today and not each.pending
    }
    # Uneven purchases are counted, since a person would not recognise their median as a rhythm.
    if not rhythm.is_regular and len(lately) > 1:
        return say(language, "restock.times", times=len(lately), count=ceil((today - min(lately)).days / WEEK))
    if days < _IN_WEEKS_FROM:
        return say(language, "restock.every_days", count=days)
    return say(language, "restock.every_weeks", count=round(days / WEEK))
