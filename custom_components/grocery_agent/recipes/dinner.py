"""A recipe on a date."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum


class Origin(StrEnum):
    """How a dinner got onto the menu."""

    AGENT = "agent"
    PICK = "pick"
    REQUEST = "request"


@dataclass(frozen=True, slots=True, kw_only=True)
class Dinner:
    """A recipe on a date."""

    date: date
    recipe: str
    title: str
    servings: float
    reason: str
    origin: Origin = Origin.AGENT
    # A person chose its servings or its date, so a revision leaves that alone.
    own_servings: bool = False
    own_date: bool = False
