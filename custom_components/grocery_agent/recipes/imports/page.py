"""Reads the recipe on a web page, through recipe-scrapers. Everything here blocks."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ...const import LOGGER
from ..formats.fields import clean, recipe_from
from ..formats.schema_org import site_tags, yields_in
from ..markdown.facts import Fact
from ..recipe import IngredientText, RecipeText
from .download import WebPage

if TYPE_CHECKING:
    from recipe_scrapers import AbstractScraper

# The library wants an address, to choose a site's own scraper by. This one has none, and is never fetched.
_NO_SITE = "https://pasted.invalid/"


def page_text(page: WebPage) -> str:
    """Return a downloaded page's HTML."""
    # This and recipe-scrapers take a second to import, and most households never need them.
    from bs4 import UnicodeDammit  # noqa: PLC0415

    return UnicodeDammit(page.body, [page.charset or "utf-8"], is_html=True).unicode_markup or ""


def recipe_on_page(html: str, url: str | None) -> RecipeText | None:
    """Return the recipe on a page if it has one, or raise BrokenRecipeError."""
    from recipe_scrapers import scrape_html  # noqa: PLC0415

    scraper = _first_result(lambda: scrape_html(html, url or _NO_SITE, supported_only=False))
    return _recipe_text(scraper, url) if scraper else None


def _first_result(*readers: Callable[[], Any]) -> Any:
    """Return the first result of these scraper calls that is neither empty nor an error."""
    for reader in readers:
        try:
            if answer := reader():
                return answer
        # Each site has its own scraper, and a missing field raises whatever that one trips over.
        except Exception as err:  # noqa: BLE001
            LOGGER.debug("A part of the page could not be read: %s", type(err).__name__)
    return None


def _recipe_text(scraper: AbstractScraper, url: str | None) -> RecipeText | None:
    def field(name: str) -> Any:
        # A site's scraper breaks when the site changes, while its schema.org data usually still works.
        return _first_result(getattr(scraper, name), getattr(scraper.schema, name))

    groups = _first_result(scraper.ingredient_groups) or ()
    stated = [(line, group.purpose) for group in groups for line in group.ingredients]
    stated = stated or [(line, None) for line in field("ingredients") or ()]
    lines = [IngredientText(text, clean(group).rstrip(":") or None) for line, group in stated if (text := clean(line))]
    if not (lines and clean(title := field("title"))):
        return None
    canonical = url or _first_result(scraper.canonical_url)
    facts = {
        Fact.TITLE: title,
        Fact.YIELD: yields_in(scraper.schema.data.get("recipeYield") or field("yields")),
        Fact.TAGS: site_tags([clean(field("category"))]),
        Fact.CUISINE: field("cuisine"),
        Fact.TIME: field("total_time"),
        Fact.DESCRIPTION: field("description"),
        Fact.IMAGE: image if "://" in (image := clean(field("image"))) else None,
        Fact.SOURCE: None if str(canonical).startswith(_NO_SITE) else canonical,
    }
    return recipe_from(
        facts, lines, _steps(str(field("instructions") or ""), scraper.schema.data.get("recipeInstructions"))
    )


def _steps(instructions: str, stated: object) -> tuple[str, ...]:
    """Return the steps, with each section's name leading its first step: the scraper makes it a step of its own."""
    parts = stated if isinstance(stated, list) else []
    sections = {clean(part.get("name")) for part in parts if isinstance(part, dict) and "text" not in part}
    steps, lead = [], ""
    for line in filter(None, map(clean, instructions.split("\n"))):
        if line in sections and not lead:
            lead = f"{line.rstrip(':')}: "
        else:
            steps.append(lead + line)
            lead = ""
    return (*steps, lead.rstrip(": ")) if lead else tuple(steps)
