"""The action that takes a change back."""

from probatio import Optional, Schema

from ..core.action import WORDS, Action, Fields, Response
from ..core.runtime import GroceryData
from .undo import async_undo


async def _async_undo(runtime: GroceryData, fields: Fields) -> Response:
    change, notes = await async_undo(runtime.planner, runtime.changes, fields.get("change_id"))
    return {"undone": list(change.summary), "notes": list(dict.fromkeys(notes))}


UNDO = Action("undo", Schema({Optional("change_id"): WORDS}), _async_undo, after_others=True)
ACTIONS = (UNDO,)
