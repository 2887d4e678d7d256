"""Every call that can be made to Picnic. None orders, pays, picks a slot or clears the cart."""

from enum import Enum
import re
from typing import Final, override

from yarl import URL

from ....errors import ShopError

STOREFRONT = "https://storefront-prod.{country}.picnicinternational.com"
# The language of each country's shop.
SHOP_LANGUAGES: Final = {"NL": "nl", "BE": "nl", "DE": "de", "FR": "fr"}
COUNTRIES: Final = tuple(SHOP_LANGUAGES)

_PATH_ID: Final = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")
_RECIPE_PAGES: Final = {"NL": "nl/recepten", "DE": "de/rezepte", "FR": "fr/recettes"}


class Route(Enum):
    """A method and an exact path, in which `{}` stands for an id."""

    LOGIN = "POST", "user/login"
    SEND_CODE = "POST", "user/2fa/generate"
    VERIFY_CODE = "POST", "user/2fa/verify"
    USER = "GET", "user"

    SEARCH = "GET", "pages/search-page-results"
    NEWER_SEARCH = "GET", "pages/search-page-root-content"
    PRODUCT = "GET", "pages/product-details-page-root"
    PROMOTIONS = "GET", "pages/promo-page-all-promos-redirect"
    NEWER_PROMOTIONS = "GET", "pages/promo-page-root"

    CART = "GET", "cart"
    ADD_PRODUCT = "POST", "cart/add_product"
    REMOVE_PRODUCT = "POST", "cart/remove_product"

    DELIVERIES = "POST", "deliveries/summary"
    DELIVERY = "GET", "deliveries/{}"
    TRANSACTIONS = "POST", "wallet/transactions"
    TRANSACTION = "GET", "wallet/transactions/{}"

    SAVED_RECIPES = "GET", "pages/saved-deep-dive-page-content"
    ORDERED_RECIPES = "GET", "pages/meals-purchase-page-root"
    COOKBOOK = "GET", "pages/cookbook-page-content"
    RECIPE = "GET", "pages/selling-group-details-page"
    ADD_RECIPE = "POST", "pages/task/assign-selling-group-to-basket"
    REMOVE_RECIPE = "POST", "pages/task/remove-selling-group-from-basket"
    EDIT_INGREDIENT = "POST", "pages/task/save-selling-group-edit-task"
    ADD_INGREDIENT = "POST", "pages/task/assign-sellable-component-to-day"

    def __init__(self, method: str, path: str) -> None:
        """Name the two halves."""
        self.method = method
        self.path = path

    @override
    def __str__(self) -> str:
        return f"{self.method} {self.path}"

    @property
    def changes_cart(self) -> bool:
        """Return whether the call may neither overlap another such call nor be repeated blindly."""
        return self.path.startswith(("cart/", "pages/task/"))

    @property
    def may_be_empty(self) -> bool:
        """Return whether an empty answer means success."""
        return self.path.startswith(("user/2fa/", "pages/task/"))

    def url(self, country: str, path_id: str = "") -> URL:
        """Return the address. An id cannot lead to any other route."""
        if "{}" in self.path and not _PATH_ID.fullmatch(path_id):
            raise ShopError("picnic_unreadable")
        return _storefront(country) / "api/15" / self.path.format(path_id)


def image_url(country: str, image: str | None, size: str) -> str | None:
    """Return the address of a picture, which needs no login."""
    return str(_storefront(country) / f"static/images/{image}/{size}.png") if image else None


def recipe_url(country: str, recipe: str) -> str | None:
    """Return the address at which a person can open a recipe, where that is known."""
    return f"https://picnic.app/{_RECIPE_PAGES[country]}/{recipe}" if country in _RECIPE_PAGES else None


def _storefront(country: str) -> URL:
    return URL(STOREFRONT.format(country=country.lower()))
