"""Every action, mixed with edits to the files, restarts, a moving clock, a meddling person and a failing shop.

FAULT_SEEDS=100-200 runs other seeds.
"""

import logging
import os
from random import Random

import pytest

from .carts import BuiltInList, OtherList, PicnicCart
from .machine import Machine

STEPS = 70
SEEDS = range(*map(int, os.environ.get("FAULT_SEEDS", "0-2").split("-")))

pytestmark = pytest.mark.parametrize("seed", SEEDS)


@pytest.fixture
def live(dated_home, hass_storage, model_server, errors, caplog):
    # The local model's access log cannot tell the time on a frozen clock.
    caplog.set_level(logging.WARNING, "aiohttp.access")

    async def run(cart):
        machine = Machine(dated_home, cart, hass_storage, model_server)
        try:
            await machine.run(STEPS)
        except Exception as err:
            err.add_note("\n".join(machine.story))
            raise
        # A poll that finds the shop down says so.
        assert not [error for error in errors() if not error.startswith("Error fetching")]

    return run


async def test_built_in(live, dated_home, seed):
    await live(BuiltInList(dated_home, Random(seed)))


async def test_on_another_list(live, dated_home, fridge, seed):
    await live(OtherList(dated_home, Random(seed), fridge))


async def test_at_picnic(picnic, live, dated_home, seed):
    await live(PicnicCart(dated_home, Random(seed), picnic))
