"""Writes a recipe as a Markdown file that reads back the same."""

import yaml

from ..recipe import Recipe
from ..words import table
from .facts import Fact
from .inline import escape


def recipe_markdown(recipe: Recipe) -> str:
    """Return the text of a recipe's file, with headings in the recipe's language."""
    headings = table(recipe.language, "written")
    lines = ["---", _front_matter(recipe), "---", f"## {headings['ingredients']}"]
    group = None
    for ingredient in recipe.ingredients:
        if ingredient.group != group:
            group = ingredient.group
            lines += ["", f"### {escape(group or headings['ingredients'])}"]
        lines.append(f"- {escape(ingredient.text)}")
    lines += ["", f"## {headings['steps']}"]
    lines += [f"{number}. {escape(step)}" for number, step in enumerate(recipe.steps, 1)]
    return "\n".join(lines) + "\n"


def _front_matter(recipe: Recipe) -> str:
    servings = recipe.servings
    facts = {
        Fact.TITLE: recipe.title,
        Fact.SERVINGS: int(servings) if servings and servings % 1 == 0 else servings,
        Fact.YIELD: None if servings else ", ".join(recipe.yields),
        Fact.TIME: recipe.minutes,
        Fact.CUISINE: recipe.cuisine,
        Fact.TAGS: sorted(recipe.tags),
        Fact.DESCRIPTION: recipe.description,
        Fact.IMAGE: recipe.image,
        Fact.SOURCE: recipe.source,
        Fact.LANGUAGE: recipe.language,
    }
    # Each value stays on one line, so that no text can end the front matter.
    stated = {
        fact.value: " ".join(value.split()) if isinstance(value, str) else value
        for fact, value in facts.items()
        if value
    }
    return yaml.safe_dump(stated, allow_unicode=True, sort_keys=False, width=float("inf")).rstrip()
