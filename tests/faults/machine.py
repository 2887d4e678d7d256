"""A household that does everything in any order, and what must hold whatever it does."""

from collections import Counter
from copy import deepcopy
from datetime import timedelta
import json

from homeassistant.exceptions import ServiceValidationError

from custom_components.grocery_agent.const import DOMAIN
from tests.faults.observer import check_told, look
from tests.history.photos.conftest import Album
from tests.history.photos.samples import line as till_line, receipt
from tests.models.server import answer, fails

from .carts import PRODUCTS

SHARED, *VEGETABLES = PRODUCTS
TYPED_BY_HAND = "milk on Tuesday, I think"
WEIGHTS = {
    "plan": 7, "confirm": 3, "cancel": 2, "swap": 4, "move": 2, "skip": 2, "change_item": 2, "rate": 2, "pick": 1,
    "request": 3, "restock": 2, "set_stock": 1, "import_orders": 1, "change_rule": 1, "read": 1, "edit_rules": 2,
    "edit_recipe": 2, "edit_ledger": 1, "restart": 2, "pass_days": 5, "meddle": 9, "break_shop": 3, "crash": 2,
    "catch_up": 6, "photograph": 2, "slip": 9,
}  # fmt: skip


def amounts(items):
    return Counter({item["food"]: max(item["quantity"] or 0, item["packs"] or 1) for item in items})


class Machine:
    def __init__(self, home, cart, storage, model):
        self.home, self.cart, self.random = home, cart, cart.random
        self.story = []
        self._storage = storage
        self._album = Album(home, model)
        self._receipts = []
        self._photos = 0
        self._files = {food: food for food in VEGETABLES}
        self._ratings = {}
        self._ledger = Counter()
        self._retractions = 0
        # By id: each confirmed plan's amounts as they are, and the most that each ever was.
        self._plans = {}
        self._peaks = {}
        self._lapsed = set()
        self._asked = Counter()
        self._touched = set()
        # No write can be in doubt.
        self._calm = True

    async def run(self, steps):
        for food in VEGETABLES:
            self._write_recipe(food)
        await self.cart.set_up(self._album.server.subentry())
        for step in (*self.random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=steps), "catch_up"):
            self.story.append(f"{self.home.today} {step}")
            await getattr(self, step)()
            await self.home.rest()
            self.cart.check_theirs()
            self._check_ledger()
            self.story.append(f"    ours: {dict(self.cart.ours())}")

    async def _act(self, action, /, **fields):
        """Return an action's response, or None when it is refused with a reason."""
        fields = {name: value for name, value in fields.items() if value is not None}
        # What follows from the date and the files is no action's doing.
        await self.home.entry.runtime_data.coordinator.async_refresh()
        before = look(self.home, self.cart)
        try:
            response = await self.home.act(action, **fields)
        except ServiceValidationError as err:
            self.story.append(f"    {action} {fields}: {err}")
            return None
        finally:
            self._note_plans()
        self.story.append(f"    {action} {fields}: {response.get('status', '')} {response.get('start', '')}")
        self.story += [f"        {sentence}" for sentence in self.home.changes or ()]
        if action.startswith("get_"):
            assert look(self.home, self.cart) == before
        # While the shop is down, nobody knows whether the last write landed.
        elif not self.cart.down:
            check_told(before, look(self.home, self.cart), self.home.changes)
        if response.get("start") and "status" in response:
            self._check_plan(response)
        return response

    def _maybe(self, *values):
        return self.random.choice([None, None, *values])

    def _day(self):
        return self.home.today + timedelta(days=self.random.randint(-3, 9))

    def _dinner_day(self):
        days = [dinner.date for plan in self._all_plans() for dinner in plan.dinners]
        return self.random.choice([*sorted(days)[-7:], self._day()])

    def _title(self):
        return self.random.choice([*(f"Baked {food}" for food in VEGETABLES), *self.cart.dishes])

    def _all_plans(self):
        state = self.home.entry.runtime_data.coordinator.state
        return *state.plans, *state.proposals

    def _write_recipe(self, food, count=2):
        self.home.write_recipe(self._files[food], f"{count} {food}", f"1 {SHARED}", title=f"Baked {food}")

    # What a household does.

    async def plan(self):
        fields = {"days": (3, 10), "dinners": (0, 2, 5), "servings": (4, 8), "start": (self._day(),)}
        chosen = {name: self._maybe(None, None, None, *values) for name, values in fields.items()}
        await self._act("plan_week", review=self._maybe(True), **chosen)

    async def confirm(self):
        await self._act("confirm_plan")

    async def cancel(self):
        await self._act("cancel_plan", start=self._maybe(*(plan.start for plan in self._all_plans()[-2:])))

    async def swap(self):
        await self._act(
            "swap_dinner", date=self._dinner_day(), recipe=self._maybe(self._title()), servings=self._maybe(8)
        )

    async def move(self):
        await self._act("move_dinner", date=self._dinner_day(), to=self._day())

    async def skip(self):
        await self._act("skip_dinner", date=self._dinner_day())

    async def change_item(self):
        await self._act(
            "change_item", food=self.random.choice([SHARED, *PRODUCTS]), change=self.random.choice(["add", "drop"])
        )

    async def rate(self):
        title, stars = self._title(), self.random.choice([None, 1, 3, 4, 5])
        if await self._act("rate_dinner" if stars else "clear_rating", recipe=title, rating=stars):
            self._ratings[title] = stars

    async def pick(self):
        if self._maybe(True):
            await self._act("other_candidates")
        await self._act("pick_dinner", recipe=self._title(), picked=self._maybe(False))

    async def request(self):
        if self._maybe(True):
            await self._add("add_recipe_to_cart", recipe=self._title())
        else:
            await self._add("add_items_to_cart", text=f"2 {self.random.choice([SHARED, SHARED, *PRODUCTS])}")

    async def restock(self):
        await self._add("restock")

    async def _add(self, action, /, **fields):
        if response := await self._act(action, **fields):
            self._asked += amounts(response["items"])

    async def set_stock(self):
        await self._act(
            "set_stock", food=self.random.choice(list(PRODUCTS)), level=self.random.choice(["enough", "low", "out"])
        )

    async def slip(self):
        """Give any command, and take it back."""
        if not self._calm:
            return
        await self.restock()
        before, ratings = look(self.home, self.cart), dict(self._ratings)
        self.home.change_id = None
        commands = (self.plan, self.confirm, self.cancel, self.swap, self.move, self.skip, self.change_item, self.rate)
        await self.random.choice([*commands, self.request, self.set_stock, self._remove, self._add_rule])()
        if change_id := self.home.change_id:
            if self._maybe(True):
                await self.restart()
                await self.home.rest()
            assert await self._act("undo", change_id=change_id)
            assert look(self.home, self.cart) == before
            self._ratings = ratings
            self.cart.follow_uids()

    async def _remove(self):
        await self._act(
            "remove_items", text=f"{self._maybe(1, 2) or ''} {self.random.choice([SHARED, SHARED, *PRODUCTS])}"
        )

    async def _add_rule(self):
        day = self._day()
        away = {"from": str(day), "to": str(day + timedelta(days=3))}
        rule, value = self.random.choice([("avoid", self.random.choice(VEGETABLES)), ("away", away), ("servings", 8)])
        await self._act("add_rule", rule=rule, value=value)

    async def import_orders(self):
        days = (self.home.today - timedelta(weeks=weeks) for weeks in range(1, 5))
        self.home.write("orders.csv", "date,name,quantity,unit\n" + "".join(f"{day},limes,3,count\n" for day in days))
        await self._act("import_orders", file="orders.csv")
        assert not ((await self._act("import_orders", file="orders.csv")) or {}).get("items")

    async def photograph(self):
        """Drop a new receipt, or another photo of the last, for a model that may fail."""
        if not self._receipts or self.random.random() < 0.7:
            bought = till_line(self.random.choice(list(PRODUCTS)), 1 + len(self.story), count=2)
            self._receipts.append(
                receipt(bought, date=str(self.home.today), time=f"10:{5 * len(self._receipts) % 60:02}")
            )
        self._album.drop(f"{len(self.story)}.jpg")
        self._photos += 1
        self._album.server.always = self.random.choice([fails(400), *[answer(self._receipts[-1])] * 3])
        if self._maybe(True):
            await self._act("read_photo")

    async def change_rule(self):
        food = self.random.choice(VEGETABLES)
        # Its product leaves the cart, even for a dinner that has been eaten.
        self._touched.add(food)
        await self._act("add_rule", rule="avoid", value=food)
        if self._maybe(True):
            await self._act("remove_rule", rule="avoid", subject=food)

    async def read(self):
        for action in ("get_plan", "get_stock", "get_rules"):
            await self._act(action)
        await self._act("get_recipe", recipe=self._title())

    async def edit_rules(self):
        day, avoided = self._day(), self.random.choice(VEGETABLES)
        rules = (
            "servings: 8", "dinners: 2", "no_repeat_weeks: 0", "week_starts: saturday", "restock_days: {lime: 4}",
            f"avoid: [{avoided}]", f"away: [{{from: {day}, to: {day + timedelta(days=2)}}}]",
        )  # fmt: skip
        if self._maybe(True):
            self.home.write("rules.yaml", "dinnrs: [")
            writes = self.cart.writes
            assert not await self._act("plan_week")
            assert self.cart.writes == writes
        text = "\n".join(self.random.sample(rules, 2))
        self._touched |= {avoided} if "avoid" in text else set()
        self.home.write("rules.yaml", text)

    async def edit_recipe(self):
        food, recipes = self.random.choice(VEGETABLES), self.home.folder / "recipes"
        path = recipes / f"{self._files[food]}.md"
        match self.random.choice(["rename", "break", "change"]):
            case "rename":
                self._files[food] = f"{food} {len(self.story)}"
                path.rename(recipes / f"{self._files[food]}.md")
            case "break":
                text = path.read_text()
                path.write_text("---\ntitle: [\n---\n")
                await self.plan()
                path.write_text(text)
            case _:
                self._write_recipe(food, self.random.randint(1, 3))
        await self._act("get_recipes")

    async def edit_ledger(self):
        entry = {"id": f"typed {len(self.story)}", "kind": "order", "date": str(self.home.today), "source": "market"}
        line = self.random.choice([TYPED_BY_HAND, json.dumps(entry | {"items": [{"name": "coffee"}]})])
        with (self.home.folder / "ledger.jsonl").open("a") as file:
            file.write(f"\r\n{line}")

    async def restart(self):
        await self.home.restart()

    async def pass_days(self):
        await self.home.pass_days(self.random.choice([1, 1, 2, 3, 6]))
        # What is still there for a plan that is over, or was cancelled while the shop was down, may stay.
        live = {plan.id for plan in self._all_plans() if plan.confirmed and plan.last_day >= self.home.today}
        self._lapsed |= (self._plans if self._calm else self._peaks).keys() - live

    async def meddle(self):
        if not self.cart.down:
            what, touched, retractions = await self.cart.meddle(calm=self._calm)
            self.story.append(f"    {what}")
            self._touched |= touched
            self._retractions = retractions

    async def break_shop(self):
        self._calm = False
        self.cart.break_soon(applied=self.random.random() < 0.5, stay_down=self.random.random() < 0.5)

    async def crash(self):
        """Lose power at one of the next writes: only what was stored by then is left."""
        stored = {}
        self._calm = False
        self.cart.mend()
        self.cart.break_soon(
            applied=self.random.random() < 0.5, stay_down=True, then=lambda: stored.update(deepcopy(self._storage))
        )
        await self.random.choice([self.plan, self.swap, self.cancel, self.request])()
        await self.home.rest()
        entries = self.home.hass.config_entries
        assert await entries.async_unload(self.home.entry.entry_id)
        self._storage.update({key: value for key, value in stored.items() if key.startswith(DOMAIN)})
        self.cart.mend()
        assert await entries.async_setup(self.home.entry.entry_id)

    # What must hold.

    async def catch_up(self):
        """With the shop well again, one call finishes each plan, a second sends nothing, and the sums are right."""
        self.cart.mend()
        await self.restock()
        for start in [plan.start for plan in self._all_plans() if plan.confirmed]:
            if plan := await self._act("confirm_plan", start=start):
                assert plan["status"] == "filled"
                writes = self.cart.writes
                assert await self._act("confirm_plan", start=start) == plan
                assert self.cart.writes == writes
        self._calm = True
        self._check_amounts()
        ratings = {each["title"]: each["rating"] for each in (await self._act("get_recipes"))["recipes"]}
        assert ratings.items() >= self._ratings.items()

    def _check_plan(self, plan):
        assert plan["status"] != "filling"
        assert len({dinner["title"] for dinner in plan["dinners"]}) == len(plan["dinners"])
        assert all(each["reason"] for each in (*plan["dinners"], *plan["items"]))
        days = [dinner.date for dinner in self.home.entry.runtime_data.coordinator.state.dinners()]
        assert len(set(days)) == len(days)

    def _note_plans(self):
        plans = {plan.id: plan for plan in self._all_plans() if plan.confirmed}
        self._plans = {plan_id: _parts(plan) for plan_id, plan in plans.items()}
        for plan_id, wanted in self._plans.items():
            self._peaks[plan_id] = self._peaks.get(plan_id, Counter()) | wanted

    def _check_amounts(self):
        ours, today = self.cart.ours(), self.home.today
        ever = _by_food(self._peaks.values()) + self._asked
        assert ours + self.cart.taken <= ever, f"{ours + self.cart.taken - ever} too many were sent"
        live = [plan.id for plan in self._all_plans() if plan.confirmed and plan.last_day >= today]
        # A move can revive a plan that was over, and buys nothing for it.
        wanted = _by_food(self._plans[plan_id] for plan_id in live if plan_id not in self._lapsed)
        journal = self.home.entry.runtime_data.coordinator.state.journal
        # A later plan takes off what was for dinners that are past.
        cleared = {entry.need.food for entry in journal if entry.status == "expired" and entry.owner in live}
        most = wanted + self._asked + _by_food(self._peaks[plan_id] for plan_id in self._lapsed)
        for food in PRODUCTS.keys() - self._touched:
            assert wanted[food] <= ours[food] or food in cleared, f"{food} is missing"
            assert ours[food] <= most[food], f"{food} was left behind"

    def _check_ledger(self):
        path = self.home.folder / "ledger.jsonl"
        lines = Counter(filter(None, path.read_text().splitlines() if path.exists() else ()))
        lost = self._ledger - lines
        assert lost.total() <= self._retractions
        assert all('"tick-' in line for line in lost)
        assert all(count == 1 for line, count in lines.items() if line != TYPED_BY_HAND)
        self._ledger, self._retractions = lines, 0
        receipts = [json.loads(line)["items"][0]["price"] for line in lines if '"receipt"' in line]
        assert len(set(receipts)) == len(receipts)
        assert len(self._album.files("")) == self._photos


def _parts(plan):
    """Return a plan's pieces and its whole packs of each food, apart, since the one does not cover the other."""
    parts = Counter()
    for need in (item.need for item in plan.items):
        parts[need.food, "pieces"] = need.amount.quantity if need.amount else 0
        parts[need.food, "packs"] = need.packs or int(not need.amount)
    return parts


def _by_food(many_parts):
    return sum((Counter({food: count}) for parts in many_parts for (food, _), count in parts.items()), Counter())
