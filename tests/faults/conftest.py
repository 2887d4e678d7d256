"""Fixtures for things going wrong."""

import logging

import pytest

from tests.household.conftest import fridge  # noqa: F401
from tests.shops.picnic.conftest import picnic  # noqa: F401


@pytest.fixture
def errors(caplog):
    """Return what lists the errors that were logged so far."""
    return lambda: [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.fixture(autouse=True)
async def enable_event_loop_debug():
    """Leave the loop's debug mode off, in the place of the test plugin's fixture. It makes these tests far slower."""
