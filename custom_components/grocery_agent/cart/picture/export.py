"""The shopping list as a picture, and its dated copies."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Final

from homeassistant.helpers.importlib import async_import_module

from ...const import BUILT_IN_LIST, NAME, Option
from ...coordinator import Household
from ...core.snapshot import Snapshot
from ...errors import ShopError
from ...files.text import write_atomically
from ...food.need import Need
from ...food.vocabulary.food import Aisle
from ...history.photos.importer import folder_of
from ...limits import MAX_ITEMS, MAX_LINE_CHARS
from ...locale import Language
from ...locale.formats import format_date
from ...locale.phrases import say
from ...recipes.dinner import Dinner
from ..item import ItemStatus
from ..lists.lines import amount_text, read_line
from ..shop import ListCart, ListLine
from .picture import Picture, Row, Section

DINNERS_SHOWN: Final = 7


@dataclass(frozen=True)
class Listing:
    """All that the picture depends on. It is cheap to make and to compare."""

    today: date
    language: Language
    things: tuple[ListLine | Need, ...]
    dinners: tuple[Dinner, ...]


def chosen_list(household: Household) -> ListCart | None:
    """Return the list that the cart goes to, or None if it goes to a shop."""
    shop = household.shops.get(household.entry.options.get(Option.CART) or BUILT_IN_LIST)
    return shop.cart if shop and isinstance(shop.cart, ListCart) else None


def listing_of(household: Household) -> Listing | None:
    """Return the open lines, or None while the list is down. A shop's cart shows as the newest plan's items."""
    snapshot, cart = household.snapshot, chosen_list(household)
    state, today = snapshot.state, snapshot.today
    try:
        lines = cart.lines() if cart else state.shopping_list
    except ShopError:
        return None
    things: list[ListLine | Need] = [line for line in lines if not line.done]
    if cart is None and (plan := snapshot.plan) and plan.shop != BUILT_IN_LIST:
        bought = snapshot.bought(plan.id)
        wanted = (item.need for item in plan.items if item.status is not ItemStatus.UNAVAILABLE)
        things += [need for need in wanted if need.key not in bought]
    dinners = [dinner for plan in state.plans for dinner in plan.dinners if dinner.date >= today]
    return Listing(today, household.language, tuple(things), tuple(dinners[:DINNERS_SHOWN]))


async def async_draw(household: Household, listing: Listing) -> bytes:
    """Return the picture as a PNG."""
    draw: Callable[[Picture], bytes] = (
        await async_import_module(household.hass, f"{__package__}.drawing")
    ).draw_picture
    snapshot = household.snapshot
    return await household.hass.async_add_executor_job(lambda: draw(picture_of(listing, snapshot)))


async def async_keep_copy(household: Household, day: date, png: bytes, *, anew: bool) -> None:
    """Write that day's copy where a sync client finds it."""
    path = folder_of(household).path / "lists" / f"{day}-shopping-list.png"
    await household.async_with_files(lambda _: write_atomically(path, png) if anew or not path.exists() else None)


def picture_of(listing: Listing, snapshot: Snapshot) -> Picture:
    """Return the picture's words. This blocks."""
    language, today, count = listing.language, listing.today, len(listing.things)
    aisles = defaultdict(list)
    for food_id, row in _rows(listing, snapshot):
        food = snapshot.files.vocabulary.get(food_id)
        aisles[food.aisle if food else Aisle.OTHER].append(row)
    return Picture(
        date=format_date(today, say(language, "picture.date"), language),
        greeting=say(language, "picture.greeting", weekday=format_date(today, "EEEE", language)),
        summary=say(language, "picture.summary" if count else "picture.empty", count=count),
        sections=tuple(
            Section(aisle, say(language, f"aisles.{aisle}"), tuple(aisles[aisle])) for aisle in Aisle if aisle in aisles
        ),
        menu_title=say(language, "picture.menu"),
        dinners=tuple(
            Row(dinner.title[:MAX_LINE_CHARS], format_date(dinner.date, "EEEE", language).capitalize())
            for dinner in listing.dinners
        ),
        footer=say(language, "picture.more", count=count - MAX_ITEMS) if count > MAX_ITEMS else NAME,
    )


def _rows(listing: Listing, snapshot: Snapshot) -> Iterator[tuple[str | None, Row]]:
    ours = {share.ref: share.need.food for share in snapshot.state.shares if share.ours}
    for thing in listing.things[:MAX_ITEMS]:
        if isinstance(thing, Need):
            yield thing.food, Row(thing.name, amount_text(thing, snapshot))
        else:
            row = Row(thing.name[:MAX_LINE_CHARS], thing.description[:MAX_LINE_CHARS])
            yield ours.get(thing.uid) or read_line(thing, snapshot).food, row
