"""Read products from search results, promotions and a product's own page."""

from dataclasses import replace
import re
from typing import Final

from ....food.amounts.sizes import parse_size
from ....products.offer import Offer
from ..api.routes import image_url
from .pages import Node, body_of, context, find, nodes, texts

PRODUCT_ID: Final = re.compile(r"s\d+")

_PRICE_TEXT: Final = re.compile(r"€.*|\d+[.,]\d\d")


def read_offers(page: Node, country: str) -> list[Offer]:
    """Return the products on a page, each once and in Picnic's order."""
    offers: dict[str, Offer] = {}
    for node in nodes(body_of(page)):
        # A tile comes before its own content, and only the tile knows of promotions and stock.
        match node:
            case {"content": {"sellingUnit": {"id": str(), "name": str()} as unit}} | {
                "sellingUnit": {"id": str(), "name": str()} as unit
            }:
                if unit["id"] not in offers:
                    offers[unit["id"]] = _with_labels(read_unit(unit, country), node)
    return list(offers.values())


def read_unit(unit: Node, country: str) -> Offer:
    """Return a product as tiles, carts and orders all describe it."""
    tiers = tuple(sorted((tier["from_quantity"], tier["price"]) for tier in unit.get("price_ranges") or ()))
    image = unit.get("image_id") or next(iter(unit.get("image_ids") or ()), None)
    return Offer(
        id=unit["id"],
        name=unit["name"],
        size=unit.get("unit_quantity") or None,
        price_cents=unit.get("display_price") or (tiers[0][1] if tiers else None),
        tiers=tiers,
        max_count=unit.get("max_count"),
        image=image_url(country, image, "small"),
    )


def read_product(page: Node, product: str) -> Offer:
    """Return the product that a page is about."""
    body = body_of(page)
    heading = find(body, "product-details-page-root-main-container")
    name = texts(heading or body, "HEADER1")[0]
    details = [text for text in texts(heading) if text != name]
    size = pack_size(details)
    # A page that sells bundles shows only their prices, each for one pack of the bundle.
    price = next((round(node["price"]) for node in nodes(heading) if node.get("type") == "PRICE"), None)
    brand = details[0] if details and details[0] != size and not _PRICE_TEXT.fullmatch(details[0]) else None
    return Offer(id=product, name=name, brand=brand, size=size, price_cents=price)


def pack_size(details: list[str]) -> str | None:
    """Return the pack size among the texts under a product's name."""
    return next((text for text in details if not _PRICE_TEXT.fullmatch(text) and parse_size(text)), None)


def _with_labels(offer: Offer, tile: Node) -> Offer:
    offer = replace(offer, available=context(tile, "unavailability") is None)
    if not (promotion := context(tile, "promotion")):
        return offer
    now, before = promotion.get("price"), promotion.get("strikethrough_price")
    if now and before and now < before:
        # The label's discount is in this price already, so the label goes with the old one.
        offer = replace(offer, price_cents=before, tiers=offer.tiers or ((1, now),))
    return replace(offer, promotion=promotion.get("promotion_label") or None)
