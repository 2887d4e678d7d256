"""The process in which one checkout's integration runs: pickled lives in, pickled outcomes out."""

import asyncio
import gc
import logging
from pathlib import Path
import pickle
import sys

# Imported first, since it prepares Home Assistant's clocks.
from .instance import running_home

# isort: split
from .homes import Life
from .household import Household
from .picnic import CatalogueShop
from .shopper import Outcome


async def _live(life: Life, catalogues: Path) -> list[Outcome]:
    name = life.setting.catalogue
    shop = CatalogueShop(catalogues / f"{name}.jsonl.gz") if name else None
    # Nothing so far is garbage, and going through it again and again takes seconds.
    gc.freeze()
    async with running_home(life, shop) as home:
        household = Household(life, home, shop)
        return [await household.live(week) for week in life.weeks]


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    logging.getLogger().setLevel(logging.ERROR)
    lives, catalogues = pickle.load(sys.stdin.buffer)
    pickle.dump({name: asyncio.run(_live(life, catalogues)) for name, life in lives.items()}, sys.stdout.buffer)
