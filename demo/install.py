"""Put the release zip, and a clone, into an empty Home Assistant that installs our requirements itself."""

import asyncio
from collections.abc import Callable
from importlib.metadata import version
import json
from pathlib import Path
import shutil
import subprocess
import sys
from tempfile import TemporaryDirectory

import homeassistant

from .instance import DOMAIN, ROOT, Instance

FRONTEND = "home-assistant-frontend"
INTEGRATION = Path("custom_components") / DOMAIN
# Pure Python, published without a wheel. Everything else must have one, since a Pi has no compiler.
BUILT_FROM_SOURCE = ("jstyleson",)


def _run(*command: str | Path, stdin: str | None = None) -> str:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout


def _from_zip(config: Path) -> None:
    archive = _run(ROOT / "scripts/release", config.parent / "release.zip").strip()
    shutil.unpack_archive(archive, config / INTEGRATION)


def _from_clone(config: Path) -> None:
    _run("git", "clone", "--quiet", ROOT.as_uri(), config.parent / "clone")
    shutil.copytree(config.parent / "clone" / INTEGRATION, config / INTEGRATION)


async def _check(name: str, install: Callable[[Path], None]) -> None:
    with TemporaryDirectory() as temporary:
        config, venv = Path(temporary) / "config", Path(temporary) / "venv"
        install(config)
        _run("uv", "venv", "--quiet", "--python", sys.executable, venv)
        pins = [f"{package}=={version(package)}" for package in ("homeassistant", FRONTEND)]
        _run("uv", "pip", "install", "--quiet", "--python", venv, *pins)
        # Nothing of the checkout is on the path, so a file that the package lacks is missed.
        command = (str(venv / "bin/python"), "-P", str(ROOT / "demo/launcher.py"), "--skip-pip-packages", FRONTEND)
        async with Instance(config, command=command, environment={"PYTHONPATH": ""}) as instance:
            await instance.set_up()
            plan = await instance.act("plan_week")
            if plan["status"] != "filled" or len(plan["dinners"]) != 4 or instance.complaints():
                sys.exit(f"{name}: {plan}\n{instance.log()}")
        print(f"{name}: Home Assistant {version('homeassistant')} planned 4 dinners and {len(plan['items'])} items")


def _check_raspberry_pi() -> None:
    requirements = json.loads((ROOT / INTEGRATION / "manifest.json").read_text())["requirements"]
    constraints = Path(homeassistant.__file__).parent / "package_constraints.txt"
    target = (
        "--python",
        sys.executable,
        "--python-platform",
        "aarch64-unknown-linux-musl",
        "--constraint",
        constraints,
    )
    wheels = ("--only-binary", ":all:", *(f"--no-binary={package}" for package in BUILT_FROM_SOURCE))
    resolved = _run("uv", "pip", "compile", "--quiet", *target, *wheels, "-", stdin="\n".join(requirements))
    print(f"musl on aarch64: {resolved.count('==')} packages resolve")


if __name__ == "__main__":
    _check_raspberry_pi()
    asyncio.run(_check("release zip", _from_zip))
    asyncio.run(_check("git clone", _from_clone))
