from playwright.async_api import expect


async def test_smoke(instance, tablets):
    tablet = await tablets.open(cards=[{"type": "custom:grocery-agent-week"}])
    plan = await instance.act("plan_week")
    await expect(tablet.card("week")).to_contain_text(plan["dinners"][0]["title"])
    assert await tablet.faults() == []
