"""The chat card, in a real browser on a real Home Assistant."""

import json
import re

from playwright.async_api import expect

from demo.instance import ROOT

from .tablet import PHONE

CARDS = [{"type": "custom:grocery-agent-chat"}]


async def test_a_week_is_planned_and_confirmed_and_text_stays_text(instance, tablets):
    tablet = await tablets.open(cards=CARDS, size=PHONE)
    card = tablet.card("chat")
    last, message = card.locator(".line").last, card.get_by_label("Message")
    await expect(card).to_contain_text("What can I do for you?")
    assert await tablet.faults() == []

    await card.get_by_role("button", name="Plan my week").click()
    await expect(last).to_contain_text("Shall I add the groceries for this plan to the shopping list?")
    assert (await instance.act("get_plan"))["status"] == "proposed"
    assert await tablet.faults() == []
    await card.get_by_role("button", name="Yes").click()
    await expect(last).to_contain_text("The plan is confirmed.")
    assert (await instance.act("get_plan"))["status"] == "filled"

    await message.fill("Füge Zutaten für <b>Mondkuchen</b> hinzu")
    await message.press("Enter")
    await expect(last).to_contain_text("Das Kochbuch hat kein Rezept „<b>Mondkuchen</b>“")
    await expect(message).to_have_value("")
    await expect(card.locator(".line b")).to_have_count(0)

    await message.fill("make asparagus for 2")
    await card.get_by_role("button", name="Send").click()
    await card.get_by_role("button", name="Asparagus and pea risotto").click()
    await expect(last).to_contain_text("Asparagus and pea risotto for 2.")
    await expect(last).to_be_in_viewport()
    assert await tablet.faults() == []

    await card.get_by_role("button", name="New conversation").click()
    await expect(card).to_contain_text("What can I do for you?")

    # The call that docs/chat.md shows to other apps.
    body, path = re.search(r"-d '(.*)' \\\n.*:8123(.*)", (ROOT / "docs/chat.md").read_text()).groups()
    reply = await instance.request("POST", path, json.loads(body))
    assert reply["response"]["speech"]["plain"]["speech"] == "Added to the shopping list: Apples (2) and Milk."
    assert instance.complaints() == []
