"""Claude and Ollama, through the real SDK."""

import asyncio
import gc

from aiohttp import web
import probatio
import pytest

from custom_components.grocery_agent.errors import ModelError
from custom_components.grocery_agent.models.messages import ToolCall
from custom_components.grocery_agent.models.model import PDF, Attachment, ModelUnavailableError, Question, Tier

from .server import FAST, HANGS, MAIN, THINKER, answer, fails, says, uses

SCHEMA = probatio.Schema({probatio.Required("eggs"): probatio.All(int, probatio.Range(0, 12))})
CHAT = {"system": "Be brief.", "messages": [{"role": "user", "content": "Hello"}]}


def question(**changes):
    return Question(name="count", instructions="Count the eggs.", schema=SCHEMA, **changes)


async def model_of(home, server, **changes):
    await home.set_up(starters=False, subentries=[server.subentry(**changes)])
    return home.entry.runtime_data.model


@pytest.fixture
async def model(new_home, model_server):
    return await model_of(new_home, model_server)


async def test_claude_is_held_to_the_schema_with_thinking_off(model, model_server):
    model_server.always = answer({"eggs": 6})
    attachments = (Attachment(b"jpeg"), Attachment(b"%PDF", PDF))
    assert await model.async_ask(question(attachments=attachments, text="A box")) == {"eggs": 6}
    await model.async_ask(question(), Tier.MAIN)

    fast, main = model_server.requests
    assert (fast["model"], main["model"]) == (FAST, MAIN)
    assert fast["system"] == "Count the eggs."
    assert fast["thinking"] == {"type": "disabled"}
    assert fast["output_config"]["format"]["schema"]["required"] == ["eggs"]
    assert ("effort" in fast["output_config"], main["output_config"]["effort"]) == (False, "low")
    assert [block["type"] for block in fast["messages"][0]["content"]] == ["image", "document", "text"]


@pytest.mark.parametrize(("abilities", "thinking"), [([], None), (["between_tools"], {"type": "between_tools"})])
async def test_thinking_is_not_disabled_where_that_is_refused(new_home, model_server, abilities, thinking):
    model = await model_of(new_home, model_server, fast_model=THINKER, abilities={THINKER: abilities, MAIN: []})
    model_server.always = answer({"eggs": 6})
    await model.async_ask(question())
    assert model_server.requests[0].get("thinking") == thinking


async def test_ollama_gets_the_schema_in_words_and_no_key_from_the_environment(new_home, model_server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "someone-elses")
    model_server.ollama = True
    model = await model_of(new_home, model_server)
    model_server.always = says('Here you are:\n```json\n{"eggs": 6}\n```\nAnything {else}?')
    assert await model.async_ask(question()) == {"eggs": 6}
    assert '"eggs"' in model_server.requests[0]["system"]
    assert "output_config" not in model_server.requests[0]
    assert model_server.keys == ["none"]
    assert not model.takes_pdf


@pytest.mark.parametrize(
    ("step", "key", "unavailable"),
    [
        (fails(529), "model_failed", True),
        (fails(404, "no such model"), "model_failed", True),
        (fails(429), "model_rate_limited", True),
        (fails(401), "model_bad_key", True),
        (fails(400, "image too large"), "model_failed", False),
        (lambda _: web.Response(status=403, text="<html>"), "model_bad_key", True),
        (
            lambda _: web.Response(text="<html>Router login</html>", content_type="text/html"),
            "model_wrong_server",
            True,
        ),
        (says("", "refusal"), "model_refused", False),
        (says('{"eggs": 1}', "max_tokens"), "model_cut_off", False),
        (says('{"eggs": '), "model_wrong_answer", False),
        (says("Six."), "model_wrong_answer", False),
        (answer({"eggs": 600}), "model_wrong_answer", False),
        (answer([6]), "model_wrong_answer", False),
    ],
)
async def test_every_failure_is_a_model_error(model, model_server, step, key, unavailable):
    model_server.always = step
    with pytest.raises(ModelError) as raised:
        await model.async_ask(question())
    assert raised.value.translation_key == key
    assert isinstance(raised.value, ModelUnavailableError) is unavailable


async def test_overload_and_rate_limits_are_retried_as_one_call(model, model_server):
    model_server.script += [fails(529), fails(429), answer({"eggs": 6})]
    assert await model.async_ask(question()) == {"eggs": 6}
    assert model.meter.usage.calls == 1


async def test_a_silent_server_times_out(model, model_server):
    model_server.always = HANGS
    with pytest.raises(ModelError, match="did not answer"):
        await model.async_ask(question(seconds=0.05))
    with pytest.raises(ModelError, match="did not answer"):
        await anext(model.async_stream(**CHAT, seconds=0.05))


async def test_a_stream_gives_text_and_then_tool_calls(model, model_server):
    turn = says("One moment, please.") + uses("rate", stars=5)
    model_server.script.append(turn)
    tools = [{"name": "rate", "description": "Rate", "input_schema": {"type": "object"}}]
    *words, reply = [part async for part in model.async_stream(**CHAT, tools=tools)]

    assert len(words) > 1
    assert "".join(words) == reply.text == "One moment, please."
    assert reply.tool_calls == [ToolCall(turn.content[1]["id"], "rate", {"stars": 5})]
    assert reply.content == turn.content
    assert model_server.requests[0]["tools"] == tools
    assert (model.meter.usage.input_tokens, model.meter.usage.output_tokens) == (100, 20)


@pytest.mark.parametrize("step", [fails(529, mid_stream=True), says("Half a", None), says("No", "refusal")])
async def test_a_broken_stream_gives_no_reply(model, model_server, step):
    model_server.always = step
    with pytest.raises(ModelError):
        _ = [part async for part in model.async_stream(**CHAT)]
    # After an error the older SDK leaves its nested generators to be closed one by one, as garbage.
    for _ in range(10):
        gc.collect(1)
        await asyncio.sleep(0)


async def test_the_cap_holds_across_a_restart_until_midnight(dated_home, model_server):
    home = dated_home
    model = await model_of(home, model_server, daily_calls=2)
    model_server.always = answer({"eggs": 6})
    await model.async_ask(question())
    _ = [part async for part in model.async_stream(**CHAT)]
    await home.restart()

    sensor = home.entity("sensor.model_calls")
    assert (sensor.state, sensor.attributes["input_tokens"], sensor.attributes["output_tokens"]) == ("2", 200, 40)
    model = home.entry.runtime_data.model
    with pytest.raises(ModelUnavailableError, match="2 model calls"):
        await model.async_ask(question())
    with pytest.raises(ModelUnavailableError):
        await anext(model.async_stream(**CHAT))
    assert len(model_server.requests) == 2

    await home.pass_days(1)
    assert home.entity("sensor.model_calls").state == "0"
    assert await model.async_ask(question()) == {"eggs": 6}


async def test_the_sensor_leaves_with_the_model(model, new_home):
    new_home.hass.config_entries.async_remove_subentry(new_home.entry, next(iter(new_home.entry.subentries)))
    await new_home.hass.async_block_till_done()
    assert new_home.entry.runtime_data.model is None
    assert new_home.entity("sensor.model_calls") is None
