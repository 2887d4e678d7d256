"""To-do lists and a Picnic cart behind one face: what a person does to them, how they fail, and whose is what."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta
import re

from homeassistant.components.todo import DATA_COMPONENT, TodoItemStatus

from demo.stand_ins.picnic.account import CURRY, Component, ShopRecipe
from demo.stand_ins.picnic.server import WRITE, Fault
from tests.fridge import FRIDGE
from tests.home import BUILT_IN
from tests.shops.picnic.shopper import Shopper

# Foods that are counted, and Picnic's only product for each, sold by the piece.
PRODUCTS = {
    "lemon": "Citroen",
    "leek": "Prei",
    "courgette": "Courgette",
    "aubergine": "Aubergine",
    "cucumber": "Komkommer",
    "cauliflower": "Bloemkool",
    "celeriac": "Knolselderij",
    "red pepper": "Rode paprika",
    "red cabbage": "Rodekool",
    "lime": "Limoen",
    "green pepper": "Groene paprika",
}
SHOPS_DISH = "Preischotel"
OPEN, DONE = TodoItemStatus.NEEDS_ACTION, TodoItemStatus.COMPLETED


class Cart:
    """What they have in common."""

    def __init__(self, home, random):
        self.home = home
        self.random = random
        # Of what we put in, how much a person bought or took out.
        self.taken = Counter()
        self.writes = 0
        # The titles of the shop's own recipes.
        self.dishes = []
        self.down = False
        self._trouble = None

    def break_soon(self, *, applied, stay_down, then=lambda: None):
        """Fail one of the next writes, before or after applying it."""
        self._trouble = (self.writes + self.random.randint(1, 4), applied, stay_down, then)

    def mend(self):
        self.down, self._trouble = False, None

    def follow_uids(self):
        """Find a person's lines again that were removed and put back."""

    def _fails(self, *, applied):
        if not self._trouble or self._trouble[:2] != (self.writes, applied):
            return False
        (_, _, self.down, then), self._trouble = self._trouble, None
        then()
        return True


class BuiltInList(Cart):
    entity_id = BUILT_IN

    def __init__(self, home, random):
        super().__init__(home, random)
        self._theirs = {}
        self._ticked = {}

    async def set_up(self, *subentries):
        await self.home.set_up(subentries=subentries)

    def _lines(self, status=OPEN):
        lines = self.home.hass.data[DATA_COMPONENT].get_entity(self.entity_id).todo_items
        return [line for line in lines if line.status == status]

    async def _call(self, service, **fields):
        await self.home.call(f"todo.{service}", self.entity_id, **fields)

    def _ours_on(self, line):
        theirs = self._theirs.get(line.uid)
        if theirs and theirs.description:
            return Counter()
        food = next((food for food in PRODUCTS if line.summary.lower() in (food, f"{food}s")), None)
        count = sum(map(int, re.findall(r"\d+", line.description or ""))) or int(not theirs)
        return Counter({food: count} if food else {})

    def contents(self):
        return Counter((line.summary, line.description or "") for line in self._lines())

    def ours(self):
        return sum(map(self._ours_on, self._lines()), Counter())

    def follow_uids(self):
        lines = self._lines()
        for uid in self._theirs.keys() - {line.uid for line in lines}:
            theirs = self._theirs.pop(uid)
            back = next(one for one in reversed(lines) if one.summary == theirs.summary and one.uid not in self._theirs)
            self._theirs[back.uid] = theirs

    def check_theirs(self):
        lines = {line.uid: line for line in self._lines()}
        for uid, theirs in self._theirs.items():
            assert uid in lines, f"{theirs} was removed"
            assert lines[uid].summary == theirs.summary
            assert not theirs.description or lines[uid].description == theirs.description

    async def meddle(self, *, calm):
        """Do one thing as a person would. Return what, the foods that it touched, and how many ticks it undid."""
        random = self.random
        what = random.choice(["add", "add", "tick", "tick", "tick all", "untick", "delete", "rewrite", "clear"])
        lines = self._lines(DONE if what in ("untick", "clear") else OPEN)
        if what == "add" or not lines:
            food = random.choice([*PRODUCTS, "lemon", "lemon", "candles"])
            # While a write is in doubt, nobody could tell a line that looks the same from ours.
            description = random.choice(["", "1", "7", "ripe ones"] if calm else ["ripe ones"])
            await self._call("add_item", item=food, description=description)
            self._theirs[self._lines()[-1].uid] = self._lines()[-1]
            return f"add {food} {description}", {food}, 0
        touched = set()
        for line in lines if what in ("tick all", "clear") else [random.choice(lines)]:
            touched |= {food for food in PRODUCTS if line.summary.lower().startswith(food)}
            await self._change(what, line)
        return f"{what} {sorted(touched)}", touched, int(what == "untick")

    async def _change(self, what, line):
        if what == "untick":
            ours, theirs = self._ticked.pop(line.uid, (Counter(), None))
            self.taken -= ours
            if theirs:
                self._theirs[line.uid] = theirs
            await self._call("update_item", item=line.uid, status=OPEN)
            return
        ours = self._ours_on(line) if what != "clear" else Counter()
        self.taken += ours
        self._ticked[line.uid] = ours, self._theirs.pop(line.uid, None)
        if what == "rewrite":
            self._theirs[line.uid] = replace(line, description="a big bag")
            await self._call("update_item", item=line.uid, description="a big bag")
        elif "tick" in what:
            await self._call("update_item", item=line.uid, status=DONE)
        else:
            await self._call("remove_item", item=line.uid)


class OtherList(BuiltInList):
    entity_id = FRIDGE

    def __init__(self, home, random, fridge):
        super().__init__(home, random)
        self._fridge = fridge
        self._by_hand = False
        fridge.trouble = self._trouble_write

    async def set_up(self, *subentries):
        await self.home.set_up(options={"cart": FRIDGE}, subentries=subentries)

    def mend(self):
        super().mend()
        self._fridge.recover()

    async def _call(self, service, **fields):
        self._by_hand = True
        await super()._call(service, **fields)
        self._by_hand = False

    async def _trouble_write(self, number, applied):
        if self._by_hand:
            return
        self.writes += not applied
        if self._fails(applied=applied):
            if self.down:
                self._fridge.go_down()
            raise TimeoutError


class PicnicCart(Cart):
    def __init__(self, home, random, picnic):
        super().__init__(home, random)
        self._picnic = picnic
        self._theirs = Counter()
        # Packs that go out and come back between two looks leave no trace, so this person does not do that.
        self._lessened = set()
        parts = [
            Component(f"{CURRY[:8]}-0000-4000-8000-{place:012}", {picnic.product(name).id: packs})
            for place, (name, packs) in enumerate((("Prei", 2), ("Citroen", 1)))
        ]
        picnic.recipes = {CURRY: ShopRecipe(CURRY, SHOPS_DISH, parts, ["Stoof de prei."], "saved")}
        self.dishes = [SHOPS_DISH] * 3
        picnic.on_request = self._on_request

    async def set_up(self, *subentries):
        await Shopper(self.home, self._picnic).set_up(others=subentries)

    def _on_request(self, path):
        if self.down:
            return Fault.REFUSE
        if not WRITE.match(path):
            return None
        self.writes += 1
        if self._fails(applied=False):
            return Fault.REFUSE
        return Fault.APPLY_THEN_FAIL if self._fails(applied=True) else None

    def contents(self):
        return Counter({(name,): count for name, count in (self._picnic.names() + self._picnic.names(CURRY)).items()})

    def ours(self):
        packs = self._picnic.names() + self._picnic.names(CURRY)
        return +Counter({food: packs[name] - self._theirs[food] for food, name in PRODUCTS.items()})

    def check_theirs(self):
        packs = self._picnic.names()
        for food, count in self._theirs.items():
            assert packs[PRODUCTS[food]] >= count, f"their {food} was removed"

    async def meddle(self, *, calm):
        """Do one thing as a person would. Return what, the foods that it touched, and how many ticks it undid."""
        picnic, ours = self._picnic, self.ours()
        what = self.random.choice(["add", "add", "remove", "remove", "order", "deliver"])
        food = self.random.choice([*PRODUCTS, "lemon", "lemon", *sorted(ours)])
        if what == "add" and calm and food not in self._lessened:
            picnic.put(PRODUCTS[food])
            self._theirs[food] += 1
        elif what == "remove" and picnic.names()[PRODUCTS[food]] and (ours[food] or food not in self._theirs):
            picnic.put(PRODUCTS[food], -1)
            self.taken[food] += 1
            self._lessened.add(food)
        elif what == "order" and picnic.cart:
            touched = {*ours, *self._theirs}
            self.taken += ours
            self._theirs.clear()
            picnic.check_out(self.home.today + timedelta(days=1))
            return what, touched, 0
        else:
            for delivery in picnic.deliveries:
                if delivery.day <= self.home.today:
                    delivery.status = "COMPLETED"
            return "deliver", set(), 0
        return f"{what} {food}", {food}, 0
