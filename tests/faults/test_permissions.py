"""Home Assistant's permissions hold, and the caller's context goes along."""

from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Context, SupportsResponse
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import llm
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.services import ACTIONS
from tests.assistant.conftest import AGENT, everything, furnish
from tests.fridge import FRIDGE, FridgeList
from tests.frontend.websocket.conftest import Page

COMMANDS = [action for action in ACTIONS if action.response is not SupportsResponse.ONLY]


@pytest.fixture
async def fridge(dated_home):
    return await FridgeList().hang_up(dated_home.hass)


@pytest.fixture
async def home(dated_home, fridge):
    furnish(dated_home)
    await dated_home.set_up(options={"cart": FRIDGE})
    await dated_home.act("add_rule", rule="avoid", value="peanut")
    return dated_home


@pytest.fixture
async def guest(home):
    return await home.add_user(GROUP_ID_READ_ONLY)


async def call(home, user, service, **fields):
    return await home.hass.services.async_call(
        *service.split("."), fields, blocking=True, context=Context(user_id=user.id), return_response=True
    )


@pytest.mark.parametrize(
    ("action", "fields"), [("remove_rule", {"rule": "avoid", "subject": "peanut"}), ("plan_week", {})]
)
async def test_a_read_only_user_is_refused(home, fridge, guest, action, fields):
    before = everything(home)
    with pytest.raises(Unauthorized):
        await call(home, guest, f"{DOMAIN}.{action}", **fields)
    assert (everything(home), fridge.writes) == (before, 0)


async def test_every_command_checks_before_it_does_anything(home, guest):
    for action in COMMANDS:
        with pytest.raises(Unauthorized):
            await action.async_run(home.entry.runtime_data, {}, Context(user_id=guest.id))


async def test_a_read_only_user_reads_and_writes_nothing(home, fridge, guest, hass_ws_client):
    banned = (await home.act("plan_week"))["dinners"][0]["recipe"]
    home.write("rules.yaml", f"avoid: [{banned}]")
    before, writes = everything(home), fridge.writes
    for query in ("get_plan", "get_rules", "get_stock", "get_recipes"):
        assert await call(home, guest, f"{DOMAIN}.{query}")
    page = Page(await hass_ws_client(home.hass, await home.token_for(guest)))
    for command in ("subscribe", "refresh", "rules", "photos"):
        await page.ask(command)
    assert (await page.send("answer_suggestion", suggestion="any", accept=True))["error"]["code"] == "unauthorized"
    assert (everything(home), fridge.writes) == (before, writes)


async def test_chat_answers_a_read_only_user_and_changes_nothing(home, fridge, guest):
    async def say(text):
        result = await call(home, guest, "conversation.process", agent_id=AGENT, text=text)
        return result["response"]["speech"]["plain"]["speech"]

    before = everything(home)
    assert "empty" in await say("what is on the list?")
    for text in ("add milk", "plan the week", "we are allergic to sesame"):
        assert "does not allow" in await say(text)
    assert (everything(home), fridge.writes) == (before, 0)


async def test_another_agent_acts_with_its_users_permissions(home, fridge, guest):
    context = llm.LLMContext("other", Context(user_id=guest.id), "en", "conversation", None)
    api = await llm.async_get_api(home.hass, DOMAIN, context)
    result = await api.async_call_tool(llm.ToolInput(f"{DOMAIN}__add_items", {"items": "milk"}))
    assert "does not allow" in result.data["error"]
    assert fridge.writes == 0


@pytest.mark.parametrize("way", ["action", "chat"])
async def test_the_callers_context_goes_along(home, way):
    user = await home.add_user()
    calls = async_capture_events(home.hass, EVENT_CALL_SERVICE)
    if way == "action":
        await call(home, user, f"{DOMAIN}.plan_week")
        assert home.entity("sensor.plan").context.user_id == user.id
        assert home.entity("event.plan").context.user_id == user.id
    else:
        await call(home, user, "conversation.process", agent_id=AGENT, text="add milk")
    assert {event.context.user_id for event in calls if event.data["domain"] == "todo"} == {user.id}
