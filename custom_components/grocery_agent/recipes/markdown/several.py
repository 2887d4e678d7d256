"""Finds the recipes in a file that holds several. One recipe may have parts with lists of their own, too."""

from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
import posixpath
import re
from typing import NamedTuple

from ..reading.course import names_main_dish
from ..recipe import BrokenRecipeError, RecipeText
from ..words import word_pattern
from .facts import Fact, dinner_tag, stated_fact
from .front_matter import front_matter_span, split_front_matter, texts
from .inline import plain
from .reader import parse_recipe_file, reads_as_title
from .sections import names_component, names_ingredients, names_other, names_section

_HEADING = re.compile(r"^(?:(#{1,3}) ++(.+)|([^\W\d].*)\n[=━═]{3,}+ *+$)", re.MULTILINE)
_LINE = re.compile(r"^.+$", re.MULTILINE)
_RULE = r"[-–—_*=━═─]{3,}+ *+"
_CLOSING_RULE = re.compile(rf"\n\n{_RULE}\s*+\Z")
# The first line, and each after a rule or two empty lines.
_SET_APART = re.compile(rf"(?:\A|\n{_RULE}\n|\n\n\n)\s*+(.*)")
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
    is_declared = any(dinner_tag(answer) == dinner_tag("true") for answer in texts(front.get(Fact.SEVERAL, [])))
    found: list[Chapter] = []
    for level in sorted({title.level for title in titles}):
        above = [*stated, *(title.text for title in titles if title.level < level)]
        names = [title.text for title in titles if title.level == level]
        is_collection = any(_COLLECTION().search(name) for name in (*above, posixpath.basename(file_id), names[0]))
        if not (is_declared or is_collection or _look_apart(names, has_title=bool(above) or level > 1)):
            continue
        chapters = _at_level(file_id, content, body, titles, level)
        if not found or (len(chapters) + is_declared > len(found) and _are_categories(found, chapters, content)):
            found = chapters
    return found


def _at_level(file_id: str, content: str, body: int, titles: list[_Title], level: int) -> list[Chapter]:
    """Return the recipes under the titles of one level, if at least two of them are more than a bare list."""
    edges = [title for title in titles if title.level <= level]
    ends = [*(title.start for title in edges[1:]), len(content)]
    chapters, whole = [], 0
    for title, end in zip(edges, ends, strict=True):
        text = content[title.start : end]
        if title.level == level and (recipe := _recipe(file_id, content[:body], text)):
            is_announced = any(map(_announces, text.splitlines()[1:]))
            whole += (is_whole := is_announced or bool(recipe.steps and len(recipe.ingredients) > 1))
            if is_whole or not names_other(title.text):
                chapters.append(Chapter(recipe, title.start, end))
    if whole < 2:
        return []
    # Headings that follow a list of ingredients, or its name, are its groups.
    lead = content[body : chapters[0].start]
    last = lead.rstrip().rpartition("\n")[2]
    return [] if (last.startswith("#") and _announces(last)) or _recipe(file_id, "", lead) else chapters


def _are_categories(outer: list[Chapter], inner: list[Chapter], content: str) -> bool:
    """Return whether some stretches only sort the recipes in them, as "Soups" and "Cakes" do."""
    parts = sum(names_component(chapter.recipe.title) or not chapter.recipe.steps for chapter in inner)
    starts = [chapter.start for chapter in inner]
    leads = (content[each.start : min([each.end, *starts[bisect(starts, each.start) :][:1]])] for each in outer)
    return 2 * parts < len(inner) and not any(_recipe("", "", lead) for lead in leads)


def _announces(line: str) -> bool:
    return names_ingredients(plain(line.lstrip("# ")))


def _headings(content: str, start: int) -> Iterator[_Title]:
    for match in _HEADING.finditer(content, start):
        if not names_section(text := plain(match[2] or match[3])):
            yield _Title(match.start(), len(match[1] or "#"), text)


def _bare_titles(content: str, start: int) -> Iterator[_Title]:
    """Yield the name above each list of ingredients in plain text or, where none is announced, each set apart."""
    lines = list(_LINE.finditer(content, start))
    lists = [index for index, line in enumerate(lines) if names_section(line[0]) and names_ingredients(line[0])]
    for match in () if lists else _SET_APART.finditer(content[start:]):
        if reads_as_title(text := match[1].strip(" *_")):
            yield _Title(start + match.start(1), 1, text)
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


def _recipe(file_id: str, front_matter: str, text: str) -> RecipeText | None:
    """Return the recipe in a stretch of a file. A rule at its end only divides it from the next."""
    try:
        return parse_recipe_file(file_id, f"{front_matter}\n{_CLOSING_RULE.sub('', text)}", is_chapter=True)
    except BrokenRecipeError as err:
        if err.holds_no_recipe:
            return None
        raise
