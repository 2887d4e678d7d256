"""Bring!: one account with one list."""

from dataclasses import replace
from importlib.resources import files
import json
from unittest.mock import patch

from aiohttp import web
from yarl import URL

from .base import Line, RemoteList, always

USER = "00000000-0000-0000-0000-000000000001"
LIST = "00000000-0000-0000-0000-000000000002"


class Bring(RemoteList):
    """Articles of the catalogue are stored under Swiss German ids, which the app shows in the list's language."""

    domain = "bring"

    def __init__(self, home, language="en-GB"):
        super().__init__(home)
        self._language = language
        self._names = json.loads((files("bring_api") / "locales" / f"articles.{language}.json").read_bytes())
        self._ids = {name: article for article, name in self._names.items()}

    async def set_up(self):
        settings = [{"listUuid": LIST, "usersettings": [{"key": "listArticleLanguage", "value": self._language}]}]
        user = {"email": "a@example.com", "emailVerified": True, "premiumConfiguration": {}, "userUuid": USER}
        tokens = {"access_token": "a", "refresh_token": "r", "token_type": "Bearer", "expires_in": 604800}
        replies = {
            "v2/bringauth": {"uuid": USER, "publicUuid": USER, "bringListUUID": LIST, **tokens},
            f"v2/bringusers/{USER}": {
                **user,
                "publicUserUuid": USER,
                "userLocale": {"language": "en", "country": "GB"},
            },
            f"bringusersettings/{USER}": {"usersettings": [], "userlistsettings": settings},
            f"bringusers/{USER}/lists": {"lists": [{"listUuid": LIST, "name": "Home", "theme": "home"}]},
            f"v2/bringlists/{LIST}/activity": {"timeline": [], "timestamp": "2027-01-01T00:00:00Z", "totalEvents": 0},
            f"v2/bringlists/{LIST}/users": {"users": []},
        }
        url = await self._serve(
            web.get(f"/v2/bringlists/{LIST}", self._list),
            web.put(f"/v2/bringlists/{LIST}/items", self._change),
            *(web.route("*", f"/{path}", always(reply)) for path, reply in replies.items()),
        )
        self.enter_context(patch("bring_api.bring.API_BASE_URL", URL(url)))
        await self._add_entry(data={"email": "a@example.com", "password": "p"}, unique_id=USER)

    async def lines(self):
        return [replace(line, name=self._names.get(line.name, line.name)) for line in self.stored.values()]

    async def save(self, line):
        await super().save(replace(line, name=self._ids.get(line.name, line.name)))

    def articles(self):
        """Return the open lines as they are stored."""
        return sorted((line.name, line.description) for line in self.stored.values() if not line.done)

    def is_write(self, request):
        return request.method == "PUT"

    async def _list(self, _request):
        items = {"purchase": [], "recently": []}
        for line in self.stored.values():
            items["recently" if line.done else "purchase"].append(
                {"uuid": line.uid, "itemId": line.name, "specification": line.description, "attributes": []}
            )
        return web.json_response({"uuid": LIST, "status": "REGISTERED", "items": items})

    async def _change(self, request):
        for change in (await request.json())["changes"]:
            uid, operation = change["uuid"], change["operation"]
            self.stored.pop(uid, None)
            if operation != "REMOVE":
                self.stored[uid] = Line(uid, change["itemId"], change["spec"], done=operation == "TO_RECENTLY")
        return web.Response(status=204)
