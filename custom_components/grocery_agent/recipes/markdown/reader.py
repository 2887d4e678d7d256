"""Reads a Markdown recipe: with front matter or none, under headings or as RecipeMD."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain, pairwise
import posixpath
import re
import unicodedata
from urllib.parse import unquote

from ...limits import MAX_TEXT_CHARS
from ...locale import LANGUAGES, Language
from ..recipe import BrokenRecipeError, IngredientText, LinePosition, Link, RecipeText, check_limits
from .blocks import Block, BlockType, split_blocks, starts_with_amount
from .facts import Fact, check_values, dinner_tag, parse_minutes, servings_in_prose, split_list, split_tags, stated_fact
from .front_matter import Value, entries, split_front_matter, texts
from .inline import parse_inline, plain
from .lists import IngredientSection, bare_headings, further_lines, paragraphs, read_ingredient_section
from .sections import Sections, find_sections

type Facts = defaultdict[Fact, list[str]]

PICTURE_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".gif")

_ADDRESS = re.compile(r"https?://[^\s<>\"]*[^\s<>\").,]", re.IGNORECASE)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_WHOLLY_EMPHASISED = re.compile(r"(\*\*?|__?)((?: \* |[^*_])++)\1")
_MAX_FACT_CHARS = 300


def parse_recipe_file(recipe_id: str, content: str) -> RecipeText:
    """Return the recipe in a file, or raise BrokenRecipeError."""
    if "\0" in content:
        raise BrokenRecipeError("not_text")
    if not content.isascii():
        content = _INVISIBLE.sub("", unicodedata.normalize("NFC", content)).replace("\u00a0", " ")
    front, markdown = split_front_matter(content)
    front_lists, front_steps = front.pop(Fact.INGREDIENTS, []), front.pop(Fact.STEPS, [])
    facts: Facts = defaultdict(list, {fact: texts(values) for fact, values in front.items()})
    check_values(facts)

    blocks = split_blocks(markdown)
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
    pictures = (picture for block in blocks for picture in block.inline.pictures)
    language = _first(facts[Fact.LANGUAGE], "")[:2].lower()
    return check_limits(
        RecipeText(
            id=recipe_id,
            title=_first(facts[Fact.TITLE], "") or _title_from_name(recipe_id),
            ingredients=tuple(section.lines),
            steps=tuple(steps),
            further=tuple(section.further),
            headings=tuple(section.headings),
            remarks=(*section.remarks, *bare_headings(sections.steps)),
            links=links,
            yields=tuple(split_list(facts[Fact.SERVINGS] + facts[Fact.YIELD])),
            tags=split_tags([*facts[Fact.TAGS], *filter(None, map(dinner_tag, facts[Fact.DINNER]))]),
            cuisine=_first(split_list(facts[Fact.CUISINE]), None),
            minutes=_minutes(facts),
            description=_first([text[:MAX_TEXT_CHARS] for text in facts[Fact.DESCRIPTION] or prose], None),
            image=_image(recipe_id, _first(facts[Fact.IMAGE], None) or next(pictures, None)),
            source=_source(facts[Fact.SOURCE]),
            language=Language(language) if language in LANGUAGES else None,
        )
    )


def _first[T](values: list[str], default: T) -> str | T:
    return " ".join(values[0].split()) if values else default


def _links(front: list[Value], blocks: list[Block], *, in_steps: bool) -> list[Link]:
    parsed = (*map(parse_inline, texts(front)), *(block.inline for block in blocks))
    return [link for inline in parsed for link in inline.recipe_links(in_steps=in_steps)]


def _ingredients(front_lists: list[Value], sections: Sections, facts: Facts) -> IngredientSection:
    """Return a file's most complete ingredient list, with what the others add. One may only index the main foods."""
    section = read_ingredient_section(sections.ingredients, recipemd=sections.recipemd)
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
        address = _ADDRESS.search(block.source) if fact is Fact.SOURCE else None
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


def _title_from_name(recipe_id: str) -> str:
    path = recipe_id.removesuffix("/index")
    name = " ".join(re.split(r"[-_\s]+", posixpath.basename(path))).strip() or recipe_id
    return name[0].upper() + name[1:]


def _minutes(facts: Facts) -> int | None:
    def stated(*kinds: Fact) -> int:
        return sum(parse_minutes(facts[kind][0]) or 0 for kind in kinds if facts[kind])

    return stated(Fact.TIME) or stated(Fact.PREP_TIME, Fact.COOK_TIME, Fact.WAIT_TIME) or None


def _source(sources: list[str]) -> str | None:
    addresses = (source if _ADDRESS.match(source) and " " not in source else "" for source in sources)
    return next(filter(None, addresses), None) or _first(sources, None)


def _image(recipe_id: str, target: str | None) -> str | None:
    """Return an address as it is, and a picture's path as seen from the recipes folder if it lies in there."""
    if not target or _ADDRESS.match(target):
        return target
    name = unquote(target.strip("![]")).replace("\\", "/")
    path = posixpath.normpath(posixpath.join(posixpath.dirname(recipe_id), name)).lstrip("/")
    return path if path.lower().endswith(PICTURE_ENDINGS) and not path.startswith("../") and "\0" not in path else None
