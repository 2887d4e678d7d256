"""A local stand-in for Picnic, with a switch for each way in which the real one is known or feared to behave."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto
from hashlib import md5
import re

from aiohttp import web

from custom_components.grocery_agent.food.folding import fold, words_of

from . import bodies
from .account import Account

EMAIL, PASSWORD, CODE, USER_ID, TOKEN = "sam@example.com", "pässword", "123456", "100-000-0001", "token-secret-0"

FORBIDDEN = re.compile(
    r"cart/(checkout|set_delivery_slot|clear)|payment-profile|order/delivery|deliveries/.*/(rating|resend)"
    r"|user/(logout|phone_verification|device)|user-onboarding|consents|pages/task/delete-user-defined-sellable"
)
WRITE = re.compile(r"cart/|pages/task/")


class Fault(Enum):
    REFUSE = auto()
    APPLY_THEN_FAIL = auto()
    APPLY_THEN_HANG = auto()
    BLOCK = auto()


def error(status, code):
    return web.json_response({"error": {"code": code, "message": "No.", "details": {}}}, status=status)


class PicnicServer(Account):
    """`async with PicnicServer().serve() as url` answers at that address as Picnic's storefront does."""

    def __init__(self):
        super().__init__()
        self.requests: list[str] = []
        # Calls that must never be made, and calls that broke Picnic's rules. A test fails on any.
        self.offences: list[str] = []
        # Sees each request's path first. It may change the account, as a person in the app would, or return a Fault.
        self.on_request: Callable[[str], Fault | None] = lambda path: None
        self.latency = 0.0
        self.answering = asyncio.Event()  # Cleared, it holds every request up.
        self.answering.set()
        self.tokens = {TOKEN}
        self.second_factor = True
        self.replaces_tokens = False
        self.old_tokens_survive = True
        # "401", "200 with code" or "200 empty".
        self.auth_errors = "401"
        self.blocked = False
        # "wrapped", "bare" or "not json".
        self.pages = "wrapped"
        # The ids of the pages that Picnic no longer has.
        self.gone: set[str] = set()
        self.mixed_lines = False
        self.totals_on_lines = False
        self.caps_at_max_count = True
        self.second_assign_doubles = True
        self.honours_selection = True
        self.plain_remove_hits_recipe = False
        self.code_sent_by = None
        self._issued = 0
        self._writing = False
        self._stopping = asyncio.Event()

    @property
    def writes(self):
        return [path for path in self.requests if WRITE.match(path)]

    @asynccontextmanager
    async def serve(self) -> AsyncIterator[str]:
        app = web.Application()
        app.router.add_route("*", "/api/15/{path:.*}", self._handle)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        try:
            yield f"http://127.0.0.1:{runner.addresses[0][1]}"
        finally:
            self._stopping.set()
            self.answering.set()
            await runner.cleanup()

    async def _handle(self, request):
        path = request.match_info["path"]
        body = await request.json() if request.can_read_body else None
        self.requests.append(path)
        fault = self.on_request(path)
        await self.answering.wait()
        if FORBIDDEN.match(path):
            self.offences.append(path)
            return error(400, "FORBIDDEN_IN_TESTS")
        if self.blocked or fault is Fault.BLOCK:
            return web.Response(status=403, text="<html>Request blocked</html>", content_type="text/html")
        if fault is Fault.REFUSE:
            return error(500, "INTERNAL_ERROR")
        response = (
            await self._alone(path, request, body) if WRITE.match(path) else await self._slowly(path, request, body)
        )
        if fault is Fault.APPLY_THEN_HANG:
            await self._stopping.wait()
        return error(500, "INTERNAL_ERROR") if fault else response

    async def _alone(self, path, request, body):
        if self._writing:
            self.offences.append(f"overlapping {path}")
            return error(422, "UNPROCESSABLE_ENTITY")
        self._writing = True
        try:
            return await self._slowly(path, request, body)
        finally:
            self._writing = False

    async def _slowly(self, path, request, body):
        await asyncio.sleep(self.latency)
        token = request.headers.get("x-picnic-auth")
        if path.startswith(("user/login", "user/2fa/")):
            response = self._log_in(path, token, body)
        elif token == "weak":
            response = error(403, "TWO_FACTOR_AUTHENTICATION_REQUIRED")
        elif token not in self.tokens:
            refusals = {"401": error(401, "AUTH_ERROR"), "200 with code": error(200, "AUTH_ERROR")}
            response = refusals.get(self.auth_errors, web.json_response({}))
        else:
            response = self._answer(f"{request.method} {path}", request.query, body)
            if self.replaces_tokens:
                response.headers["x-picnic-auth"] = self._new_token()
        # A write without these lands all the same.
        if "x-picnic-agent" not in request.headers or not re.fullmatch(
            r"[0-9A-F]{16}", request.headers.get("x-picnic-did", "")
        ):
            self.offences.append(f"anonymous {path}")
            return error(422, "UNPROCESSABLE_CONTENT")
        return response

    def _new_token(self):
        self._issued += 1
        token = f"token-secret-{self._issued}"
        self.tokens = {token, *(self.tokens if self.old_tokens_survive else ())}
        return token

    def _log_in(self, path, token, body):
        if path == "user/login":
            if body != {"key": EMAIL, "secret": md5(PASSWORD.encode()).hexdigest(), "client_id": 30100}:
                return error(401, "AUTH_INVALID_CRED")
            return web.json_response(
                {"user_id": USER_ID, "second_factor_authentication_required": self.second_factor},
                headers={"x-picnic-auth": "weak" if self.second_factor else self._new_token()},
            )
        if token != "weak":
            return error(401, "AUTH_ERROR")
        if path == "user/2fa/generate":
            self.code_sent_by = body["channel"]
            return web.Response(status=204)
        if self.code_sent_by is None or body != {"otp": CODE}:
            return error(400, "OTP_NOT_VALID")
        return web.Response(status=204, headers={"x-picnic-auth": self._new_token()})

    def _answer(self, call, query, body):
        try:
            match call.split("/"):
                case ["GET pages", page]:
                    return self._page(page, query)
                case ["POST pages", "task", task]:
                    return self._task(task, body["payload"])
                case ["POST cart", "add_product"]:
                    return self._add(body["product_id"], body["count"])
                case ["POST cart", "remove_product"]:
                    return self._remove(body["product_id"], body["count"], body.get("selling_unit_contexts", ()))
                case parts:
                    return web.json_response(self._record(parts))
        except KeyError:
            return error(400, "JAVASCRIPT_INTERNAL_ERROR") if "pages/task" in call else error(404, "NOT_FOUND")

    def _record(self, parts):
        deliveries = {each.id: each for each in sorted(self.deliveries, key=lambda each: each.day, reverse=True)}
        match parts:
            case ["GET user"]:
                return {"user_id": USER_ID, "household_details": {"adults": 2, "children": 2}}
            case ["GET cart"]:
                return self._cart()
            case ["POST deliveries", "summary"]:
                return [bodies.delivery_summary(each) for each in deliveries.values()]
            case ["GET deliveries", id_]:
                return bodies.delivery_details(self, deliveries[id_], mixed=self.mixed_lines)
            case ["POST wallet", "transactions"]:
                return [bodies.payment_summary(each) for each in deliveries.values() if each.status == "COMPLETED"][:10]
            case ["GET wallet", "transactions", id_]:
                return bodies.payment(deliveries[id_.removeprefix("t-")])
        raise KeyError(parts)

    def _cart(self):
        self.cart = +self.cart
        return bodies.order(self, self.cart, in_cart=True, mixed=self.mixed_lines, totals_on_lines=self.totals_on_lines)

    def _add(self, product, count):
        room = self.products[product].max_count - sum(packs for line, packs in self.cart.items() if line[1] == product)
        if count > room and not self.caps_at_max_count:
            return error(422, "MAX_COUNT_EXCEEDED")
        self.cart[None, product] += min(count, room)
        return web.json_response(self._cart())

    def _remove(self, product, count, contexts):
        recipe = next((each["selling_group_id"] for each in contexts if each["type"] == "SELLING_GROUP"), None)
        lines = [line for line in +self.cart if line[1] == product and recipe in (None, line[0])]
        for line in sorted(lines, key=lambda line: (line[0] is None) == self.plain_remove_hits_recipe):
            taken = min(count, self.cart[line])
            self.cart[line] -= taken
            count -= taken
        return web.json_response(self._cart())

    def _page(self, page, query):
        if page in self.gone:
            return error(404, "NOT_FOUND")
        lists = {"saved-deep-dive-page-content": "saved", "meals-purchase-page-root": "ordered"}
        match page:
            case "search-page-root-content" if query.get("is_text_input_focused") != "false":
                children = [bodies.block("search-history-item-0", bodies.text(query["search_term"]))]
            case "search-page-results" | "search-page-root-content":
                children = [bodies.tile(product) for product in self._search(query["search_term"])]
            case "promo-page-all-promos-redirect" | "promo-page-root":
                children = [bodies.tile(product) for product in self.products.values() if product.promotion]
            case "product-details-page-root":
                children = bodies.product_page(self.products[query["id"]])
            case "selling-group-details-page":
                recipe, asked = self.recipes[query["selling_group_id"]], int(query.get("portions", 4))
                children = bodies.recipe_page(self, recipe, min(recipe.portions, key=lambda can: abs(can - asked)))
            case "cookbook-page-content":
                children = [bodies.recipe_tile(each) for each in self.recipes.values() if each.listed_in != "ordered"]
            case _:
                shelf = lists[page]
                children = [bodies.recipe_tile(each) for each in self.recipes.values() if each.listed_in == shelf]
        if self.pages == "not json":
            return web.Response(text='0:["$","div",null,{}]', content_type="text/x-component")
        layout = {"id": page, "body": {"type": "BLOCK", "children": children}}
        return web.json_response({"script": {}, "layout": layout} if self.pages == "wrapped" else layout)

    def _search(self, term):
        """Match loosely, and put soups and sauces before the plain food, as a shop's search may."""
        stems = [word[: max(len(word) - 3, 4)] for word in words_of(term)]
        hits = {product.id: sum(stem in fold(product.name) for stem in stems) for product in self.products.values()}
        found = [product for product in reversed(self.products.values()) if hits[product.id] and product.searchable]
        return sorted(found, key=lambda product: -hits[product.id])

    def _task(self, task, payload):
        recipe = self.recipes[payload["selling_group_id"]]
        components = {component.id: component for component in recipe.components}
        held = [line for line in +self.cart if line[0] == recipe.id]
        match task:
            case "assign-selling-group-to-basket":
                chosen = self.standard(recipe)
                if self.honours_selection and "selected_components_ids" in payload:
                    chosen = [components[id_] for id_ in payload["selected_components_ids"]]
                for component in chosen if self.second_assign_doubles or not held else ():
                    self._put_in(recipe, self.required(component, payload["portions"]))
            case "remove-selling-group-from-basket":
                for line in held:
                    del self.cart[line]
            case "save-selling-group-edit-task":
                component = components[payload["selling_group_component_id"]]
                portions = int(payload["requested_sellable_portions"].strip())
                for product in component.packs:
                    del self.cart[recipe.id, product]
                wanted = payload["selling_unit_quantity_by_id"]
                component.packs = {product: max(packs * 4 // portions, 1) for product, packs in wanted.items() if packs}
                self.edits.append((recipe.id, component.id))
                return web.json_response({"shouldUpdateCart": bool(held)})
            case "assign-sellable-component-to-day":
                self._put_in(recipe, payload["required_amount_by_selling_unit_id"])
            case _:
                raise KeyError(task)
        return web.json_response({})

    def _put_in(self, recipe, packs):
        self.cart.update({(recipe.id, product): count for product, count in packs.items()})
