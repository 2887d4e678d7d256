"""What a sentence or a model can ask for, and what comes of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import Context
import probatio

from ...access import async_authorize
from ...core.action import Action, Fields, Response
from ...core.runtime import GroceryData
from ...locale import Language
from ...locale.phrases import say
from ...recipes.recipe import Recipe


@dataclass(frozen=True)
class Scene:
    """The household, who speaks to it, and in which language."""

    runtime: GroceryData
    language: Language
    context: Context | None

    def say(self, phrase: str, /, **values: object) -> str:
        """Return one of the chat's phrases."""
        return say(self.language, f"chat.{phrase}", **values)

    async def async_act(self, action: Action, /, **fields: object) -> Response:
        """Run an action, leaving out the fields that have no value."""
        given = {key: one for key, one in fields.items() if one is not None}
        return await action.async_call(self.runtime, self.context, **given)

    async def async_authorize(self, tool: Tool) -> None:
        """Raise unless the speaker may use a tool, so that nobody is asked a question whose yes would be refused."""
        permission = POLICY_READ if tool.effect is Effect.READ else POLICY_CONTROL
        await async_authorize(self.runtime.coordinator.hass, self.context, permission)


@dataclass(frozen=True)
class Call:
    """A tool's name and its arguments."""

    tool: str
    arguments: Fields = field(default_factory=dict)


@dataclass(frozen=True)
class Ask:
    """A question to the person, and the call that a yes makes. With options, the answer names its recipe."""

    question: str
    call: Call
    options: tuple[Recipe, ...] = ()
    # Whether the call may run as soon as an option is chosen.
    sure: bool = False


@dataclass(frozen=True)
class Outcome:
    """What really happened: in words for a person, and as data for a model."""

    speech: str
    data: Response = field(default_factory=dict)
    ask: Ask | None = None


class Effect(Enum):
    """What a tool does to the household."""

    READ = auto()
    # Nothing reaches the cart before a yes.
    PROPOSE = auto()
    ADD = auto()
    # It may take things out of the cart, or send a whole week to it.
    REVISE = auto()


@dataclass(frozen=True, kw_only=True)
class Tool:
    """An action as a sentence or a model reaches it."""

    name: str
    description: str
    schema: probatio.Schema
    effect: Effect
    handler: Callable[[Scene, Fields], Awaitable[Outcome]]
    # Puts a call as a question, for when it is not sure that the person asked for it.
    question: Callable[[Scene, Fields], str] | None = None
