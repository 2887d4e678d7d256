"""The prices that were seen in the shops."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from homeassistant.core import HomeAssistant

from ...food.amounts.amount import Amount
from ...store import DamagedStoreError, Document
from .bargains import REMEMBERED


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
class PackPrice:
    """The pack that was last chosen for a food."""

    day: date
    holds: Amount
    cents: int


@dataclass(frozen=True, slots=True)
class ShopPrices:
    """What is remembered of one shop."""

    products: dict[str, ProductPrices] = field(default_factory=dict)
    # By key.
    packs: dict[str, PackPrice] = field(default_factory=dict)


class PriceFile:
    """Keeps one shop's prices, for as long as they count."""

    def __init__(self, hass: HomeAssistant, shop_id: str) -> None:
        """Name the record."""
        self._document = Document(hass, f"prices.{shop_id}", ShopPrices)

    async def async_load(self, today: date) -> ShopPrices:
        """Read the record. A damaged one is started afresh, as prices are seen again."""
        with suppress(DamagedStoreError):
            return _recent(await self._document.async_load() or ShopPrices(), today)
        return ShopPrices()

    async def async_save(self, prices: ShopPrices, today: date) -> None:
        """Write the record."""
        await self._document.async_save(_recent(prices, today))


def _recent(prices: ShopPrices, today: date) -> ShopPrices:
    oldest = today - REMEMBERED
    products = {
        product: replace(record, seen=seen, sent=tuple(day for day in record.sent if day >= oldest))
        for product, record in prices.products.items()
        if (seen := tuple(price for price in record.seen if price[0] >= oldest))
    }
    return ShopPrices(products, {key: pack for key, pack in prices.packs.items() if pack.day >= oldest})
