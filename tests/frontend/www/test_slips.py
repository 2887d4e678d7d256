"""Double taps, a second screen and Undo."""

import asyncio
from datetime import date
import re

from playwright.async_api import expect

from tests.faults.process import todo
from tests.home import BUILT_IN

from .tablet import PHONE, press


async def lines(instance):
    return [(line["summary"], line.get("description")) for line in await todo(instance, "get_items", BUILT_IN)]


async def test_an_add_counts_once_on_any_screen_until_it_is_wanted_again(instance, tablets):
    async def type_lemons():
        card = (await tablets.open(cards=[{"type": "custom:grocery-agent-running-low"}])).card("running-low")
        await card.get_by_role("textbox").fill("2 lemons")
        await card.get_by_role("textbox").press("Enter")
        return card

    await expect(await type_lemons()).to_contain_text("Added: Lemons.")
    card = await type_lemons()
    await expect(card).to_contain_text("That was added earlier today.")
    assert await lines(instance) == [("Lemons", "2")]
    await press(card, "Add again")
    await expect(card).to_contain_text("Added: Lemons.")
    assert await lines(instance) == [("Lemons", "4")]
    await press(card, "Undo")
    async with asyncio.timeout(30):
        while await lines(instance) != [("Lemons", "2")]:
            pass


async def test_what_is_dropped_or_taken_out_stays_in_sight_and_can_be_put_back(instance, tablets):
    dropped, taken_out, *_ = (item["name"] for item in (await instance.act("plan_week"))["items"])
    before = await lines(instance)
    await instance.act("change_item", food=dropped, change="drop")
    await instance.act("remove_items", text=taken_out)
    tablet = await tablets.open("plan", size=PHONE)
    card = tablet.card("plan")
    await expect(card).to_contain_text("Someone took it out")
    assert await tablet.faults() == []
    for name in (dropped, taken_out):
        await press(card, f"Put {name} back")
        await expect(card.get_by_role("button", name=f"Drop {name}", exact=True)).to_be_visible()
    await expect(card).to_contain_text("All set")
    assert sorted(await lines(instance), key=str) == sorted(before, key=str)


async def test_next_week_names_its_days(instance, tablets):
    await instance.act("plan_week")
    ballot = await instance.act("other_candidates")
    card = (await tablets.open()).card("next-week")
    first, last = (date.fromisoformat(ballot[edge]).day for edge in ("start", "end"))
    await expect(card.locator(".head p")).to_contain_text(re.compile(rf"\b{first}\b.*\b{last}\b.* · Tap"))
