"""Turns the blocks of a section into ingredient lines or steps."""

from dataclasses import replace
from itertools import pairwise
import re

from ..food.recipe import IngredientText
from .blocks import Block, Kind
from .facts import stated_fact
from .markup import escape, plain
from .sections import names_ingredients, starts_with_amount

_MAX_NAME_WORDS = 8
_IMPERIAL = re.compile(r"(?:imperial|us(?: customary)?)(?: units| measurements)?", re.IGNORECASE)
_METRIC = re.compile(r"metri(?:c|sch)\b", re.IGNORECASE)
_STEP_NUMBER = re.compile(r"(?:step|stap|schritt) \d+|zubereitung|bereiding|instructions|directions", re.IGNORECASE)
_ITALIC = re.compile(r"[*_]([^*_]++)[*_]")
_END = Block(Kind.RULE, "")


def ingredient_lines(blocks: list[Block], *, recipemd: bool) -> list[IngredientText]:
    """Return the ingredients in a section, each with the heading that it stands under."""
    has_list = recipemd or any(block.is_item for block in blocks)
    lines: list[IngredientText] = []
    heading: str | None = None
    # A list item that names a group, and the item that deeper ones remark on.
    label: Block | None = None
    parent: Block | None = None
    for block, following in pairwise([*blocks, _END]):
        text = plain(block.text)
        if not _is_ingredient(block, text, has_list=has_list):
            if block.kind is Kind.HEADING or _is_label(block, text, following):
                heading = None if names_ingredients(text) else text.rstrip(": ") or None
                label = parent = None
            continue
        if parent and block.depth > parent.depth + 1 and not starts_with_amount(text):
            lines[-1] = _with_remark(lines[-1], text)
            continue
        if label and block.depth <= label.depth + 1:
            label = None
        has_children = following.is_item and following.depth > block.depth + 1
        if _names_group(block, following, has_children=has_children, recipemd=recipemd):
            if has_children:
                label = block
            else:
                heading = text.rstrip(": ")
            parent = None
            continue
        parent = block
        group = plain(label.text).rstrip(": ") if label else heading
        lines.append(IngredientText(text, group, _marked_amount(block) if recipemd else None))
    return _in_one_unit_system(lines)


def _marked_amount(item: Block) -> str:
    """Return the amount that RecipeMD puts in italics."""
    match = _ITALIC.match(item.text)
    return plain(match[1]) if match else ""


def _is_ingredient(block: Block, text: str, *, has_list: bool) -> bool:
    if not text or block.kind in (Kind.HEADING, Kind.RULE) or stated_fact(text, in_prose=False):
        return False
    if block.is_item:
        return True
    if block.text.endswith((":", "**", "__")) or _is_sentence(text):
        return False
    return not has_list or starts_with_amount(text)


def _with_remark(line: IngredientText, remark: str) -> IngredientText:
    """Return a line with a short remark in brackets, since that may name what is in it."""
    if _is_sentence(remark) or remark.endswith("."):
        return line
    text = f"{line.text[:-1]}, {remark})" if line.text.endswith(")") else f"{line.text.rstrip(':')} ({remark})"
    return replace(line, text=text)


def _is_sentence(text: str) -> bool:
    return text.count(" ") >= _MAX_NAME_WORDS and not starts_with_amount(text)


def _is_label(block: Block, text: str, following: Block) -> bool:
    """Return whether a line of text stands in for a heading."""
    is_short = block.kind is Kind.TEXT and not _is_sentence(text) and not stated_fact(text)
    return is_short and not text.endswith(".") and (following.is_item or block.text.endswith((":", "**", "__")))


def _names_group(block: Block, following: Block, *, has_children: bool, recipemd: bool) -> bool:
    if starts_with_amount(block.text):
        return False
    if block.text.rstrip("*_").endswith(":") and not block.text.endswith("\\:"):
        return following.is_item
    if not has_children:
        return False
    # RecipeMD says that a sublist is part of its ingredient.
    return starts_with_amount(following.text) or not (recipemd or _is_sentence(following.text))


def _in_one_unit_system(lines: list[IngredientText]) -> list[IngredientText]:
    """Drop the imperial list of a recipe that also gives a metric one, or all would be bought twice."""
    if any(line.group and _METRIC.match(line.group) for line in lines):
        return [line for line in lines if not (line.group and _IMPERIAL.fullmatch(line.group))]
    return lines


def paragraphs(blocks: list[Block]) -> list[str]:
    """Return the text of each list item and paragraph, led by the heading that comes just before it."""
    texts: list[str] = []
    lead = ""
    previous = _END
    for block in blocks:
        if block.kind is Kind.HEADING:
            heading = plain(block.text).rstrip(":")
            lead = f"{escape(heading)}: " if heading and not _STEP_NUMBER.fullmatch(heading) else ""
        elif block.kind is previous.kind is Kind.TEXT and not block.after_gap:
            texts[-1] += f" {block.text}"
        elif block.kind is not Kind.RULE:
            texts.append(lead + block.text)
            lead = ""
        previous = block
    return [text for text in map(plain, texts) if text]
