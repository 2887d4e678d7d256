"""Any to-do entity as the cart."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any, Final, override

from homeassistant.components.todo import TodoItemStatus, TodoListEntity, TodoListEntityFeature
from homeassistant.components.todo.const import DATA_COMPONENT, DOMAIN as TODO_DOMAIN, TodoServices
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event, async_track_state_report_event
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from ...access import caller
from ...cart.shop import ListCart, ListLine
from ...errors import ShopError, ShopUnavailableError
from ...food.need import Need
from ...food.vocabulary.vocabulary import Vocabulary
from .bring import BringArticles, async_bring_articles

TIMEOUT_SECONDS: Final = 30
EDITING: Final = TodoListEntityFeature.UPDATE_TODO_ITEM | TodoListEntityFeature.DELETE_TODO_ITEM


class TodoCart(ListCart):
    """A list that another integration provides."""

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        """Name the entity, which need not exist yet."""
        super().__init__()
        self.id = self.name = entity_id
        self._hass = hass
        self._articles: BringArticles | None = None

    @override
    async def async_refresh(self) -> None:
        entity = self._entity()
        async with self._as_shop_errors():
            # update_entity only asks a coordinator, which may wait ten seconds. A write that failed must be seen now.
            if isinstance(entity, CoordinatorEntity):
                await entity.coordinator.async_refresh()
            else:
                await entity.async_update_ha_state(force_refresh=True)
        features = entity.supported_features or 0
        self.has_descriptions = bool(features & TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM)
        self.editable = features & EDITING == EDITING
        self._articles = await async_bring_articles(self._hass, entity)
        if state := self._hass.states.get(self.id):
            self.name = state.name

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
        @callback
        def async_written(_event: Event[Any]) -> None:
            listener()

        # The state counts open lines, so one tick beside one addition is only reported, not changed.
        stop_changes = async_track_state_change_event(self._hass, self.id, async_written)
        stop_reports = async_track_state_report_event(self._hass, self.id, async_written)

        def stop() -> None:
            stop_changes()
            stop_reports()

        return stop

    def _entity(self) -> TodoListEntity:
        component = self._hass.data.get(DATA_COMPONENT)
        if component is None or (entity := component.get_entity(self.id)) is None:
            raise ShopUnavailableError("list_unavailable", list=self.name)
        return entity

    async def _async_call(self, service: TodoServices, **data: object) -> None:
        async with self._as_shop_errors():
            await self._hass.services.async_call(
                TODO_DOMAIN, service, {ATTR_ENTITY_ID: self.id, **data}, blocking=True, context=caller.get()
            )

    @asynccontextmanager
    async def _as_shop_errors(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                yield
        # Other integrations let their libraries' own errors through.
        except Exception as err:
            raise ShopError("list_refused", list=self.name, cause=str(err) or type(err).__name__) from err
