"""Fixtures for things going wrong."""

import logging

import pytest

from tests.plans.conftest import fridge  # noqa: F401
from tests.shops.picnic.conftest import picnic  # noqa: F401
from tests.shops.picnic.shopper import Shopper


@pytest.fixture
async def shopper(picnic, dated_home):  # noqa: F811
    """Return a household with two recipes that shops at the local Picnic, not set up yet."""
    picnic.recipes.clear()
    shopper = Shopper(dated_home, picnic)
    shopper.furnish()
    return shopper


@pytest.fixture
def errors(caplog):
    """Return what lists the errors that were logged so far."""
    return lambda: [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.fixture(autouse=True)
async def enable_event_loop_debug():
    """Leave the loop's debug mode off, in the place of the test plugin's fixture. It makes these tests far slower."""
