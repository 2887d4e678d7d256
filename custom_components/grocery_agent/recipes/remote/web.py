"""Reads the recipe on a web page, through recipe-scrapers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from homeassistant.core import HomeAssistant

from ...const import LOGGER
from ...errors import InputError
from ...food.vocabulary.vocabulary import Vocabulary
from ...limits import KIB, MAX_RECIPE_BYTES, MAX_TEXT_CHARS
from ...locale import Language
from ..markdown.facts import split_list, split_tags
from ..markdown.writer import recipe_markdown
from ..reading.reader import read_recipe
from ..recipe import BrokenRecipeError, IngredientText, Recipe, RecipeText, check_limits
from .download import WebPage, async_download

if TYPE_CHECKING:
    from recipe_scrapers import AbstractScraper


async def async_fetch_recipe(hass: HomeAssistant, url: str, vocabulary: Vocabulary, language: Language) -> Recipe:
    """Return the recipe on a public web page. It has no id until the folder saves it."""
    page = await async_download(url)
    return await hass.async_add_executor_job(read_page, page, vocabulary, language)


def read_page(page: WebPage, vocabulary: Vocabulary, language: Language) -> Recipe:
    """Return the recipe on a page. Blocks."""
    # These take a second to import, and most households never need them.
    from bs4 import UnicodeDammit  # noqa: PLC0415
    from recipe_scrapers import scrape_html  # noqa: PLC0415

    html = UnicodeDammit(page.body, [page.charset or "utf-8"], is_html=True).unicode_markup or ""
    scraper = _first_result(lambda: scrape_html(html, str(page.url), supported_only=False))
    text = _recipe_text(scraper, page) if scraper else None
    if not (text and text.title and text.ingredients):
        raise InputError("no_recipe_on_page", host=page.url.host)
    try:
        return _within_limits(read_recipe(check_limits(text), vocabulary, language))
    except BrokenRecipeError as err:
        raise InputError("recipe_not_imported", cause=err.cause(language)) from err


def _within_limits(recipe: Recipe) -> Recipe:
    """Return the recipe, or raise BrokenRecipeError if its file would be too large."""
    if len(recipe_markdown(recipe).encode()) > MAX_RECIPE_BYTES:
        raise BrokenRecipeError("too_large", limit=MAX_RECIPE_BYTES // KIB)
    return recipe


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


def _recipe_text(scraper: AbstractScraper, page: WebPage) -> RecipeText:
    def field(name: str) -> Any:
        # A site's scraper breaks when the site changes, while its schema.org data usually still works.
        return _first_result(getattr(scraper, name), getattr(scraper.schema, name))

    groups = _first_result(scraper.ingredient_groups) or ()
    lines = [(line, group.purpose) for group in groups for line in group.ingredients]
    lines = lines or [(line, None) for line in field("ingredients") or ()]
    image = _clean(field("image"))
    minutes = field("total_time")
    return RecipeText(
        id="",
        title=_clean(field("title")),
        ingredients=tuple(
            IngredientText(text, _clean(group).rstrip(":") or None) for line, group in lines if (text := _clean(line))
        ),
        steps=_steps(str(field("instructions") or ""), scraper.schema.data.get("recipeInstructions")),
        yields=_yields(scraper.schema.data.get("recipeYield") or field("yields")),
        tags=_tags(_clean(field("category"))),
        cuisine=next(iter(split_list([_clean(field("cuisine"))])), None),
        minutes=minutes if isinstance(minutes, int) else None,
        description=_clean(field("description"))[:MAX_TEXT_CHARS] or None,
        image=image if image.startswith(("http://", "https://")) else None,
        source=str(page.url.with_fragment(None)),
    )


def _clean(value: object) -> str:
    """Return a page's text on one line, without the characters that a text file cannot hold."""
    return "".join(filter(str.isprintable, " ".join(str(value or "").split()))).strip()


def _steps(instructions: str, stated: object) -> tuple[str, ...]:
    """Return the steps, with each section's name leading its first step: the scraper makes it a step of its own."""
    parts = stated if isinstance(stated, list) else []
    sections = {_clean(part.get("name")) for part in parts if isinstance(part, dict) and "text" not in part}
    steps, lead = [], ""
    for line in filter(None, map(_clean, instructions.split("\n"))):
        if line in sections and not lead:
            lead = f"{line.rstrip(':')}: "
        else:
            steps.append(lead + line)
            lead = ""
    return (*steps, lead.rstrip(": ")) if lead else tuple(steps)


def _tags(categories: str) -> tuple[str, ...]:
    """Return a site's categories. Its "dinner" is a hint, where the household's own tag would settle the matter."""
    return tuple("main course" if tag.lower() == "dinner" else tag for tag in split_tags([categories]))


def _yields(stated: object) -> tuple[str, ...]:
    """Return the yields as stated, since the scraper turns any that is not in English into servings."""
    texts = [text for value in (stated if isinstance(stated, list) else [stated]) if (text := _clean(value))]
    if isinstance(stated, dict):
        texts = [_clean(f"{stated.get('value', '')} {stated.get('unitText', '')}")]
    # Many pages give both "12" and "12 muffins".
    return tuple(text for text in texts if not any(other.startswith(f"{text} ") for other in texts))
