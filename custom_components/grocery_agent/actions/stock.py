"""Actions on the order history and the cupboard."""

from homeassistant.core import SupportsResponse
from probatio import Coerce, In, Optional, Required, Schema

from ..household.home import Household
from ..household.orders import async_import_csv
from ..household.stock import async_set_stock
from ..planning.purchase import StockLevel
from .action import Action, Fields, Response
from .fields import WORDS
from .responses import stock_response

# Excel saves a plain CSV in one of the last two, and nothing in the file says which.
ENCODINGS = ("utf-8", "windows-1252", "macintosh")


async def _async_import_orders(household: Household, fields: Fields) -> Response:
    rows, known = await async_import_csv(household, fields["file"], fields["encoding"])
    return {"orders": len({(row.date, row.source) for row in rows}), "items": len(rows), "already_known": known}


async def _async_get_stock(household: Household, _fields: Fields) -> Response:
    stock = household.look().stock
    return {"items": await household.hass.async_add_executor_job(lambda: [stock_response(item) for item in stock])}


async def _async_set_stock(household: Household, fields: Fields) -> Response:
    item = await async_set_stock(household, fields["food"], fields["level"])
    return {"food": item.food, "name": item.name, "level": fields["level"].value}


IMPORT_ORDERS = Action(
    "import_orders",
    Schema({Required("file"): WORDS, Optional("encoding", default=ENCODINGS[0]): In(ENCODINGS)}),
    _async_import_orders,
)
GET_STOCK = Action("get_stock", Schema({}), _async_get_stock, SupportsResponse.ONLY)
SET_STOCK = Action(
    "set_stock", Schema({Required("food"): WORDS, Required("level"): Coerce(StockLevel)}), _async_set_stock
)

ACTIONS = (IMPORT_ORDERS, GET_STOCK, SET_STOCK)
