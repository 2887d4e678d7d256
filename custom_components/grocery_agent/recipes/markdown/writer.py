"""Writes a recipe as a Markdown file that reads back the same."""

from urllib.parse import quote

import yaml

from ...food.lines.scaling import scale_text
from ...locale import Language
from ..reading.groups import grouped
from ..reading.reader import language_in
from ..reading.servings import servings_of
from ..recipe import IngredientText, RecipeText
from ..words import table
from .facts import Fact
from .inline import escape
from .sections import names_section

_UNWRAPPED = 2**30


def recipe_markdown(recipe: RecipeText, language: Language) -> str:
    """Return the text of a recipe's file, with headings in its language, or else in the household's."""
    language = language_in(recipe, language)
    headings = table(language, "written")
    lines = ["---", _front_matter(recipe), "---", f"## {headings['ingredients']}"]
    group = None
    for line in grouped(recipe.ingredients)[0]:
        # A group that is called "Preparation" would end the ingredients.
        if (name := None if names_section(line.group or "") else line.group) != group:
            group = name
            lines += ["", f"### {escape(group or headings['ingredients'])}"]
        lines.append(f"- {_line(line, recipe, language)}")
    lines += ["", f"## {headings['steps']}"]
    lines += [f"{number}. {escape(step)}" for number, step in enumerate(recipe.steps, 1)]
    if recipe.notes:
        lines += ["", f"## {headings['notes']}", *(f"- {escape(note)}" for note in recipe.notes)]
    return "\n".join(lines) + "\n"


def _line(line: IngredientText, recipe: RecipeText, language: Language) -> str:
    text = line.text if line.factor == 1 else scale_text(line.text, line.factor, language, None)
    if link := next((link for link in recipe.links if link.text == line.text and not link.in_steps), None):
        before, label, after = text.rpartition(link.label)
        return f"{escape(before)} [{escape(label)}]({quote(link.target, safe='/ ')}.md) {escape(after)}".strip()
    return escape(text)


def _front_matter(recipe: RecipeText) -> str:
    yields = ", ".join(recipe.yields)
    is_servings = yields.isdecimal() and servings_of([yields]) is not None
    facts = {
        Fact.TITLE: recipe.title,
        Fact.SERVINGS if is_servings else Fact.YIELD: int(yields) if is_servings else yields,
        Fact.TIME: recipe.minutes,
        Fact.CUISINE: recipe.cuisine,
        Fact.TAGS: list(recipe.tags),
        Fact.DESCRIPTION: recipe.description,
        Fact.IMAGE: recipe.image,
        Fact.SOURCE: recipe.source,
        Fact.LANGUAGE: recipe.language and str(recipe.language),
        Fact.IMPORTED: recipe.revision,
    }
    # Each value stays on one line, so that no text can end the front matter.
    stated = {
        fact.value: " ".join(value.split()) if isinstance(value, str) else value
        for fact, value in facts.items()
        if value
    }
    return yaml.dump(stated, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=_UNWRAPPED).rstrip()
