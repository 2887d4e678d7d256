"""What the picture of the shopping list says."""

from dataclasses import dataclass

from ...food.vocabulary.food import Aisle


@dataclass(frozen=True, slots=True)
class Row:
    """Something to buy, or a dinner with its day."""

    name: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Section:
    """The rows of one aisle."""

    aisle: Aisle
    title: str
    rows: tuple[Row, ...]


@dataclass(frozen=True, kw_only=True)
class Picture:
    """All the words, in the household's language."""

    date: str
    greeting: str
    summary: str
    sections: tuple[Section, ...]
    menu_title: str
    dinners: tuple[Row, ...]
    footer: str
