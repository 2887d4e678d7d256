"""Lines of a till export that are not for a cart, or not for the agent to put there."""

from ..food.diet import avoided
from ..food.folding import words_of
from ..food.vocabulary import Vocabulary

_ASK_ONLY = frozenset({"alcohol", "medicine", "tobacco"})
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


def is_ask_only(food: str | None, name: str, vocabulary: Vocabulary) -> bool:
    """Return whether something is alcohol, tobacco or a medicine."""
    return avoided(food, name, _ASK_ONLY, vocabulary) is not None
