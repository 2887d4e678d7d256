"""Google Tasks: one list, served in pages of which Home Assistant reads only the first."""

from dataclasses import replace
from email import message_from_string
import re
from unittest.mock import patch
from uuid import uuid4

from aiohttp import web
from googleapiclient.discovery_cache import get_static_doc
from homeassistant.components.application_credentials import ClientCredential, async_import_client_credential
from homeassistant.setup import async_setup_component

from .base import Line, RemoteList, always

PAGE = 100
TASKS = "/tasks/v1/lists/groceries/tasks"
# It outlasts every test, so no new one is asked for.
TOKEN = {"access_token": "a", "refresh_token": "r", "token_type": "Bearer", "expires_at": 2**33}


class GoogleTasks(RemoteList):
    """Google documents no order for its pages. Here the task that changed last comes first."""

    domain = "google_tasks"

    async def set_up(self):
        url = await self._serve(
            web.get("/tasks/v1/users/@me/lists", always({"items": [{"id": "groceries", "title": "Groceries"}]})),
            web.get(TASKS, self._list),
            web.post(TASKS, self._create),
            web.patch(TASKS + "/{uid}", self._update),
            web.post("/batch", self._delete_batch),
        )
        # The client takes all its addresses from the description of the API that it ships with.
        description = get_static_doc("tasks", "v1").replace("https://tasks.googleapis.com", url)
        self.enter_context(patch("googleapiclient.discovery_cache.get_static_doc", lambda *_: description))
        assert await async_setup_component(self.hass, "application_credentials", {})
        await async_import_client_credential(self.hass, self.domain, ClientCredential("id", "secret"))
        await self._add_entry(data={"auth_implementation": self.domain, "token": TOKEN})

    async def save(self, line):
        self.stored.pop(line.uid, None)
        await super().save(line)

    async def _list(self, request):
        # A tick in Google's own apps hides the task, and Home Assistant asks for the hidden ones too.
        lines = await self.lines() if request.query.get("showHidden") == "true" else await self.open_lines()
        tasks = [{**_task(line), "position": f"{index:020}"} for index, line in enumerate(reversed(lines))]
        start = int(request.query.get("pageToken", 0))
        end = start + min(int(request.query.get("maxResults", 20)), PAGE)
        return web.json_response({"items": tasks[start:end], **({"nextPageToken": str(end)} if tasks[end:] else {})})

    async def _create(self, request):
        return await self._write(Line(uuid4().hex, ""), await request.json())

    async def _update(self, request):
        return await self._write(self._named_in(request), await request.json())

    async def _write(self, line, task):
        line = replace(line, name=task["title"], description=task["notes"] or "", done=task["status"] == "completed")
        await self.save(line)
        return web.json_response(_task(line))

    async def _delete_batch(self, request):
        batch = message_from_string(f"Content-Type: {request.headers['Content-Type']}\n\n{await request.text()}")
        body = ""
        for part in batch.get_payload():
            uid = re.match(rf"DELETE {TASKS}/([\w-]+)", part.get_payload())[1]
            status = "204 No Content" if self.stored.pop(uid, None) else "404 Not Found"
            content_id = " ".join(part["Content-ID"].split())
            body += f"--part\r\nContent-Type: application/http\r\nContent-ID: {content_id}\r\n\r\n"
            body += f"HTTP/1.1 {status}\r\nContent-Length: 0\r\n\r\n\r\n"
        return web.Response(body=f"{body}--part--".encode(), headers={"Content-Type": "multipart/mixed; boundary=part"})


def _task(line):
    task = {"id": line.uid, "title": line.name, "status": "completed" if line.done else "needsAction"}
    return {**task, "notes": line.description} if line.description else task
