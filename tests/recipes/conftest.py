"""Fixtures for the cookbook's tests."""

from aiohttp import web
from aiohttp.test_utils import TestServer
import pytest

from custom_components.grocery_agent.errors import GroceryError
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.recipes.folder.folder import RecipeFolder


def foods(response):
    return [line["food"] for line in response["ingredients"]]


def recipe_of(home, recipe_id):
    return home.entry.runtime_data.coordinator.files.recipes[recipe_id]


async def refusal(awaitable):
    with pytest.raises(GroceryError) as caught:
        await awaitable
    return caught.value.translation_key


def files_in(home):
    """Return the content of each file in the recipes folder."""
    root = home.folder / "recipes"
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
async def empty_home(new_home):
    await new_home.set_up(starters=False)
    return new_home


@pytest.fixture
def vocabulary():
    return load_vocabulary()


@pytest.fixture
def folder(tmp_path):
    return RecipeFolder(tmp_path / "recipes")


@pytest.fixture
def scan(folder, vocabulary):
    """Write some files into the recipes folder, and return what it holds."""

    def write_and_scan(files=None, language=ENGLISH):
        for name, content in (files or {}).items():
            path = folder.path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return folder.scan(vocabulary, language)

    return write_and_scan


@pytest.fixture
async def serve(socket_enabled):
    """Start local servers, each answering every request with one handler."""
    servers = []

    async def start(handler, host="127.0.0.1"):
        app = web.Application()
        app.router.add_get("/{path:.*}", handler)
        servers.append(TestServer(app, host=host))
        await servers[-1].start_server()
        return servers[-1]

    yield start
    for server in servers:
        await server.close()
