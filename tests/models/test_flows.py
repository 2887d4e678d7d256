"""Adding and changing the model in the UI."""

from aiohttp import web
import pytest

from custom_components.grocery_agent.models.task import TaskModel

from .server import FAST, KEY, LOCAL, MAIN, THINKER, ModelServer
from .task import add_task_entity


@pytest.fixture
async def home(new_home):
    await new_home.set_up(starters=False)
    return new_home


async def run(home, kind, *steps, again=False):
    context = (
        {"source": "reconfigure", "subentry_id": next(iter(home.entry.subentries))} if again else {"source": "user"}
    )
    flows = home.hass.config_entries.subentries
    result = await flows.async_init((home.entry.entry_id, kind), context=context)
    for answers in steps:
        result = await flows.async_configure(result["flow_id"], answers)
    await home.hass.async_block_till_done()
    return result


def stored(home):
    return next(iter(home.entry.subentries.values())).data


async def test_claude_is_added_with_a_fast_and_a_main_model(home, model_server):
    result = await run(home, "anthropic", {"url": model_server.url, "api_key": f" {KEY}\n"}, {})
    assert result["title"] == "Claude Haiku Test / Claude Sonnet Test"
    expected = model_server.subentry()["data"]
    assert stored(home) == expected | {"abilities": {name: sorted(can) for name, can in expected["abilities"].items()}}
    assert (stored(home)["fast_model"], stored(home)["main_model"]) == (FAST, MAIN)
    assert home.entity("sensor.model_calls").state == "0"
    for kind in ("anthropic", "ai_task"):
        assert (await run(home, kind))["reason"] == "already_configured"


async def test_ollama_needs_no_key(home, model_server):
    model_server.ollama = True
    assert (await run(home, "anthropic", {"url": f"{model_server.url}/v1/"}, {}))["title"] == LOCAL
    assert stored(home) == model_server.subentry()["data"]


@pytest.mark.parametrize(
    ("answers", "errors"),
    [
        ({"api_key": "wrong"}, {"base": "invalid_auth"}),
        ({"api_key": "sk-…"}, {"base": "invalid_auth"}),
        ({"url": "ollama:11434"}, {"url": "invalid_url"}),
    ],
)
async def test_wrong_answers_are_named(home, model_server, answers, errors):
    assert (await run(home, "anthropic", {"url": model_server.url} | answers))["errors"] == errors


async def test_a_server_without_models_or_of_another_kind_or_stopped(home, model_server, aiohttp_server):
    model_server.ollama, model_server.local_models = True, []
    assert (await run(home, "anthropic", {"url": model_server.url}))["errors"] == {"base": "no_models"}

    async def page(_):
        return web.Response(text="<html>Router login</html>", content_type="text/html")

    app = web.Application()
    app.router.add_get("/v1/models", page)
    server = await aiohttp_server(app)
    answers = {"url": str(server.make_url(""))}
    assert "does not answer as" in (await run(home, "anthropic", answers))["description_placeholders"]["cause"]
    await server.close()
    assert "cannot be reached" in (await run(home, "anthropic", answers))["description_placeholders"]["cause"]


async def test_a_kept_key_goes_only_to_its_own_server(new_home, model_server, aiohttp_server):
    home = new_home
    await home.set_up(starters=False, subentries=[model_server.subentry()])
    await run(home, "anthropic", {"url": model_server.url}, {"main_model": THINKER, "daily_calls": 5.0}, again=True)
    assert (stored(home)["api_key"], stored(home)["fast_model"]) == (KEY, FAST)
    assert "no_thinking" not in stored(home)["abilities"][THINKER]
    assert home.entity("sensor.model_calls").attributes["daily_calls"] == 5

    other = ModelServer()
    other.ollama = True
    await run(home, "anthropic", {"url": str((await aiohttp_server(other.app)).make_url(""))}, {}, again=True)
    assert (other.keys, stored(home)["api_key"]) == (["none"], "")


async def test_an_ai_task_entity_is_added_and_changed(home, model_server, monkeypatch):
    assert (await run(home, "ai_task"))["reason"] == "no_entities"
    entity_id = await add_task_entity(home.hass, model_server, monkeypatch)
    assert (await run(home, "ai_task", {"entity_id": "ai_task.gone"}))["errors"] == {"entity_id": "unknown_entity"}
    await run(home, "ai_task", {"entity_id": entity_id})
    assert isinstance(home.entry.runtime_data.model, TaskModel)

    form = await run(home, "ai_task", again=True)
    assert next(iter(form["data_schema"].schema)).description == {"suggested_value": entity_id}
    await run(home, "ai_task", {"entity_id": entity_id, "daily_calls": 3}, again=True)
    assert home.entry.runtime_data.model.meter.daily_calls == 3
