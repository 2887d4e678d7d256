"""A page as page.js describes it, and the offers and the cart that it shows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
import re
from typing import Any, Final, Self

from yarl import URL

from ....cart.shop import CartContents
from ....food.amounts.sizes import parse_size
from ....food.folding import words_of
from ....limits import MAX_LINE_CHARS
from ....products.offer import Offer
from ..site import Site


@dataclass(frozen=True, slots=True, kw_only=True)
class Tile:
    """A product's card among the results, or its row in the cart."""

    element: int
    site_id: str | None
    url: str | None
    image: str | None
    name: str | None
    size: str | None
    price: str | None
    lines: list[str]
    marked_sold_out: bool
    count: int
    add: int | None
    plus: int | None
    minus: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Drawer:
    """The open cart."""

    rows: list[Tile]
    # Each label with its amount, in the page's order.
    bill: list[tuple[str, str]]
    share: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A page at one moment. A number stands for an element, until the page is read again."""

    url: URL
    loading: bool
    # The title and the text, without that of products and the bill: a product's name is never taken for a notice.
    lines: list[str]
    asks_login: bool
    asks_address: bool
    # Whether anything has an add button or a stepper, be it a known card or not.
    has_products: bool
    cards: list[Tile]
    drawer: Drawer | None
    cart: int | None
    cart_text: str
    cart_disabled: bool
    # The close button of what covers the middle of the page.
    close: int | None

    @classmethod
    def of(cls, page: dict[str, Any]) -> Self:
        """Return the view for the answer of `read`."""
        if drawer := page["drawer"]:
            drawer = Drawer(**drawer | {"rows": [Tile(**row) for row in drawer["rows"]]})
        cards = [Tile(**card) for card in page["cards"]]
        parsed: dict[str, Any] = {"url": URL(page["url"]), "cards": cards, "drawer": drawer}
        return cls(**page | parsed)


_NUMBER: Final = re.compile(r"\d[\d,]{0,9}(?:\.\d\d?)?")
# A size stands on a line of its own, and a name may hold one too.
_SIZE_LINE: Final = re.compile(
    r"(?:approx\.? )?\d[\d.,]* ?(?:[-+x×] ?\d[\d.,]* ?)?[a-z]+\.?(?: ?[(x×].*)?", re.IGNORECASE
)
# A total may be rounded to whole rupees.
_ROUNDING: Final = 99
_WORDY: Final = re.compile(r"[^\W\d_]{3}")
_NOT_A_NAME: Final = re.compile(r"add|free|(?:₹ ?)?\d+ ?(?:% ?)?(?:off|mins?)|rs\.? ?[\d.,]+", re.IGNORECASE)


def product_id(name: str, size: str | None) -> str:
    """Return a product's id. It is made of the name and the size, since a cart's rows show nothing else."""
    pack = parse_size(size)
    words = [f"{pack.amount.quantity:g}{pack.amount.unit}"] if pack else words_of(size or "")
    return "-".join([*words_of(name), *words])


def cents_in(text: object) -> int | None:
    """Return the amount in a text such as ₹1,299.50, -₹20 or FREE."""
    text = str(text)
    if not (match := _NUMBER.search(text)):
        return 0 if text.lower() == "free" else None
    cents = int(Decimal(match[0].replace(",", "")) * 100)
    return -cents if text.startswith(("-", "−", "–")) else cents


def tile_offer(tile: Tile, site: Site) -> Offer | None:
    """Return the product on a card or in a row."""
    lines = [line for line in tile.lines if line != tile.name]
    size = tile.size or next((line for line in lines if _is_size(line)), None)
    name = tile.name or next((line for line in lines if line != size and _is_name(line, site)), None)
    if not name:
        return None
    return Offer(
        id=product_id(name, size),
        name=name,
        size=size,
        price_cents=cents_in(tile.price) or None,
        available=not (tile.marked_sold_out or site.says("sold_out", (line for line in lines if line != name))),
        image=_picture(tile.image),
        url=_link(site, name, tile.site_id, tile.url),
    )


def reply_offers(replies: Iterable[Any], site: Site) -> dict[str, Offer]:
    """Return the products in the page's own data, by the site's id for each."""
    offers = {}
    for reply in replies:
        products = value_at(reply, site.replies["products"])
        for product in products if isinstance(products, list) else ():
            field = {
                key: str(value)[:MAX_LINE_CHARS]
                for key, path in site.replies.items()
                if isinstance(value := value_at(product, path), str | int | float)
            }
            if not (field.get("id") and (name := field.get("name"))):
                continue
            stock = int(field["stock"]) if field.get("stock", "").isdecimal() else None
            offers[field["id"]] = Offer(
                id=product_id(name, field.get("size")),
                name=name,
                size=field.get("size"),
                brand=field.get("brand"),
                price_cents=cents_in(field.get("price")) or None,
                available=stock != 0 and field.get("state") != "out_of_stock",
                max_count=stock or None,
                image=_picture(field.get("image")),
                url=_link(site, name, field["id"], None),
            )
    return offers


def value_at(data: Any, path: str) -> Any:
    """Return what a dotted path leads to, or None."""
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def read_cart(view: View, site: Site) -> CartContents | None:
    """Return the cart in an open drawer, or None while it shows neither products nor that there are none."""
    if (drawer := view.drawer) is None:
        return None
    rows = [(offer, row.count) for row in drawer.rows if row.count and (offer := tile_offer(row, site))]
    closed = site.says("closed", view.lines)
    notices = tuple(filter(None, (closed, site.says("limit", view.lines))))
    if not rows:
        empty = CartContents(counts={}, delivers=False if closed else None, notices=notices)
        return empty if site.says("empty", view.lines) else None
    counts: Counter[str] = Counter()
    prices: Counter[str] = Counter()
    goods, fees, total = _read_bill(drawer, view.lines, site)
    for (offer, count), cents in zip(rows, _row_prices(rows, goods), strict=True):
        counts[offer.id] += count
        prices[offer.id] += cents
    return CartContents(
        counts=dict(counts),
        offers={
            offer.id: replace(offer, price_cents=round(prices[offer.id] / counts[offer.id]) or None)
            for offer, _ in rows
        },
        prices=dict(+prices),
        total_cents=total,
        fees=fees,
        delivers=False if closed else (total is not None or None),
        notices=notices,
    )


def _read_bill(
    drawer: Drawer, lines: Sequence[str], site: Site
) -> tuple[int | None, tuple[tuple[str, int], ...] | None, int | None]:
    """Return what the products cost, the fees and the total. The fees are what stands between the other two."""
    bill = [(label, cents_in(amount) or 0) for label, amount in drawer.bill]
    totals = [index for index, (label, _) in enumerate(bill) if site.says("total", [label])]
    start = next((index for index, (label, _) in enumerate(bill) if site.says("items_total", [label])), None)
    total = bill[totals[-1]][1] if totals else cents_in(site.says("total", lines))
    if start is None:
        return None, None, total
    goods, fees = bill[start][1], tuple(bill[start + 1 : next((index for index in totals if index > start), None)])
    # A line such as "You save" is no fee, and only the sum tells that one is among them.
    adds_up = total is not None and abs(goods + sum(cents for _, cents in fees) - total) <= _ROUNDING
    return goods, fees if adds_up else None, total


def _row_prices(rows: Sequence[tuple[Offer, int]], goods: int | None) -> list[int]:
    """Return what each row costs, or zeroes. Only the bill tells whether a row shows the price of one pack or all."""
    shown = [offer.price_cents or 0 for offer, _ in rows]
    multiplied = [cents * count for cents, (_, count) in zip(shown, rows, strict=True)]
    return next((prices for prices in (shown, multiplied) if sum(prices) == goods), [0] * len(rows))


def _is_size(line: str) -> bool:
    return bool(_SIZE_LINE.fullmatch(line)) and not _NOT_A_NAME.fullmatch(line)


def _is_name(line: str, site: Site) -> bool:
    return bool(_WORDY.search(line)) and not (_NOT_A_NAME.fullmatch(line) or site.says("sold_out", [line]))


def _picture(address: str | None) -> str | None:
    return address if address and address.startswith("https://") else None


def _link(site: Site, name: str, site_id: str | None, address: str | None) -> str | None:
    """Return a product's page, which is on the shop's site or is none."""
    with suppress(ValueError):
        if address:
            return address if site.owns(URL(address)) else None
        if site_id and site.urls["product"]:
            return str(site.url("product", slug="-".join(words_of(name)), id=site_id))
    return None
