"""Reads the recipes in a file of any kind that the folder takes, and knows the kinds that it does not."""

from collections import Counter
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import replace
import posixpath
import re

from ...food.folding import words_of
from ..markdown.reader import parse_recipe_file
from ..markdown.several import Chapter, chapters_of
from ..recipe import BrokenRecipeError, RecipeText
from ..words import word_pattern
from .cooklang import is_cooklang, parse_cooklang
from .json_file import read_json

# Notepad adds .txt to the name that it is given.
MARKDOWN_ENDINGS = (".md.txt", ".md", ".markdown")
COOKLANG_ENDINGS = (".cook", ".cooklang")
RECIPE_ENDINGS = (*MARKDOWN_ENDINGS, *COOKLANG_ENDINGS, ".adoc.txt", ".adoc", ".txt", ".json")
# What only `import_recipes` reads.
EXPORT_ENDINGS = (".zip", ".paprikarecipes", ".paprikarecipe", ".melarecipes", ".melarecipe")
PAGE_ENDINGS = (".html", ".htm")
# What nothing reads. Those that are text may be about anything.
DOCUMENT_ENDINGS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")
TEXT_ENDINGS = (".org", ".rst", ".tex", ".xml", ".yaml", ".yml", ".mmf", ".mxp", ".csv")

# Hidden files, and what editors and network drives leave behind.
IGNORED = (".", "~$", "@eaDir", "#recycle", "$RECYCLE.BIN", "__MACOSX", "node_modules")

_TEMPLATE = word_pattern(r"(?:^|/)[\W_\d]*+(?:recipe[ _-]?)?<headings.template>(?:[./]|$)")
_ABOUT_THE_FOLDER = re.compile(
    r"(?:^|/)(?:readme|_?index|licen[cs]e|contributing|changelog|sources|robots|requirements)$", re.IGNORECASE
)
_INGREDIENTS = word_pattern(r"(?<![a-z])<headings.ingredients_end>|recipeIngredient")
_AMOUNT_LINE = re.compile(r"^\W{0,4}\d[\d.,/-]*+ ?[^\W\d]", re.MULTILINE)
_FEWEST_AMOUNTS = 2
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+".*[}\]]\s*+', re.DOTALL)


def file_id(path: str) -> str:
    """Return the path of a recipe file without its ending."""
    return next((path[: -len(ending)] for ending in RECIPE_ENDINGS if path.lower().endswith(ending)), path)


def is_template(path: str) -> bool:
    """Return whether a file only shows how to write a recipe."""
    return _TEMPLATE().search(path) is not None


def is_about_the_folder(name: str) -> bool:
    """Return whether a file of this id is more likely a README or the like than a recipe."""
    return _ABOUT_THE_FOLDER.fullmatch(name) is not None


def is_print(path: str, file_ids: Container[str]) -> bool:
    """Return whether a file that is not read, such as a PDF, only repeats the recipe file of the same name."""
    return file_id(path) == path and posixpath.splitext(path)[0] in file_ids


def looks_like_a_recipe(content: str) -> bool:
    """Return whether a text speaks of ingredients, or lists amounts."""
    return _INGREDIENTS().search(content) is not None or len(_AMOUNT_LINE.findall(content)) >= _FEWEST_AMOUNTS


def is_json(path: str, content: str) -> bool:
    """Return whether a file is JSON as a whole."""
    return path.lower().endswith(".json") or _JSON.fullmatch(content) is not None


def is_worth_telling(path: str, content: str, error: BrokenRecipeError) -> bool:
    """Return whether a file that cannot be read was meant as a recipe."""
    if _ABOUT_THE_FOLDER.search(file_id(path)):
        return not error.holds_no_recipe and looks_like_a_recipe(content)
    is_for_people = path.lower().endswith(RECIPE_ENDINGS) and not is_json(path, content)
    return is_for_people or path.lower().endswith(EXPORT_ENDINGS) or looks_like_a_recipe(content)


def recipes_in(path: str, content: str) -> list[Chapter]:
    """Return the recipes in a file, each with its id, or raise BrokenRecipeError."""
    name, whole = file_id(path), (0, len(content))
    is_about = is_about_the_folder(name)
    if is_json(path, content):
        if not (chapters := list(_in_json(name, content))):
            raise BrokenRecipeError("no_ingredients")
    elif path.lower().endswith(COOKLANG_ENDINGS) and "@" in content:
        return [Chapter(parse_cooklang(name, content), *whole)]
    elif is_cooklang(content) and not is_about and (marked := _mostly_marked(name, content)):
        return [Chapter(marked, *whole)]
    else:
        chapters = chapters_of(name, content) or [Chapter(parse_recipe_file(name, content), *whole)]
    # A README may list things too.
    is_unmeasured = is_about and not any(
        line.text[0].isnumeric() for each in chapters for line in each.recipe.ingredients
    )
    if is_unmeasured or (is_about and not _INGREDIENTS().search(content)):
        raise BrokenRecipeError("no_ingredients")
    return chapters if len(chapters) == 1 else list(_with_own_ids(chapters))


def _in_json(name: str, content: str) -> Iterator[Chapter]:
    for record in read_json(content):
        if isinstance(record, BrokenRecipeError):
            raise record
        recipe = record.recipe
        beside = recipe.image and "://" not in recipe.image and posixpath.join(posixpath.dirname(name), recipe.image)
        title = recipe.title or posixpath.basename(name)
        yield Chapter(replace(recipe, id=name, title=title, image=beside or recipe.image), 0, len(content))


def _mostly_marked(name: str, content: str) -> RecipeText | None:
    """Return a Markdown file as Cooklang, unless it lists more ingredients under their heading than it marks."""
    marked = parse_cooklang(name, content)
    with suppress(BrokenRecipeError):
        if _INGREDIENTS().search(content):
            listed = sum("@" not in line.text for line in parse_recipe_file(name, content).ingredients)
            return marked if listed <= len(marked.ingredients) else None
    return marked


def _with_own_ids(chapters: list[Chapter]) -> Iterator[Chapter]:
    seen = Counter[str]()
    for chapter in chapters:
        seen[name := "-".join(words_of(chapter.recipe.title))] += 1
        own = name if seen[name] == 1 else f"{name}~{seen[name]}"
        yield chapter._replace(recipe=replace(chapter.recipe, id=f"{chapter.recipe.id}#{own}"))
