"""Todoist: one project, of which only the active tasks are listed."""

from dataclasses import replace
from unittest.mock import patch
from uuid import uuid4

from aiohttp import web

from .base import Line, RemoteList, always

MADE = "2027-01-01T00:00:00Z"
PROJECT = {
    "id": "groceries",
    "name": "Groceries",
    "description": "",
    "color": "green",
    "view_style": "list",
    "child_order": 1,
    "created_at": MADE,
    "updated_at": MADE,
    **dict.fromkeys(("is_collapsed", "is_shared", "is_favorite", "is_archived", "can_assign_tasks"), False),
}
TASK = {
    "project_id": PROJECT["id"],
    "labels": [],
    "priority": 1,
    "child_order": 1,
    "is_collapsed": False,
    "added_by_uid": "1",
    "added_at": MADE,
    "updated_at": MADE,
    **dict.fromkeys(("section_id", "parent_id", "due", "deadline", "duration", "completed_at")),
    **dict.fromkeys(("responsible_uid", "assigned_by_uid")),
}


class Todoist(RemoteList):
    domain = "todoist"

    async def set_up(self):
        url = await self._serve(
            web.get("/projects", always({"results": [PROJECT], "next_cursor": None})),
            web.get("/labels", always({"results": [], "next_cursor": None})),
            web.get("/tasks", self._list),
            web.post("/tasks", self._create),
            web.post("/tasks/{uid}", self._update),
            web.post("/tasks/{uid}/{verb:close|reopen}", self._set_status),
            web.delete("/tasks/{uid}", self._delete),
        )
        self.enter_context(patch("todoist_api_python._core.endpoints.API_URL", url))
        await self._add_entry(data={"token": "t"})

    async def _list(self, request):
        active = await self.open_lines()
        start = int(request.query.get("cursor", 0))
        end = start + int(request.query["limit"])
        return web.json_response(
            {"results": [_task(line) for line in active[start:end]], "next_cursor": str(end) if active[end:] else None}
        )

    async def _create(self, request):
        return await self._write(Line(uuid4().hex, ""), await request.json())

    async def _update(self, request):
        return await self._write(self._named_in(request), await request.json())

    async def _write(self, line, fields):
        line = replace(
            line, name=fields.get("content", line.name), description=fields.get("description", line.description)
        )
        await self.save(line)
        return web.json_response(_task(line))

    async def _set_status(self, request):
        await self.save(replace(self._named_in(request), done=request.match_info["verb"] == "close"))
        return web.Response(status=204)

    async def _delete(self, request):
        await self.drop(self._named_in(request))
        return web.Response(status=204)


def _task(line):
    return {**TASK, "id": line.uid, "content": line.name, "description": line.description}
