"""CalDAV: a real Radicale, behind a proxy that counts and fails Home Assistant's requests."""

import asyncio
from subprocess import DEVNULL
import sys

from aiohttp import ClientConnectionError, ClientSession, encode_basic_auth, web
from aiohttp.test_utils import unused_port
import vobject

from .base import Line, RemoteList

USER = "cook"
CALENDAR = f"/{USER}/groceries/"
NEW_CALENDAR = """<mkcalendar xmlns="urn:ietf:params:xml:ns:caldav" xmlns:D="DAV:"><D:set><D:prop>
<D:displayname>Groceries</D:displayname>
<supported-calendar-component-set><comp name="VTODO"/></supported-calendar-component-set>
</D:prop></D:set></mkcalendar>"""
FORWARDED = ("Content-Type", "Depth", "If-Match", "If-None-Match", "ETag", "DAV", "Allow")


class CalDav(RemoteList):
    domain = "caldav"

    async def set_up(self):
        await self._start_radicale()
        await self._ask("MKCALENDAR", CALENDAR, NEW_CALENDAR)
        url = await self._serve(web.route("*", "/{path:.*}", self._forward))
        await self._add_entry(data={"url": url, "username": USER, "password": "p", "verify_ssl": False})

    async def lines(self):
        todos = vobject.readOne(await self._ask("GET", CALENDAR)).contents.get("vtodo", [])
        lines = [
            Line(
                todo.uid.value,
                todo.summary.value,
                todo.getChildValue("description", ""),
                todo.getChildValue("status") == "COMPLETED",
            )
            for todo in todos
        ]
        # Radicale keeps no order.
        return sorted(lines, key=lambda line: line.uid)

    async def save(self, line):
        calendar = vobject.iCalendar()
        todo = calendar.add("vtodo")
        status = "COMPLETED" if line.done else "NEEDS-ACTION"
        fields = {"uid": line.uid, "summary": line.name, "description": line.description, "status": status}
        for name, value in fields.items():
            if value:
                todo.add(name).value = value
        await self._ask("PUT", f"{CALENDAR}{line.uid}.ics", calendar.serialize())

    async def drop(self, line):
        await self._ask("DELETE", f"{CALENDAR}{line.uid}.ics")

    def is_write(self, request):
        return request.method in {"PUT", "DELETE"}

    async def _start_radicale(self):
        host = f"127.0.0.1:{unused_port()}"
        folder = self.home.folder.parent / "radicale"
        options = ("--config=", "--auth-type=none", f"--hosts={host}", f"--storage-filesystem-folder={folder}")
        process = await asyncio.create_subprocess_exec(sys.executable, "-m", "radicale", *options, stderr=DEVNULL)
        self.push_async_callback(_stop, process)
        self._radicale = await self.enter_async_context(
            ClientSession(f"http://{host}", headers={"Authorization": encode_basic_auth(USER, "p")})
        )
        while process.returncode is None:
            try:
                return await self._ask("OPTIONS", "/")
            except ClientConnectionError:
                await asyncio.sleep(0.05)
        raise RuntimeError(f"Radicale ended with code {process.returncode}")

    async def _ask(self, method, path, body=None):
        async with self._radicale.request(method, path, data=body, raise_for_status=True) as reply:
            return await reply.text()

    async def _forward(self, request):
        body, headers = await request.read(), _forwarded(request.headers)
        async with self._radicale.request(request.method, request.rel_url, data=body, headers=headers) as reply:
            return web.Response(status=reply.status, body=await reply.read(), headers=_forwarded(reply.headers))


def _forwarded(headers):
    return {name: headers[name] for name in FORWARDED if name in headers}


async def _stop(process):
    if process.returncode is None:
        process.kill()
    await process.wait()
