"""Comparing shops from a conversation, against the stand-in shops in a real browser."""

from tests.models.server import says, uses
from tests.shops.browser.conftest import chromium, shops, start  # noqa: F401

from .conftest import Person


async def test_shops_are_compared_and_a_yes_sends_it_to_the_cheaper(start, shops, model_server):  # noqa: F811
    home = await start(subentries=[model_server.subentry()])
    home.write_recipe("saag", "200 g paneer", "250 g spinach")
    person = Person(home)

    reply = await person.say("Which shop is cheaper for saag?")
    assert reply.count("INR with fees.") == 2
    assert not any(shop.holding() for shop in shops.values())
    reply = await person.say("yes")
    [chosen] = [name for name, shop in shops.items() if shop.holding()]
    assert f"Added to {chosen.capitalize()}: " in reply
    assert "The whole cart comes to" in reply

    await home.act("plan_week", dinners=1, review=True)
    assert (await person.say("compare the shops")).count("INR") >= 2
    assert (await person.say("yes")).startswith("My proposal")
    await person.say("no")

    model_server.script += [uses("add_items", items="garlic", shop="zepto"), says("OK")]
    assert (await person.say("zepto se lehsun mangao")).startswith("Added to Zepto: ")
    tools = {tool["name"]: tool["input_schema"]["properties"] for tool in model_server.requests[0]["tools"]}
    assert "compare_shops" in tools
    assert tools["add_items"]["shop"]["enum"] == ["list", "blinkit", "zepto"]
