"""A household as its users reach it: through actions, entities and files."""

from datetime import timedelta
import json

from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.grocery_agent.const import DOMAIN

THURSDAY = "2027-01-07T10:00:00+01:00"
BUILT_IN = "todo.grocery_agent_shopping_list"


class Home:
    def __init__(self, hass, config_dir):
        self.hass = hass
        self.folder = config_dir / DOMAIN
        self.freezer = None
        self.entry = None
        self.changes = self.change_id = None
        hass.config.config_dir = str(config_dir)

    async def configure(self):
        await self.hass.config.async_update(
            time_zone="Europe/Amsterdam", country="NL", currency="EUR", latitude=52, language="en"
        )
        assert await async_setup_component(self.hass, "homeassistant", {})

    async def set_up(self, *, options=None, subentries=(), **answers):
        self.entry = MockConfigEntry(domain=DOMAIN, data=answers, options=options or {}, subentries_data=subentries)
        self.entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done()

    async def add_user(self, group=GROUP_ID_USER):
        # The first user becomes the owner, whatever its group.
        await self.hass.auth.async_create_user("Owner")
        return await self.hass.auth.async_create_user("Tablet", group_ids=[group])

    async def token_for(self, user):
        auth = self.hass.auth
        return auth.async_create_access_token(await auth.async_create_refresh_token(user, "https://tablet.example/"))

    async def restart(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.hass.async_block_till_done()

    async def rest(self):
        """Wait for all work, in the background too."""
        await self.hass.async_block_till_done(wait_background_tasks=True)
        # Home Assistant waits for no task that is being cancelled, as a model's call is for a moment when it connects.
        while self.hass._background_tasks:  # noqa: SLF001
            await self.hass.async_block_till_done(wait_background_tasks=True)

    async def pass_days(self, days):
        self.freezer.tick(timedelta(days=days))
        async_fire_time_changed(self.hass)
        await self.hass.async_block_till_done()

    @property
    def today(self):
        return dt_util.now().date()

    async def act(self, action, /, **fields):
        """Return an action's response. What a command says it changed is left in `changes` and `change_id`."""
        response = await self.hass.services.async_call(DOMAIN, action, fields, blocking=True, return_response=True)
        self.changes, self.change_id = response.pop("changes", None), response.pop("change_id", None)
        return response

    async def call(self, service, entity_id, /, **fields):
        await self.hass.services.async_call(*service.split("."), {"entity_id": entity_id, **fields}, blocking=True)
        await self.hass.async_block_till_done()

    def entity(self, name):
        """Return the state of one of our entities, named as in `sensor.menu`."""
        return self.hass.states.get(name.replace(".", f".{DOMAIN}_"))

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def write_recipe(self, recipe_id, *ingredients, title=None, servings=4, tags="dinner"):
        lines = "\n".join(f"- {ingredient}" for ingredient in ingredients)
        head = f"title: {json.dumps(title or recipe_id.capitalize())}\ntags: [{tags}]\n"
        head += f"servings: {servings}\n" if servings else ""
        self.write(f"recipes/{recipe_id}.md", f"---\n{head}---\n## Ingredients\n{lines}\n\n## Steps\n1. Cook.\n")

    def ledger(self):
        path = self.folder / "ledger.jsonl"
        return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []

    async def lines(self, entity_id=BUILT_IN, status="needs_action"):
        response = await self.hass.services.async_call(
            "todo", "get_items", {"entity_id": entity_id, "status": status}, blocking=True, return_response=True
        )
        return response[entity_id]["items"]

    async def shopping(self, entity_id=BUILT_IN):
        """Return the open lines, sorted, as pairs of a name and a description."""
        return sorted((line["summary"], line.get("description", "")) for line in await self.lines(entity_id))

    async def tick(self, *names, entity_id=BUILT_IN):
        """Tick off the named lines, or all of them."""
        for line in await self.lines(entity_id):
            if not names or line["summary"] in names:
                await self.call("todo.update_item", entity_id, item=line["uid"], status="completed")
