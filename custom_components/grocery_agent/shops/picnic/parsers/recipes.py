"""Read Picnic's recipes, which it calls selling groups."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
import re
import tomllib
from typing import Final

from ....cart.shop import Kit, KitPart
from ....products.offer import Offer, Packs
from ....recipes.recipe import IngredientText, RecipeText
from ..api.routes import image_url, recipe_url
from .offers import pack_size
from .pages import Node, body_of, context, find, nodes, texts

SHOP_ID: Final = "picnic"
RECIPE_ID: Final = re.compile(r"[0-9a-f]{24}|[0-9a-f]{32}")
# The line of an ingredient that has no name. No vocabulary can place it.
NAMELESS: Final = "?"

_OWN_ID_LENGTH: Final = 32
_TILE: Final = "core-wide-selling-unit-tile-"
_WORDS: Final = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_NEEDED: Final = re.compile(rf"\(?(\d[^()]*?|[½¼¾][^()]*?) (?:{_WORDS['needed']})\)?")
_STEP_LABEL: Final = re.compile(rf"(?:{_WORDS['step']}) \d+", re.IGNORECASE)
_DURATION: Final = re.compile(rf"(?:(\d+) ?(?:{_WORDS['hour']}) ?)?(?:(\d+(?: ?\+ ?\d+)*) ?min\w*\.?)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RecipePage:
    """A recipe both ways: to read, and to buy."""

    text: RecipeText
    kit: Kit
    # The products of the ingredients that have no name.
    nameless: frozenset[str]


def cookbook_id(recipe: str) -> str:
    """Return the id that one of Picnic's recipes has in the cookbook."""
    return f"{SHOP_ID}:{recipe}"


def creator_of(recipe: str) -> str:
    """Return Picnic's word for who wrote a recipe, the household or Picnic, by Picnic's id of it."""
    return "USER" if len(recipe) == _OWN_ID_LENGTH else "PIM"


def read_recipe_ids(page: Node, segments: Collection[str] = ()) -> list[str]:
    """Return Picnic's ids of the recipes that a page lists, or of those in some of its segments."""
    tiles = nodes(body_of(page))
    if segments:
        # A tile names its segment, or the shelf that it is on does.
        tiles = (tile for node in tiles if _segment_of(node) in segments for tile in nodes(node))
    found = ((context(tile, "recipe") or {}).get("recipe_id") for tile in tiles)
    return list(dict.fromkeys(recipe for recipe in found if isinstance(recipe, str) and RECIPE_ID.fullmatch(recipe)))


def read_recipe_page(page: Node, recipe: str, country: str, names: Mapping[str, str]) -> RecipePage:
    """Return a recipe. `names` gives, by product id, a name for ingredients that the page shows no tile for."""
    body = body_of(page)
    # Ingredient tiles repeat this object without the name, and other recipes may be recommended beside it.
    [head, *_] = [
        node
        for node in nodes(body)
        if node.get("recipe_id") == recipe and node.get("recipe_name") and "selling_units" in node
    ]
    parts = _read_parts(body, head, names)
    # A variation that is not chosen is no part of the dish.
    listed = [part for part in parts if part.standard or part.kind != "VARIATION"]
    picture = next(
        (node["source"]["id"] for node in nodes(find(body, "selling-group-details-image")) if "source" in node), None
    )
    text = RecipeText(
        id=cookbook_id(recipe),
        title=" ".join(head["recipe_name"].split()),
        ingredients=tuple(IngredientText(part.text, at_home=not part.standard) for part in listed),
        steps=_read_steps(body),
        yields=(str(head["portions"]),),
        minutes=_read_minutes(body),
        image=image_url(country, picture, "large"),
        source=recipe_url(country, recipe),
    )
    nameless = frozenset(packs.offer.id for part in listed if part.text == NAMELESS for packs in part.packs)
    return RecipePage(text, Kit(recipe=text.id, portions=head["portions"], parts=tuple(parts)), nameless)


def _segment_of(node: Node) -> str | None:
    return next((each["segment_type"] for each in nodes(node.get("analytics")) if "segment_type" in each), None)


def _read_parts(body: Node, head: Node, names: Mapping[str, str]) -> list[KitPart]:
    units: dict[str, list[Node]] = {}
    for unit in head["selling_units"]:
        units.setdefault(unit["ingredient_id"], []).append(unit)
    content = find(body, "sellableContentState").get("state", {})
    states = {state["ingredientId"]: state for state in content.get("ingredientsState", ())}
    standard = find(body, "sellablePageState").get("state", {}).get("defaultSelectedIngredientIds")
    if standard is None:
        standard = [unit["ingredient_id"] for unit in head["selling_units"] if unit.get("checked")]
    tiles = [node for node in nodes(body) if str(node.get("id")).startswith(_TILE)]

    parts = []
    for ingredient, its_units in units.items():
        state = states.get(ingredient, {})
        if state.get("isExcluded"):
            continue
        # A discontinued product's tile names its ingredient only in a link.
        tile = next((tile for tile in tiles if tile["id"] == _TILE + ingredient), None) or next(
            (tile for tile in tiles if f"ingredient_id={ingredient}" in str(tile)), {}
        )
        part = _read_part(its_units, state, tile, names)
        # Picnic unticks what it cannot deliver, but the dish still needs it.
        needed = ingredient in standard or (part.kind == "CORE" and not part.available)
        parts.append(replace(part, standard=needed))
    return parts


def _read_part(units: list[Node], state: Node, tile: Node, names: Mapping[str, str]) -> KitPart:
    shown = texts(tile)
    name = next(iter(texts(tile, "SUBTITLE1") or shown), None) or names.get(units[0].get("selling_unit_id", ""))
    details = [text for text in shown if text != name]
    needed = next((match[1] for text in details if (match := _NEEDED.fullmatch(text))), None)
    size = pack_size([text for text in details if not _NEEDED.fullmatch(text)])
    packs = []
    for unit in units:
        if product := unit.get("selling_unit_id"):
            sale = (state.get("sellingUnits") or {}).get(product, {})
            offer = Offer(id=product, name=name or NAMELESS, size=size, price_cents=sale.get("price"))
            packs.append(Packs(offer, sale.get("requiredAmount") or unit.get("quantity") or 1))
    if needed is None and size and packs:
        needed = size if packs[0].count == 1 else f"{packs[0].count} x {size}"
    return KitPart(
        id=units[0]["ingredient_id"],
        text=" ".join(filter(None, (needed, name))) if name else NAMELESS,
        packs=tuple(packs),
        kind=state.get("ingredientType", "CORE"),
        standard=False,
        available=bool(packs) and state.get("isAvailable", True),
    )


def _read_steps(body: Node) -> tuple[str, ...]:
    shown = texts(find(body, "instructions-section", "instructions-block"))
    steps = [text for label, text in pairwise(shown) if _STEP_LABEL.fullmatch(label)]
    # Picnic says here when the steps were written for another number of portions.
    warning = texts(find(body, "warning-banner", shown_only=True))
    if steps and warning:
        steps[0] = " ".join((*warning, "—", steps[0]))
    return tuple(steps)


def _read_minutes(body: Node) -> int | None:
    matches = map(_DURATION.fullmatch, texts(find(body, "selling-group-time-and-price-section")))
    # "15 + 25 min" is work and waiting.
    times = (60 * int(match[1] or 0) + sum(map(int, (match[2] or "0").split("+"))) for match in matches if match)
    return max(times, default=None)
