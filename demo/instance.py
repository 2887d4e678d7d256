"""A Home Assistant process on 127.0.0.1, driven through its public API."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
import json
import os
from pathlib import Path
import re
import socket
import sys
from time import time
from typing import Any, Self

import aiohttp

ROOT = Path(__file__).parents[1]
DOMAIN = "grocery_agent"
USERNAME = "demo"
BOOT_SECONDS = 300
LOG_TAIL = 6000
_LOG_RECORD = re.compile(r"^(?=\d{4}-\d\d-\d\d )", re.MULTILINE)


class ActionError(Exception):
    """Home Assistant refused a call."""


class Instance:
    """One Home Assistant with its own configuration folder. It can be stopped, killed and started again."""

    def __init__(
        self,
        folder: Path,
        *,
        language: str = "en",
        country: str = "NL",
        currency: str = "EUR",
        port: int = 0,
        extra_configuration: str = "",
        command: Sequence[str] = (sys.executable, "-m", "demo.launcher", "--skip-pip"),
        environment: Mapping[str, str] | None = None,
    ) -> None:
        """Write the configuration. The checkout's integration is linked in, unless the folder has one."""
        self.folder = folder
        self.household = folder / DOMAIN
        self.password = os.urandom(6).hex()
        self.url = f"http://127.0.0.1:{port or _free_port()}"
        self.tokens: dict[str, Any] = {}
        self._language = language
        self._command = command
        self.environment = os.environ | {"PYTHONPATH": str(ROOT)} | dict(environment or {})
        self._configure(country, currency, extra_configuration)

    async def __aenter__(self) -> Self:
        """Start Home Assistant, with an administrator signed in."""
        self.session = aiohttp.ClientSession(self.url, timeout=aiohttp.ClientTimeout(total=None))
        try:
            await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, _kind: object = None, error: BaseException | None = None, _trace: object = None) -> None:
        """Stop Home Assistant. Its log goes with an error, since its folder is usually temporary."""
        await self.stop()
        if isinstance(error, Exception):
            error.add_note(self.log()[-LOG_TAIL:])
        await self.session.close()

    async def start(self) -> None:
        """Start the process, and wait until Home Assistant is running."""
        # Home Assistant wipes its uploads under a fixed name, which would hit every other instance on the machine.
        environment = {**self.environment, "TMPDIR": str(self.folder)}
        with (self.folder / "output.log").open("ab") as output:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, "--config", self.folder, env=environment, stdout=output, stderr=output
            )
        async with asyncio.timeout(BOOT_SECONDS):
            while not await self._is_running():
                if self.process.returncode is not None:
                    raise RuntimeError(f"Home Assistant stopped:\n{self.log()}")
                await asyncio.sleep(0.1)

    async def stop(self, *, kill: bool = False) -> None:
        """Stop the process, cleanly or as a power cut would."""
        if self.process.returncode is None:
            if kill:
                self.process.kill()
            else:
                self.process.terminate()
            await self.process.wait()

    async def request(self, method: str, path: str, body: object = None) -> Any:
        """Call the REST API."""
        headers = {"Authorization": f"Bearer {self.tokens['access_token']}"} if self.tokens else {}
        async with self.session.request(method, path, json=body, headers=headers) as response:
            if not response.ok:
                raise ActionError(f"{path}: {response.status} {await response.text()}")
            return await response.json()

    @asynccontextmanager
    async def websocket(self) -> AsyncIterator[aiohttp.ClientWebSocketResponse]:
        """Open a websocket that is signed in."""
        async with self.session.ws_connect("/api/websocket", max_msg_size=0) as websocket:
            await websocket.receive_json()
            await websocket.send_json({"type": "auth", "access_token": self.tokens["access_token"]})
            await websocket.receive_json()
            yield websocket

    async def command(self, command_type: str, /, **fields: object) -> Any:
        """Send one websocket command, and return its result."""
        async with self.websocket() as websocket:
            await websocket.send_json({"id": 1, "type": command_type, **fields})
            reply = await websocket.receive_json()
        if not reply["success"]:
            raise ActionError(reply["error"]["message"])
        return reply["result"]

    async def act(self, action: str, /, **fields: object) -> Any:
        """Call one of our actions, and return its response."""
        result = await self.command(
            "call_service", domain=DOMAIN, service=action, service_data=fields, return_response=True
        )
        return result["response"]

    async def set_up(self, **answers: object) -> None:
        """Add the integration through its config flow."""
        await self._flow("/api/config/config_entries/flow", DOMAIN, [answers])

    async def add_subentry(self, kind: str, *steps: Mapping[str, object]) -> None:
        """Add a shop or a model, answering each step of its flow."""
        await self._flow("/api/config/config_entries/subentries/flow", [(await self._entry())["entry_id"], kind], steps)

    async def set_options(self, **options: object) -> None:
        """Change the options through their flow."""
        await self._flow("/api/config/config_entries/options/flow", (await self._entry())["entry_id"], [options])

    async def add_dashboard(self, url_path: str) -> None:
        """Add our dashboard, as "Add dashboard" does."""
        await self.command("lovelace/dashboards/create", url_path=url_path, title="Grocery Agent", icon="mdi:pot-steam")
        await self.command(
            "lovelace/config/save", url_path=url_path, config={"strategy": {"type": "custom:grocery-agent"}}
        )

    def browser_tokens(self) -> str:
        """Return what the frontend keeps in `localStorage.hassTokens`."""
        return json.dumps(
            {**self.tokens, "hassUrl": self.url, "clientId": f"{self.url}/", "expires": (time() + 1500) * 1000}
        )

    def log(self) -> str:
        """Return all that Home Assistant has logged."""
        return re.sub(r"\x1b\[[\d;]*m", "", (self.folder / "output.log").read_text())

    def complaints(self) -> list[str]:
        """Return the warnings and errors that name us, apart from the notice that every custom integration gets."""
        return [
            record
            for record in _LOG_RECORD.split(self.log())
            if DOMAIN in record
            and re.match(r"\S+ \S+ (WARNING|ERROR|CRITICAL)", record)
            and "has not been tested by Home Assistant" not in record
        ]

    def _configure(self, country: str, currency: str, extra: str) -> None:
        (self.folder / ".storage").mkdir(parents=True, exist_ok=True)
        core = {"time_zone": "Europe/Amsterdam", "latitude": 52, "longitude": 5, "unit_system": "metric"}
        core |= {"country": country, "currency": currency, "language": self._language}
        (self.folder / "configuration.yaml").write_text(f"homeassistant: {json.dumps(core)}\n{extra}")
        http = {"server_host": ["127.0.0.1"], "server_port": int(self.url.rpartition(":")[2])}
        # The skipped steps of onboarding would set up integrations that call out.
        for key, version, data in (
            ("http", 1, http),
            ("onboarding", 4, {"done": ["core_config", "analytics", "integration"]}),
        ):
            (self.folder / ".storage" / key).write_text(json.dumps({"version": version, "key": key, "data": data}))
        integration = self.folder / "custom_components" / DOMAIN
        if not integration.exists():
            integration.parent.mkdir(exist_ok=True)
            integration.symlink_to(ROOT / "custom_components" / DOMAIN)

    async def _is_running(self) -> bool:
        try:
            self.tokens = self.tokens or await self._onboard()
            return bool((await self.request("GET", "/api/config"))["state"] == "RUNNING")
        except aiohttp.ClientError, ActionError:
            return False

    async def _onboard(self) -> dict[str, Any]:
        client = {"client_id": f"{self.url}/"}
        user = {"name": "Demo", "username": USERNAME, "password": self.password, "language": self._language}
        code = (await self.request("POST", "/api/onboarding/users", client | user))["auth_code"]
        async with self.session.post(
            "/auth/token", data=client | {"grant_type": "authorization_code", "code": code}
        ) as reply:
            return dict(await reply.json())

    async def _entry(self) -> dict[str, Any]:
        return dict((await self.request("GET", f"/api/config/config_entries/entry?domain={DOMAIN}"))[0])

    async def _flow(self, path: str, handler: object, steps: Sequence[Mapping[str, object]]) -> None:
        result = await self.request("POST", path, {"handler": handler})
        for answers in steps:
            result = await self.request("POST", f"{path}/{result['flow_id']}", answers)
        if result["type"] != "create_entry":
            raise ActionError(f"The flow did not finish: {result}")
        while (entry := await self._entry())["state"] != "loaded":
            if entry["state"] in ("setup_error", "setup_retry"):
                raise ActionError(f"Set-up failed: {entry['reason']}\n{self.log()}")
            await asyncio.sleep(0.1)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])
