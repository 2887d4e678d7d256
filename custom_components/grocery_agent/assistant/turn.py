"""One message being answered: runs its calls, and gathers what is said and asked."""

from dataclasses import dataclass, field
from typing import Protocol

from homeassistant.exceptions import HomeAssistantError

from ..core.action import Fields, Response
from ..recipes.actions import SeveralRecipesError
from .sentences.message import Message
from .tools.replies import listed
from .tools.tool import Ask, Call, Outcome, Scene, Tool
from .tools.toolbox import TOOLS, async_resolve


class Transcript(Protocol):
    """Where the calls that ran are written down."""

    def began(self, call: Call) -> str:
        """Note a call, and return an id for it."""

    def ended(self, call_id: str, call: Call, result: Response, *, failed: bool) -> None:
        """Note a call's result."""


@dataclass
class Turn:
    """What has come of a message so far."""

    scene: Scene
    message: Message
    transcript: Transcript
    asks: list[Ask] = field(default_factory=list)

    async def async_run(self, call: Call, *, sure: bool) -> Outcome:
        """Run a call or, if it is not sure that the person wants it, ask."""
        tool = TOOLS[call.tool]
        if (fields := await self.async_resolve(call, sure=sure)) is None:
            return Outcome("")
        return await self.async_carry_out(tool, fields, sure=sure)

    async def async_resolve(self, call: Call, *, sure: bool) -> Fields | None:
        """Return a call's fields, or ask which recipe it means and return None."""
        scene = self.scene
        try:
            return await async_resolve(scene.runtime, TOOLS[call.tool], call.arguments)
        except SeveralRecipesError as err:
            titles = [recipe.title for recipe in err.recipes]
            names = [f"{one.title} ({one.id})" if titles.count(one.title) > 1 else one.title for one in err.recipes]
            self.asks.append(Ask(scene.say("ask_which", options=listed(scene, names, "or")), call, err.recipes, sure))
            return None

    async def async_carry_out(self, tool: Tool, fields: Fields, *, sure: bool) -> Outcome:
        """Run a tool with resolved fields, or put the call as a question."""
        await self.scene.async_authorize(tool)
        call = Call(tool.name, fields)
        if tool.question and not sure:
            outcome = Outcome("", {"status": "The user is asked first."}, Ask(tool.question(self.scene, fields), call))
        else:
            call_id = self.transcript.began(call)
            try:
                outcome = await tool.handler(self.scene, fields)
            except HomeAssistantError as err:
                self.transcript.ended(call_id, call, {"error": str(err)}, failed=True)
                raise
            self.transcript.ended(call_id, call, outcome.data, failed=False)
        if outcome.ask:
            self.asks.append(outcome.ask)
        return outcome
