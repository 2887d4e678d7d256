"""Logging in, through the flow and afterwards."""

import json
import logging

from homeassistant.helpers import issue_registry as ir
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.grocery_agent.const import DOMAIN
from custom_components.grocery_agent.diagnostics import async_get_config_entry_diagnostics
from demo.stand_ins.picnic.server import CODE, EMAIL, PASSWORD, TOKEN, USER_ID, Fault

from .shopper import DEVICE, WEEK

LOGIN = {"username": EMAIL, "password": PASSWORD, "country_code": "NL"}
BORROWED = {"country_code": "NL", "device_id": DEVICE, "core_account": USER_ID}


class Flow:
    def __init__(self, home):
        self.home, self.flows = home, home.hass.config_entries.subentries

    async def start(self, *, again=False):
        context = {"source": "user"}
        if again:
            context = {"source": "reconfigure", "subentry_id": next(iter(self.home.entry.subentries))}
        self.result = await self.flows.async_init((self.home.entry.entry_id, "picnic"), context=context)
        return self.result

    async def answer(self, **answers):
        self.result = await self.flows.async_configure(self.result["flow_id"], answers)
        await self.home.rest()
        return self.result


@pytest.fixture
async def flow(picnic, dated_home):
    await dated_home.set_up(starters=False)
    return Flow(dated_home)


def core_entry(hass, account=USER_ID, **data):
    entry = MockConfigEntry(
        domain="picnic", unique_id=account, data={"access_token": TOKEN, "country_code": "NL"} | data
    )
    entry.add_to_hass(hass)
    return entry


def repair(hass):
    return ir.async_get(hass).async_get_issue(DOMAIN, "picnic_logged_out")


async def test_logging_in_with_a_second_factor(flow, picnic, hass_storage):
    assert (await flow.start())["step_id"] == "login"
    assert (await flow.answer(**LOGIN | {"password": "wrong"}))["errors"] == {"base": "invalid_auth"}
    assert (await flow.answer(**LOGIN))["step_id"] == "channel"
    picnic.on_request = lambda path: Fault.REFUSE
    assert (await flow.answer(channel="email"))["errors"] == {"base": "shop_error"}
    picnic.on_request = lambda path: None
    await flow.answer(channel="email")
    assert picnic.code_sent_by == "EMAIL"
    assert (await flow.answer(code="000000"))["errors"] == {"base": "invalid_code"}
    assert (await flow.answer(code=f" {CODE[:3]} {CODE[3:]}"))["type"] == "create_entry"

    assert flow.result["data"].keys() == {"access_token", "country_code", "device_id"}
    assert PASSWORD not in json.dumps(hass_storage, ensure_ascii=False)
    assert "picnic" in flow.home.entry.runtime_data.carts
    assert (await flow.start())["reason"] == "already_configured"


async def test_borrowing_takes_one_click(flow, hass):
    core_entry(hass)
    assert (await flow.start())["menu_options"] == ["borrow", "login"]
    assert (await flow.answer(next_step_id="borrow"))["type"] == "create_entry"
    assert TOKEN not in flow.result["data"].values()


async def test_borrowing_asks_which_of_several(flow, hass):
    core_entry(hass)
    core_entry(hass, "other", access_token="dead")
    await flow.start()
    await flow.answer(next_step_id="borrow")
    assert (await flow.answer(core_account="other"))["errors"] == {"base": "invalid_auth"}
    assert (await flow.answer(core_account=USER_ID))["type"] == "create_entry"


async def test_a_borrowed_login_follows_core_and_never_writes_to_it(new_shopper, picnic, hass):
    picnic.recipes.clear()
    picnic.replaces_tokens = True
    core = core_entry(hass, picnic_device_id="FEDCBA9876543210")
    await new_shopper.set_up(BORROWED)
    assert core.data["access_token"] == TOKEN

    picnic.tokens = {"renewed"}
    assert (await new_shopper.act("plan_week"))["status"] == "incomplete"
    assert repair(hass).translation_key == "picnic_core_logged_out"
    hass.config_entries.async_update_entry(core, data={**core.data, "access_token": "renewed"})
    assert (await new_shopper.act("confirm_plan"))["status"] == "filled"
    assert repair(hass) is None


async def test_logging_in_again(shopper, picnic, hass):
    picnic.tokens, picnic.second_factor = set(), False
    assert (await shopper.act("plan_week"))["status"] == "incomplete"
    assert repair(hass).translation_key == "picnic_logged_out"
    flow = Flow(shopper.home)
    await flow.start(again=True)
    assert (await flow.answer(**LOGIN))["reason"] == "reconfigure_successful"
    assert repair(hass) is None
    await shopper.act("confirm_plan")
    assert picnic.names() == WEEK


async def test_logging_in_again_to_another_account_is_refused(shopper, picnic, monkeypatch):
    picnic.second_factor = False
    monkeypatch.setattr(picnic, "_record", lambda parts: {"user_id": "other"})
    flow = Flow(shopper.home)
    await flow.start(again=True)
    assert (await flow.answer(**LOGIN))["reason"] == "wrong_account"


async def test_a_replaced_token_outlasts_a_restart_and_is_shown_nowhere(shopper, picnic, hass, caplog):
    caplog.set_level(logging.DEBUG)
    # The test plugin logs what its stand-in for the disk is given.
    caplog.set_level(logging.INFO, "pytest_homeassistant_custom_component")
    picnic.replaces_tokens, picnic.old_tokens_survive = True, False
    await shopper.act("plan_week", review=True)
    await shopper.restart()
    plan = await shopper.act("confirm_plan")
    assert plan["status"] == "filled"
    diagnostics = await async_get_config_entry_diagnostics(hass, shopper.home.entry)
    assert "token-secret" not in f"{plan} {diagnostics} {caplog.text}"


@pytest.mark.parametrize("whole_household", [False, True])
async def test_deleting_the_account_leaves_no_token(shopper, picnic, hass, hass_storage, whole_household):
    picnic.replaces_tokens = True
    await shopper.act("plan_week", review=True)
    await shopper.restart()
    assert "grocery_agent.picnic_token" in hass_storage
    entry = shopper.home.entry
    if whole_household:
        await hass.config_entries.async_remove(entry.entry_id)
    else:
        hass.config_entries.async_remove_subentry(entry, next(iter(entry.subentries)))
    await shopper.settle()
    assert "grocery_agent.picnic_token" not in hass_storage
