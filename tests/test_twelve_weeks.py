"""A household plans on Thursday for Saturday, for twelve weeks in which life gets in the way."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import pairwise
import random

from tests.plans.conftest import as_listed

HOLIDAY = (date(2027, 2, 15), date(2027, 2, 22))
FIRES_TWICE, HAS_GUESTS, NEVER_CONFIRMS, DOES_NOT_FIRE = 1, 3, 8, 10
NOT_VEGETARIAN = "Sausage and mash"


class Life:
    def __init__(self, home, seed):
        self.home = home
        self.random = random.Random(seed)
        self.eaten = defaultdict(list)
        self.ratings = {}
        self.dinners = {}
        self.plans = []

    async def pick(self):
        offered = self.home.entity("select.next_week_1").attributes["options"][1:]
        assert len(set(offered)) == 6
        picks = self.random.sample(offered, self.random.choice((0, 0, 2)))
        for slot, title in enumerate(picks, 1):
            await self.home.call("select.select_option", f"select.grocery_agent_next_week_{slot}", option=title)
        return picks

    async def thursday(self, week):
        home, picks = self.home, await self.pick()
        plan = await home.act("plan_week", review=True)
        assert set(picks[: len(plan["dinners"])]) <= {dinner["title"] for dinner in plan["dinners"]}
        assert date.fromisoformat(plan["start"]) == home.today + timedelta(days=2)
        if week == NEVER_CONFIRMS:
            return
        if week == HAS_GUESTS:
            plan = await home.act("swap_dinner", date=plan["dinners"][0]["date"], servings=10)
        await home.act("confirm_plan", revision=plan["revision"])
        if week == FIRES_TWICE:
            await home.restart()
        await self.check(
            await home.act("plan_week") if week in (FIRES_TWICE, HAS_GUESTS) else await home.act("get_plan"), picks
        )
        if week == HAS_GUESTS:
            assert [dinner["servings"] for dinner in self.plans[-1]["dinners"]] == [10, 4, 4, 4]

    async def check(self, plan, picks=()):
        titles = [dinner["title"] for dinner in plan["dinners"]]
        days = [date.fromisoformat(plan["start"]) + timedelta(days=n) for n in range(7)]
        at_home = [day for day in days if day.isoformat() <= plan["end"] and not HOLIDAY[0] <= day <= HOLIDAY[1]]
        assert plan["status"] == "filled"
        assert len(set(titles)) == len(titles) == round(4 * len(at_home) / 7)
        assert NOT_VEGETARIAN not in titles
        assert all(self.ratings.get(title, 3) > 2 for title in titles)
        assert all(date.fromisoformat(dinner["date"]) in at_home and dinner["reason"] for dinner in plan["dinners"])
        assert not {item["food"] for item in plan["items"]} & {"salt", "water", "black pepper", "mushroom"}
        assert await self.home.shopping() == as_listed(plan)
        new = [title for title in titles if title not in self.eaten]
        if not picks and len(titles) == 4 and not plan["notes"]:
            assert len(new) == 1
        self.plans.append(plan)
        self.dinners |= {dinner["date"]: dinner["title"] for dinner in plan["dinners"]}

    async def evening(self):
        home = self.home
        title = self.dinners.get(home.today.isoformat())
        assert home.entity("sensor.tonight").state == (title or "unknown")
        if title:
            self.eaten[title].append(home.today)
            if rating := self.random.choice((None, 2, 3, 4, 4, 4, 5, 5, 5)):
                assert (await home.act("rate_dinner", rating=rating))["title"] == title
                self.ratings[title] = rating


async def test_every_rule_holds(dated_home):
    home, life = dated_home, Life(dated_home, seed=1)
    home.freezer.move_to("2027-01-07T20:00+01:00")
    await home.set_up(week_starts="saturday")
    home.write_recipe("sausage", "8 pork sausages", "1 kg potatoes", title=NOT_VEGETARIAN)
    await home.act("rate_dinner", recipe="sausage", rating=5)
    await home.act("add_rule", rule="avoid", value="mushrooms")
    await home.act("add_rule", rule="restock_days", subject="yoghurt", value=6)
    await home.act("add_rule", rule="away", value={"from": str(HOLIDAY[0]), "to": str(HOLIDAY[1])})

    for day in range(12 * 7):
        week, weekday = day // 7, f"{home.today:%a}"
        if weekday == "Thu" and week != DOES_NOT_FIRE:
            await life.thursday(week)
        elif weekday == "Mon" and week == DOES_NOT_FIRE:
            await life.check(plan := await home.act("plan_week"))
            assert (plan["start"], plan["end"]) == (str(home.today), str(home.today + timedelta(days=4)))
            await home.tick()
        elif weekday == "Sat":
            await home.tick()
        await life.evening()
        if life.random.random() < 0.1:
            await home.restart()
        await home.pass_days(1)

    assert len(life.plans) == 11
    assert all(earlier["end"] < later["start"] for earlier, later in pairwise(life.plans))
    assert all((later - earlier).days >= 21 for days in life.eaten.values() for earlier, later in pairwise(days))
    assert sum(len(days) > 1 for days in life.eaten.values()) >= 5
    assert sum(any(item["food"] == "yoghurt" for item in plan["items"]) for plan in life.plans) >= 8
