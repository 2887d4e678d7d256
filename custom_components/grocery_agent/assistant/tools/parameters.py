"""The parameters that several tools share. Their descriptions are written for a small model."""

from typing import Final

from probatio import All, Optional, Required

from ...core import action
from ...core.action import SERVINGS

# The last step is what gives the JSON Schema its type.
WORDS: Final = All(action.WORDS, str)
TEXT: Final = All(action.TEXT, str)

_DAY = "today, tomorrow, yesterday, a weekday in English, or YYYY-MM-DD"

A_DAY: Final = {Required("day", description=_DAY): WORDS}
ANY_DAY: Final = {Optional("day", description=_DAY): WORDS}
A_RECIPE: Final = {Required("recipe", description="The name of the dish"): WORDS}
ANY_RECIPE: Final = {Optional("recipe", description="The name of the dish, if the user gave one"): WORDS}
ANY_SERVINGS: Final = {Optional("servings", description="For how many people, if the user said so"): SERVINGS}
ANY_SHOP: Final = {Optional("shop", description="Only if the user named a shop"): WORDS}
