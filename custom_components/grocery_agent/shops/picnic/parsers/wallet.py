"""Find what was missing from a delivery, or replaced. Often only its payment says so."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Final

from homeassistant.util import dt as dt_util

from ....cart.shop import Delivery, OrderLine
from ....errors import ShopError, ShopUnavailableError
from ..api.client import PicnicClient
from ..api.routes import Route
from .orders import with_refunds
from .pages import Node

# What went missing before this no longer matters to the stock, and is not worth two more requests.
RECENT: Final = timedelta(days=14)
SETTLED_WITHIN: Final = timedelta(days=3)


class Wallet:
    """Reads the payments of recent deliveries, and keeps nothing of them."""

    def __init__(self, client: PicnicClient) -> None:
        """Use a client."""
        self._client = client

    async def async_apply_refunds(self, delivery: Delivery, lines: Sequence[OrderLine]) -> Sequence[OrderLine]:
        """Return a delivery's lines, corrected by its payment where that can be found."""
        if not delivery.arrived or dt_util.now().date() - delivery.date > RECENT:
            return lines
        try:
            days = await self._client.async_read(Route.TRANSACTIONS, _read_days, {"page_number": 1})
            first, last = min(delivery.orders.values()).astimezone(UTC).date(), delivery.date + SETTLED_WITHIN
            for payment in sorted(days, key=lambda payment: abs(days[payment] - delivery.date)):
                if first <= days[payment] <= last:
                    read = partial(_read_refunds, delivery=delivery, lines=lines)
                    if corrected := await self._client.async_read(Route.TRANSACTION, read, path_id=payment):
                        return corrected
        except ShopUnavailableError:
            raise
        except ShopError:
            # The wallet is the least known part of the API, and must not hold up the history.
            return lines
        return lines


def _read_days(payments: list[Node]) -> dict[str, date]:
    return {payment["id"]: datetime.fromtimestamp(payment["timestamp"] / 1000, UTC).date() for payment in payments}


def _read_refunds(payment: Node, delivery: Delivery, lines: Sequence[OrderLine]) -> list[OrderLine]:
    return with_refunds(lines, payment, min(delivery.orders)) if payment.get("delivery_id") == delivery.id else []
