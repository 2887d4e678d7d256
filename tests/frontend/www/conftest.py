"""A real Home Assistant and a real browser."""

import pytest

from demo.instance import Instance

from .tablet import DASHBOARD, tablets_for


@pytest.fixture
def new_instance(socket_enabled, tmp_path):
    """Return a Home Assistant that has not started. Override this to give it another language or environment."""
    return Instance(tmp_path)


@pytest.fixture
async def instance(new_instance):
    """Return a running Home Assistant with the default household and our dashboard."""
    async with new_instance:
        await new_instance.set_up()
        await new_instance.add_dashboard(DASHBOARD)
        yield new_instance


@pytest.fixture
async def tablets(instance):
    """Return what opens tablets, and fail the test on any console error from our code."""
    async with tablets_for(instance) as tablets:
        yield tablets
    assert not tablets.errors
