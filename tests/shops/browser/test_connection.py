"""Setting a browser shop up, and a browser that is not there or goes away."""

import asyncio

from homeassistant.helpers.aiohttp_client import async_get_clientsession
import psutil
from yarl import URL

from custom_components.grocery_agent.const import Subentry

from .conftest import add, statuses


async def begin(home, **context):
    handler = (home.entry.entry_id, Subentry.BROWSER_SHOP)
    return await home.hass.config_entries.subentries.async_init(handler, context={"source": "user"} | context)


async def answer(home, step, **answers):
    result = await home.hass.config_entries.subentries.async_configure(step["flow_id"], answers)
    await home.hass.async_block_till_done()
    return result


async def tabs(home, chromium):
    async with async_get_clientsession(home.hass).get(f"{chromium}/json/list") as reply:
        return [tab for tab in await reply.json() if tab["type"] == "page" and tab["url"] != "about:blank"]


def test_the_debugging_port_is_open_to_this_machine_only(chromium):
    sockets = (each for child in psutil.Process().children() for each in child.net_connections())
    listening = {each.laddr for each in sockets if each.status == psutil.CONN_LISTEN}

    assert {host for host, port in listening if port == URL(chromium).port} == {"127.0.0.1"}


async def test_adding_both_shops_and_changing_the_address(new_home, chromium, not_a_browser):
    home = new_home
    await home.set_up(starters=False)
    step = await begin(home)
    assert (await answer(home, step, id="zepto", url="ftp://x"))["errors"] == {"url": "invalid_url"}
    assert (await answer(home, step, id="zepto", url=not_a_browser))["errors"] == {"base": "cannot_connect"}
    assert (await answer(home, step, id="zepto", url=f" {chromium.removeprefix('http://')} "))["title"] == "Zepto"
    await answer(home, await begin(home), id="blinkit", url=chromium)
    assert (await begin(home))["reason"] == "already_configured"

    subentry = next(iter(home.entry.subentries))
    step = await begin(home, source="reconfigure", subentry_id=subentry)
    assert (await answer(home, step, url=not_a_browser))["errors"] == {"base": "cannot_connect"}
    assert (await answer(home, step, url=f"{chromium}/"))["reason"] == "reconfigure_successful"
    assert home.entry.subentries[subentry].data == {"id": "zepto", "url": f"{chromium}/"}
    assert {"blinkit", "zepto"} <= home.entry.runtime_data.carts.keys()


async def test_a_browser_that_is_not_running_fails_the_items_and_keeps_its_token(new_home, not_a_browser):
    data = {"id": "zepto", "url": f"ws://{not_a_browser}/?token=secret"}
    await new_home.set_up(
        starters=False, subentries=[{"subentry_type": "browser_shop", "title": "", "unique_id": "zepto", "data": data}]
    )

    [item] = (await new_home.act("add_items_to_cart", text="milk", shop="zepto"))["items"]

    assert item["remark"].startswith(f"No browser answers at {not_a_browser}. ")


async def test_a_tab_that_a_person_closes_ends_the_fill_and_no_tab_is_left_behind(start, zepto, chromium):
    home = await start()
    zepto.answering.clear()
    filling = asyncio.create_task(add(home, zepto, "garlic"))
    while not zepto.searches:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    [tab] = await tabs(home, chromium)
    (await async_get_clientsession(home.hass).get(f"{chromium}/json/close/{tab['id']}")).release()
    assert "its tab was closed" in (await filling)["items"][0]["remark"]

    zepto.answering.set()
    assert statuses(await add(home, zepto, "garlic")) == ["added"]
    async with asyncio.timeout(10):
        while await tabs(home, chromium):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_a_site_that_is_down(start, zepto):
    home = await start("[seconds]\npage = 0.5\n")
    zepto.troubles = {"status": "503", "wall": "unknown"}

    assert (await add(home, zepto, "garlic"))["items"][0]["remark"].startswith("The site of Zepto does not answer")
