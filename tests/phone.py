"""A phone with the Home Assistant app, and a way to run our blueprints against it."""

from pathlib import Path
import shutil

from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

BLUEPRINTS = Path(__file__).parents[1] / "blueprints"
PUSH_URL = "https://push.example/send"


class Phone:
    """Registered with the real mobile_app integration. Only the push relay is a stand-in."""

    def __init__(self, hass, aioclient_mock):
        self._hass = hass
        self._relay = aioclient_mock
        aioclient_mock.post(PUSH_URL, json={})

    async def register(self, user):
        app = {
            "app_id": "app",
            "app_name": "App",
            "app_version": "1",
            "app_data": {"push_token": "t", "push_url": PUSH_URL},
        }
        device = {"device_id": "1", "device_name": "Phone", "manufacturer": "M", "model": "M", "os_name": "Android"}
        data = {
            **app,
            **device,
            "os_version": "1",
            "supports_encryption": False,
            "user_id": user.id,
            "webhook_id": "hook",
        }
        entry = MockConfigEntry(domain="mobile_app", data=data)
        entry.add_to_hass(self._hass)
        assert await async_setup_component(self._hass, "mobile_app", {})
        await self._hass.async_block_till_done()
        self.device_id = dr.async_entries_for_config_entry(dr.async_get(self._hass), entry.entry_id)[0].id

    async def automate(self, blueprint, **inputs):
        shutil.copytree(BLUEPRINTS, self._hass.config.path("blueprints"), dirs_exist_ok=True)
        use = {"path": f"grocery_agent/{blueprint}.yaml", "input": {"phone": self.device_id, **inputs}}
        assert await async_setup_component(self._hass, "automation", {"automation": {"use_blueprint": use}})
        await self._hass.async_block_till_done()

    @property
    def pushes(self):
        return [body for _, url, body, _ in self._relay.mock_calls if str(url) == PUSH_URL]

    @property
    def notifications(self):
        return [body for body in self.pushes if body["message"] != "clear_notification"]

    async def press(self, notification, title):
        action = next(button["action"] for button in notification["data"]["actions"] if button["title"] == title)
        self._hass.bus.async_fire("mobile_app_notification_action", {"action": action})
        await self._hass.async_block_till_done()
