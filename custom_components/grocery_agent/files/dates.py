"""Reads dates as people and spreadsheets write them, and refuses what is ambiguous."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from enum import Enum, auto
from functools import cache
import re

from homeassistant.util import dt as dt_util

from ..food.folding import fold
from ..locale import LANGUAGES, load_words
from ..locale.formats import load_locale
from .problem import ContentError
from .words import keyword, keywords

_YEARS = range(1990, 2100)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_NUMERIC = re.compile(r"(?:[a-z]+[.,]* )?(\d{1,4}) ?([-/.]) ?(\d{1,2}) ?\2 ?(\d{4}|\d\d?)\.?")


class DateOrder(Enum):
    """Which comes first in 01/02/2027."""

    DAY_FIRST = auto()
    MONTH_FIRST = auto()


def read_date(text: str, order: DateOrder | None = None) -> date:
    """Return a date. One such as 01/02/2027 is refused unless the order is known."""
    readings = _readings(text)
    if not readings:
        raise ContentError("files.not_a_date", value=text)
    if order in readings:
        return readings[order]
    first, *others = sorted(set(readings.values()))
    if others:
        raise ContentError("files.ambiguous_date", value=text, first=first, second=others[0])
    return first


def infer_date_order(texts: Iterable[str]) -> DateOrder | None:
    """Return the order that some of these dates prove and none contradicts."""
    proven = {order for text in set(texts) if len(readings := _readings(text)) == 1 for order in readings} - {None}
    return proven.pop() if len(proven) == 1 else None


def _readings(text: str) -> dict[DateOrder | None, date]:
    """Return what the text means under each order that fits it, or under None where order plays no part."""
    readings = {}
    for order, parts in _candidates(text.strip()).items():
        if parts[0] in _YEARS:
            with suppress(ValueError):
                readings[order] = date(*parts)
    return readings


def _candidates(text: str) -> dict[DateOrder | None, tuple[int, int, int]]:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text)
        return {None: _parts(dt_util.as_local(moment) if moment.tzinfo else moment)}
    text = _time_pattern().sub("", fold(text))
    if serial := _SERIAL.fullmatch(text):
        return {None: _parts(_SPREADSHEET_EPOCH + timedelta(days=int(serial[1])))}
    if numeric := _NUMERIC.fullmatch(text):
        first, separator, second, third = numeric.groups()
        if len(first) == 4:
            return {None: (int(first), int(second), int(third))}
        day_first = (_year(third), int(second), int(first))
        # Wherever dates have dots, the day comes first.
        if separator == ".":
            return {None: day_first}
        return {DateOrder.DAY_FIRST: day_first, DateOrder.MONTH_FIRST: (_year(third), int(first), int(second))}
    months = [month for word in re.findall(r"[^\W\d_]+", text) for month in _months().get(word, ())]
    numbers = sorted(re.findall(r"\d{1,4}", text), key=len)
    if len(months) == 1 and len(numbers) == 2:
        return {None: (_year(numbers[1]), months[0], int(numbers[0]))}
    return {}


@cache
def _time_pattern() -> re.Pattern[str]:
    return re.compile(rf"[ ,t]+(?:(?:{'|'.join(keywords('files', 'at_time'))}) )?\d{{1,2}}:\d\d.*")


@cache
def _months() -> dict[str, set[int]]:
    """Return the months that each name, or its first three or four letters, can stand for in any language."""
    months = defaultdict(set)
    for language in LANGUAGES:
        names = load_locale(language).months["format"]
        others = [(month, name) for name, month in load_words(language, "files")["months"].items()]
        for month, name in (*names["wide"].items(), *names["abbreviated"].items(), *others):
            for length in (3, 4, None):
                months[keyword(name)[:length]].add(month)
    return dict(months)


def _parts(day: date) -> tuple[int, int, int]:
    return day.year, day.month, day.day


def _year(digits: str) -> int:
    return int(digits) + (2000 if len(digits) == 2 else 0)
