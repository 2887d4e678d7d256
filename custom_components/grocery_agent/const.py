"""Constants for Grocery Agent."""

from datetime import date, timedelta
from enum import StrEnum
import logging
from typing import Final

DOMAIN: Final = "grocery_agent"
NAME: Final = "Grocery Agent"
LOGGER: Final = logging.getLogger(__package__)

BUILT_IN_LIST: Final = "list"
DAY: Final = timedelta(days=1)
# A clock that shows less has not been set.
EARLIEST_DAY: Final = date(2000, 1, 1)


class Option(StrEnum):
    """Keys in the config entry."""

    CALENDARS = "calendars"
    CART = "cart"
    CHAT_ALWAYS_MODEL = "chat_always_model"
    DIET = "diet"
    PICTURE_COPY = "picture_copy"
    SERVINGS = "servings"
    STARTERS = "starters"
    WEEK_STARTS = "week_starts"


class Subentry(StrEnum):
    """What can be added to the household after set-up."""

    AI_TASK = "ai_task"
    ANTHROPIC = "anthropic"
    BROWSER_SHOP = "browser_shop"
    MEALIE = "mealie"
    PICNIC = "picnic"
