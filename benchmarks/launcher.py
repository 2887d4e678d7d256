"""Run Home Assistant for the timing benchmarks: it notes its full garbage collections, and imports local pages."""

from functools import cache
import gc
from importlib import import_module
from pathlib import Path
import runpy
import sys
from time import perf_counter
from typing import TextIO

COLLECTIONS = "collections.log"
_OLDEST_GENERATION = 2


@cache
def _log() -> TextIO:
    return (Path(sys.argv[-1]) / COLLECTIONS).open("w", buffering=1)


def _note_collection(phase: str, info: dict[str, int]) -> None:
    if info["generation"] == _OLDEST_GENERATION:
        print(perf_counter(), end=" " if phase == "start" else "\n", file=_log())


if __name__ == "__main__":
    _log()
    gc.callbacks.append(_note_collection)
    # The benchmark's own page is the only one that can be fetched.
    import_module("custom_components.grocery_agent.recipes.imports.download").is_public = "127.0.0.1".__eq__
    runpy.run_module("demo.launcher", run_name="__main__")
