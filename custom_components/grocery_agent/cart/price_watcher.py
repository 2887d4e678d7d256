"""Remembers the prices seen at each shop, for the budget and to announce bargains."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Final

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from ..coordinator import GroceryCoordinator
from ..core.memo import Memo
from ..errors import ShopError
from ..food.folding import fold
from ..food.need import Need
from ..history.purchase import Purchase
from ..products.bargains import REMEMBERED, Bargain, best_price, find_bargain, is_regular
from ..products.offer import Choice, Offer, PackPrice
from ..products.packs.sizes import pack_content
from ..store import Cache
from .shop import ProductCart

# With the shop's id and its currency.
SIGNAL_BARGAIN: Final = SignalType[str, str, Bargain](f"{DOMAIN}_bargain")

PROMOTIONS_HOUR: Final = 9
# A bargain that was not seen for this long is a new one.
BARGAIN_LASTS: Final = timedelta(days=14)
OFFERS_PER_SEARCH: Final = 12


@dataclass
class _Bought:
    """What the ledger says of one product."""

    days: set[date] = field(default_factory=set)
    paid: list[tuple[date, int]] = field(default_factory=list)


class PriceWatcher:
    """Notes the prices of one shop's offers."""

    def __init__(self, coordinator: GroceryCoordinator, shop: ProductCart) -> None:
        """Start with nothing; async_start reads the record."""
        self._coordinator = coordinator
        self._shop = shop
        self._cache = Cache(coordinator.hass, f"prices.{shop.id}", ShopPrices())
        self._ledger = Memo[dict[str, _Bought]]({})

    async def async_start(self) -> None:
        """Read the record, and look at the promotions once a day."""
        hass, entry = self._coordinator.hass, self._coordinator.entry
        await self._cache.async_open(entry)
        self._async_drop_old()
        entry.async_on_unload(
            async_track_time_change(hass, self._async_look_at_promotions, hour=PROMOTIONS_HOUR, minute=0, second=0)
        )

    @callback
    def async_note_choice(self, need: Need, choice: Choice | None, found: Sequence[Offer]) -> None:
        """Note the pack that was chosen for a need, and the prices of what a search found."""
        chosen = [each.offer for each in choice.packs] if choice else []
        for offer in chosen[:1]:
            if offer in found and offer.price_cents and (pack := pack_content(offer)):
                self._async_keep(packs={need.key: PackPrice(self._coordinator.today, pack.amount, offer.price_cents)})
        self._async_note(
            offer
            for place, offer in enumerate(found)
            if place < OFFERS_PER_SEARCH or offer in chosen or self._history(offer).days
        )

    @callback
    def async_note_sent(self, products: Iterable[str]) -> None:
        """Count products as bought, at a shop that does not tell what was ordered."""
        today, known = self._coordinator.today, self._cache.value.products
        new = (product for product in products if product in known and today not in known[product].sent)
        self._async_keep({product: replace(known[product], sent=(*known[product].sent, today)) for product in new})

    @callback
    def _async_note(self, offers: Iterable[Offer]) -> None:
        records = {}
        for offer in offers:
            if offer.available and (best := best_price(offer)):
                record = self._async_announce(offer, self._cache.value.products.get(offer.id, ProductPrices()))
                records[offer.id] = record.with_price(self._coordinator.today, best[0])
        self._async_keep(records)

    @callback
    def _async_keep(
        self, products: dict[str, ProductPrices] | None = None, packs: dict[str, PackPrice] | None = None
    ) -> None:
        if products or packs:
            old = self._cache.value
            self._async_set(ShopPrices(old.products | (products or {}), old.packs | (packs or {})))

    @callback
    def _async_drop_old(self) -> None:
        self._async_set(_recent(self._cache.value, self._coordinator.today))

    @callback
    def _async_set(self, prices: ShopPrices) -> None:
        if prices != self._cache.value:
            self._cache.async_set(prices)
        self._coordinator.async_set_shop(self._shop, pack_prices=prices.packs)

    async def _async_look_at_promotions(self, _now: datetime) -> None:
        self._async_drop_old()
        today = self._coordinator.today
        if any(is_regular(bought.days, today) for bought in self._bought().values()):
            # A shop that is down shows when it is filled.
            with suppress(ShopError):
                promoted = await self._shop.async_promotions()
                self._async_note([offer for offer in promoted if self._history(offer).days])

    @callback
    def _async_announce(self, offer: Offer, record: ProductPrices) -> ProductPrices:
        """Announce a regular that has become a bargain, or a better one, and return its record."""
        today, bought = self._coordinator.today, self._history(offer)
        bargain = find_bargain(offer, [*record.seen, *bought.paid], today)
        if bargain is None or not is_regular({*bought.days, *record.sent}, today):
            return replace(record, announced=None)
        last = record.announced
        if last is None or today - last[0] > BARGAIN_LASTS or bargain.cents < last[1]:
            async_dispatcher_send(self._coordinator.hass, SIGNAL_BARGAIN, self._shop.id, self._shop.currency, bargain)
        return replace(record, announced=(today, bargain.cents))

    def _history(self, offer: Offer) -> _Bought:
        bought = self._bought()
        return bought.get(offer.id) or bought.get(fold(offer.name)) or _Bought()

    def _bought(self) -> dict[str, _Bought]:
        purchases, today = self._coordinator.files.ledger.purchases, self._coordinator.today
        return self._ledger.get((purchases, today), lambda: _by_product(purchases, self._shop.id, today))


def _by_product(purchases: Sequence[Purchase], shop_id: str, today: date) -> dict[str, _Bought]:
    """Return recent purchases by this shop's product id, or by name. A name leaves the pack, so its price, open."""
    bought: defaultdict[str, _Bought] = defaultdict(_Bought)
    for purchase in reversed(purchases):
        if today - purchase.date > REMEMBERED:
            break
        product = purchase.product if purchase.source.casefold() == shop_id else None
        record = bought[product or fold(purchase.name)]
        record.days.add(purchase.date)
        if product and purchase.price_cents and purchase.packs:
            record.paid.append((purchase.date, round(purchase.price_cents / purchase.packs)))
    return dict(bought)


@dataclass(frozen=True, slots=True, kw_only=True)
class ProductPrices:
    """One product at one shop."""

    # What a pack cost on each day that it was seen.
    seen: tuple[tuple[date, int], ...] = ()
    # The days that it was sent to the cart of a shop that does not tell what was ordered.
    sent: tuple[date, ...] = ()
    # The bargain that was announced last, while it lasts.
    announced: tuple[date, int] | None = None

    def with_price(self, day: date, cents: int) -> ProductPrices:
        """Return the record with a day's price."""
        return replace(self, seen=(*(price for price in self.seen if price[0] != day), (day, cents)))


@dataclass(frozen=True, slots=True)
class ShopPrices:
    """What is remembered of one shop."""

    products: dict[str, ProductPrices] = field(default_factory=dict)
    # By key.
    packs: dict[str, PackPrice] = field(default_factory=dict)


def _recent(prices: ShopPrices, today: date) -> ShopPrices:
    oldest = today - REMEMBERED
    products = {
        product: replace(record, seen=seen, sent=tuple(day for day in record.sent if day >= oldest))
        for product, record in prices.products.items()
        if (seen := tuple(price for price in record.seen if price[0] >= oldest))
    }
    return ShopPrices(products, {key: pack for key, pack in prices.packs.items() if pack.day >= oldest})
