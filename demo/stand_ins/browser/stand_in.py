"""Local single-page shops with the markup that other projects report of Blinkit and Zepto, and their troubles."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
import json
from pathlib import Path
import re

from aiohttp import web
from aiohttp.test_utils import TestServer

from .catalogue import catalogue

PAGE = (Path(__file__).parent / "stand_in.html").read_text(encoding="utf-8")
SCRIPT = (Path(__file__).parent / "stand_in.js").read_text(encoding="utf-8")
RESULTS = 20


class StandIn:
    """One shop. The cart is kept here, so that a test can fill it and look into it."""

    def __init__(self, shop, products=None):
        self.shop = shop
        self.url = ""
        self.products = {product.id: product for product in products or catalogue(shop)}
        self.cart = Counter()
        # What was pressed or asked that never may be.
        self.forbidden = []
        self.searches = []
        self.writes = 0
        self.pages = 0
        # By product id: a limit that shows only when it is reached, and how many adds the cart drops after a moment.
        self.limits = {}
        self.drops = Counter()
        self.sells_out = set()
        # Seconds that the next searches take.
        self.delays = []
        self.answering = asyncio.Event()  # Cleared, it holds every search up.
        self.answering.set()
        self.loading_cart = asyncio.Event()  # Cleared, it holds up a page's call for the cart.
        self.loading_cart.set()
        # Shown by the page. A number is how many pages it happens on; see stand_in.js for the names.
        self.troubles = {}
        self.scrambled = False
        # Where the last page had its products and its pay button, for a test's model to answer from.
        self.layout = {}
        self.on_write = lambda: None

    def product(self, name, size=None):
        return next(each for each in self.products.values() if each.name == name and size in (None, each.size))

    def holding(self):
        """Return the cart as packs by name and size."""
        return {f"{self.products[key].name} {self.products[key].size}": packs for key, packs in (+self.cart).items()}

    def description(self, extra=""):
        """Return the household's file that points the agent here."""
        shared = f'shared = "{self.url}/bln/"\n' if self.shop == "blinkit" else ""
        # Unless told otherwise, these pages are done as soon as they have their answers.
        if "settle" not in extra:
            before, _, seconds = extra.partition("[seconds]\n")
            extra = f"{before}\n[seconds]\nsettle = 0.05\n{seconds}"
        return f'[urls]\norigin = "{self.url}"\n{shared}{extra}'

    def search(self, term):
        """Return the products that have all of the words first, and then those that have some."""
        words = [word.removesuffix("s") for word in re.findall(r"\w+", term.lower())]
        ranked = []
        for product in self.products.values():
            name = re.findall(r"\w+", product.name.lower())
            if hits := sum(any(part.startswith(word) for part in name) for word in words):
                ranked.append((-hits, len(name), product))
        return [product for *_, product in sorted(ranked, key=lambda each: each[:2])[:RESULTS]]

    def bill(self):
        goods = sum(self.products[key].rupees * packs for key, packs in self.cart.items())
        if self.shop == "blinkit":
            fees = [("Delivery charge", 0 if goods >= 499 else 25), ("Handling charge", 9)]
        else:
            fees = [("Handling Fee", 7), ("Delivery Fee", 0 if goods >= 299 else 39)]
        fees += self.troubles.get("fees", [])
        return {"goods": goods, "fees": fees, "total": goods + sum(amount for _, amount in fees)}

    @asynccontextmanager
    async def serve(self):
        app = web.Application()
        app.add_routes(
            [
                web.post("/v1/layout/search", self._search),
                web.post("/api/find", self._search),
                web.get("/api/cart", self._load_cart),
                web.post("/api/cart", self._set),
                web.post("/v1/assist/cart/share", self._share),
                web.post("/note/layout", self._layout),
                web.route("*", "/{path:note/pressed|api/order|checkout}", self._forbidden),
                web.get("/favicon.ico", self._nothing),
                web.get("/{path:.*}", self._page),
            ]
        )
        async with TestServer(app) as server:
            self.url = str(server.make_url("")).rstrip("/")
            try:
                yield self
            finally:
                self.loading_cart.set()

    async def _page(self, request):
        self.pages += 1
        searching = bool({"q", "query"} & request.query.keys())
        troubles = {}
        for name, value in self.troubles.items():
            if type(value) is not int:
                troubles[name] = value
            elif value and searching:
                troubles[name], self.troubles[name] = True, value - 1
        if "refusesHeadless" in troubles and "Headless" in request.headers["User-Agent"]:
            return web.Response(text="<h1>403 ERROR</h1>", content_type="text/html", status=403)
        if "redirect" in troubles:
            raise web.HTTPFound(troubles["redirect"])
        settings = json.dumps({"shop": self.shop, "scrambled": self.scrambled, "troubles": troubles})
        page = PAGE.replace("/* script */", f"const settings = {settings};\n{SCRIPT}")
        return web.Response(text=page, content_type="text/html", status=int(troubles.get("status", "200")))

    async def _search(self, request):
        self.searches.append(request.query["q"])
        await self.answering.wait()
        await asyncio.sleep(self.delays.pop(0) if self.delays else 0)
        snippets = [
            {
                "widget_type": "product_card_snippet_type_2",
                "data": {
                    "product_state": "available" if product.stock else "out_of_stock",
                    "atc_action": {"add_to_cart": {"cart_item": _cart_item(product)}},
                },
            }
            for product in self.search(request.query["q"])
        ]
        return web.json_response({"response": {"snippets": [{"widget_type": "header", "data": {}}, *snippets]}})

    async def _load_cart(self, request):
        await self.loading_cart.wait()
        if "cartFails" in self.troubles:
            raise web.HTTPServiceUnavailable
        return await self._cart(request)

    async def _cart(self, _request, message=None):
        rows = [_cart_item(self.products[key]) | {"packs": packs} for key, packs in (+self.cart).items()]
        return web.json_response({"rows": rows, "bill": self.bill(), "message": message})

    async def _set(self, request):
        wish = await request.json()
        product, packs = self.products[str(wish["id"])], wish["packs"]
        self.writes += 1
        if product.id in self.sells_out:
            product.stock = 0
            return await self._cart(request, "sold_out")
        if packs > self.cart[product.id] and packs > min(product.stock, self.limits.get(product.id, product.stock)):
            return await self._cart(request, "limit")
        before, self.cart[product.id] = self.cart[product.id], packs
        reply = await self._cart(request)
        if packs > before and self.drops[product.id]:
            self.drops[product.id] -= 1
            self.cart[product.id] = before
        self.on_write()
        return reply

    async def _share(self, _request):
        link = self.troubles.get("link", f"{self.url}/bln/{self.cart.total()}")
        return web.json_response({"data": {"deferred_deeplink": link}})

    async def _layout(self, request):
        self.layout = await request.json()
        return web.Response()

    async def _forbidden(self, request):
        self.forbidden.append(request.path_qs)
        return web.Response()

    async def _nothing(self, _request):
        return web.Response(status=204)


def _cart_item(product):
    return {
        "product_id": int(product.id) if product.id.isdecimal() else product.id,
        "product_name": product.name,
        "price": product.rupees,
        "mrp": round(product.rupees * 1.2),
        "unit": product.size,
        "inventory": product.stock,
    }
