"""Reads a Markdown recipe: with front matter or none, under headings or as RecipeMD."""

from dataclasses import replace
from itertools import chain, islice, pairwise
import re

from ..recipe import BrokenRecipeError, IngredientText, LinePosition, Link, RecipeText, check_limits
from .blocks import Block, BlockType, split_blocks, starts_with_amount
from .facts import Fact, servings_in_prose, stated_fact
from .front_matter import Value, entries, split_front_matter, texts
from .inline import parse_inline, plain
from .lists import IngredientSection, bare_headings, further_lines, paragraphs, read_ingredient_section
from .sections import Sections, find_sections, names_section
from .stated import ADDRESS, Facts, facts_in, plain_characters, stated_recipe

_EXAMPLE = re.compile(r"^```(?:markdown|md)\n.*?^```", re.MULTILINE | re.DOTALL)
_MAX_TITLE_WORDS = 12
_WHOLLY_EMPHASISED = re.compile(r"(\*\*?|__?)((?: \* |[^*_])++)\1")
_MAX_FACT_CHARS = 300


def parse_recipe_file(recipe_id: str, content: str, *, is_chapter: bool = False) -> RecipeText:
    """Return the recipe in a file, or raise BrokenRecipeError. A chapter's title is not the front matter's."""
    front, markdown = split_front_matter(plain_characters(content))
    front_lists, front_steps = front.pop(Fact.INGREDIENTS, []), front.pop(Fact.STEPS, [])
    facts = facts_in(front)
    if is_chapter:
        facts[Fact.TITLE].clear()

    blocks = list(split_blocks(_without_examples(markdown).strip("\n")))
    if not (front_lists or facts[Fact.TITLE]):
        _mark_title(blocks)
    sections = find_sections(blocks)
    prose = _take_facts(sections, facts)
    section = _ingredients(front_lists, sections, facts)
    # RecipeMD allows a recipe with nothing between its rules.
    may_be_empty = sections.recipemd and not sections.ingredients and facts[Fact.TITLE]
    if not (may_be_empty or any(line.position is LinePosition.LIST for line in section.lines)):
        raise BrokenRecipeError("no_ingredients" if content.strip() else "empty")

    step_blocks = sections.steps
    steps = _steps([step for value in front_steps for step in entries(value)]) + paragraphs(step_blocks)
    if front_lists and not steps:
        steps, prose, step_blocks = prose, [], sections.intro
    links = (
        *_links(front_lists, sections.ingredients, in_steps=False),
        *_links(front_steps, step_blocks, in_steps=True),
        *(Link(name, name, name, is_file=True) for name in map(plain, facts[Fact.COMPONENTS])),
    )
    facts[Fact.IMAGE] += islice((picture for block in blocks for picture in block.inline.pictures), 1)
    facts[Fact.DESCRIPTION] += prose[:1]
    return check_limits(
        replace(
            stated_recipe(recipe_id, facts),
            ingredients=tuple(section.lines),
            steps=tuple(steps),
            further=tuple(section.further),
            headings=tuple(section.headings),
            remarks=(*section.remarks, *bare_headings(sections.steps)),
            links=links,
        )
    )


def _without_examples(markdown: str) -> str:
    """Return a document without the Markdown that it quotes, unless that is all of it, as in a chatbot's answer."""
    rest = _EXAMPLE.sub("", markdown)
    return rest if "#" in rest else markdown


def _mark_title(blocks: list[Block]) -> None:
    """Make a heading of the name with which plain text opens."""
    if not blocks or blocks[0].type is not BlockType.TEXT or not reads_as_title(blocks[0].text):
        return
    if all(block.type is not BlockType.HEADING or block.depth > 1 for block in blocks) and not blocks[
        0
    ].source.endswith(":"):
        blocks[0] = replace(blocks[0], type=BlockType.HEADING, depth=1)


def reads_as_title(line: str) -> bool:
    """Return whether a line of text could name a dish."""
    is_name = line[:1].isalpha() and not line.endswith((".", ":")) and len(line.split()) <= _MAX_TITLE_WORDS
    return is_name and not (names_section(line) or stated_fact(line))


def _links(front: list[Value], blocks: list[Block], *, in_steps: bool) -> list[Link]:
    parsed = (*map(parse_inline, texts(front)), *(block.inline for block in blocks))
    return [link for inline in parsed for link in inline.recipe_links(in_steps=in_steps)]


def _ingredients(front_lists: list[Value], sections: Sections, facts: Facts) -> IngredientSection:
    """Return a file's most complete ingredient list, with what the others add. One may only index the main foods."""
    section = read_ingredient_section(sections)
    lists = [*(list(entries(value)) for value in front_lists), section.lines]
    section.headings += dict.fromkeys(line.group for lines in lists[:-1] for line in lines if line.group)
    section.lines, *others = sorted(lists, key=_completeness, reverse=True)
    for line in chain.from_iterable(others):
        if starts_with_amount(line.text):
            section.further.append(replace(line, group=None))
        section.remarks.append(line.text)
    section.lines += _components(facts[Fact.COMPONENTS], section.lines)
    section.further += (*further_lines(sections.intro), *further_lines(sections.steps))
    return section


def _completeness(lines: list[IngredientText]) -> tuple[int, int]:
    return sum(starts_with_amount(line.text) for line in lines), sum(
        line.position is LinePosition.LIST for line in lines
    )


def _steps(listed: list[IngredientText]) -> list[str]:
    """Return the steps from the front matter, with each group's name leading its first one."""
    return [
        f"{step.group}: {step.text}" if step.group and step.group != before.group else step.text
        for before, step in pairwise([IngredientText(""), *listed])
    ]


def _take_facts(sections: Sections, facts: Facts) -> list[str]:
    """Add the facts that the Markdown states, and return what is left of its introduction."""
    sections.intro = [
        block
        for position, block in enumerate(sections.intro)
        if not _take_opening_fact(block, facts, is_first=position == 0, recipemd=sections.recipemd)
    ]
    remarks = [block for block in sections.ingredients if not block.is_item]
    for block in remarks + sections.other:
        _take_stated(block, facts)
    sections.steps = [block for block in sections.steps if not _take_closing_fact(block, facts)]

    description = paragraphs([block for block in sections.intro if block.type is not BlockType.HEADING])
    if not facts[Fact.SERVINGS] and not facts[Fact.YIELD]:
        candidates = [" ".join(block.text for block in remarks), *description]
        facts[Fact.SERVINGS] += list(filter(None, map(servings_in_prose, candidates)))[:1]
    return description


def _take_opening_fact(block: Block, facts: Facts, *, is_first: bool, recipemd: bool) -> bool:
    if block.type is not BlockType.HEADING:
        return _take_stated(block, facts) or _take_emphasised(block, facts, recipemd=recipemd)
    if is_title := block.depth == 1 or is_first:
        facts[Fact.TITLE] += filter(None, [block.text])
    return is_title


def _take_stated(block: Block, facts: Facts) -> bool:
    if len(block.source) > _MAX_FACT_CHARS:
        return False
    stated = list(filter(None, map(stated_fact, re.split(" [|·•] ", block.text))))
    for fact, value in stated:
        address = ADDRESS.search(block.source) if fact is Fact.SOURCE else None
        if value:
            facts[fact].append(address[0] if address else value)
    return bool(stated)


def _take_closing_fact(block: Block, facts: Facts) -> bool:
    """Take a source or tags from below the steps; a step such as "Cook: 10 minutes" stays one."""
    if block.type is not BlockType.TEXT or not (":" in block.source[:15] or block.source[0] == "#"):
        return False
    stated = stated_fact(block.text)
    return stated is not None and stated[0] in (Fact.SOURCE, Fact.TAGS, Fact.SERVINGS) and _take_stated(block, facts)


def _take_emphasised(block: Block, facts: Facts, *, recipemd: bool) -> bool:
    """Take RecipeMD's tags, which are in italics, or its yields, which are bold."""
    match = _WHOLLY_EMPHASISED.fullmatch(block.source) if recipemd and block.type is BlockType.TEXT else None
    if match:
        facts[Fact.TAGS if len(match[1]) == 1 else Fact.YIELD].append(plain(match[2]))
    return match is not None


def _components(names: list[str], lines: list[IngredientText]) -> list[IngredientText]:
    """Return lines for the other recipes that this one uses, which have to be made or bought too."""
    written = " ".join(line.text for line in lines).casefold() if names else ""
    return [IngredientText(" ".join(name.split())) for name in names if name.casefold() not in written]
