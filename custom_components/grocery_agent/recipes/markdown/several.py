"""Finds the recipes in a file that holds several. One recipe may have parts with lists of their own, too."""

from collections.abc import Iterator
from itertools import pairwise
import posixpath
import re
from typing import NamedTuple

from ..reading.course import names_main_dish
from ..recipe import BrokenRecipeError, RecipeText
from ..words import word_pattern
from .facts import Fact, stated_fact
from .front_matter import front_matter_span, split_front_matter, texts
from .inline import plain
from .reader import parse_recipe_file, reads_as_title
from .sections import names_component, names_ingredients, names_section

_HEADING = re.compile(r"^(?:(#{1,3}) ++(.+)|([^\W\d].*)\n[=━═]{3,}+ *+$)", re.MULTILINE)
_LINE = re.compile(r"^.+$", re.MULTILINE)
_COLLECTION = word_pattern(r"<headings.collection>\b")
# No recipe has this many parts that are each written as a recipe.
_MANY = 5
# The facts and sentences that may stand between a title and its ingredients.
_MAX_INTRO_LINES = 6


class Chapter(NamedTuple):
    """A recipe, and where it stands in its file."""

    recipe: RecipeText
    start: int
    end: int


class _Title(NamedTuple):
    start: int
    level: int
    text: str


def chapters_of(file_id: str, content: str) -> list[Chapter]:
    """Return a file's recipes, or nothing if it is one recipe as a whole. Its front matter is about all of them."""
    body = span[2] if (span := front_matter_span(content)) else 0
    titles = list(_headings(content, body)) or list(_bare_titles(content, body))
    if len(titles) < 2:
        return []
    front = split_front_matter(content)[0]
    stated = texts(front.get(Fact.TITLE, []))
    for level in sorted({title.level for title in titles}):
        above = [*stated, *(title.text for title in titles if title.level < level)]
        names = [title.text for title in titles if title.level == level]
        is_collection = any(_COLLECTION().search(name) for name in (*above, posixpath.basename(file_id), names[0]))
        if not (is_collection or _look_apart(names, has_title=bool(above) or level > 1)):
            continue
        edges = [title for title in titles if title.level <= level]
        ends = [*(title.start for title in edges[1:]), len(content)]
        chapters = [
            Chapter(recipe, title.start, end)
            for title, end in zip(edges, ends, strict=True)
            if title.level == level and (recipe := _recipe(file_id, content[:body], content[title.start : end]))
        ]
        if len(chapters) > 1 and not _recipe(file_id, "", content[body : chapters[0].start], is_whole=False):
            return chapters
    return []


def _headings(content: str, start: int) -> Iterator[_Title]:
    for match in _HEADING.finditer(content, start):
        if not names_section(text := plain(match[2] or match[3])):
            yield _Title(match.start(), len(match[1] or "#"), text)


def _bare_titles(content: str, start: int) -> Iterator[_Title]:
    """Yield the name above each list of ingredients in plain text."""
    lines = list(_LINE.finditer(content, start))
    lists = [index for index, line in enumerate(lines) if names_section(line[0]) and names_ingredients(line[0])]
    for before, index in pairwise([-1, *lists]) if len(lists) > 1 else ():
        for line in reversed(lines[max(index - _MAX_INTRO_LINES, before + 1) : index]):
            text = line[0].strip(" *_")
            if reads_as_title(text):
                yield _Title(line.start(), 1, text)
            if reads_as_title(text) or (text[:1].isnumeric() and not stated_fact(text)):
                break


def _look_apart(names: list[str], *, has_title: bool) -> bool:
    """Return whether some headings look like the titles of recipes, and not like the parts of one."""
    if len(names) < 2 or len(names) >= _MANY:
        return len(names) >= _MANY
    if has_title:
        return sum(map(names_main_dish, names)) > 1 and not any(map(names_component, names))
    return names_component(names[0]) or not all(map(names_component, names[1:]))


def _recipe(file_id: str, front_matter: str, text: str, *, is_whole: bool = True) -> RecipeText | None:
    """Return the recipe in a stretch of a file. A bare list with no steps is only a group of ingredients."""
    try:
        recipe = parse_recipe_file(file_id, f"{front_matter}\n{text}", is_chapter=True)
    except BrokenRecipeError as err:
        if err.holds_no_recipe:
            return None
        raise
    is_announced = any(names_ingredients(plain(line.lstrip("# "))) for line in text.splitlines()[1:])
    return recipe if is_announced or not is_whole or (recipe.steps and len(recipe.ingredients) > 1) else None
