"""A local Picnic, and households that shop there."""

import pytest

from custom_components.grocery_agent.shops.picnic.api import pacing, routes
from custom_components.grocery_agent.shops.picnic.api.login import Login
from custom_components.grocery_agent.shops.picnic.shop import PicnicShop
from demo.stand_ins.picnic.server import TOKEN, PicnicServer

from .shopper import DEVICE, Shopper


@pytest.fixture
async def picnic(socket_enabled, monkeypatch):
    """Return the running server, and fail the test if it got a call that must never be made."""
    server = PicnicServer()
    async with server.serve() as url:
        monkeypatch.setattr(routes, "STOREFRONT", url)
        monkeypatch.setattr(pacing, "BURST", 10**6)
        yield server
    assert not server.offences


@pytest.fixture
async def shop(picnic, hass):
    return PicnicShop(hass, Login("NL", DEVICE, TOKEN))


@pytest.fixture
async def new_shopper(picnic, dated_home):
    """Return a household with two recipes of its own, not set up yet."""
    shopper = Shopper(dated_home, picnic)
    shopper.furnish()
    return shopper


@pytest.fixture
async def shopper(new_shopper):
    """Return that household, running, with no recipes at Picnic."""
    new_shopper.picnic.recipes.clear()
    await new_shopper.set_up()
    return new_shopper
