"""The view that is pushed to the cards."""


async def test_each_change_is_pushed_once(home, page):
    await page.ask("subscribe")
    assert (await page.view())["upcoming"] == {"start": "2027-01-07", "end": "2027-01-13"}

    plan = await home.act("plan_week")
    view = await page.view()
    assert view["plan"]["status"] == "filled"
    assert view["tonight"]["recipe"] == plan["dinners"][0]["recipe"]
    assert view["plan"]["items"][0]["aisle"] == "Vegetables"
    assert view["upcoming"]["start"] == "2027-01-14"

    await home.act("get_plan")
    home.entry.runtime_data.coordinator.async_publish()
    assert await page.pushed() == []


async def test_the_plans_before_the_newest_are_there_until_they_end(home, page):
    await home.act("plan_week")
    await home.act("plan_week", start="2027-01-14")
    await home.act("plan_week", start="2027-01-21", review=True)
    await home.act("plan_week", start="2027-01-14", servings=6, review=True)
    await page.ask("subscribe")
    view = await page.view()
    assert view["plan"]["start"] == "2027-01-21"
    assert [(plan["start"], plan["status"]) for plan in view["earlier"]] == [
        ("2027-01-07", "filled"),
        ("2027-01-14", "proposed"),
    ]

    home.freezer.tick(7 * 24 * 3600)
    await page.ask("refresh")
    assert [plan["start"] for plan in (await page.view())["earlier"]] == ["2027-01-14"]


async def test_unrated_dinners_stay_for_two_weeks(home, page):
    plan = await home.act("plan_week")
    await home.act("rate_dinner", recipe=plan["dinners"][1]["recipe"], rating=4)
    await page.ask("subscribe")
    await page.pushed()
    home.freezer.tick(15 * 24 * 3600)
    await page.ask("refresh")
    assert [dinner["recipe"] for dinner in (await page.view())["unrated"]] == [
        dinner["recipe"] for dinner in plan["dinners"][2:]
    ]


async def test_it_outlasts_a_reload_and_a_removal(home, page):
    await page.ask("subscribe")
    await home.restart()
    assert {"view": None, "set_up": True} in await page.pushed()
    await home.act("plan_week", review=True)
    assert (await page.view())["plan"]["status"] == "proposed"

    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert (await page.pushed())[-1] == {"view": None, "set_up": False}
    assert not (await page.send("rules"))["success"]

    await home.set_up()
    assert (await page.view())["today"] == "2027-01-07"


async def test_unsubscribing_stops_it(home, page):
    subscription = (await page.send("subscribe"))["id"]
    await page.client.send_json_auto_id({"type": "unsubscribe_events", "subscription": subscription})
    await page.pushed()
    await page.pushed()
    await home.act("plan_week")
    await home.restart()
    assert await page.pushed() == []


async def test_stamps_tell_what_to_fetch_again(home, page):
    await page.ask("subscribe")
    before = (await page.view())["stamps"]
    home.write_recipe("toast", "2 slices bread")
    await page.ask("refresh")
    after = (await page.view())["stamps"]
    assert [name for name in before if before[name] != after[name]] == ["recipes"]

    home.write("rules.yaml", "servings: many\n")
    await page.ask("refresh")
    view = await page.view()
    assert view["stamps"]["rules"] != after["rules"]
    assert view["rules_error"]["translation_key"] == "invalid_rules"


async def test_a_dinner_outlives_its_file(home, page):
    tonight = (await home.act("plan_week"))["dinners"][0]
    (home.folder / f"recipes/{tonight['recipe']}.md").unlink()
    await page.ask("refresh")
    await page.ask("subscribe")
    assert (await page.view())["tonight"]["title"] == tonight["title"]
    assert (await page.send("recipe", recipe=tonight["recipe"]))["error"]["translation_key"] == "unknown_recipe"
