"""What a country's shops call each food, and what they sell it in. See docs/foods.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
import re
from typing import Any, Final

from ...locale import FOLDER, Language, language_code
from ..amounts.amount import Amount
from ..amounts.units import PIECE, UNITS
from .food import Food
from .local_names import LocalNames
from .table import DATA, read_days, read_table

_SIZE: Final = re.compile(r"([\d.]+)(\w*)")


@dataclass(frozen=True, slots=True, kw_only=True)
class Packaging:
    """How a food is sold and kept."""

    # A unit such as "can" or "jar", or None for what is sold by weight or by the piece.
    container: str | None = None
    size: Amount | None = None
    # How long it keeps once opened or cut, where that is shorter than closed.
    opened_days: int | None = None
    # It keeps for months, and most kitchens have it.
    in_cupboard: bool = False
    # A recipe's need for it is bought as this food, of which one piece is `size`.
    bought_as: str | None = None

    def pack(self, food: Food) -> Amount | None:
        """Return the least that one buys: a container, or a box of cubes."""
        return food.usual_pack if self.container == "cube" else self.size if self.container else None


class Country:
    """One country's tables over the general ones. Making one reads files."""

    def __init__(self, code: str | None) -> None:
        """Take a country's code, such as US. One without a folder has the general tables."""
        folders = sorted(FOLDER.glob(f"*-{code}")) if code else []
        files = (DATA / "packs.txt", *(folder / "packs.txt" for folder in folders))
        self._packs = [dict(read_table(file)) for file in files if file.exists()]
        self._units = {
            (language_code(folder.name), unit): words
            for folder in folders
            if (folder / "units.txt").exists()
            for unit, words in read_table(folder / "units.txt")
        }
        self._names = {
            language_code(folder.name): LocalNames(folder)
            for folder in folders
            # A region without packs of its own only adds words that are understood.
            if (folder / "packs.txt").exists() and (folder / "foods.txt").exists()
        }

    def names(self, food: Food, language: Language) -> tuple[str, str]:
        """Return the singular and the plural that a list shows."""
        local = self._names.get(language)
        return local.of(food) if local else food.names[language]

    def own_names(self, language: Language) -> Mapping[str, str]:
        """Return the country's names by food id, as written. They come before the language's: an American biscuit."""
        return local.rows if (local := self._names.get(language)) else {}

    def unit_word(self, language: Language, unit: str) -> str | None:
        """Return the country's own singular and plural of a unit, such as "can/cans"."""
        return self._units.get((language, unit))

    def packaging(self, lineage: Sequence[Food]) -> Packaging:
        """Return how a food is sold, given it and its broader foods."""
        food = lineage[0]
        facts: dict[str, Any] = {"size": food.usual_pack}
        for key in (f"[{food.aisle}]", *(each.id for each in reversed(lineage) if each.aisle is food.aisle)):
            facts.pop("bought_as", None)
            facts.update(_fact(text) for table in self._packs for text in table.get(key, "").split())
        # An aisle's default may be longer than a food keeps at all.
        if "opened_days" in facts:
            facts["opened_days"] = min(facts["opened_days"], food.keeps_days)
        return Packaging(**facts)


def _fact(text: str) -> tuple[str, Any]:
    """Return the field that a fact sets, and its value."""
    name, _, value = text.partition("=")
    if name == "opened":
        return "opened_days", read_days(value)
    if name == "as":
        return "bought_as", value.replace("_", " ")
    if size := _SIZE.fullmatch(text):
        return "size", UNITS[size[2].replace("_", " ") or PIECE].amount.times(float(size[1]))
    if text in ("cupboard", "speciality"):
        return "in_cupboard", text == "cupboard"
    return "container", None if text == "loose" else text
