"""The photos card, from the camera to the ledger."""

import json

from playwright.async_api import expect

from tests.history.photos.samples import line, picture, receipt
from tests.models.server import KEY, answer, fails

from .tablet import PHONE


async def photograph(tablet):
    async with tablet.page.expect_file_chooser() as chooser:
        await tablet.card("photos").get_by_role("button", name="Take a photo").click()
    await (await chooser.value).set_files({"name": "a..b", "mimeType": "image/jpeg", "buffer": picture()})


async def test_a_receipt_is_photographed_corrected_and_undone(instance, tablets, model_server):
    def ledger():
        return [json.loads(entry) for entry in (instance.household / "ledger.jsonl").read_text().splitlines()]

    tablet = await tablets.open(cards=[{"type": "custom:grocery-agent-photos"}], size=PHONE)
    card, sheet = tablet.card("photos"), tablet.sheet
    await expect(card).to_contain_text("Photos need a model")
    await instance.add_subentry("anthropic", {"url": model_server.url, "api_key": KEY}, {})
    await expect(card).to_contain_text("Bought something in between?")

    lines = (line("HALFV MELK 1L", 2.38, count=2), line("<b>ZWAANTJE</b>", 2.5), line("BANANEN", 0.99, size="512 g"))
    model_server.script += [answer(receipt(*lines, date="2026-01-06")), fails(401)]
    await photograph(tablet)
    await expect(card).to_contain_text("Lidl: 3 items counted")
    await photograph(tablet)
    await expect(card.get_by_role("listitem").first).to_contain_text("does not accept the API key")
    await card.get_by_role("button", name="Close").click()
    assert await tablet.faults() == []

    await card.get_by_role("button", name="photo.jpeg").click()
    await sheet.get_by_role("button", name="Set aside").click()
    await expect(card).to_contain_text("Nothing to count")

    await card.get_by_role("button", name="Lidl").click()
    await sheet.get_by_role("button", name="<b>ZWAANTJE</b>").click()
    await sheet.get_by_label("Counts as").fill("butter")
    await sheet.get_by_label("Amount").fill("250")
    await sheet.get_by_label("Unit").select_option("g")
    await sheet.get_by_role("button", name="Show the photo").click()
    await expect(sheet.get_by_role("img", name="Lidl")).to_be_visible()
    assert await tablet.faults() == []
    await sheet.get_by_role("button", name="Save").click()
    await expect(sheet).to_have_count(0)
    assert ledger()[0]["items"][1] == {
        "name": "<b>ZWAANTJE</b>",
        "quantity": 250,
        "unit": "g",
        "price": 2.5,
        "food": "butter",
    }

    await card.get_by_role("button", name="Lidl").click()
    await sheet.get_by_role("button", name="Do not count").click()
    await expect(card).to_contain_text("Not counted")
    assert ledger() == []

    await instance.act("plan_week")
    headers = {"Authorization": f"Bearer {instance.tokens['access_token']}"}
    async with instance.session.get("/api/image_proxy/image.grocery_agent_shopping_list", headers=headers) as reply:
        assert (await reply.read()).startswith(b"\x89PNG")
    # Home Assistant logs every action that fails.
    assert ["API key" in complaint for complaint in instance.complaints()] == [True]
