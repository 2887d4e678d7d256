"""The definition of a tool, with its context, its call and its output."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import Context, HomeAssistant
import probatio

from ...access import async_authorize
from ...cart.carts import Carts
from ...core.action import Action, Fields, Response
from ...core.files import HouseholdFiles
from ...core.runtime import GroceryData
from ...core.snapshot import Snapshot
from ...locale import Language
from ...locale.phrases import say
from ...recipes.recipe import Recipe


@dataclass(frozen=True)
class ChatContext:
    """The running household, the language of the reply, and the user who speaks."""

    runtime: GroceryData
    language: Language
    context: Context | None

    @property
    def hass(self) -> HomeAssistant:
        """Return Home Assistant."""
        return self.runtime.coordinator.hass

    @property
    def snapshot(self) -> Snapshot:
        """Return a new snapshot, which has the effects of the calls so far."""
        return self.runtime.coordinator.current()

    @property
    def files(self) -> HouseholdFiles:
        """Return the recipes, rules and vocabulary."""
        return self.runtime.coordinator.files

    @property
    def carts(self) -> Carts:
        """Return each shop's cart."""
        return self.runtime.carts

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
        await async_authorize(self.hass, self.context, permission)


@dataclass(frozen=True)
class Call:
    """A tool's name and its arguments."""

    tool: str
    arguments: Fields = field(default_factory=dict)


@dataclass(frozen=True)
class PendingCall:
    """A call that waits for the answer to a question: a yes or, with options, the choice of a recipe."""

    question: str
    call: Call
    options: tuple[Recipe, ...] = ()
    # Whether the call may run as soon as an option is chosen.
    sure: bool = False


@dataclass(frozen=True)
class ToolOutput:
    """A tool's result as speech for the user and as data for a model, with any follow-up question."""

    speech: str
    data: Response = field(default_factory=dict)
    pending: PendingCall | None = None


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
    """An action that a sentence or a model can call."""

    name: str
    description: str
    schema: probatio.Schema
    effect: Effect
    handler: Callable[[ChatContext, Fields], Awaitable[ToolOutput]]
    # Words the question that is asked when the user may not have meant the call.
    question: Callable[[ChatContext, Fields], str] | None = None
