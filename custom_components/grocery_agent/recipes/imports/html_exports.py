"""Exports that are web pages: those of Recipe Keeper and CopyMeThat, and Paprika's."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from urllib.parse import unquote

from ..formats.fields import Record, ingredients_in, recipe_from, stars_of, steps_in
from ..markdown.facts import Fact
from ..recipe import BrokenRecipeError


class _Layout(NamedTuple):
    """Where a page has each part of a recipe, in XPath."""

    recipe: str
    facts: Mapping[Fact, str]
    ingredients: str
    steps: str
    notes: str
    stars: str
    photo: str


def _property(*names: str) -> str:
    return f".//*[{' or '.join(f'@itemprop={name!r}' for name in names)}]"


_TIMES = {
    Fact.TIME: _property("totalTime"),
    Fact.PREP_TIME: _property("prepTime"),
    Fact.COOK_TIME: _property("cookTime"),
}
_RECIPE_KEEPER = _Layout(
    recipe="//div[@class='recipe-details']",
    facts={
        Fact.TITLE: _property("name"),
        Fact.YIELD: _property("recipeYield"),
        Fact.TAGS: _property("recipeCourse", "recipeCategory", "recipeCollection"),
        Fact.SOURCE: f"{_property('recipeSource')}//@href | {_property('recipeSource')}",
        **_TIMES,
    },
    ingredients=f"{_property('recipeIngredients')}/p",
    steps=f"{_property('recipeDirections')}/p",
    notes=f"{_property('recipeNotes')}/p",
    stars=_property("recipeRating"),
    photo=".//img[@class='recipe-photo']/@src",
)
_COPY_ME_THAT = _Layout(
    recipe="//div[@class='recipe'][div[@id='name']]",
    facts={
        Fact.TITLE: "div[@id='name']",
        Fact.YIELD: ".//*[@id='recipeYield']",
        Fact.TAGS: ".//*[@class='recipeCategory']",
        Fact.DESCRIPTION: "div[@id='description']",
        Fact.SOURCE: ".//a[@id='original_link']/@href",
    },
    ingredients=".//*[@id='recipeIngredients']/*",
    steps=".//*[@id='recipeInstructions']/*",
    notes=".//*[@id='recipeNotes']/*",
    stars=".//*[@id='ratingValue']",
    photo=".//img[@class='recipeImage']/@src",
)
_PAPRIKA = _Layout(
    recipe="//div[@class='recipe'][div[@class='infobox']]",
    facts={
        Fact.TITLE: _property("name"),
        Fact.YIELD: _property("recipeYield"),
        Fact.TAGS: _property("recipeCategory"),
        Fact.DESCRIPTION: _property("description"),
        Fact.SOURCE: f"{_property('url')}/@href | {_property('author')}",
        **_TIMES,
    },
    ingredients=_property("recipeIngredient"),
    steps=f"{_property('recipeInstructions')}/p",
    notes=f"{_property('comment')}/p",
    stars=f"{_property('aggregateRating')}/@value",
    photo=f"{_property('image')}/@src",
)


def read_html_export(content: str) -> Iterator[Record | BrokenRecipeError]:
    """Yield each recipe on a page, or why it cannot be read. A page of another layout yields nothing."""
    # Imported on first use, which is in the executor.
    from lxml import etree  # type: ignore[import-untyped]  # noqa: PLC0415

    page = etree.HTML(content.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    for layout in (_RECIPE_KEEPER, _COPY_ME_THAT, _PAPRIKA) if page is not None else ():
        for element in page.xpath(layout.recipe):
            try:
                yield _record(element, layout)
            except BrokenRecipeError as err:
                yield err


def _record(element: Any, layout: _Layout) -> Record:
    def texts(path: str) -> list[str]:
        return [_text(found) for found in element.xpath(path)]

    facts = {fact: texts(path) for fact, path in layout.facts.items()}
    lines, steps = ingredients_in(texts(layout.ingredients)), steps_in(texts(layout.steps))
    return Record(
        recipe=recipe_from(facts, lines, steps, texts(layout.notes)),
        stars=stars_of("".join(texts(layout.stars)[:1])),
        photo_paths=tuple(map(unquote, texts(layout.photo))),
    )


def _text(found: Any) -> str:
    """Return an attribute, or an element's text on one line. CopyMeThat marks a heading by its class."""
    if isinstance(found, str):
        return found
    for line_break in found.iter("br"):
        line_break.tail = f" {line_break.tail or ''}"
    text = " ".join((found.get("content") or "".join(found.itertext())).split())
    return f"# {text}" if text and found.get("class", "").endswith("_subheader") else text
