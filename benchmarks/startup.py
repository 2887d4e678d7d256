"""What the integration adds to Home Assistant's start-up, memory and idle load."""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from random import Random
import re
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from demo.instance import Instance

from .sample import LARGE, USUAL, Size, furnish
from .timing import machine

BOOTS = 5
IDLE_SECONDS = 10
# Any real installation has these already, so the bare one gets them too.
CORE_PARTS = "ai_task button calendar conversation event image media_source number select sensor todo"
CONFIGURATION = "logger: {logs: {homeassistant.bootstrap: info}}\n" + "".join(
    f"{part}:\n" for part in CORE_PARTS.split()
)


@dataclass(frozen=True)
class Footprint:
    """One Home Assistant's figures."""

    seconds: float
    megabytes: float
    idle_milliseconds: float


async def _measure(size: Size | None) -> Footprint:
    with TemporaryDirectory() as folder:
        instance = Instance(Path(folder), extra_configuration=CONFIGURATION)
        if size:
            furnish(instance, size, Random(0))
        async with instance:
            if size:
                await instance.set_up()
            for _ in range(BOOTS):
                await instance.stop()
                await instance.start()
            if size:
                await instance.act("plan_week")
            process = psutil.Process(instance.process.pid)
            await asyncio.sleep(2)
            busy = sum(process.cpu_times()[:2])
            await asyncio.sleep(IDLE_SECONDS)
            boots = re.findall(r"Home Assistant initialized in ([\d.]+)s", instance.log())[1:]
            idle = (sum(process.cpu_times()[:2]) - busy) * 1000
            return Footprint(median(map(float, boots)), process.memory_info().rss / 1e6, idle)


async def report() -> None:
    """Print the figures, beside those of a Home Assistant without the integration."""
    print(f"Start-up (median of {BOOTS}), memory after a plan, and CPU in {IDLE_SECONDS} idle seconds ({machine()})")
    bare = await _measure(None)
    print(f"{'without us':<28}{bare.seconds:>7.2f} s{bare.megabytes:>7.0f} MB{bare.idle_milliseconds:>6.0f} ms")
    for size in (USUAL, LARGE):
        ours = await _measure(size)
        print(
            f"{size!s:<28}{ours.seconds - bare.seconds:>+7.2f} s{ours.megabytes - bare.megabytes:>+7.0f} MB"
            f"{ours.idle_milliseconds - bare.idle_milliseconds:>+6.0f} ms"
        )


if __name__ == "__main__":
    asyncio.run(report())
