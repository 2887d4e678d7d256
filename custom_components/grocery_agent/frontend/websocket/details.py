"""What the cards fetch on demand: an item's offers, the photos and the rules."""

from base64 import b64encode

from homeassistant.auth.permissions.const import POLICY_CONTROL
from probatio import Required

from ...core.action import DATE, WORDS, Fields, Response, acting
from ...core.runtime import GroceryData
from ...errors import InputError
from ...history.photos.actions import async_photos_response
from ...history.photos.corrections import async_preview
from ...locale.formats import money
from ...plans.actions.plan import find_plan
from ...rules.actions import async_accept_suggestion, rules_response
from ...rules.edits import async_rule_entries
from ...rules.suggestions import async_dismiss_suggestion
from .command import command


@command("offers", {Required("start"): DATE, Required("key"): WORDS})
async def _async_offers(runtime: GroceryData, fields: Fields) -> list[Response]:
    plan = find_plan(runtime.coordinator.state, fields["start"])
    if (item := next((item for item in plan.items if item.need.key == fields["key"]), None)) is None:
        raise InputError("no_such_item", food=fields["key"])
    chosen = {part.offer.id for part in item.choice.packs} if item.choice else set()
    return [
        {
            "id": offer.id,
            "name": offer.name,
            "size": offer.size,
            "promotion": offer.promotion,
            "price": money(offer.price_cents),
            "image": offer.image,
            "chosen": offer.id in chosen,
        }
        for offer in await runtime.carts.find(plan.shop).async_alternatives(item.need)
    ]


@command("photos")
async def _async_photos(runtime: GroceryData, _fields: Fields) -> Response:
    return await async_photos_response(runtime.photos) | {"has_model": runtime.model is not None}


@command("photo_preview", {Required("photo"): WORDS})
async def _async_preview(runtime: GroceryData, fields: Fields) -> str:
    return f"data:image/jpeg;base64,{b64encode(await async_preview(runtime.photos, fields['photo'])).decode()}"


@command("rules")
async def _async_rules(runtime: GroceryData, _fields: Fields) -> list[Response]:
    entries = await async_rule_entries(runtime.coordinator)
    described = rules_response(entries, runtime.coordinator)["rules"]
    return [rule | {"value": entry.value} for entry, rule in zip(entries, described, strict=True)]


@command("answer_suggestion", {Required("suggestion"): WORDS, Required("accept"): bool}, POLICY_CONTROL)
async def _async_answer_suggestion(runtime: GroceryData, fields: Fields) -> None:
    if not fields["accept"]:
        async_dismiss_suggestion(runtime.coordinator, fields["suggestion"])
        return
    async with acting(runtime, fields["context"]):
        await async_accept_suggestion(runtime.planner, fields["suggestion"])


COMMANDS = (_async_offers, _async_photos, _async_preview, _async_rules, _async_answer_suggestion)
