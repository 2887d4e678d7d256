"""Read the cart, deliveries and refunds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Final

from ....cart.shop import CartContents, Delivery, OrderLine
from ....products.offer import Offer
from .offers import read_unit
from .pages import Node
from .recipes import cookbook_id

_CANCELLED: Final = "CANCELLED"


def read_cart(cart: Node, country: str) -> CartContents:
    """Return what the cart holds."""
    counts: Counter[str] = Counter()
    prices: Counter[str] = Counter()
    recipes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    lines = _read_lines(cart, country)
    for line in lines:
        if line.recipe:
            recipes[line.recipe][line.offer.id] += line.packs
        else:
            counts[line.offer.id] += line.packs
            prices[line.offer.id] += line.price_cents
    return CartContents(
        counts=dict(counts),
        offers={line.offer.id: line.offer for line in lines},
        prices=dict(prices),
        recipes={recipe: dict(packs) for recipe, packs in recipes.items()},
        total_cents=cart.get("total_price"),
    )


def read_deliveries(summary: list[Node]) -> list[Delivery]:
    """Return the deliveries that were not cancelled."""
    return [
        Delivery(
            id=delivery["delivery_id"],
            date=datetime.fromisoformat(
                (delivery.get("delivery_time") or {}).get("start") or delivery["slot"]["window_start"]
            ).date(),
            arrived=delivery["status"] == "COMPLETED",
            orders={order["id"]: datetime.fromisoformat(order["creation_time"]) for order in orders},
        )
        for delivery in summary
        if (orders := _standing_orders(delivery))
    ]


def read_delivery(delivery: Node, country: str) -> list[OrderLine]:
    """Return the lines of the orders in a delivery."""
    return [line for order in _standing_orders(delivery) for line in _read_lines(order, country)]


def with_refunds(lines: Sequence[OrderLine], transaction: Node, order: str) -> list[OrderLine]:
    """Return a delivery's lines with what the payment says was missing, and what came in its place."""
    refunds = transaction.get("article_issue_refunds") or ()
    unmatched: Counter[str] = Counter()
    for refund in refunds:
        unmatched[str(refund["article_id"]).removeprefix("s")] += refund["quantity"]
    # The delivery itself may have told of the same packs.
    for line in lines:
        unmatched[line.offer.id.removeprefix("s")] -= line.missing
    refunded = []
    for line in lines:
        article = line.offer.id.removeprefix("s")
        more = max(min(unmatched[article], line.packs - line.missing), 0)
        unmatched[article] -= more
        refunded.append(replace(line, missing=line.missing + more))
    return refunded + [
        OrderLine(
            offer=Offer(id="", name=sent["name"]), packs=sent["quantity"], price_cents=0, order=order, replacement=True
        )
        for refund in refunds
        for sent in refund.get("substitutions") or ()
    ]


def _standing_orders(delivery: Node) -> list[Node]:
    if delivery["status"] == _CANCELLED:
        return []
    return [order for order in delivery["orders"] if order.get("status") != _CANCELLED]


def _read_lines(order: Node, country: str) -> list[OrderLine]:
    stated = [line for row in order["items"] for line in _read_row(row, order, country, by_id=False)]
    if order.get("total_count") in (None, _orderable(stated)):
        return stated
    # A product on several lines may state its total on each. A line's id has one number for each of its packs.
    counted = [line for row in order["items"] for line in _read_row(row, order, country, by_id=True)]
    return counted if order["total_count"] == _orderable(counted) else stated


def _orderable(lines: Sequence[OrderLine]) -> int:
    return sum(line.packs for line in lines if line.offer.available)


def _read_row(row: Node, order: Node, country: str, *, by_id: bool) -> Iterator[OrderLine]:
    """Yield the products on one of Picnic's lines, which holds several when they share a promotion."""
    overrides = order.get("decorator_overrides") or {}
    shared = _by_type(row.get("decorators"), overrides.get(row["id"]))
    articles = row["items"]
    # An override is about all of a product's lines together, so the article's own quantity is used.
    counts = [_by_type(article["decorators"]).get("QUANTITY", {}).get("quantity", 1) for article in articles]
    if by_id and len(articles) == 1:
        counts = [row["id"].count("_") + 1]
    regular = row.get("display_price", row.get("price", 0))
    paid = shared.get("PRICE", {}).get("display_price", regular)
    # An article's own price can be nonsense, and serves as a weight only where those of a line add up.
    weights = [article.get("price", 0) * count for article, count in zip(articles, counts, strict=True)]
    if sum(weights) != regular or not regular:
        weights = counts
    for article, count, weight in zip(articles, counts, weights, strict=True):
        if not count:
            continue
        own = shared | _by_type(article["decorators"])
        marks = own | _by_type(overrides.get(article["id"]))
        part = weight / sum(weights)
        offer = replace(
            read_unit(article, country),
            price_cents=round(regular * part / count) or None,
            promotion=marks.get("PROMO", {}).get("text"),
            available="UNAVAILABLE" not in marks,
        )
        yield OrderLine(
            offer=offer,
            packs=count,
            price_cents=round(paid * part),
            order=order.get("id", ""),
            recipe=cookbook_id(own["BASKET_GROUP"]["id"]) if "BASKET_GROUP" in own else None,
            missing=_missing(marks, offer, count, round(paid * part)),
        )


def _missing(marks: dict[str, Node], offer: Offer, count: int, paid: int) -> int:
    failed = marks.get("ARTICLE_DELIVERY_FAILURES", {})
    if not offer.available:
        return count
    if not (failed.get("failures") or {}).get(offer.id):
        return 0
    # Only the refund tells how many of the packs it was.
    refund = (failed.get("prices") or {}).get(offer.id)
    return min(max(round(count * refund / paid), 1), count) if refund and paid else count


def _by_type(*lists: list[Node] | None) -> dict[str, Node]:
    return {decorator["type"]: decorator for decorators in lists for decorator in decorators or ()}
