"""Fixtures for every test."""

import asyncio
import gc
import threading

from aiohttp import FormData
from freezegun.api import FakeDate
import pytest

# Imported first, or the test plugin's package of this name wins.
import custom_components  # noqa: F401
from tests.home import THURSDAY, Home
from tests.models.server import model_server  # noqa: F401

# These take thousands of steps, and asyncio's debug mode records a stack for each.
LONG_TESTS = ("tests/shops/", "tests/frontend/www/", "tests/faults/test_machine.py", "tests/test_twelve_weeks.py")

# Digests go by `repr`, and a date from a store is a real one if an earlier test on the real clock compiled its codec.
FakeDate.__repr__ = lambda day: f"datetime.date({day.year}, {day.month}, {day.day})"


def pytest_collection_modifyitems(items):
    # The slowest go first, so that no worker is left alone with them at the end.
    items.sort(key=lambda item: not item.nodeid.startswith("tests/frontend/www/"))


def pytest_collection_finish():
    # Home Assistant's plugin collects garbage after each file, and need not go through all that was imported.
    gc.freeze()


@pytest.fixture(autouse=True)
async def enable_event_loop_debug(request):
    """Take the place of the plugin's fixture of this name."""
    asyncio.get_running_loop().set_debug(not request.node.nodeid.startswith(LONG_TESTS))


@pytest.fixture(autouse=True)
def child_watchers(verify_cleanup):
    """Wait for the threads that saw a process end, which the plugin would take for a leak in their last moment."""
    yield
    for thread in threading.enumerate():
        if thread.name.startswith("asyncio-waitpid"):
            thread.join(timeout=5)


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


@pytest.fixture
async def upload(hass, hass_client, monkeypatch, tmp_path_factory):
    """Upload a file as a card does, and return its id."""
    # Tests that run side by side would wipe each other's uploads.
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path_factory.mktemp("temp")))

    async def run(name, content):
        form = FormData(quote_fields=False)
        form.add_field("file", content, filename=name)
        response = await (await hass_client()).post("/api/file_upload", data=form)
        return (await response.json())["file_id"]

    return run
