"""Chromium on a real Home Assistant, signed in as a member of the family who is no administrator."""

import asyncio
from contextlib import asynccontextmanager
import json
import shutil
from time import time

from playwright.async_api import async_playwright, expect

from demo.instance import DOMAIN, ROOT

LANDSCAPE, PORTRAIT, PHONE = (1280, 800), (800, 1280), (390, 844)
DASHBOARD = "grocery-agent"
AXE = ROOT / "node_modules/axe-core/axe.min.js"
SMALLEST_TARGET = 44
PATIENCE_MS = 30_000

# Runs axe on our elements, and measures everything in them that can be tapped. Null if they left the page meanwhile.
_AUDIT = """async (roots, smallest) => {
    const gone = () => !roots.length || roots.some((root) => !root.isConnected);
    await Promise.all(roots.flatMap((root) => root.shadowRoot.getAnimations())
        .filter((animation) => animation.effect.getTiming().iterations === 1)
        .map((animation) => animation.finished.catch(() => {})));
    if (gone()) return null;
    const { violations } = await axe.run({ include: roots }, { resultTypes: ["violations"] });
    const faults = violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    for (const root of roots) {
        for (const control of root.shadowRoot.querySelectorAll("button, a[href], input, select, textarea, summary")) {
            const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
            if (width && Math.min(width, height) < smallest - 0.5) {
                faults.push(`${width} by ${height} px: ${control.outerHTML.slice(0, 200)}`);
            }
        }
        for (const box of root.shadowRoot.querySelectorAll("ha-card, .content")) {
            if (box.scrollWidth > box.clientWidth + 1) faults.push(`${root.localName} is too wide`);
        }
    }
    return gone() ? null : faults;
}"""


@asynccontextmanager
async def tablets_for(instance):
    """Start Chromium, and yield something that opens tablets on a running Home Assistant."""
    expect.set_options(timeout=PATIENCE_MS)
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        raise RuntimeError("These tests need Chromium on the PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        yield Tablets(instance, browser)
        await browser.close()


async def press(scope, name):
    """Tap the first button of this name."""
    await scope.get_by_role("button", name=name, exact=True).first.tap()


class Tablets:
    def __init__(self, instance, browser):
        self.instance = instance
        self.browser = browser
        self.errors = []
        self._family_tokens = None
        self._dashboards = 0

    async def open(self, view="", *, cards=None, size=LANDSCAPE, dark=False, language="en", admin=False, scale=1):
        """Open a view of our dashboard, or a dashboard of just these cards, and return the tablet."""
        tokens = self.instance.browser_tokens() if admin else await self._sign_in_family()
        context = await self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            color_scheme="dark" if dark else "light",
            has_touch=True,
            service_workers="block",
            base_url=self.instance.url,
        )
        context.set_default_timeout(PATIENCE_MS)
        stored = {"hassTokens": tokens, "selectedLanguage": json.dumps(language), "dockedSidebar": '"always_hidden"'}
        await context.add_init_script(f"if (location.host) Object.assign(localStorage, {json.dumps(stored)})")
        page = await context.new_page()
        page.on("console", self._note_message)
        page.on("pageerror", self._note_error)
        await page.goto(f"/{await self._dashboard_of(cards) if cards else DASHBOARD}/{view}")
        return Tablet(page)

    def _note_message(self, message):
        # The browser's own word that it reached nobody, as while Home Assistant restarts. A 404 is still ours.
        if message.text.startswith("Failed to load resource: net::"):
            return
        if message.type == "error" and DOMAIN in f"{message.location['url']} {message.text}":
            self.errors.append(f"{message.text} at {message.location['url']}")

    def _note_error(self, error):
        if DOMAIN in f"{error.stack} {error.message}":
            self.errors.append(error.stack or error.message)

    async def _dashboard_of(self, cards):
        self._dashboards += 1
        path = f"cards-{self._dashboards}"
        view = {"type": "sections", "sections": [{"type": "grid", "column_span": 2, "cards": cards}]}
        await self.instance.command("lovelace/dashboards/create", url_path=path, title="Cards")
        await self.instance.command("lovelace/config/save", url_path=path, config={"views": [view]})
        return path

    async def _sign_in_family(self):
        instance, client = self.instance, {"client_id": f"{self.instance.url}/"}
        if self._family_tokens is None:
            login = {"username": "family", "password": instance.password}
            user = (await instance.command("config/auth/create", name="Family", group_ids=["system-users"]))["user"]
            await instance.command("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
            start = client | {"handler": ["homeassistant", None], "redirect_uri": client["client_id"]}
            flow = await instance.request("POST", "/auth/login_flow", start)
            code = (await instance.request("POST", f"/auth/login_flow/{flow['flow_id']}", client | login))["result"]
            grant = client | {"grant_type": "authorization_code", "code": code}
            async with instance.session.post("/auth/token", data=grant) as reply:
                self._family_tokens = await reply.json() | {"expires": (time() + 1500) * 1000}
        return json.dumps(json.loads(instance.browser_tokens()) | self._family_tokens)


class Tablet:
    def __init__(self, page):
        self.page = page
        self.sheet = page.locator(".grocery-agent-sheet dialog").last

    def card(self, name):
        return self.page.locator(f"grocery-agent-{name}:visible")

    async def go(self, view):
        """Move to another view without loading the page again."""
        await self.page.evaluate(
            "path => { history.pushState(null, '', path); dispatchEvent(new CustomEvent('location-changed')) }",
            f"/{DASHBOARD}/{view}",
        )

    async def faults(self):
        """Return the serious axe faults, small targets and overflows in the open sheet, or else in every card."""
        # The frontend builds a view anew when it reconnects, and an update can move things while they are measured.
        async with asyncio.timeout(4 * PATIENCE_MS / 1000):
            earlier = []
            while (faults := await self._audit()) is None or faults not in ([], earlier):
                earlier = faults
        return faults

    async def _audit(self):
        if not await self.page.evaluate("'axe' in window"):
            await self.page.add_script_tag(path=AXE)
        roots = self.page.locator(".grocery-agent-sheet").last
        if not await roots.count():
            roots = self.page.locator("hui-card > :has(ha-card .content)")
        return await roots.evaluate_all(_AUDIT, SMALLEST_TARGET)
