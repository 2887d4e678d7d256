"""Mealie: one shopping list, which merges what is alike and words its own lines."""

from dataclasses import dataclass, replace
import json
from uuid import uuid4

from aiohttp import web
from aiomealie.models import ParsedIngredient

from .base import Line, RemoteList, always
from .mealie_text import FOODS, UNITS, Term, display, look_up, parse

ITEMS = "/api/households/shopping/items"
STATISTICS = dict.fromkeys(("totalRecipes", "totalUsers", "totalCategories", "totalTags", "totalTools"), 0)
INGREDIENT = {"referenceId": "1", "note": "", **dict.fromkeys(("quantity", "unit", "food", "title", "display"))}

# The client builds this model at its first use, and cannot while a test has the clock frozen.
ParsedIngredient.from_json(json.dumps({"ingredient": INGREDIENT}))


@dataclass(frozen=True)
class Item:
    uid: str
    quantity: float = 0
    unit: Term | None = None
    food: Term | None = None
    note: str = ""
    done: bool = False

    @property
    def line(self):
        return Line(self.uid, display(self.quantity, self.unit, self.food, self.note), done=self.done)

    def merges_with(self, other):
        same_units = self.unit == other.unit or (
            self.unit and other.unit and self.unit.measures and self.unit.measures == other.unit.measures
        )
        alike = self.food == other.food and (self.food or self.note == other.note)
        return alike and same_units and not (self.done or other.done)

    def plus(self, other):
        scale = other.unit.size / self.unit.size if self.unit else 1
        notes = dict.fromkeys(filter(None, (self.note, other.note)))
        return replace(self, quantity=self.quantity + other.quantity * scale, note=" | ".join(notes))


class Mealie(RemoteList):
    """A new Mealie knows no foods and no units until it is `seeded`."""

    domain = "mealie"
    has_descriptions = False

    def __init__(self, home, *, seeded=True):
        super().__init__(home)
        self._foods, self._units = (FOODS, UNITS) if seeded else ({}, {})

    async def set_up(self):
        url = await self._serve(
            web.get("/api/app/about", always({"version": "v3.20.0"})),
            web.get("/api/households/mealplans", always({"items": []})),
            web.get("/api/households/statistics", always(STATISTICS)),
            web.get("/api/households/shopping/lists", always({"items": [{"id": "groceries", "name": "Groceries"}]})),
            web.post("/api/parser/ingredient", self._parse),
            web.get(ITEMS, self._list),
            web.post(ITEMS, self._create),
            web.put(ITEMS + "/{uid}", self._update),
            web.delete(ITEMS + "/{uid}", self._delete),
        )
        await self._add_entry(title="Mealie", data={"host": url, "api_token": "t"}, unique_id="cook")

    async def lines(self):
        return [item.line for item in self.stored.values()]

    async def add(self, name, amount=""):
        """Fill in the app's form, which has fields for the quantity, the unit, the food and a note."""
        quantity, _, unit = amount.partition(" ")
        food, unit = look_up(name, self._foods), look_up(unit, UNITS) if unit else None
        self._store(Item(str(uuid4()), float(quantity or 0), unit, food, "" if food else name))

    async def save(self, line):
        old = self.stored.get(line.uid)
        item = old if old and old.line.name == line.name else Item(line.uid, note=line.text)
        self._store(replace(item, done=line.done))

    def is_write(self, request):
        return request.method != "GET" and request.path.startswith(ITEMS)

    def _store(self, item):
        """Store an item, unless another takes it in. So even an update can make a line go."""
        for other in self.stored.values():
            if other.uid != item.uid and other.merges_with(item):
                self.stored.pop(item.uid, None)
                self.stored[other.uid] = other.plus(item)
                return
        self.stored[item.uid] = item

    async def _parse(self, request):
        words = parse((await request.json())["ingredient"])
        ingredient = {
            **INGREDIENT,
            "quantity": float(words.get("quantity") or 0),
            "unit": _matched(words.get("unit"), self._units),
            "food": _matched(words.get("food"), self._foods),
        }
        return web.json_response({"ingredient": ingredient, "confidence": {"average": 0.99 if words else 0.9}})

    async def _list(self, _request):
        items = [
            {
                "id": item.uid,
                "shoppingListId": "groceries",
                "position": position,
                "display": item.line.name,
                "checked": item.done,
                "quantity": item.quantity,
                "note": item.note,
                "unitId": item.unit and item.unit.name,
                "unit": item.unit and _matched(item.unit.name, UNITS),
                "foodId": item.food and item.food.name,
                "food": item.food and _matched(item.food.name, FOODS),
            }
            for position, item in enumerate(self.stored.values())
        ]
        return web.json_response({"items": items})

    async def _create(self, request):
        self._store(_item(str(uuid4()), await request.json()))
        return web.json_response({}, status=201)

    async def _update(self, request):
        self._store(_item(self._named_in(request).uid, await request.json()))
        return web.json_response({})

    async def _delete(self, request):
        await self.drop(self._named_in(request))
        return web.json_response({})


def _item(uid, fields):
    unit, food = UNITS.get(fields.get("unitId")), FOODS.get(fields.get("foodId"))
    return Item(uid, fields.get("quantity", 1), unit, food, fields.get("note", ""), fields.get("checked", False))


def _matched(word, terms):
    """Return a food or a unit as the API gives it. One that the database lacks has no id."""
    if not word:
        return None
    term = look_up(word, terms)
    return {"id": term and term.name, "name": term.name if term else word, "description": "", "aliases": []}
