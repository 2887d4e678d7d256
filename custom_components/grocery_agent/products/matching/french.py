"""Matches a need with a French shop's names word for word, since the vocabulary cannot read them."""

import re

from ...food.amounts.amount import BaseUnit
from ...food.folding import words_of
from ...food.lines.french import read_french
from ...food.need import Need, Purpose
from ...food.product_names.traits import WRONG, find_brands
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import ENGLISH
from ..offer import Offer

_ELIDED = re.compile(r"\b[dl]['’]")
# Without its accent pâté would be pâtes.
_FINAL_ACCENT = re.compile(r"é(?=e?s?\b)")
# Sizes and small words.
_IDLE = re.compile(r"[xt]?\d.*|x|k?g|[mc]?l|de|du|des|a|la|en")
_PLURAL = re.compile(r"(?<=...)(?:(?<=ez)e)?[sx]?$")


def _words(text: str) -> list[str]:
    text = _FINAL_ACCENT.sub("éz", _ELIDED.sub("", text.lower().replace("œ", "oe")))
    return [_PLURAL.sub("", word, count=1) for word in words_of(text) if not _IDLE.fullmatch(word)]


# Words that leave a thing what it is. Any other makes it something else: pommes de terre, citron vert.
_HARMLESS = frozenset(
    _words(
        """
        bio frais fraîche nature classique france français française origine label aop igp gros moyen moyenne
        calibre filet botte sachet barquette pot bouteille brique lot pièce vrac uht demi écrémé entier entière doux blé
        plein air poules élevées extra vierge fin jaune ronde grappe rigate
        """
    )
)
# These are not asked of a product that is counted: 2 gros oignons, unlike gros sel.
_OF_ONE_PIECE = frozenset(_words("gros grosse petit petite beau belle moyen moyenne émincé ciselé"))
# English names of foods that are other foods in French.
_FALSE_FRIENDS = frozenset(_words("raisin prune chips endive lard"))


def french_term(need: Need, vocabulary: Vocabulary) -> str:
    """Return the words that stand for a need: its own or, for a food of the vocabulary, its English name."""
    food = vocabulary.get(need.food)
    if food and not need.wording and need.purpose is not Purpose.REQUEST:
        return food.names[ENGLISH][0].lower()
    name = read_french(need.wording or need.written or need.name).name.lower()
    if need.amount is None or need.amount.unit is not BaseUnit.COUNT:
        return name
    return " ".join(word for word in name.split() if _OF_ONE_PIECE.isdisjoint(_words(word))) or name


def is_spelled_out(need: Need, offer: Offer, vocabulary: Vocabulary) -> bool:
    """Return whether an offer's name starts with a need's words, and says nothing more that matters."""
    asked = _words(french_term(need, vocabulary))
    if not asked or (need.food and not _FALSE_FRIENDS.isdisjoint(asked)):
        return False
    # Fromage frais is not just fresh cheese.
    harmless = _HARMLESS.difference(_words("frais")) if asked == ["fromage"] else _HARMLESS
    named = _words(offer.name)
    brands = [len(_words(" ".join(words_of(offer.name)[: places.stop]))) for places in _plain_brands(offer.name)]
    if offer.brand and named[: len(brand := _words(offer.brand))] == brand:
        brands.append(len(brand))
    return any(
        named[start : start + len(asked)] == asked and harmless.issuperset(named[start + len(asked) :])
        for start in (0, *brands)
    )


def _plain_brands(name: str) -> list[range]:
    """Return the places of a brand that starts a name and sells things as they are."""
    found = find_brands(words_of(name))
    return [places for places, brand in found if places.start == 0 and brand.doubt < WRONG and not brand.form]
