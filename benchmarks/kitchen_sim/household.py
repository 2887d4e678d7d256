"""A household that lives its weeks with the agent, through actions and the list alone."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from tests.home import Home

from .amounts import Amount, read_amounts
from .homes import Life, Week
from .picnic import CatalogueShop
from .products import Sold
from .shopper import Line, Outcome, Shopper, Verdict

_CUPBOARD_LINES = frozenset({"Check the cupboard", "Kijk in de voorraadkast", "Im Vorrat nachsehen"})

type Response = dict[str, Any]


class Household:
    """Plans and shops on Saturdays, at Picnic or from the built-in list."""

    def __init__(self, life: Life, home: Home, shop: CatalogueShop | None) -> None:
        """Start on the first Saturday."""
        self._home, self._shop = home, shop
        self._shopper = Shopper(life)
        # Its id is in the home's language.
        (self._list,) = home.hass.states.async_entity_ids("todo")
        self._first_day: date = home.today
        # Anyone knows what "Uien" are. The recipes and the agent's responses stand in for that knowledge.
        self._foods = {line.name.casefold(): line.food for recipe in life.recipes for line in recipe.ingredients}
        self._asked_for: set[str | None] = set()

    async def live(self, week: Week) -> Outcome:
        """Plan, shop and cook for seven days."""
        self._shopper.begin(week)
        self._asked_for.clear()
        plan = await self._propose(week)
        outcome = Outcome(under_ask=len(plan["ask"]))
        if self._shop:
            await self._order(plan, self._shop, outcome)
        else:
            await self._look_in_cupboard(await self._act("confirm_plan"), outcome)
        listed = await self._read_list()
        outcome.lines += listed.values()
        outcome.absent = self._shopper.shop(outcome.lines, week.first_day)
        for uid, line in listed.items():
            if line.verdict is Verdict.NEEDLESS:
                await self._home.call("todo.remove_item", self._list, item=uid)
        await self._pass(week)
        self._shopper.cook(week)
        return outcome

    async def _act(self, action: str, **fields: object) -> Response:
        plan = await self._home.act(action, **fields)
        for entry in (*plan["items"], *plan["ask"], *plan.get("check", ())):
            if self._shopper.product(entry["food"]):
                self._foods[entry["name"].casefold()] = entry["food"]
        return plan

    def _food(self, name: str) -> str | None:
        return self._foods.get(name.casefold())

    def _date(self, day: int) -> date:
        return self._first_day + timedelta(days=day)

    async def _propose(self, week: Week) -> Response:
        """Name the dinners, so that every agent shops for the same ones."""
        plan = await self._act("plan_week", start=self._date(week.first_day), days=7, dinners=0, review=True)
        for dinner in week.dinners:
            plan = await self._act("swap_dinner", date=self._date(dinner.day), recipe=dinner.recipe.id)
        return plan

    async def _change(self, entry: Response, change: str) -> Response:
        return await self._act("change_item", food=entry["food"] or entry["name"], change=change)

    async def _answer(self, entry: Response, outcome: Outcome) -> bool:
        """Look for a food, and ask for it if it is lacking. Return whether it is there."""
        outcome.questions.append(entry["name"])
        if not self._shopper.lacks(food := self._food(entry["name"])):
            return True
        self._asked_for.add(food)
        await self._change(entry, "add")
        return False

    async def _look_in_cupboard(self, plan: Response, outcome: Outcome) -> None:
        """Answer for the foods that the list's cupboard line names."""
        lines = await self._home.lines(self._list)
        names = ", ".join(line.get("description") or "" for line in lines if line["summary"] in _CUPBOARD_LINES)
        for entry in plan.get("check", ()):
            if entry["name"].casefold() in names.casefold():
                await self._answer(entry, outcome)

    async def _order(self, proposal: Response, shop: CatalogueShop, outcome: Outcome) -> None:
        """Review a proposal, confirm it, and have the cart delivered."""
        for entry in proposal.get("check", ()):
            if await self._answer(entry, outcome):
                await self._change(entry, "at_home")
        for item in (await self._act("get_plan"))["items"]:
            if item["product"] and not self._shopper.lacks(food := self._food(item["name"])):
                outcome.lines.append(Line(item["name"], f"{item['packs']} × {item['product']}", food, []))
                await self._change(item, "at_home")
        plan = await self._act("confirm_plan")
        cart = Counter({product: packs for (_, product), packs in shop.cart.items()})
        outcome.lines += filter(None, (self._cart_line(item, cart, shop) for item in plan["items"]))
        if +shop.cart:
            shop.check_out(self._home.today).status = "COMPLETED"

    def _cart_line(self, item: Response, cart: Counter[str], shop: CatalogueShop) -> Line | None:
        """Take an item's packs out of what the cart holds."""
        food = self._food(item["name"])
        amounts, texts, wanted = [], [], item["packs"]
        for product in (shop.products[id_] for id_ in +cart):
            if f" + {product.name.strip()} + " in f" + {item['product']} + " and (
                packs := min(cart[product.id], wanted)
            ):
                cart[product.id] -= packs
                wanted -= packs
                amounts.append(Amount(packs, "pack", self._size(food, shop.sizes_of(product.id))))
                texts.append(f"{packs} × {product.name} [{product.size}]")
        if not amounts:
            return None
        return Line(item["name"], " + ".join(texts), food, amounts, in_cart=True, asked_for=food in self._asked_for)

    def _size(self, food: str | None, sizes: list[Amount]) -> Amount | None:
        """Return the kinder of a count and a weight: eight small wraps are still eight wraps."""
        product = self._shopper.product(food)
        if product is None:
            return None
        if product.sold not in {Sold.PIECE, Sold.WEIGHT}:
            # One "piece" of bread or spring onions is the loaf or the bunch.
            sizes = [size for size in sizes if size != Amount(1, "piece")]
        measured = [size for size in sizes if size.size or size.unit != "piece" or product.piece]
        return max(measured or sizes, key=lambda size: size.grams(product), default=None)

    async def _read_list(self) -> dict[str, Line]:
        """Return the open lines by their ids."""
        lines = {}
        for line in await self._home.lines(self._list):
            name, text = line["summary"], line.get("description") or ""
            if name not in _CUPBOARD_LINES:
                food = self._food(name)
                lines[line["uid"]] = Line(name, text, food, read_amounts(text), asked_for=food in self._asked_for)
        return lines

    async def _pass(self, week: Week) -> None:
        """Tick the list off, perhaps late, and own up to some of the skipped dinners."""
        told = {dinner.day for dinner in week.dinners if dinner.skipped and dinner.told}
        # The clock stops only where something happens. The morning after the shopping, a delivery is on record.
        stops = sorted({week.first_day, week.first_day + 1, week.tick_day, *told, week.first_day + 7})
        for day, following in pairwise(stops):
            if day == week.tick_day:
                await self._home.tick(entity_id=self._list)
            if day in told:
                await self._act("skip_dinner", date=self._date(day))
            await self._home.pass_days(following - day)
            await self._home.hass.async_block_till_done(wait_background_tasks=True)
