"""A model behind one of Home Assistant's AI Task entities."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
import mimetypes
from pathlib import Path
import shutil
import tempfile
from typing import Final, override

from homeassistant.components.media_source import PlayMedia, generate_media_source_id
from homeassistant.const import STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.importlib import async_import_module
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid

from ..access import caller
from ..const import DOMAIN
from .model import QUOTED_CHARS, Attachment, Meter, Model, ModelUnavailableError, Question, Tier

# An AI Task takes no bytes, only media ids. Our media source resolves these for as long as a call lasts.
LENT: Final[HassKey[dict[str, PlayMedia]]] = HassKey(f"{DOMAIN}_attachments")

_IMAGES_ONLY: Final = frozenset({"ollama"})


class TaskModel(Model):
    """One entity for both tiers. It reports no tokens."""

    def __init__(self, hass: HomeAssistant, meter: Meter, entity: str) -> None:
        """Name the entity, by its registry id where it has one, so that it can be renamed."""
        super().__init__(meter)
        self._hass = hass
        self._entity = entity

    @property
    @override
    def takes_pdf(self) -> bool:
        entry = er.async_get(self._hass).async_get(self._entity)
        return entry is None or entry.platform not in _IMAGES_ONLY

    @override
    async def _async_answer(self, question: Question, tier: Tier) -> object:
        hass = self._hass
        entity_id = er.async_resolve_entity_id(er.async_get(hass), self._entity)
        if not entity_id or not (state := hass.states.get(entity_id)) or state.state == STATE_UNAVAILABLE:
            raise ModelUnavailableError("model_unreachable")
        # Importing it loads the camera stack, which a household with an AI Task entity has loaded already.
        ai_task = await async_import_module(hass, f"homeassistant.components.{Platform.AI_TASK}")
        async with _lend(hass, question.attachments) as media_ids:
            try:
                result = await ai_task.async_generate_data(
                    hass,
                    task_name=f"{DOMAIN}_{question.name}",
                    entity_id=entity_id,
                    instructions=f"{question.instructions}\n\n{question.text}".strip(),
                    structure=question.schema,
                    attachments=[{"media_content_id": media_id} for media_id in media_ids],
                    context=caller.get(),
                )
            # The entity is another integration's, and may raise whatever its own library does.
            # Nothing tells an outage from a refusal here, and taking it for an outage wastes no calls.
            except Exception as err:
                raise ModelUnavailableError("model_failed", cause=str(err)[:QUOTED_CHARS]) from err
        return result.data


@asynccontextmanager
async def _lend(hass: HomeAssistant, attachments: Sequence[Attachment]) -> AsyncIterator[list[str]]:
    folder, media = await hass.async_add_executor_job(_write, attachments)
    lent = hass.data.setdefault(LENT, {})
    lent.update(media)
    try:
        yield [generate_media_source_id(DOMAIN, name) for name in media]
    finally:
        for name in media:
            del lent[name]
        await hass.async_add_executor_job(shutil.rmtree, folder)


def _write(attachments: Sequence[Attachment]) -> tuple[Path, dict[str, PlayMedia]]:
    folder = Path(tempfile.mkdtemp(prefix=f"{DOMAIN}-"))
    media = {}
    for attachment in attachments:
        path = folder / f"{ulid()}{mimetypes.guess_extension(attachment.media_type)}"
        path.write_bytes(attachment.content)
        # It has no address: nothing serves the file.
        media[path.name] = PlayMedia("", attachment.media_type, path=path)
    return folder, media
