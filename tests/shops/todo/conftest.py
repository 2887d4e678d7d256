"""Fixtures for the tests of lists."""

from contextlib import AsyncExitStack

import pytest


@pytest.fixture
async def use_list(dated_home, socket_enabled):
    """Return a function that sets the household up with a list as its cart, and no recipes unless it asks."""
    async with AsyncExitStack() as stack:

        async def use(kind, *, starters=False, **options):
            todo = await stack.enter_async_context(kind(dated_home, **options))
            await todo.set_up_as_cart(starters=starters)
            return todo

        yield use
