"""Lines of a till export that are not for a cart."""

from ..food.folding import words_of

_NOT_GOODS = frozenset(
    words_of(
        """
        fuel gasoline petrol diesel unleaded benzine benzin brandstof kraftstoff euro95
        coupon coupons voucher discount refund korting rabatt gutschein koopzegels spaarzegels
        deposit statiegeld emballage pfand leergut
        delivery fee fees surcharge bezorgkosten servicekosten lieferkosten liefergebühr versandkosten
        carrier draagtas tasje tasjes tragetasche
        lottery lotto postage postzegels briefmarken giftcard cadeaukaart donation donatie spende
        subtotal subtotaal totaal summe zwischensumme tax btw mwst
        """
    )
)


def is_goods(food: str | None, name: str) -> bool:
    """Return whether a line is something to shop for, unlike fuel, a coupon or a deposit."""
    return food is not None or _NOT_GOODS.isdisjoint(words_of(name))
