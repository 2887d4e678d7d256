"""A local stand-in for Bring!, with the routes that Home Assistant's own integration calls."""

from aiohttp import web

USER = "00000000-0000-0000-0000-000000000001"
LIST = "00000000-0000-0000-0000-000000000002"


class BringServer:
    """One account with one list. Items are kept under Bring!'s own ids, which are Swiss German."""

    def __init__(self, list_language):
        self.items = {"purchase": [], "recently": []}
        self.writes = 0
        # The write that is applied and then answered with an error.
        self.lose_answer_to = None
        settings = [{"listUuid": LIST, "usersettings": [{"key": "listArticleLanguage", "value": list_language}]}]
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
            f"v2/bringlists/{LIST}": {"uuid": LIST, "status": "REGISTERED", "items": self.items},
            f"v2/bringlists/{LIST}/activity": {"timeline": [], "timestamp": "2027-01-01T00:00:00Z", "totalEvents": 0},
            f"v2/bringlists/{LIST}/users": {"users": []},
        }

        async def answer(request):
            return web.json_response(replies[request.match_info["route"]])

        self.app = web.Application()
        self.app.router.add_put(f"/rest/v2/bringlists/{LIST}/items", self._change)
        self.app.router.add_route("*", "/rest/{route:.*}", answer)

    def put(self, section, item_id, specification, uuid):
        for items in self.items.values():
            items[:] = [item for item in items if item["uuid"] != uuid]
        if section:
            self.items[section].append(
                {"uuid": uuid, "itemId": item_id, "specification": specification, "attributes": []}
            )

    def to_buy(self):
        return sorted((item["itemId"], item["specification"]) for item in self.items["purchase"])

    async def _change(self, request):
        self.writes += 1
        for change in (await request.json())["changes"]:
            section = {"TO_PURCHASE": "purchase", "TO_RECENTLY": "recently", "REMOVE": None}[change["operation"]]
            self.put(section, change["itemId"], change["spec"], change["uuid"])
        return web.Response(status=500 if self.writes == self.lose_answer_to else 204)
