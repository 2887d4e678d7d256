"""How other integrations' lists differ from a plain one, as their sources show."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

from homeassistant.components.todo import TodoListEntity

from ...cart.shop import ListCart


@dataclass(frozen=True, kw_only=True)
class Quirks:
    """What a list's features do not tell. ListCart explains all but the first."""

    is_list: bool = True
    hides_ticks: bool = False
    shopping_trip: int = ListCart.shopping_trip
    can_rename: bool = True
    merges: bool = False
    page_size: int | None = None


_QUIRKS: Final = {
    # Nobody clears its ticked items, but only so many of them are kept.
    "bring": Quirks(shopping_trip=8, can_rename=False),
    "google_tasks": Quirks(page_size=100),
    "mealie": Quirks(merges=True),
    # It buys one pack of the first search hit for any line, and cannot take it out.
    "picnic": Quirks(is_list=False),
    "todoist": Quirks(hides_ticks=True),
}
# Since Home Assistant 2026.12, Mealie's list has these options, which are on by default.
_MEALIE_PARSING: Final = ("parse_todo_new", "parse_todo_edit")


def quirks_of(integration: str) -> Quirks:
    """Return how an integration's lists behave."""
    return _QUIRKS.get(integration, Quirks())


@contextmanager
def verbatim(entity: TodoListEntity) -> Iterator[None]:
    """Have a list take one write as it is worded. Mealie's parser would reword it, and merge it with other lines."""
    parsing = [option for option in _MEALIE_PARSING if getattr(entity, option, False)]
    for option in parsing:
        setattr(entity, option, False)
    try:
        yield
    finally:
        for option in parsing:
            setattr(entity, option, True)
