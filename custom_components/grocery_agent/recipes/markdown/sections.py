"""Finds the ingredients and the steps among a document's blocks."""

from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby, pairwise
import re

from ...food.amounts.numerals import FRACTION_SIGNS
from ..words import word_pattern
from .blocks import Block, BlockType, starts_with_amount


class SectionType(Enum):
    """The section that a heading starts."""

    INGREDIENTS = auto()
    # Ingredients in a recipe that has no other list of them, else pots and pans.
    NEEDED = auto()
    STEPS = auto()
    OTHER = auto()


@dataclass(slots=True)
class Sections:
    """A document's blocks, by what they hold."""

    intro: list[Block] = field(default_factory=list)
    ingredients: list[Block] = field(default_factory=list)
    steps: list[Block] = field(default_factory=list)
    other: list[Block] = field(default_factory=list)
    # Divided by rules, not headings.
    recipemd: bool = False
    # Nothing marks the ingredients, so a line with no amount may be anything.
    is_guessed: bool = False


_SECTION_NAME = word_pattern(
    r"""[\W\d]*+(?:<headings.articles>\ )?
    (?: (?P<INGREDIENTS><headings.ingredients>) | (?P<NEEDED><headings.needed>)
      | (?P<STEPS><headings.steps>) | (?P<OTHER><headings.other>) )
    (?:\W*+$|:?\s*+[(,]|\ <headings.asides>\ )""",
    re.VERBOSE | re.IGNORECASE,
)
_ENDS_IN_INGREDIENTS = word_pattern(r"\b<headings.ingredients_end>\W{0,5}$")
_NOT_BOUGHT = word_pattern(r"\W*+(?:<headings.before_not_bought> )?<headings.not_bought>\b")
_COMPONENT = word_pattern(r"^<headings.component_start> |<headings.component>\b")
_LABEL = re.compile(r".*:[*_]*|(\*\*|__)(?:(?!\1).)++\1")
# Not a date, a numbered step or a sentence.
_AMOUNT_LINE = re.compile(
    rf"[\d{FRACTION_SIGNS}][\d{FRACTION_SIGNS} ,./–-]{{0,10}}(?<![.,]\s)(?<![.,])[^\W\d](?:.{{0,120}}[^.!?])?$"
)
_MAX_HEADING_CHARS = 80
_DEEPEST = 7


def is_label(block: Block) -> bool:
    """Return whether a line of text is written as a heading would be: in bold, or with a colon at its end."""
    return block.type is BlockType.TEXT and _LABEL.fullmatch(block.source) is not None


def find_sections(blocks: list[Block]) -> Sections:
    """Sort blocks into sections: by rules as in RecipeMD, else by headings, else by the look of the lists."""
    types = _section_types(blocks)
    rules = [index for index, block in enumerate(blocks) if block.type is BlockType.RULE]
    if rules:
        start, end, *_ = (*rules, len(blocks))
        middle = blocks[start + 1 : end]
        by_rules = Sections(blocks[:start], middle, blocks[end + 1 :], recipemd=True)
        marked = any(block.is_item and block.source[:1] == "*" and block.source[1:2].isnumeric() for block in middle)
        has_headings = any(at < start or (at < end and types[at] is SectionType.STEPS) for at in types)
        has_other_list = SectionType.INGREDIENTS in types.values() or any(map(_is_amount_item, by_rules.intro))
        if (marked and not has_headings) or not has_other_list:
            return by_rules
    if SectionType.INGREDIENTS in types.values():
        return _by_headings(blocks, types)
    return _by_lists(blocks, types)


def _section_types(blocks: list[Block]) -> dict[int, SectionType]:
    """Return the type of each section, by the index of the block that names it."""
    types: dict[int, SectionType] = {}
    for index, block in enumerate(blocks):
        if block.type in (BlockType.HEADING, BlockType.TEXT) and len(block.source) <= _MAX_HEADING_CHARS:
            text = block.text
            is_heading = block.type is BlockType.HEADING
            if (match := _SECTION_NAME().match(text)) and (is_heading or not text.endswith(".")):
                types[index] = SectionType[match.lastgroup or ""]
            elif is_heading and block.depth > 1 and _ENDS_IN_INGREDIENTS().search(text):
                types[index] = SectionType.INGREDIENTS
    needed = SectionType.OTHER if SectionType.INGREDIENTS in types.values() else SectionType.INGREDIENTS
    return {index: needed if named is SectionType.NEEDED else named for index, named in types.items()}


def names_ingredients(text: str) -> bool:
    """Return whether a heading only says that ingredients follow, and so names no group of them."""
    match = _SECTION_NAME().match(text)
    return match is not None and match.lastgroup in (SectionType.INGREDIENTS.name, SectionType.NEEDED.name)


def names_section(text: str) -> bool:
    """Return whether a heading is the name of a section, and so neither a title nor a group."""
    return len(text) <= _MAX_HEADING_CHARS and _SECTION_NAME().match(text) is not None


def names_other(text: str) -> bool:
    """Return whether a heading outside the ingredients introduces notes, variations, equipment or nutrition."""
    match = _SECTION_NAME().match(text)
    return match.lastgroup != SectionType.STEPS.name if match else _NOT_BOUGHT().match(text) is not None


def names_component(text: str) -> bool:
    """Return whether a heading names a part of the dish, such as its sauce."""
    return _COMPONENT().search(text) is not None


def _level(block: Block) -> int:
    return block.depth if block.type is BlockType.HEADING else _DEEPEST


def _by_headings(blocks: list[Block], types: dict[int, SectionType]) -> Sections:
    sections = Sections()
    targets = {
        SectionType.INGREDIENTS: sections.ingredients,
        SectionType.STEPS: sections.steps,
        SectionType.OTHER: sections.other,
    }
    steps_at, steps_level = max(
        ((index, _level(blocks[index])) for index, named in types.items() if named is SectionType.STEPS), default=(0, 0)
    )
    current, level = sections.intro, 0
    # The level of the ingredients' heading, until their section has ended.
    open_level: int | None = None
    for index, block in enumerate(blocks):
        named = types.get(index)
        is_subheading = open_level is not None and _level(block) > open_level
        if named is SectionType.STEPS and is_subheading and index < steps_at and steps_level < _level(block):
            named = None
        if named is not None:
            current, level = targets[named], _level(block)
            if named is SectionType.INGREDIENTS:
                open_level = min(level, open_level or level)
                current.append(Block(BlockType.HEADING, block.source, level))
            elif named is SectionType.STEPS or not is_subheading:
                open_level = None
            continue
        if current is not sections.intro and _ends_section(
            blocks[index - 1], block, level, is_other=current is sections.other
        ):
            if open_level is not None and (is_subheading or index < steps_at or _amounts_follow(blocks, index)):
                current = sections.ingredients
            elif current is sections.ingredients and not names_component(block.text):
                current, open_level = sections.steps, None
                continue
            else:
                current, open_level = sections.steps, None
        current.append(block)
    if not steps_at:
        sections.ingredients, trailing = _split_off_steps(sections.ingredients)
        sections.steps[:0] = trailing
    return sections


def _ends_section(before: Block, block: Block, level: int, *, is_other: bool) -> bool:
    """Return whether a block ends the section. Notes under a label also end at the next label or step."""
    if block.type is BlockType.HEADING:
        return block.depth <= level or level == _DEEPEST
    is_next_step = block.type is BlockType.NUMBERED and before.type is BlockType.TEXT and not is_label(before)
    is_next_label = block.after_gap and is_label(block) and not names_other(block.text)
    return is_other and level == _DEEPEST and (is_next_step or is_next_label)


def _by_lists(blocks: list[Block], types: dict[int, SectionType]) -> Sections:
    """Take the first list that holds an amount as the ingredients."""
    end = min((index for index, named in types.items() if named is SectionType.STEPS), default=len(blocks))
    start = next((index for index in range(end) if _is_amount_item(blocks[index])), None)
    if start is None:
        return _by_paragraphs(blocks, types, end) or _by_headings(blocks, types)
    while (
        start
        and not blocks[start].after_gap
        and (blocks[start - 1].is_item or blocks[start - 1].type is BlockType.TABLE_HEAD)
    ):
        start -= 1
    announced = [*blocks[:start], Block(BlockType.HEADING, "", 2), *blocks[start:]]
    later = {index + 1: named for index, named in types.items() if index >= start}
    return _by_headings(announced, {start: SectionType.INGREDIENTS} | later)


def _by_paragraphs(blocks: list[Block], types: dict[int, SectionType], end: int) -> Sections | None:
    """Take the first lines of plain text that give amounts as the ingredients, with the rest of their paragraphs."""
    starts = [
        index
        for index in range(end)
        if index == 0 or blocks[index].after_gap or blocks[index - 1].type is not BlockType.TEXT
    ]
    paragraphs = [range(*edges) for edges in pairwise([*starts, end])]
    amounts = [sum(_is_amount_line(blocks[index]) for index in paragraph) for paragraph in paragraphs]
    for has_amounts, numbers in groupby(range(len(paragraphs)), key=lambda number: amounts[number] > 0):
        run = list(numbers)
        if has_amounts and sum(amounts[number] for number in run) > 1:
            first, last = paragraphs[run[0]].start, paragraphs[run[-1]].stop
            later = {index - last + 1: named for index, named in types.items() if index >= last}
            rest = _by_headings([Block(BlockType.HEADING, "", 2), *blocks[last:]], {0: SectionType.STEPS} | later)
            return Sections(blocks[:first], blocks[first:last], rest.steps, rest.other, is_guessed=True)
    return None


def _is_amount_line(block: Block) -> bool:
    return block.type is BlockType.TEXT and _AMOUNT_LINE.match(block.source) is not None


def _is_amount_item(block: Block) -> bool:
    return block.type in (BlockType.BULLET, BlockType.ROW) and starts_with_amount(block.source.lstrip())


def _amounts_follow(blocks: list[Block], heading: int) -> bool:
    for index in range(heading + 1, len(blocks)):
        if blocks[index].type is BlockType.HEADING:
            break
        if _is_amount_item(blocks[index]):
            return True
    return False


def _split_off_steps(blocks: list[Block]) -> tuple[list[Block], list[Block]]:
    """Divide ingredients from steps that follow them with no heading of their own."""
    listed = False
    for index, (before, block) in enumerate(pairwise(blocks), 1):
        listed = listed or before.type in (BlockType.BULLET, BlockType.ROW) or starts_with_amount(before.source)
        numbering_starts = block.type is BlockType.NUMBERED and before.type is not BlockType.NUMBERED
        is_sentence = block.type is BlockType.TEXT and block.after_gap and not starts_with_amount(block.source)
        is_sentence = is_sentence and (block.source.endswith((".", "!")) or len(block.source) > _MAX_HEADING_CHARS)
        if listed and (numbering_starts or is_sentence) and not any(map(_is_amount_item, blocks[index : index + 3])):
            return blocks[:index], blocks[index:]
    return blocks, []
