"""Any to-do entity as the cart."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from contextvars import ContextVar
from typing import Any, Final, override

from homeassistant.components.todo import (
    DATA_COMPONENT,
    DOMAIN as TODO_DOMAIN,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.components.todo.const import TodoServices
from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_ENTITY_ID,
    ATTR_SERVICE,
    ATTR_SERVICE_DATA,
    ATTR_SUPPORTED_FEATURES,
    EVENT_CALL_SERVICE,
)
from homeassistant.core import CALLBACK_TYPE, CoreState, Event, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event, async_track_state_report_event
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from ...access import caller
from ...cart.shop import ListCart, ListLine
from ...errors import ShopError, ShopUnavailableError
from ...food.need import Need
from ...food.vocabulary.vocabulary import Vocabulary
from .bring import BringArticles, async_bring_articles
from .quirks import quirks_of, verbatim

TIMEOUT_SECONDS: Final = 30
EDITING: Final = TodoListEntityFeature.UPDATE_TODO_ITEM | TodoListEntityFeature.DELETE_TODO_ITEM
# Our own deletions are in the journal, which also knows whether they landed.
_is_writing: Final = ContextVar("is_writing", default=False)


@callback
def async_can_be_cart(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether a to-do entity exists, and takes lines as they are written."""
    registered, state = er.async_get(hass).async_get(entity_id), hass.states.get(entity_id)
    if registered and (registered.disabled or not quirks_of(registered.platform).is_list):
        return False
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES) if state else registered and registered.supported_features
    return bool((features or 0) & TodoListEntityFeature.CREATE_TODO_ITEM)


class TodoCart(ListCart):
    """A list that another integration provides."""

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        """Name the entity, which need not exist yet."""
        super().__init__()
        self.id = self.name = entity_id
        self._hass = hass
        self._articles: BringArticles | None = None
        self._deleted: set[str] = set()
        if registered := er.async_get(hass).async_get(entity_id):
            quirks = quirks_of(registered.platform)
            self.hides_ticks, self.merges, self.page_size = quirks.hides_ticks, quirks.merges, quirks.page_size
            self.shopping_trip, self.can_rename = quirks.shopping_trip, quirks.can_rename

    @property
    @override
    def is_gone(self) -> bool:
        # Until Home Assistant has started, its integration may still be loading.
        return self._hass.state is CoreState.running and not async_can_be_cart(self._hass, self.id)

    @property
    @override
    def is_live(self) -> bool:
        entity = self._entity()
        return not (entity.should_poll or isinstance(entity, CoordinatorEntity))

    @override
    async def async_refresh(self) -> None:
        entity = self._entity()
        async with self._as_shop_errors("read"):
            # update_entity only asks a coordinator, which may wait ten seconds. A write that failed must be seen now.
            if isinstance(entity, CoordinatorEntity):
                await entity.coordinator.async_refresh()
            else:
                await self._async_await_update(entity)
                await entity.async_device_update()
                entity.async_write_ha_state()
        features = entity.supported_features or 0
        self.has_descriptions = bool(features & TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM)
        self.editable = features & EDITING == EDITING
        self._articles = await async_bring_articles(self._hass, entity)
        if state := self._hass.states.get(self.id):
            self.name = state.name

    @override
    def room(self) -> int | None:
        entity = self._entity()
        if self.page_size is None or not isinstance(entity, CoordinatorEntity):
            return None
        # Subtasks and blank tasks are no lines, but take a place.
        return self.page_size - len(entity.coordinator.data)

    @override
    def was_deleted(self, uid: str) -> bool:
        return uid in self._deleted

    @override
    def name_for(self, need: Need, vocabulary: Vocabulary) -> str:
        return self._articles.name_for(need, vocabulary) if self._articles else need.name

    @override
    def lines(self) -> Sequence[ListLine]:
        entity = self._entity()
        if not entity.available or (items := entity.todo_items) is None:
            raise ShopUnavailableError("list_unavailable", list=self.name)
        return [
            ListLine(
                uid=item.uid or item.summary,
                name=item.summary,
                description=item.description or "",
                done=item.status == TodoItemStatus.COMPLETED,
            )
            for item in items
            if item.summary
        ]

    @override
    async def async_add(self, name: str, description: str) -> None:
        await self._async_call(
            TodoServices.ADD_ITEM, item=name, **({"description": description} if description else {})
        )

    @override
    async def async_update(self, line: ListLine) -> None:
        await self._async_call(
            TodoServices.UPDATE_ITEM,
            item=line.uid,
            rename=line.name,
            status=TodoItemStatus.COMPLETED if line.done else TodoItemStatus.NEEDS_ACTION,
            **({"description": line.description} if self.has_descriptions else {}),
        )

    @override
    async def async_remove(self, uid: str) -> None:
        await self._async_call(TodoServices.REMOVE_ITEM, item=[uid])

    @override
    def async_subscribe(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        stops = ExitStack()
        stops.callback(self._async_track_writes(listener))
        stops.callback(self._hass.bus.async_listen(EVENT_CALL_SERVICE, self._async_note_deletion, self._is_deletion))
        return stops.close

    @callback
    def _async_track_writes(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        @callback
        def async_written(_event: Event[Any]) -> None:
            listener()

        # The state counts open lines, so one tick beside one addition is only reported, not changed.
        stops = ExitStack()
        stops.callback(async_track_state_change_event(self._hass, self.id, async_written))
        stops.callback(async_track_state_report_event(self._hass, self.id, async_written))
        return stops.close

    @callback
    def _is_deletion(self, call: Mapping[str, Any]) -> bool:
        if call[ATTR_DOMAIN] != TODO_DOMAIN or _is_writing.get():
            return False
        return call[ATTR_SERVICE] == TodoServices.REMOVE_ITEM or (
            not self.can_rename and "rename" in call[ATTR_SERVICE_DATA]
        )

    @callback
    def _async_note_deletion(self, event: Event[Any]) -> None:
        """Remember the lines that are deleted through Home Assistant, where nobody can mean a tick."""
        data = event.data[ATTR_SERVICE_DATA]
        if self.id in cv.ensure_list(data.get(ATTR_ENTITY_ID)):
            named = cv.ensure_list(data.get("item"))
            with suppress(ShopError):
                lines = self.lines()
                self._deleted = {one.uid for one in lines if one.uid in (*self._deleted, *named) or one.name in named}

    async def _async_await_update(self, entity: TodoListEntity) -> None:
        """Wait for an update that is under way, as CalDAV starts after a write. Another would be dropped meanwhile."""
        # Home Assistant has no public way to tell.
        while getattr(entity, "_update_staged", False):
            written = asyncio.Event()
            stop = self._async_track_writes(written.set)
            try:
                # An update that fails writes no state.
                with suppress(TimeoutError):
                    await asyncio.wait_for(written.wait(), 1)
            finally:
                stop()

    def _entity(self) -> TodoListEntity:
        component = self._hass.data.get(DATA_COMPONENT)
        if component is None or (entity := component.get_entity(self.id)) is None:
            raise ShopUnavailableError("list_unavailable", list=self.name)
        return entity

    async def _async_call(self, service: TodoServices, **data: object) -> None:
        with verbatim(self._entity()), _is_writing.set(True):
            async with self._as_shop_errors(service):
                await self._hass.services.async_call(
                    TODO_DOMAIN, service, {ATTR_ENTITY_ID: self.id, **data}, blocking=True, context=caller.get()
                )

    @asynccontextmanager
    async def _as_shop_errors(self, request: str) -> AsyncIterator[None]:
        self.failures.log_request(request)
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                yield
        # Other integrations let their libraries' own errors through.
        except Exception as err:
            registered = er.async_get(self._hass).async_get(self.id)
            self.failures.record(request, err, integration=registered and registered.platform)
            raise ShopError("list_refused", list=self.name, cause=str(err) or type(err).__name__) from err
