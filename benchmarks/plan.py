"""Time plan_week through the action, in a real Home Assistant that has just started."""

import argparse
import asyncio
from statistics import median

from .sample import LARGE, USUAL, Size, running_household
from .timing import machine, stopwatch

REPEATS = 9


async def _measure(size: Size, seed: int) -> None:
    async with running_household(size, seed) as instance:
        await instance.stop()
        await instance.start()
        async with stopwatch(instance) as watch:
            plans = []
            for _ in range(1 + REPEATS):
                plans.append(await watch.act("plan_week"))
                await watch.act("cancel_plan")
    first, *later = plans
    print(
        f"{size!s:<26}{len(first.result['items']):>6}{first.milliseconds:>12.0f}"
        f"{median(plan.milliseconds for plan in later):>12.0f}{max(plan.milliseconds for plan in later):>12.0f}"
        f"{max(plan.held_milliseconds for plan in plans):>14.0f}"
        f"{max(plan.held_without_gc_milliseconds for plan in plans):>14.0f}"
    )


async def _main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    print(f"Milliseconds to plan a new week and fill the built-in list ({machine()})")
    print(f"{'':<26}{'items':>6}{'first':>12}{'median':>12}{'slowest':>12}{'loop held':>14}{'without GC':>14}")
    for size in (USUAL, LARGE):
        await _measure(size, seed)


if __name__ == "__main__":
    asyncio.run(_main())
