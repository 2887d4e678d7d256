"""Fixtures for every test."""

import pytest

# Imported first, or the test plugin's package of this name wins.
import custom_components  # noqa: F401
from tests.home import THURSDAY, Home
from tests.models.server import model_server  # noqa: F401


@pytest.fixture
async def new_home(hass, enable_custom_integrations, tmp_path):
    """Return a household in Amsterdam that is not set up yet, on the real clock."""
    home = Home(hass, tmp_path)
    await home.configure()
    return home


@pytest.fixture
async def dated_home(freezer, new_home):
    """Return a household that is not set up yet, on a clock that the test moves."""
    freezer.move_to(THURSDAY)
    new_home.freezer = freezer
    return new_home


@pytest.fixture
async def home(dated_home):
    """Return a running household with the default answers and the starter recipes, on Thursday 7 January 2027."""
    await dated_home.set_up()
    return dated_home
