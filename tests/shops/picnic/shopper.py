"""A household whose cart is the local Picnic's."""

from datetime import timedelta

from custom_components.grocery_agent.const import Subentry
from demo.stand_ins.picnic.server import TOKEN, USER_ID

DEVICE = "0123456789ABCDEF"
OWN_LOGIN = {"country_code": "NL", "device_id": DEVICE, "access_token": TOKEN}
# What the two recipes take.
WEEK = {"Gele uien": 1, "Gedroogde rode linzen": 1, "Kokosmelk": 2, "Spaghetti": 1, "Courgette": 2, "Feta": 1}


class Shopper:
    def __init__(self, home, picnic):
        self.home = home
        self.picnic = picnic
        self.act = home.act

    def furnish(self):
        self.home.write_recipe("dal", "2 onions", "250 g red lentils", "800 ml coconut milk")
        self.home.write_recipe("pasta", "400 g spaghetti", "2 courgettes", "1 onion", "200 g feta")
        self.rules()

    def rules(self, text="", dinners=2):
        self.home.write("rules.yaml", f"diet: any\ndinners: {dinners}\nno_repeat_weeks: 0\n{text}")

    @property
    def rules_text(self):
        return (self.home.folder / "rules.yaml").read_text()

    async def set_up(self, login=OWN_LOGIN, others=()):
        subentry = {"subentry_type": Subentry.PICNIC, "title": "Picnic", "unique_id": USER_ID, "data": login}
        await self.home.set_up(options={"cart": "picnic"}, subentries=[subentry, *others], starters=False)
        await self.settle()

    async def settle(self):
        await self.home.rest()

    async def restart(self):
        await self.home.restart()
        await self.settle()

    async def pass_days(self, days):
        await self.home.pass_days(days)
        await self.settle()

    def check_out(self, in_days=1):
        return self.picnic.check_out(self.home.today + timedelta(days=in_days))

    async def have_delivered(self):
        """Order the cart, have it delivered today, and sleep on it."""
        delivery = self.check_out(0)
        delivery.status = "COMPLETED"
        await self.pass_days(1)
        return delivery

    async def cook(self, *recipes, **fields):
        """Plan a week of exactly these dinners."""
        plan = await self.act("plan_week", dinners=0, review=True)
        for day, recipe in enumerate(recipes, 1):
            date = self.home.today + timedelta(days=day)
            plan = await self.act("swap_dinner", date=date, recipe=recipe, **fields)
        return plan


def items(plan):
    return {item["food"]: item for item in plan["items"]}
