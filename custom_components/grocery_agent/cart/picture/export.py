"""The shopping list as a picture, and its dated copies."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Final

from homeassistant.helpers.importlib import async_import_module

from ...const import BUILT_IN_LIST, NAME
from ...coordinator import GroceryCoordinator
from ...core.snapshot import Snapshot
from ...errors import ShopError
from ...files.text import write_atomically
from ...food.need import Need
from ...food.vocabulary.food import Aisle
from ...history.photos.folder import PhotoFolder
from ...limits import MAX_ITEMS, MAX_LINE_CHARS
from ...locale import Language
from ...locale.formats import format_date
from ...locale.phrases import say
from ...recipes.recipe import Dinner
from ..item import ItemStatus
from ..lists.lines import amount_text, read_line
from ..shop import ListCart, ListLine
from ..taken_out import with_removals
from .picture import Picture, Row, Section

DINNERS_SHOWN: Final = 7


@dataclass(frozen=True)
class PictureContents:
    """All that the picture depends on. It is cheap to make and to compare."""

    today: date
    language: Language
    things: tuple[ListLine | Need, ...]
    dinners: tuple[Dinner, ...]


def chosen_list(snapshot: Snapshot) -> ListCart | None:
    """Return the list that the cart goes to, or None if it goes to a shop."""
    return next((shop.cart.as_list for shop in snapshot.shops if shop.cart.id == snapshot.default_shop), None)


def picture_contents(snapshot: Snapshot) -> PictureContents | None:
    """Return the open lines, or None while the list is down. A shop's cart shows as the newest plan's items."""
    cart = chosen_list(snapshot)
    state, today = snapshot.state, snapshot.today
    try:
        lines = cart.lines() if cart else state.shopping_list
    except ShopError:
        return None
    things: list[ListLine | Need] = [line for line in lines if not line.done]
    if cart is None and (plan := snapshot.plan) and plan.shop != BUILT_IN_LIST:
        bought, left_out = snapshot.bought(plan.id), (ItemStatus.UNAVAILABLE, ItemStatus.REMOVED)
        wanted = (item.need for item in with_removals(plan.id, plan.items, snapshot) if item.status not in left_out)
        things += [need for need in wanted if need.key not in bought]
    dinners = [dinner for plan in state.plans for dinner in plan.dinners if dinner.date >= today]
    return PictureContents(today, snapshot.files.language, tuple(things), tuple(dinners[:DINNERS_SHOWN]))


async def async_draw(coordinator: GroceryCoordinator, contents: PictureContents) -> bytes:
    """Return the picture as a PNG."""
    draw: Callable[[Picture], bytes] = (
        await async_import_module(coordinator.hass, f"{__package__}.drawing")
    ).draw_picture
    snapshot = coordinator.snapshot
    return await coordinator.hass.async_add_executor_job(lambda: draw(picture_of(contents, snapshot)))


async def async_keep_copy(coordinator: GroceryCoordinator, day: date, png: bytes, *, anew: bool) -> None:
    """Write that day's copy where a sync client finds it."""
    path = PhotoFolder(coordinator.reader.folder).path / "lists" / f"{day}-shopping-list.png"
    await coordinator.async_with_files(lambda _: write_atomically(path, png) if anew or not path.exists() else None)


def picture_of(contents: PictureContents, snapshot: Snapshot) -> Picture:
    """Return the picture's words. This blocks."""
    language, today, count = contents.language, contents.today, len(contents.things)
    aisles = defaultdict(list)
    for food_id, row in _rows(contents, snapshot):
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
            for dinner in contents.dinners
        ),
        footer=say(language, "picture.more", count=count - MAX_ITEMS) if count > MAX_ITEMS else NAME,
    )


def _rows(contents: PictureContents, snapshot: Snapshot) -> Iterator[tuple[str | None, Row]]:
    ours = {entry.ref: entry.need.food for entry in snapshot.state.journal if entry.ours}
    for thing in contents.things[:MAX_ITEMS]:
        if isinstance(thing, Need):
            yield thing.food, Row(thing.name, amount_text(thing, snapshot))
        else:
            row = Row(thing.name[:MAX_LINE_CHARS], thing.description[:MAX_LINE_CHARS])
            yield ours.get(thing.uid) or read_line(thing, snapshot).food, row
