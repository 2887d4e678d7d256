"""Remember the prices seen at any shop: for the budget, and to announce bargains."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Final

from homeassistant.core import callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util.signal_type import SignalType

from ...cart.packs.sync import ProductSync
from ...const import BUILT_IN_LIST, DOMAIN, LOGGER, Option
from ...coordinator import Household
from ...core.memo import Memo
from ...errors import GroceryError, ShopError
from ...food.amounts.amount import Amount
from ...food.amounts.sizes import parse_size
from ...food.folding import fold
from ...food.need import Need
from ...history.purchase import Purchase
from ...shops.browser.sync import BrowserSync
from ..catalogue import Catalogue
from ..offer import Choice, Offer
from .bargains import REMEMBERED, Bargain, best_price, find_bargain, is_regular
from .log import PackPrice, PriceFile, ProductPrices, ShopPrices

# With the shop's id and its currency.
SIGNAL_BARGAIN: Final = SignalType[str, str, Bargain](f"{DOMAIN}_bargain")

PROMOTIONS_HOUR: Final = 9
# A bargain that was not seen for this long is a new one.
BARGAIN_LASTS: Final = timedelta(days=14)
OFFERS_PER_SEARCH: Final = 12
SAVE_SECONDS: Final = 10


@dataclass
class _Bought:
    """What the ledger says of one product."""

    days: set[date] = field(default_factory=set)
    paid: list[tuple[date, int]] = field(default_factory=list)


class PriceMemory:
    """Watches one shop's product finder."""

    def __init__(self, household: Household, filler: ProductSync, on_packs: Callable[[], None]) -> None:
        """Start with nothing; async_start reads the record."""
        assert isinstance(filler.cart, Catalogue)
        self.shop_id = filler.cart.id
        self.catalogue: Catalogue = filler.cart
        self.prices = ShopPrices()
        self._household = household
        self._filler = filler
        self._on_packs = on_packs
        self._file = PriceFile(household.hass, self.shop_id)
        self._ledger = Memo[dict[str, _Bought]]({})
        self._unsaved = False
        self._saver = Debouncer(
            household.hass, LOGGER, cooldown=SAVE_SECONDS, immediate=False, function=self._async_save
        )

    async def async_start(self) -> None:
        """Read the record, and start watching."""
        hass, entry = self._household.hass, self._household.entry
        self.prices = await self._file.async_load(self._household.today)
        self._filler.finder.watchers.append(self._async_note_choice)
        if isinstance(self._filler, BrowserSync):
            self._filler.on_sent = self._async_note_sent
        entry.async_on_unload(
            async_track_time_change(hass, self._async_look_at_promotions, hour=PROMOTIONS_HOUR, minute=0, second=0)
        )
        entry.async_on_unload(self._saver.async_shutdown)
        entry.async_on_unload(self._async_save)

    async def _async_look_at_promotions(self, _now: datetime) -> None:
        today = self._household.today
        if any(is_regular(bought.days, today) for bought in self._bought().values()):
            # A shop that is down shows when it is filled.
            with suppress(ShopError):
                promoted = await self.catalogue.async_promotions()
                self._async_note([offer for offer in promoted if self._history(offer).days])

    @callback
    def _async_note_choice(self, need: Need, choice: Choice | None, found: Sequence[Offer]) -> None:
        chosen = [each.offer for each in choice.packs] if choice else []
        for offer in chosen[:1]:
            if offer in found and offer.price_cents and (size := parse_size(offer.size) or parse_size(offer.name)):
                self.prices.packs[need.key] = PackPrice(self._household.today, size.amount, offer.price_cents)
                self._on_packs()
        self._async_note(
            offer
            for place, offer in enumerate(found)
            if place < OFFERS_PER_SEARCH or offer in chosen or self._history(offer).days
        )

    @callback
    def _async_note_sent(self, products: Iterable[str]) -> None:
        today = self._household.today
        for product in products:
            if (record := self.prices.products.get(product)) and today not in record.sent:
                self._async_keep(product, replace(record, sent=(*record.sent, today)))

    @callback
    def _async_note(self, offers: Iterable[Offer]) -> None:
        for offer in offers:
            if offer.available and (best := best_price(offer)):
                record = self._async_announce(offer, self.prices.products.get(offer.id, ProductPrices()))
                self._async_keep(offer.id, record.with_price(self._household.today, best[0]))

    @callback
    def _async_announce(self, offer: Offer, record: ProductPrices) -> ProductPrices:
        """Announce a regular that has become a bargain, or a better one, and return its record."""
        today, bought = self._household.today, self._history(offer)
        bargain = find_bargain(offer, [*record.seen, *bought.paid], today)
        if bargain is None or not is_regular({*bought.days, *record.sent}, today):
            return replace(record, announced=None)
        last = record.announced
        if last is None or today - last[0] > BARGAIN_LASTS or bargain.cents < last[1]:
            async_dispatcher_send(self._household.hass, SIGNAL_BARGAIN, self.shop_id, self.catalogue.currency, bargain)
        return replace(record, announced=(today, bargain.cents))

    @callback
    def _async_keep(self, product: str, record: ProductPrices) -> None:
        self.prices.products[product] = record
        if not self._unsaved:
            self._unsaved = True
            self._saver.async_schedule_call()

    def _history(self, offer: Offer) -> _Bought:
        bought = self._bought()
        return bought.get(offer.id) or bought.get(fold(offer.name)) or _Bought()

    def _bought(self) -> dict[str, _Bought]:
        purchases, today = self._household.files.ledger.purchases, self._household.today
        return self._ledger.get((purchases, today), lambda: _by_product(purchases, self.shop_id, today))

    async def _async_save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            try:
                await self._file.async_save(self.prices, self._household.today)
            except GroceryError as err:
                LOGGER.warning("The prices were not saved: %s", err)


async def async_set_up_prices(household: Household) -> None:
    """Watch every shop that has prices. Called once the shops are added."""

    @callback
    def async_update_budget() -> None:
        household.shop_prices = _pack_prices(household, memories)

    shops = [shop for shop in household.shops.values() if isinstance(shop, ProductSync)]
    memories = [PriceMemory(household, shop, async_update_budget) for shop in shops]
    for memory in memories:
        await memory.async_start()
    async_update_budget()


def _pack_prices(household: Household, memories: Sequence[PriceMemory]) -> dict[str, tuple[Amount, int]]:
    """Return by key the pack at the household's usual shop, or else the one seen last in the same currency."""
    usual = household.entry.options.get(Option.CART) or BUILT_IN_LIST
    currencies = (memory.catalogue.currency for memory in memories if memory.shop_id == usual)
    currency = next(currencies, household.hass.config.currency)
    packs = [
        ((memory.shop_id == usual, pack.day), key, pack)
        for memory in memories
        if memory.catalogue.currency == currency
        for key, pack in memory.prices.packs.items()
    ]
    return {key: (pack.holds, pack.cents) for _, key, pack in sorted(packs, key=lambda ranked: ranked[0])}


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
