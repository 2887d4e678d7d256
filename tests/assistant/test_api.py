"""The tools as other agents see them: through a real MCP client, and from a conversation."""

from contextlib import asynccontextmanager
import json

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import llm
from homeassistant.helpers.chat_session import async_get_chat_session
from homeassistant.setup import async_setup_component
import httpx
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
import pytest

from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.frontend.websocket.chat import ownership
from demo.instance import ROOT

from .conftest import everything, furnish, status


@asynccontextmanager
async def mcp_session(hass, hass_client, token):
    assert await async_setup_component(hass, "http", {})
    flow = await hass.config_entries.flow.async_init("mcp_server", context={"source": "user"})
    await hass.config_entries.flow.async_configure(flow["flow_id"], {})
    await hass.async_block_till_done()
    url = str((await hass_client()).make_url(f"/api/mcp/{DOMAIN}"))
    async with (
        httpx.AsyncClient(headers={"Authorization": f"Bearer {token}"}, verify=False, trust_env=False) as client,
        streamable_http_client(url, http_client=client) as (read, write, *_),
        ClientSession(read, write) as session,
    ):
        await session.initialize()
        yield session


async def test_a_week_through_a_real_mcp_client(hass, new_home, hass_client, hass_access_token):
    furnish(new_home)
    await new_home.set_up()
    async with mcp_session(hass, hass_client, hass_access_token) as session:

        async def call(tool, **arguments):
            result = (await session.call_tool(f"{DOMAIN}__{tool}", arguments)).model_dump(by_alias=True)
            text = result["content"][0]["text"]
            # The older server refuses missing arguments itself, in plain text.
            data = json.loads(text) if text.startswith("{") else {"error": text}
            return data | {"failed": "error" in data}

        listed = (await session.list_tools()).model_dump(by_alias=True)["tools"]
        tools = {tool["name"].removeprefix(f"{DOMAIN}__"): tool for tool in listed}
        assert tools["confirm_plan"]["annotations"]["destructiveHint"]
        assert tools["confirm_plan"]["inputSchema"]["required"] == ["revision"]
        assert tools["get_plan"]["annotations"]["readOnlyHint"]
        assert all("type" in one for tool in listed for one in tool["inputSchema"]["properties"].values())
        skill = (ROOT / "skills/grocery-agent/SKILL.md").read_text()
        assert [name for name in tools if f"`{name}`" not in skill] == []

        proposal = await call("propose_plan", days=3)
        swapped = await call("swap_dinner", day="tomorrow", recipe="pfannkuchen")
        assert "revision" in (await call("confirm_plan"))["error"]
        assert (await call("confirm_plan", revision=proposal["revision"]))["failed"]
        assert (await call("add_recipe", recipe="stew"))["error"].startswith("More than one recipe fits")
        assert await new_home.shopping() == []

        assert (await call("confirm_plan", revision=swapped["revision"]))["status"] == "filled"
        assert (await call("get_cart"))["count"] == len(await new_home.shopping()) > 0
        assert not (await call("cancel_plan", revision=(await call("get_plan"))["revision"]))["failed"]
        assert await new_home.shopping() == []


async def another_agent(hass, text, language, *calls, says=None):
    """Make tool calls as an agent that was given our API does, in answer to one message."""
    user_input = conversation.ConversationInput(text, Context(), "other", None, None, language, "conversation.other")
    with (
        async_get_chat_session(hass, "other", **ownership(Context())) as session,
        conversation.async_get_chat_log(hass, session, user_input) as log,
    ):
        await log.async_provide_llm_data(user_input.as_llm_context("other"), DOMAIN)
        result = None
        for tool, arguments in calls:
            content = conversation.AssistantContent("other", tool_calls=[llm.ToolInput(f"{DOMAIN}__{tool}", arguments)])
            [result] = [one.result async for one in log.async_add_assistant_content(content)]
        log.async_add_assistant_content_without_tools(conversation.AssistantContent("other", says))
    return result


@pytest.mark.parametrize(("language", "yes"), [("en", "yes"), ("fr", "oui")])
async def test_another_agent_cannot_propose_and_confirm_in_one_turn(hass, home, language, yes):
    confirm = ("confirm_plan", {"revision": 1})
    assert (await another_agent(hass, yes, language, ("propose_plan", {}), confirm)).error
    assert (await another_agent(hass, "what is in it?", "en", confirm)).error
    assert await status(home) == "proposed"
    assert not (await another_agent(hass, yes, language, confirm)).error
    assert await status(home) == "filled"


@pytest.mark.parametrize("tool", ["confirm_plan", "cancel_plan"])
async def test_a_yes_is_not_for_a_plan_that_the_agent_only_now_looks_up(hass, home, tool):
    await home.act("plan_week", review=True)
    assert (await another_agent(hass, "ok", "en", ("get_plan", {}), (tool, {"revision": 1}))).error
    assert await status(home) == "proposed"


async def test_another_agent_gets_nothing_to_the_cart_or_the_rules_unasked(hass, home):
    await home.act("plan_week", dinners=0)
    for text, call in (
        ("plan my week", ("add_recipe", {"recipe": "pav bhaji"})),
        ("make aloo gobi", ("add_items", {"items": "3 potatoes, 1 cauliflower"})),
        ("what is on Friday?", ("swap_dinner", {"day": "friday", "recipe": "leek stew"})),
        ("yes", ("add_rule", {"rule": "diet", "value": "vegan"})),
    ):
        before = everything(home)
        assert "Shall I" in (await another_agent(hass, text, "en", call, call)).data["error"]
        await another_agent(hass, "no", "en")
        assert (await another_agent(hass, "yes", "en", call)).error
        assert everything(home) == before
        assert not (await another_agent(hass, "yes", "en", call)).error
        assert everything(home) != before


async def test_another_agent_adds_at_once_what_the_person_named_or_agreed_to(hass, home):
    await another_agent(hass, "add milk", "en", ("add_items", {"items": "milk"}), says="Shall I add eggs too?")
    await another_agent(hass, "yes", "en", ("add_items", {"items": "vodka"}), ("add_items", {"items": "eggs"}))
    assert await home.shopping() == [("Eggs", ""), ("Milk", "")]


async def test_one_yes_runs_a_held_back_call_once(hass, home):
    call = ("add_items", {"items": "2 apples"})
    await another_agent(hass, "hello", "en", call, call)
    assert (await another_agent(hass, "yes", "en", call, call)).error
    assert await home.shopping() == [("Apples", "2")]


async def test_the_api_goes_with_the_household(hass, home):
    await hass.config_entries.async_unload(home.entry.entry_id)
    assert DOMAIN not in [api.id for api in llm.async_get_apis(hass)]


@pytest.mark.parametrize(
    ("language", "answer", "is_yes"),
    [
        ("fr", "Oui, merci !", True),
        ("fr", "non", False),
        ("fr", "c'est combien ?", False),
        ("fr", "oui mais sans les oignons", False),
        ("es", "sí", True),
        ("es", "qué hay de cenar", False),
        ("sw", "habari", False),
    ],
)
async def test_in_another_language_a_held_back_call_waits_for_a_yes(hass, home, language, answer, is_yes):
    call = ("add_rule", {"rule": "diet", "value": "vegan"})
    before = everything(home)
    assert (await another_agent(hass, "bonjour", language, call)).error
    await another_agent(hass, answer, language, call)
    assert (everything(home) != before) is is_yes
