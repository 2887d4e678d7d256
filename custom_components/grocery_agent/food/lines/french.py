"""Reads French lines without the vocabulary, to which pommes are chips and persil is a detergent."""

from collections.abc import Iterable
import re

from ...limits import MAX_LINE_CHARS
from ..amounts.numerals import NUMBER, read_number
from .ingredient import Ingredient
from .parser import tidy

# Words of recipes that none of the vocabulary's languages has.
_COMMON = (
    "et avec dans les une du pour faire ajouter ajoutez puis cuillère cuillères soupe pincée gousse gousses sel poivre "
    "huile d'huile d'olive oignon oignons ail d'ail beurre farine lait sucre œuf œufs oeuf oeufs fromage poulet boîte "
    "tranches botte terre carottes pâtes riz eau d'eau jambon citron poireaux"
)
_COMMON_WORDS = frozenset(f"{_COMMON} {_COMMON.replace("'", '’')}".split())
_FEWEST_COMMON_WORDS = 2
_SPOON = r"(?:cuill?(?:[eè]res?|er[ée]es?)?|c)\.? ?(?:[aà] ?)?"
_UNITS = {
    "kg": r"kg|kilos?",
    "g": r"gr?|grammes?",
    "ml": "ml",
    "cl": "cl",
    "dl": "dl",
    "l": r"l|litres?",
    "tbsp": rf"{_SPOON}(?:soupe|s)|cuill[eè]res?(?= d)",
    "tsp": rf"{_SPOON}(?:caf[ée]|th[ée]|c)",
    "pinch": r"pinc[ée]es?",
    "handful": r"poign[ée]es?",
    "glass": r"verres?",
    "clove": r"gousses?(?= d['’]ail)",
    "slice": r"tranches?",
    "sprig": r"brins?|branches?",
    "leaf": r"feuilles?(?= d)(?! de brick)",
    "bunch": r"bottes?|bouquets?",
    "can": r"bo[iî]tes?|bocal|bocaux",
    "pack": r"sachets?|paquets?|pots?|briques?|bouteilles?|barquettes?",
}
_LINE = re.compile(
    rf"(?:(?P<low>{NUMBER})(?: ?(?:à|-) ?(?P<high>{NUMBER}))? ?|(?P<one>une?) )?"
    rf"(?:(?:{'|'.join(f'(?P<{unit}>{words})' for unit, words in _UNITS.items())})\.? )?"
    r"(?:(?:de la|du|des|de) |(?:de l|d)['’])?(?P<name>[^,(]+)(?P<note>.*)",
    re.IGNORECASE,
)
# What `always_at_home` holds unless a household says otherwise.
_BASICS = {
    "sel": "salt",
    "sel et poivre": "salt",
    "poivre": "black pepper",
    "eau": "water",
    "huile": "oil",
}


def is_french(words: Iterable[str], known_otherwise: int) -> bool:
    """Return whether a recipe has more common words of French than the number it has of another language."""
    return len(_COMMON_WORDS.intersection(words)) >= max(known_otherwise + 1, _FEWEST_COMMON_WORDS)


def read_french(text: str) -> Ingredient:
    """Return what a line asks for. Its name stands for itself, and for no food."""
    if len(text) > MAX_LINE_CHARS or not (match := _LINE.fullmatch(tidy(text))) or not match["name"].strip():
        return Ingredient(text=text, name=text)
    unit = next((unit for unit in _UNITS if match[unit]), None)
    quantity = read_number(match["low"], unit) if match["low"] else 1.0 if match["one"] or unit else None
    name = match["name"].strip()
    # A tin of tomatoes is not tomatoes. A longer name mostly tells that by itself: tomates pelées.
    if unit == "can" and " " not in name:
        name += " en conserve"
    return Ingredient(
        text=text,
        name=name,
        quantity=quantity or None,
        quantity_max=read_number(match["high"], unit) if match["high"] else None,
        unit=unit if quantity else None,
        note=match["note"].strip(" ,()") or None,
        food=_BASICS.get(name.lower()),
        written=(quantity, unit and match[unit]),
    )
