"""Turns the blocks of a section into ingredient lines or steps."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
import re

from ...limits import MAX_LINE_CHARS
from ..recipe import IngredientText, LinePosition
from ..words import word_pattern
from .blocks import Block, BlockType, starts_with_amount
from .facts import NUMERIC_FACTS, Fact, stated_fact
from .inline import plain
from .sections import Sections, is_label, names_component, names_ingredients, names_other

_MAX_NAME_WORDS = 8
_IMPERIAL = word_pattern("<headings.imperial>")
_METRIC = word_pattern(r"<headings.metric>\b")
_STEP_NUMBER = word_pattern("<headings.step_number>")
_ITALIC = re.compile(r"[*_]([^*_]++)[*_]")
_LEAD = re.compile(r"([^\W\d][^:,.\d]{1,30}+): (.+)")
_END = Block(BlockType.RULE, "")


@dataclass(slots=True)
class IngredientSection:
    """The lines, headings and remarks of an ingredient section, and possible ingredients from other lists."""

    lines: list[IngredientText] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    further: list[IngredientText] = field(default_factory=list)


def read_ingredient_section(sections: Sections) -> IngredientSection:
    """Return the lines of a section, each with the heading that it stands under."""
    blocks, recipemd = sections.ingredients, sections.recipemd
    has_list = recipemd or sections.is_guessed or any(block.is_item for block in blocks)
    reader = _SectionReader(has_list=has_list, recipemd=recipemd)
    for block, following in pairwise([*blocks, _END]):
        reader.take(block, following)
    section = reader.section
    groups = {line.group for line in section.lines}
    # One bare line above all the bullets divides nothing, so it may be an ingredient itself.
    if len(groups) == 1 and (name := groups.pop()) and name in section.remarks:
        section.remarks.remove(name)
        section.lines = [_loose(name, None, LinePosition.LOOSE), *(replace(line, group=None) for line in section.lines)]
    # A recipe that gives an imperial and a metric list would otherwise be bought twice.
    if any(line.group and _METRIC().match(line.group) for line in section.lines):
        imperial = [line for line in section.lines if line.group and _IMPERIAL().fullmatch(line.group)]
        section.lines = [line for line in section.lines if not (line.group and _IMPERIAL().fullmatch(line.group))]
        section.remarks += [line.text for line in imperial]
    return section


class _SectionReader:
    """Follows the headings and the nesting of one ingredient section."""

    def __init__(self, *, has_list: bool, recipemd: bool) -> None:
        self.section = IngredientSection()
        self._has_list, self._recipemd = has_list, recipemd
        self._heading: str | None = None
        # A list item that names a group, and the item that deeper ones remark on.
        self._label: Block | None = None
        self._parent: Block | None = None

    def take(self, block: Block, following: Block) -> None:
        """File the next block as a heading, an ingredient or a remark."""
        if not (text := block.text) or block.type in (BlockType.RULE, BlockType.TABLE_HEAD):
            return
        if block.type is BlockType.HEADING or _acts_as_heading(block, text, following):
            is_marked = block.type is BlockType.HEADING or is_label(block)
            self._heading = None if names_ingredients(text) else self._record_group(text, is_marked=is_marked)
            self._label = self._parent = None
        elif (fact := stated_fact(text, in_prose=False)) and not _is_labelled_food(block, *fact):
            self.section.remarks += [] if fact[0] in (Fact.SOURCE, Fact.IMAGE) else [text]
        elif block.is_item or (block.type is BlockType.TEXT and self._is_listed(block, text)):
            self._take_item(block, text, following)
        elif len(text) > MAX_LINE_CHARS:
            self.section.remarks.append(text)
        else:
            self.section.lines.append(_loose(text, self._heading, LinePosition.LOOSE))

    def _is_listed(self, block: Block, text: str) -> bool:
        """Return whether a line with no bullet is surely an ingredient."""
        return starts_with_amount(text) or not (self._has_list or is_label(block) or _is_sentence(text))

    def _take_item(self, block: Block, text: str, following: Block) -> None:
        if self._parent and block.depth > self._parent.depth + 1 and not starts_with_amount(text):
            self._take_remark(text)
            return
        if self._label and block.depth <= self._label.depth + 1:
            self._label = None
        has_children = following.is_item and following.depth > block.depth + 1
        if _names_group(block, following, has_children=has_children, recipemd=self._recipemd):
            name, self._parent = self._record_group(text, is_marked=text.endswith(":")), None
            if has_children:
                self._label = block
            else:
                self._heading = name
            return
        self._parent = block
        group = self._label.text.rstrip(": ") if self._label else self._heading
        first, *under = block.lines() or [text]
        self.section.lines.append(IngredientText(first, group, _marked_amount(block) if self._recipemd else None))
        self.section.lines += (_loose(line, group, LinePosition.UNDER_ITEM) for line in under)

    def _take_remark(self, remark: str) -> None:
        """Put a short remark in brackets after its item, since that may name what is in it."""
        line = self.section.lines[-1]
        if _is_sentence(remark) or remark.endswith("."):
            self.section.remarks.append(remark)
            return
        text = f"{line.text[:-1]}, {remark})" if line.text.endswith(")") else f"{line.text.rstrip(':')} ({remark})"
        self.section.lines[-1] = replace(line, text=text)

    def _record_group(self, heading: str, *, is_marked: bool) -> str | None:
        """Keep a group's name for the screen. Unless it is marked as a heading, it may be an ingredient."""
        (self.section.headings if is_marked else self.section.remarks).append(heading)
        return heading.rstrip(": ") or None


def _loose(text: str, group: str | None, position: LinePosition) -> IngredientText:
    """Return a line that may be an ingredient. One such as "Sauce: 3 tbsp tahini" names its own group."""
    if (lead := _LEAD.fullmatch(text)) and starts_with_amount(lead[2]):
        return IngredientText(text, lead[1], position=position)
    return IngredientText(text, group, position=position)


def _is_labelled_food(block: Block, fact: Fact, value: str) -> bool:
    """Return whether an item such as "Type: 00 flour" gives an amount to a fact that takes none."""
    return block.is_item and fact not in NUMERIC_FACTS and starts_with_amount(value)


def _marked_amount(item: Block) -> str:
    """Return the amount that RecipeMD puts in italics."""
    match = _ITALIC.match(item.source)
    return plain(match[1]) if match else ""


def _is_sentence(text: str) -> bool:
    return text.count(" ") >= _MAX_NAME_WORDS and not starts_with_amount(text)


def _acts_as_heading(block: Block, text: str, following: Block) -> bool:
    """Return whether a line of text heads the lines after it."""
    if block.type is not BlockType.TEXT or stated_fact(text) or text.endswith("."):
        return False
    if text.endswith(":"):
        return True
    if _is_sentence(text) or starts_with_amount(text) or "," in text or _LEAD.fullmatch(text):
        return False
    return following.is_item or (is_label(block) and following.type is BlockType.TEXT and not is_label(following))


def _names_group(block: Block, following: Block, *, has_children: bool, recipemd: bool) -> bool:
    if starts_with_amount(block.source) or not block.is_item:
        return False
    if block.source.rstrip("*_").endswith(":") and not block.source.endswith("\\:"):
        return following.is_item
    if not has_children:
        return False
    # RecipeMD says that a sublist is part of its ingredient.
    return starts_with_amount(following.source) or not (recipemd or _is_sentence(following.source))


def further_lines(blocks: list[Block]) -> Iterator[IngredientText]:
    """Yield what may be ingredients among the steps or the introduction, each with the heading of its list."""
    for group, lines in groupby(_list_lines(blocks), key=lambda line: line.group):
        listed = list(lines)
        # Wines and related recipes are listed too, but never measured.
        if (group and names_component(group)) or any(_has_amount(line.text) for line in listed):
            yield from listed


def _has_amount(text: str) -> bool:
    lead = _LEAD.fullmatch(text)
    return starts_with_amount(lead[2] if lead and not names_other(lead[1]) else text)


def _list_lines(blocks: list[Block]) -> Iterator[IngredientText]:
    group: str | None = None
    is_other = False
    for block, following in pairwise([*blocks, _END]):
        text = block.text
        if block.type is BlockType.HEADING or _acts_as_heading(block, text, following):
            group = None if _STEP_NUMBER().fullmatch(text.rstrip(":")) else text.rstrip(": ") or None
            is_other = names_other(text)
            continue
        is_entry = block.type in (BlockType.BULLET, BlockType.ROW) or (
            group is not None and block.type is not BlockType.RULE
        )
        if not (_has_amount(text) or (is_entry and not _is_sentence(text))) or len(text) > MAX_LINE_CHARS:
            group = None if block.type is BlockType.NUMBERED else group
        elif text and not is_other:
            yield _loose(text, group, LinePosition.LOOSE)


def bare_headings(blocks: list[Block]) -> list[str]:
    """Return the headings with no text under them, which `paragraphs` leaves out. One may be a step above a rule."""
    filled = [block for block in blocks if block.type not in (BlockType.RULE, BlockType.TABLE_HEAD)]
    return [
        block.text
        for block, following in pairwise([*filled, _END])
        if block.type is BlockType.HEADING and following.type in (BlockType.HEADING, BlockType.RULE)
    ]


def paragraphs(blocks: list[Block]) -> list[str]:
    """Return the text of each list item and paragraph, led by the heading that comes just before it."""
    joined: list[Block] = []
    leads: list[str] = []
    lead = ""
    for previous, block in pairwise([_END, *blocks]):
        if block.type is BlockType.HEADING:
            heading = block.text.rstrip(":")
            lead = f"{heading}: " if heading and not _STEP_NUMBER().fullmatch(heading) else ""
        elif block.type is previous.type is BlockType.TEXT and not block.after_gap:
            joined[-1] = replace(joined[-1], source=f"{joined[-1].source} {block.source}")
        elif block.type not in (BlockType.RULE, BlockType.TABLE_HEAD):
            joined.append(block)
            leads.append(lead)
            lead = ""
    return [text for lead, block in zip(leads, joined, strict=True) if (text := (lead + block.text).strip())]
