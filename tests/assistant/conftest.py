"""A person talking to a household with a small cookbook."""

import pytest

from tests.plans.conftest import write_cookbook

AGENT = "conversation.grocery_agent"


class Person:
    """Holds one conversation through `conversation.process`."""

    def __init__(self, home, agent=AGENT):
        self.home = home
        self.agent = agent
        self.result = {}

    async def say(self, text, **fields):
        if self.result:
            fields["conversation_id"] = self.result["conversation_id"]
        self.result = await self.home.hass.services.async_call(
            "conversation",
            "process",
            {"agent_id": self.agent, "text": text, **fields},
            blocking=True,
            return_response=True,
        )
        return self.result["response"]["speech"]["plain"]["speech"]

    @property
    def is_asked(self):
        return self.result["continue_conversation"]


def furnish(home):
    write_cookbook(home, 8)
    home.write_recipe("pav-bhaji", "1200 g potatoes", "8 bread rolls", title="Pav bhaji")
    home.write_recipe("pfannkuchen", "250 g Mehl", "4 Eier", title="Pfannkuchen", tags="dessert")
    home.write_recipe("rice", "300 g rice", "2 eggs", title="Egg fried rice")


def everything(home):
    """Return all that a message could change."""
    state = home.entry.runtime_data.coordinator.state
    files = {path: path.read_bytes() for path in home.folder.rglob("*") if path.suffix in (".md", ".yaml")}
    return state.plans, state.proposals, state.ratings, state.stock_reports, state.shopping_list, files


async def status(home):
    return (await home.act("get_plan"))["status"]


@pytest.fixture
async def home(dated_home):
    furnish(dated_home)
    await dated_home.set_up()
    return dated_home


@pytest.fixture
def person(home):
    return Person(home)
