"""Lines of a till export that are not for a cart, or not for the agent to put there."""

import re

from ..food.diet import avoided
from ..food.folding import fold, words_of
from ..food.vocabulary import Vocabulary

_ASK_ONLY = frozenset({"alcohol", "medicine", "tobacco"})
# A till names these by brand or active ingredient alone. One too many only costs a question.
_ASK_ONLY_WORDS = frozenset(
    words_of(
        """
        affligem amstel astra augustiner bavaria beck's bira bitburger brewdog budweiser carling carlsberg chouffe coors
        corona desperados duvel erdinger foster's franziskaner grimbergen grolsch gulpener hasseröder heineken
        hoegaarden jever jupiler kingfisher krombacher kronenbourg leffe michelob modelo moretti oettinger paulaner
        peroni radeberger strongbow tuborg veltins warsteiner westmalle artois
        absolut asbach bacardi ballantine's beefeater campari chivas cuervo daniel's freixenet glenfiddich
        gorbatschow hennessy jameson jillz johnnie ketel malibu moët morgan ramazzotti smirnoff tanqueray veuve
        benson camel chesterfield dunhill gauloises heets iqos juul strike marlboro pall newport nicorette nicotinell
        niquitin pueblo rothmans snus terea velo vuse winston zyn
        advil aleve benadryl bisolvon calpol cetirizin cetirizine claritin crocin daro dayquil diclofenac dolo
        dolormin gaviscon grippostad iberogast imodium lemsip loperamid loperamide loratadin loratadine melatonin
        melatonine naproxen norit nurofen nyquil omeprazol omeprazole otrivin panadol pepto rennie saridon sinupret
        strepsils sudafed thomapyrin trachitol tums tylenol vicks voltaren zyrtec
        """
    )
)
# A strength such as "40% vol", "alc. 5%" or "500 mg", or a brand that shares its first word with an ice cream.
_ASK_ONLY_SIGNS = re.compile(r"%\s?(?:vol|alc|alk|abv)\b|\b(?:alc|alk|abv)\b\.?\s?[\d%]|\d\s?mg\b|\bhertog jan\b")
_ALCOHOL_FREE = re.compile(r"\b0[.,]0(?!\d)|alcohol.?free|alcoholvrij|alkoholfrei")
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
    text = fold(name)
    is_marked = _ASK_ONLY_SIGNS.search(text) or not _ASK_ONLY_WORDS.isdisjoint(words_of(text))
    if is_marked and not _ALCOHOL_FREE.search(text):
        return True
    return avoided(food, name, _ASK_ONLY, vocabulary) is not None
