"""A country's own names for foods, including those that are made by rule: canned green chiles."""

from collections.abc import Mapping
from pathlib import Path

from ...locale import Language, language_code
from .food import Food
from .table import first_name, read_names, read_table


class LocalNames:
    """The names in one regional folder. Making one reads files."""

    def __init__(self, folder: Path) -> None:
        """Pair each of the language's names with the region's."""
        self._language = Language(language_code(folder.name))
        self.rows = dict(read_table(folder / "foods.txt"))
        words = dict(read_table(file)) if (file := folder / "name_words.txt").exists() else {}
        # Unchanged names are kept too, so that "coriander seed" is never taken apart.
        pairs = [
            (first_name(names), first_name(self.rows.get(food_id, names)))
            for food_id, names in read_names(self._language).items()
        ]
        singulars = {usual[0]: local[0] for usual, local in pairs}
        self._singular = singulars | words
        self._plural = singulars | {usual[1]: local[1] for usual, local in pairs} | words

    def of(self, food: Food) -> tuple[str, str]:
        """Return a food's singular and plural."""
        if names := self.rows.get(food.id):
            return first_name(names)
        singular, plural = food.names[self._language]
        return _reworded(singular, self._singular), _reworded(plural, self._plural)


def _reworded(name: str, replacements: Mapping[str, str]) -> str:
    """Return a name with its parts replaced. The longest part wins, from the end, where a name has its head."""
    words, parts = name.split(), list[str]()
    while words:
        start = next((start for start in range(len(words)) if " ".join(words[start:]) in replacements), len(words) - 1)
        part = " ".join(words[start:])
        parts.insert(0, replacements.get(part, part))
        del words[start:]
    return " ".join(parts)
