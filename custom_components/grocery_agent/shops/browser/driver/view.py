"""A page as page.js describes it. A number stands for an element, until the page is read again."""

from dataclasses import dataclass
from typing import Any, Self

from yarl import URL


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
    """A page at one moment."""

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
