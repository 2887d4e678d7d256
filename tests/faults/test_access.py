"""Who may do what, and what leaves the house."""

from http import HTTPStatus
import json
import logging

from aiohttp import WSMsgType
from homeassistant.components.diagnostics import DOMAIN as DIAGNOSTICS
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.setup import async_setup_component
from PIL import Image
import pytest

from custom_components.grocery_agent.const import DOMAIN
from demo.stand_ins.picnic.server import TOKEN, USER_ID
from tests.home import BUILT_IN
from tests.models.server import KEY, fails
from tests.shops.picnic.shopper import DEVICE, OWN_LOGIN, Shopper


@pytest.fixture
async def home(new_home, model_server):
    assert await async_setup_component(new_home.hass, "frontend", {})
    await new_home.set_up(subentries=[model_server.subentry()])
    return new_home


@pytest.fixture
def outside(home):
    """Return a folder beside the household's, with a file of each kind that we read, and links to them."""
    folder = home.folder.with_name(f"{DOMAIN}_private")
    folder.mkdir()
    (folder / "orders.csv").write_text("date,name\n2026-01-01,secret\n")
    (folder / "secret.md").write_text("# Secret\n## Ingredients\n- 1 secret\n")
    Image.new("RGB", (64, 64)).save(folder / "picture.jpg")
    for place in (home.folder, home.folder / "recipes", home.folder / "photos/inbox"):
        place.mkdir(parents=True, exist_ok=True)
        (place / "link").symlink_to(folder)
        for file in folder.iterdir():
            (place / file.name).symlink_to(file)
    return folder


def ways_to(file):
    starts = (
        "",
        "link/",
        "photos/inbox/",
        *(f"{up}../{file.parent.name}/" for up in ("", "recipes/../", "photos/../")),
    )
    return str(file), f"{file.name}\0", *(start + file.name for start in starts)


async def test_an_ordinary_user_can_plan_rate_pick_and_correct(home, hass_ws_client):
    user = await home.add_user()
    client = await hass_ws_client(home.hass, await home.token_for(user))
    assert not user.is_admin

    async def send(command, **fields):
        await client.send_json_auto_id({"type": command, **fields})
        reply = await client.receive_json()
        assert reply["success"], reply
        return reply["result"]

    async def act(action, /, **fields):
        return (await send("call_service", domain=DOMAIN, service=action, service_data=fields, return_response=True))[
            "response"
        ]

    dinner = (await act("plan_week", review=True))["dinners"][0]
    await act("swap_dinner", date=dinner["date"])
    plan = await act("confirm_plan")
    await act("rate_dinner", recipe=dinner["recipe"], rating=5)
    await act("pick_dinner", recipe=(await act("other_candidates"))["candidates"][0]["recipe"])
    await act("change_item", food=plan["items"][0]["name"], change="at_home", for_good=True)
    await act("set_stock", food="milk", level="out")
    await send("call_service", domain="todo", service="add_item", service_data={"entity_id": BUILT_IN, "item": "Tea"})
    assert (await send(f"{DOMAIN}/recipe", recipe=dinner["recipe"]))["rating"] == 5
    assert (await send(f"{DOMAIN}/subscribe")) is None


# The server's heartbeat outlives a websocket that it turned away.
@pytest.mark.parametrize("expected_lingering_timers", [True])
async def test_nothing_but_the_cards_code_is_open_without_a_login(home, hass_client_no_auth):
    client = await hass_client_no_auth()
    routes = [route for route in home.hass.http.app.router.routes() if DOMAIN in route.resource.canonical]
    calls = {(route.method, route.resource.canonical) for route in routes if route.method != "OPTIONS"}
    assert any(path.startswith("/api/") for _, path in calls)
    calls |= {("POST", f"/api/services/{DOMAIN}/{action}") for action in home.hass.services.async_services()[DOMAIN]}
    calls.add(("GET", f"/api/image_proxy/image.{DOMAIN}_shopping_list"))
    for method, path in calls:
        if path.startswith("/api/"):
            assert (await client.request(method, path)).status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN), path
        elif path.endswith("{tag}"):
            english = await (await client.get(path.format(tag="en"))).json()
            assert await (await client.get(path.format(tag="manifest"))).json() == english
            assert not (await client.get(path.format(tag="..%2F"))).ok
        else:
            assert (await client.get(f"{path}/index.js")).ok
            assert not (await client.get(f"{path}/..%2Fmanifest.json")).ok

    async with client.ws_connect("/api/websocket") as websocket:
        await websocket.receive_json()
        await websocket.send_json({"id": 1, "type": f"{DOMAIN}/subscribe"})
        assert (await websocket.receive_json())["type"] == "auth_invalid"
        assert (await websocket.receive()).type is WSMsgType.CLOSE


async def test_no_action_reads_outside_the_folder(home, outside, model_server):
    for action, field, file in (
        ("import_orders", "file", "orders.csv"),
        ("read_photo", "file", "picture.jpg"),
        ("read_photo", "upload", "picture.jpg"),
        ("get_recipe", "recipe", "secret"),
        ("undo_photo", "photo", "picture.jpg"),
    ):
        for way in ways_to(outside / file):
            with pytest.raises(ServiceValidationError):
                await home.act(action, **{field: way})
    with pytest.raises(ServiceValidationError):
        await home.act("import_recipe", url=(outside / "secret.md").as_uri())
    assert (await home.act("read_photo"))["photos"] == []
    assert (await home.act("get_recipes", query="secret"))["recipes"] == []
    assert (home.ledger(), model_server.requests, len(list(outside.iterdir()))) == ([], [], 3)


async def test_no_picture_comes_from_outside_the_folder(home, outside, hass_client, hass_ws_client):
    client, websocket = await hass_client(), await hass_ws_client(home.hass)
    for way in (*ways_to(outside / "picture.jpg"), f"../../{outside.name}/picture.jpg", "../rules.yaml"):
        home.write("recipes/toast.md", f"---\nimage: {json.dumps(way)}\n---\n## Ingredients\n- 1 slice bread\n")
        await home.act("get_recipes")
        assert (await client.get(f"/api/{DOMAIN}/picture/toast")).status == HTTPStatus.NOT_FOUND
        await websocket.send_json_auto_id({"type": f"{DOMAIN}/photo_preview", "photo": way})
        assert not (await websocket.receive_json())["success"]


async def test_diagnostics_and_logs_hold_no_secret(picnic, new_home, model_server, hass_client, caplog):
    caplog.set_level(logging.DEBUG, f"custom_components.{DOMAIN}")
    hass, shopper = new_home.hass, Shopper(new_home, picnic)
    await hass.config.async_update(latitude=52.12345, longitude=5.54321)
    assert await async_setup_component(hass, DIAGNOSTICS, {})
    shopper.furnish()
    account = {"subentry_type": "picnic", "title": "Picnic", "unique_id": USER_ID, "data": OWN_LOGIN}
    await new_home.set_up(options={"cart": "picnic"}, subentries=[account, model_server.subentry()])
    await shopper.settle()
    await shopper.act("plan_week")
    picnic.tokens.clear()
    model_server.script.append(fails(401))
    Image.new("RGB", (64, 64)).save(new_home.folder / "meal.jpg")
    told = [await shopper.act("plan_week", servings=8)]
    try:
        told.append(await shopper.act("read_photo", file="meal.jpg"))
    except HomeAssistantError as err:
        told.append(err)

    response = await (await hass_client()).get(f"/api/diagnostics/config_entry/{new_home.entry.entry_id}")
    diagnostics = (await response.json())["data"]
    assert diagnostics["plans"]
    logs = [record.getMessage() for record in caplog.records if record.name.startswith("custom_components")]
    shown = f"{diagnostics} {logs} {told} {[state.attributes for state in hass.states.async_all()]}"
    for secret in (KEY, TOKEN, DEVICE, USER_ID, "52.12345", "5.54321"):
        assert secret not in shown
    assert model_server.url not in str(diagnostics)
