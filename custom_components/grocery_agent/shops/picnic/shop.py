"""Picnic as a cart, a catalogue, a history and a source of recipes."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import Final, override
from uuid import uuid4

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.issue_registry import IssueSeverity

from ...cart.shop import CartContents, Delivery, History, Kit, KitPart, KitShop, OrderLine, RecipeSource
from ...errors import ShopError
from ...products.offer import Offer, Packs
from ...recipes.recipe import RecipeText
from .api.client import PicnicClient, RefusedError
from .api.login import Login
from .api.moving_page import MovingPage
from .api.routes import Route
from .parsers.offers import PRODUCT_ID, read_offers, read_product
from .parsers.orders import read_cart, read_deliveries, read_delivery
from .parsers.recipes import SHOP_ID, creator_of
from .parsers.wallet import Wallet
from .recipe_source import RecipeShelf, picnic_id

# What the app sends for a recipe that is planned for no day in particular.
_NO_DAY: Final = 999
_SWAP_TYPE: Final = "SEARCH_SELECTION"
# What the app sends once a search is submitted. With the field in focus, the page holds suggestions instead.
_SUBMITTED_SEARCH: Final = {
    "is_search_recommendations_active": "false",
    "is_text_input_focused": "false",
    "force_focus_from_tab": "false",
    "skip_initial_search_on_focus": "",
    "show_dev_chooser": "false",
}


class PicnicShop(KitShop, History, RecipeSource):
    """One household's Picnic account."""

    id = SHOP_ID
    name = "Picnic"
    offers_keep = timedelta(days=28)

    def __init__(self, hass: HomeAssistant, login: Login) -> None:
        """Use a login."""
        super().__init__()
        self.history = self.recipe_source = self.kits = self
        self.language = login.language
        self._client = PicnicClient(hass, login, self.failures)
        session = dict.fromkeys(("search_session_id", "pending_search_session_id"), str(uuid4()))
        searches = {Route.SEARCH: {}, Route.NEWER_SEARCH: _SUBMITTED_SEARCH | session}
        self._search = MovingPage(hass, self._client, searches, "picnic_search_gone", IssueSeverity.ERROR)
        self._promotions = MovingPage(
            hass,
            self._client,
            {Route.PROMOTIONS: {}, Route.NEWER_PROMOTIONS: {}},
            "picnic_promotions_gone",
            IssueSeverity.WARNING,
        )
        self._wallet = Wallet(self._client)
        self._shelf = RecipeShelf(self._client)
        self._read_offers = partial(read_offers, country=login.country)
        self._read_cart = partial(read_cart, country=login.country)
        self._answered: CartContents | None = None

    @callback
    def async_close(self) -> None:
        """Take down the repairs about pages that are gone."""
        self._search.async_clear()
        self._promotions.async_clear()

    @override
    async def async_search(self, term: str) -> Sequence[Offer]:
        return await self._search.async_read(self._read_offers, search_term=term)

    @override
    async def async_offer(self, product: str) -> Offer | None:
        if not PRODUCT_ID.fullmatch(product):
            return None
        try:
            return await self._client.async_read(
                Route.PRODUCT, partial(read_product, product=product), query={"id": product}
            )
        except RefusedError as err:
            if err.not_found:
                return None
            raise

    @override
    async def async_promotions(self) -> Sequence[Offer]:
        return await self._promotions.async_read(self._read_offers)

    @override
    async def async_contents(self) -> CartContents:
        self._answered = await self._client.async_read(Route.CART, self._read_cart)
        return self._answered

    @override
    async def async_contents_after_change(self) -> CartContents:
        return self._answered or await self.async_contents()

    @override
    async def async_change(self, offer: Offer, packs: int) -> int:
        return (await self._async_change(offer, packs)).counts.get(offer.id, 0)

    @override
    async def async_deliveries(self) -> Sequence[Delivery]:
        return await self._client.async_read(Route.DELIVERIES, read_deliveries, [])

    @override
    async def async_delivery_lines(self, delivery: Delivery) -> Sequence[OrderLine]:
        read = partial(read_delivery, country=self._client.login.country)
        lines = await self._client.async_read(Route.DELIVERY, read, path_id=delivery.id)
        return await self._wallet.async_apply_refunds(delivery, lines)

    @override
    async def async_recipes(self, known: Mapping[str, RecipeText]) -> Mapping[str, RecipeText]:
        return await self._shelf.async_recipes(known)

    @override
    async def async_kit(self, recipe: str, portions: int) -> Kit | None:
        try:
            return (await self._shelf.async_page(picnic_id(recipe), portions=portions)).kit
        except RefusedError as err:
            if err.not_found:
                return None
            raise

    @override
    async def async_add_kit(self, kit: Kit, parts: Sequence[KitPart]) -> None:
        await self._async_task(
            Route.ADD_RECIPE,
            kit.recipe,
            portions=kit.portions,
            day_offset=_NO_DAY,
            selected_components_ids=[part.id for part in parts],
        )

    @override
    async def async_swap_part(self, kit: Kit, part: KitPart, packs: Sequence[Packs]) -> None:
        wanted = {each.offer.id: each.count for each in packs}
        # The first call takes the old product out. Its `shouldUpdateCart` is not relied on, since a swap that was cut
        # off has stored its choice already.
        await self._async_task(
            Route.EDIT_INGREDIENT,
            kit.recipe,
            selling_group_component_id=part.id,
            requested_sellable_portions=str(kit.portions),
            selling_unit_quantity_by_id={each.offer.id: 0 for each in part.packs if len(part.packs) > 1} | wanted,
            swapType=_SWAP_TYPE,
        )
        held = (await self.async_contents()).recipes.get(kit.recipe)
        # With the recipe gone, someone has just ordered it or taken it out.
        if held and any(held.get(product, 0) < count for product, count in wanted.items()):
            await self._async_task(
                Route.ADD_INGREDIENT,
                kit.recipe,
                selected_component_id=part.id,
                portions=str(kit.portions),
                required_amount_by_selling_unit_id=wanted,
                component_swap_type=_SWAP_TYPE,
            )

    @override
    async def async_remove_packs(self, kit: Kit, packs: Packs) -> None:
        part = next((part for part in kit.parts if any(each.offer.id == packs.offer.id for each in part.packs)), None)
        contexts = [
            {"type": "MEAL_PLAN", "day_relative_to_slot": _NO_DAY, "number_of_servings": kit.portions},
            {
                "type": "SELLING_GROUP",
                "selling_group_id": picnic_id(kit.recipe),
                "selling_group_creator_type": creator_of(picnic_id(kit.recipe)),
                "selling_group_component_id": part and part.id,
                "selling_group_component_type": part and part.kind,
                "selling_group_component_swap_type": None,
            },
        ]
        await self._async_change(packs.offer, -packs.count, selling_unit_contexts=contexts)

    @override
    async def async_remove_kit(self, recipe: str) -> None:
        await self._async_task(Route.REMOVE_RECIPE, recipe)

    async def _async_change(self, offer: Offer, packs: int, **more: object) -> CartContents:
        if not PRODUCT_ID.fullmatch(offer.id):
            raise ShopError("picnic_unknown_id", id=offer.id)
        route = Route.ADD_PRODUCT if packs > 0 else Route.REMOVE_PRODUCT
        body = {"product_id": offer.id, "count": abs(packs), **more}
        self._answered = None
        self._answered = await self._client.async_read(route, self._read_cart, body)
        return self._answered

    async def _async_task(self, route: Route, recipe: str, **payload: object) -> None:
        self._answered = None
        await self._client.async_call(route, {"payload": {"selling_group_id": picnic_id(recipe), **payload}})
