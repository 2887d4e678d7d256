"""What the tests of adding and editing recipes share."""

import asyncio

from playwright.async_api import expect

from .tablet import press

CARDS = [{"type": "custom:grocery-agent-cookbook"}]
SOUP = "# Zzz soup\n\nServings: 2\n\n## Ingredients\n- 3 leeks\n- salt\n\n## Steps\n1. Simmer.\n"
BROKEN = "---\ntitle: Yyy stew\nservings: -1\n---\n## Ingredients\n- 2 carrots\n"

# Holds back our messages that contain a word, until `release()`. Also notes all that are sent.
_HOLD = """(word) => {
    const { connection } = document.querySelector("home-assistant").hass;
    const send = (window.send ??= connection.sendMessagePromise.bind(connection));
    const released = new Promise((resolve) => (window.release = resolve));
    window.held = 0;
    connection.sendMessagePromise = async (message) => {
        if (JSON.stringify(message).includes(word)) await (window.held++, released);
        return send(message);
    };
}"""


async def hold(tablet, word):
    """Delay the messages that contain a word, as a slow network does."""
    await tablet.page.evaluate(_HOLD, word)


async def release(tablet):
    """Wait for a message to be held, let them all go, and return how many there were."""
    await tablet.page.wait_for_function("window.held > 0")
    return await tablet.page.evaluate("() => (release(), held)")


async def open_recipe(tablet, title):
    book = tablet.card("cookbook")
    await book.get_by_role("searchbox").fill(title)
    await expect(book.locator(".name").first).to_have_text(title)
    await book.locator(".dish").first.tap()


async def edit(tablet, title):
    """Open a recipe in the editor, and return its text area."""
    await open_recipe(tablet, title)
    await press(tablet.sheet, "Edit")
    await expect(tablet.sheet.locator(".summary")).to_be_visible()
    return tablet.sheet.locator("textarea")


async def choose(tablet, button, file):
    async with tablet.page.expect_file_chooser() as chooser:
        await tablet.sheet.get_by_role("button", name=button).tap()
    await (await chooser.value).set_files(file)


async def double_tap(scope, name):
    await scope.get_by_role("button", name=name, exact=True).dblclick(delay=80)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
