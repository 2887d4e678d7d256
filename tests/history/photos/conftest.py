"""A household with a model and a photo inbox."""

from datetime import timedelta
import os

from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from tests.models.server import answer

from .samples import picture


class Album:
    def __init__(self, home, server):
        self.home = home
        self.server = server
        self.folder = home.folder / "photos"

    def drop(self, name="photo.jpg", content=None):
        """Put a file in the inbox, as a sync client does."""
        path = self.folder / "inbox" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(picture() if content is None else content)
        os.utime(path, (dt_util.utcnow().timestamp(),) * 2)
        return path

    async def read(self, *answers, content=None, name="photo.jpg"):
        """Have a new photo read by a model that gives these answers, and return what became of it."""
        self.drop(name, content)
        self.server.script += [answer(one) if isinstance(one, dict) else one for one in answers]
        return (await self.home.act("read_photo", file=f"photos/inbox/{name}"))["photos"][0]

    async def wait(self, **duration):
        self.home.freezer.tick(timedelta(**duration))
        async_fire_time_changed(self.home.hass)
        await self.home.rest()

    async def photos(self):
        return (await self.home.act("get_photos"))["photos"]

    async def stock(self):
        return {item["food"]: item for item in (await self.home.act("get_stock"))["items"]}

    def files(self, shelf):
        return sorted(path.name for path in (self.folder / shelf).rglob("*") if path.is_file())


@pytest.fixture
async def album(dated_home, model_server, monkeypatch):
    # The SDK's pause before a retry would never end on a frozen clock.
    monkeypatch.setattr("anthropic._base_client.BaseClient._calculate_retry_timeout", lambda *_, **__: 0)
    await dated_home.set_up(starters=False, subentries=[model_server.subentry()])
    return Album(dated_home, model_server)
