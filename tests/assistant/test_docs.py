"""The commands in the manual."""

from demo.instance import ROOT

from .conftest import Person

MANUAL = (ROOT / "docs/chat.md").read_text()


async def test_every_command_in_the_manual_is_understood_in_its_language(new_home):
    await new_home.set_up()
    for title in ("Erwtensoep", "Pfannkuchen"):
        new_home.write_recipe(title, "1 leek")
    table = MANUAL.partition("| To | English | Dutch | German |\n")[2].partition("\n\n")[0].splitlines()[1:]
    assert len(table) > 10
    for row in table:
        for language, text in zip(("en", "nl", "de"), row.strip("| ").split(" | ")[1:], strict=True):
            await (person := Person(new_home)).say(text)
            response = person.result["response"]
            assert (response["response_type"], response["language"]) == ("action_done", language), text
