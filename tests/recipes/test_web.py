"""Importing a page. Only these tests' own loopback servers are ever addressed."""

import asyncio
import gzip
import json
import socket
from unittest.mock import ANY

from aiohttp import web
import pytest

from custom_components.grocery_agent.limits import MAX_INGREDIENTS, MAX_PAGE_BYTES, MAX_RECIPE_BYTES
from custom_components.grocery_agent.recipes.imports import download as public_web
from custom_components.grocery_agent.recipes.imports.download import is_public

from .conftest import foods, recipe_of, refusal

OUTSIDE, INSIDE = "127.0.0.1", "127.0.0.2"
DAL = {
    "@context": "https://schema.org",
    "@type": "Recipe",
    "name": "Red lentil dal",
    "recipeYield": "4",
    "totalTime": "PT35M",
    "recipeCuisine": "Indian",
    "recipeCategory": "Main course",
    "description": "Soft &amp; warming.",
    "image": "https://recipes.test/dal.jpg",
    "recipeIngredient": ["250 g red lentils", "1 onion", "2 cloves garlic"],
    "recipeInstructions": [{"@type": "HowToStep", "text": "Fry."}, {"@type": "HowToStep", "text": "Simmer."}],
}


def html(data, encoding="utf-8"):
    script = json.dumps(data, ensure_ascii=encoding == "utf-8")
    return f'<html><meta charset="{encoding}"><script type="application/ld+json">{script}</script></html>'.encode(
        encoding
    )


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """Stand in for DNS, and let the first loopback address play the internet."""
    answers = {"recipes.test": [OUTSIDE], "router.test": [INSIDE], "both.test": [OUTSIDE, INSIDE]}

    class Resolver:
        async def resolve(self, host, port, family):
            if host not in answers:
                raise OSError(socket.EAI_NONAME, "Name not known")
            return [
                {"hostname": host, "host": address, "port": port, "family": family, "proto": 0, "flags": 0}
                for address in answers[host]
            ]

    monkeypatch.setattr(public_web, "ThreadedResolver", Resolver)
    monkeypatch.setattr(public_web, "is_public", OUTSIDE.__eq__)
    return answers


@pytest.fixture
async def fetch(empty_home):
    """Import an address, and return the recipe as the cookbook reads its file."""

    async def run(url):
        return recipe_of(empty_home, (await empty_home.act("import_recipe", url=url))["recipe"])

    return run


@pytest.fixture
def fetch_from(serve, fetch):
    """Import from a site that has this handler, or that serves this body."""

    async def run(site):
        async def serve_body(request):
            return web.Response(body=site, content_type="text/html")

        server = await serve(serve_body if isinstance(site, bytes) else site)
        return await fetch(f"http://recipes.test:{server.port}/dal")

    return run


@pytest.fixture
async def router(serve):
    """Return the port of a server in the home, which must never be reached."""
    visits = []

    async def handler(request):
        visits.append(request)
        return web.Response(body=html(DAL))

    yield (await serve(handler, INSIDE)).port
    assert not visits


@pytest.mark.parametrize(
    "data",
    [
        DAL,
        {"@context": "https://schema.org", "@graph": [{"@type": "WebSite", "name": "Site"}, DAL]},
        DAL | {"@type": ["Recipe", "NewsArticle"]},
    ],
    ids=["plain", "in a graph", "list as type"],
)
async def test_page_is_imported_whole(fetch_from, data):
    recipe = await fetch_from(html(data))
    assert recipe.id == "red-lentil-dal"
    assert (recipe.title, recipe.servings, recipe.minutes, recipe.cuisine) == ("Red lentil dal", 4, 35, "Indian")
    assert [line.text for line in recipe.ingredients] == DAL["recipeIngredient"]
    assert (recipe.steps, recipe.description, recipe.image) == (("Fry.", "Simmer."), "Soft & warming.", DAL["image"])
    assert recipe.source.endswith("/dal")
    assert recipe.dinner


async def test_import_recipe_action(new_home, serve):
    async def site(request):
        return web.Response(body=html(DAL))

    await new_home.set_up()
    url = f"http://recipes.test:{(await serve(site)).port}/dal"
    imported = await new_home.act("import_recipe", url=url)
    assert [line["food"] for line in imported["ingredients"]] == ["red lentil", "onion", "garlic"]
    assert await new_home.act("import_recipe", url=url) == imported
    assert await new_home.act("get_recipe", recipe=imported["recipe"]) == imported | {"text": ANY, "revision": ANY}


async def test_the_site_is_told_the_language(fetch_from):
    async def site(request):
        return web.Response(body=html(DAL), status=200 if request.headers["Accept-Language"][:2] == "en" else 403)

    assert (await fetch_from(site)).title == "Red lentil dal"


async def test_a_pasted_page_is_not_fetched_and_comes_in_once(empty_home):
    page = html(DAL).decode()
    first = await empty_home.act("import_recipe", html=page, url="https://nowhere.test/dal#steps")
    assert (first["title"], first["source"]) == ("Red lentil dal", "https://nowhere.test/dal")
    other = html(DAL | {"name": "Dal again"}).decode()
    again = [(await empty_home.act("import_recipe", html=other))["recipe"] for _ in range(2)]
    assert again == ["dal-again", "dal-again"]


async def test_the_text_of_a_page_will_do(empty_home):
    recipe = await empty_home.act("import_recipe", html="Leek pasta\r\n\r\nIngredients\r\n200 g penne\r\n2 leeks\r\n")
    assert (recipe["title"], foods(recipe)) == ("Leek pasta", ["penne", "leek"])


@pytest.mark.parametrize(("fields", "key"), [({}, "page_needed"), ({"html": "<p>Hello</p>"}, "no_recipe_in_html")])
async def test_nothing_to_import(empty_home, fields, key):
    assert await refusal(empty_home.act("import_recipe", **fields)) == key


@pytest.mark.parametrize(
    "headings", [("For the base:", "For the top:"), ("## Base", "## Top"), ("Für den Boden", "VOOR DE VULLING")]
)
async def test_headings_among_the_ingredients_are_groups(fetch_from, headings):
    recipe = await fetch_from(html(DAL | {"recipeIngredient": [headings[0], "300 g flour", headings[1], "3 leeks"]}))
    assert [(line.food, line.group) for line in recipe.ingredients] == [
        ("flour", headings[0].strip("#: ")),
        ("leek", headings[1].strip("#: ")),
    ]


async def test_steps_in_sections(fetch_from):
    sections = [
        {"@type": "HowToSection", "name": name, "itemListElement": DAL["recipeInstructions"]}
        for name in ("Dal", "Tarka")
    ]
    recipe = await fetch_from(html(DAL | {"recipeInstructions": sections}))
    assert recipe.steps == ("Dal: Fry.", "Simmer.", "Tarka: Fry.", "Simmer.")


@pytest.mark.parametrize(
    ("stated", "servings"),
    [
        (4, 4),
        ("4 Portionen", 4),
        ({"@type": "QuantitativeValue", "value": 2}, 2),
        ("12 Stück", None),
        (["12", "12 muffins"], None),
        (["6", "6 burgers"], 6),
        (None, None),
    ],
)
async def test_yields(fetch_from, stated, servings):
    assert (await fetch_from(html(DAL | {"recipeYield": stated}))).servings == servings


async def test_site_that_calls_everything_dinner(fetch_from):
    pancakes = {"name": "Pancakes", "recipeIngredient": ["200 g flour", "2 eggs", "50 g sugar"]}
    assert not (await fetch_from(html(DAL | pancakes | {"recipeCategory": ["Breakfast", "Dinner"]}))).dinner


async def test_page_in_an_older_encoding(fetch_from):
    assert (await fetch_from(html(DAL | {"name": "Käsespätzle"}, "iso-8859-1"))).title == "Käsespätzle"


async def test_characters_that_no_file_can_hold(fetch_from):
    assert (await fetch_from(html(DAL | {"name": "Dal\x00\ud83d"}))).title == "Dal"


async def test_same_page_twice_is_one_file(serve, fetch, empty_home):
    async def site(request):
        if request.path == "/short":
            raise web.HTTPFound("/dal")
        return web.Response(body=html(DAL))

    host = f"recipes.test:{(await serve(site)).port}"
    links = [f"http://me:secret@{host}/dal", f"http://{host}/dal/?utm_source=app#recipe", f" http://{host}/short\n"]
    assert {(await fetch(link)).id for link in links} == {"red-lentil-dal"}
    (file,) = (empty_home.folder / "recipes").iterdir()
    assert "secret" not in file.read_text()
    assert (await fetch(f"http://{host}/dal?id=2")).id == "red-lentil-dal-2"


@pytest.mark.parametrize(
    ("body", "key"),
    [
        (b"<html>Nothing to eat</html>", "no_recipe_on_page"),
        (b"", "no_recipe_on_page"),
        (bytes(range(256)), "no_recipe_on_page"),
        (html(DAL | {"recipeIngredient": []}), "no_recipe_on_page"),
        (html(DAL | {"recipeIngredient": ["1 egg"] * (MAX_INGREDIENTS + 1)}), "recipe_not_saved"),
        (html(DAL | {"recipeInstructions": "x" * MAX_RECIPE_BYTES}), "recipe_not_saved"),
    ],
    ids=range(6),
)
async def test_page_without_a_usable_recipe(fetch_from, body, key):
    assert await refusal(fetch_from(body)) == key


@pytest.mark.parametrize(
    "address",
    [
        *("0.0.0.0", "127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"),
        *("255.255.255.255", "::1", "fd00::1", "::ffff:10.0.0.1", "2a00::1", "127.1", "010.0.0.1", ""),
    ],
)
def test_addresses_that_are_not_public(address):
    assert not is_public(address)


def test_address_that_is_public():
    assert is_public("93.184.216.34")


HOME_HOSTS = ["router.test", "both.test", INSIDE, "127.2", "2130706434", "0177.0.0.2", f"[::ffff:{INSIDE}]"]


@pytest.mark.parametrize("host", HOME_HOSTS)
async def test_home_network_is_refused(fetch, router, host):
    assert await refusal(fetch(f"http://{host}:{router}/")) == "address_not_public"


@pytest.mark.parametrize("host", HOME_HOSTS)
async def test_redirect_into_the_home_is_refused(fetch_from, router, host):
    async def site(request):
        raise web.HTTPFound(f"http://{host}:{router}/")

    assert await refusal(fetch_from(site)) == "address_not_public"


async def test_name_that_changes_its_answer(fetch_from, router, names):
    async def site(request):
        names["recipes.test"] = [INSIDE]
        raise web.HTTPFound(f"http://recipes.test:{router}/")

    assert await refusal(fetch_from(site)) == "address_not_public"


async def test_real_guard_refuses_loopback(fetch_from, monkeypatch):
    monkeypatch.setattr(public_web, "is_public", is_public)
    assert await refusal(fetch_from(html(DAL))) == "address_not_public"


@pytest.mark.parametrize("url", ["dal", "file:///dal.html", "ftp://recipes.test/", "http://", "http://["])
async def test_not_a_web_address(fetch, url):
    assert await refusal(fetch(url)) == "not_a_web_address"


@pytest.mark.parametrize("target", ["/dal", "file:///dal.html"])
async def test_redirects_that_lead_nowhere(fetch_from, target):
    async def site(request):
        raise web.HTTPFound(target)

    assert await refusal(fetch_from(site)) == "page_redirects"


async def test_size_counts_after_unpacking(fetch_from):
    async def site(request):
        return web.Response(body=gzip.compress(b" " * (MAX_PAGE_BYTES + 1)), headers={"Content-Encoding": "gzip"})

    assert await refusal(fetch_from(site)) == "page_too_large"


async def test_page_that_trickles(fetch_from, monkeypatch):
    monkeypatch.setattr(public_web, "MAX_PAGE_SECONDS", 0.1)

    async def site(request):
        response = web.StreamResponse()
        await response.prepare(request)
        while True:
            await response.write(b" ")
            await asyncio.sleep(0.01)

    assert await refusal(fetch_from(site)) == "page_timeout"


async def test_site_that_fails(serve, fetch):
    async def site(request):
        raise web.HTTPForbidden

    port = (await serve(site)).port
    assert await refusal(fetch(f"http://recipes.test:{port}/")) == "page_refused"
    assert await refusal(fetch(f"https://recipes.test:{port}/")) == "page_certificate"
    assert await refusal(fetch("unknown.test/dal")) == "page_unreachable"
