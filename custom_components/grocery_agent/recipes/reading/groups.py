"""Finds the headings that stand among the ingredients, in a format that has only lines."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
import re

from ..recipe import IngredientText
from ..words import word_pattern

_MARKED = re.compile(r"#++ *+(.+)|[-=*_~–—]{2,}+ *+(.+?) *+[-=*_~–—]{2,}+|(.+?) *+:")
_FOR_A_PART = word_pattern(r"<headings.for_a_part> [\w'’ -]++$")
# "For the topping crispy bacon" goes on to say what is needed; "For the topping and the sauce" does not.
_WITH_A_LINE = word_pattern(
    r"(<headings.for_a_part> (?:[\w'’ -]+?(?=: )|\w*<headings.purpose>(?! .*<headings.component>:?$)))[:,]? (\w[^:]*)"
)
_COMPONENT = word_pattern("<headings.component>")
_MAX_WORDS = 8


def grouped(lines: Sequence[IngredientText]) -> tuple[list[IngredientText], list[str]]:
    """Return the ingredients, each in the group of the heading above it, and those headings."""
    ingredients, headings = [], []
    # The latest heading, and the group that it stood in.
    heading, within = None, None
    for line, below in zip_longest(lines, lines[1:]):
        if (match := _WITH_A_LINE().fullmatch(line.text)) and not line.amount:
            headings.append(match[1])
            ingredients.append(replace(line, text=match[2], group=match[1]))
        elif below and (name := _heading(line.text) or _bare_heading(line.text, below.text, lines[0].text)):
            heading, within = name, line.group
            headings.append(name)
        else:
            ingredients.append(replace(line, group=heading) if heading and line.group == within else line)
    return ingredients, headings


def _heading(text: str) -> str | None:
    if not text or text[0].isnumeric() or text.count(" ") >= _MAX_WORDS:
        return None
    if match := _MARKED.fullmatch(text):
        return match[match.lastindex or 0].strip("*_: ")
    return text if _FOR_A_PART().match(text) and not any(map(str.isnumeric, text)) else None


def _bare_heading(text: str, below: str, first: str) -> str | None:
    """Return a part's name above an amount. A lone "Dressing" further down is more likely a bottle of it."""
    is_set_off = (text.isupper() and not below.isupper()) or (text.istitle() and _COMPONENT().fullmatch(first))
    return text if is_set_off and below[:1].isnumeric() and _COMPONENT().fullmatch(text) else None
