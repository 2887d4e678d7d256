"""The products that a person can choose for one item of a plan."""

from probatio import Required

from ...core.action import Fields, Response
from ...core.fields import DATE, WORDS
from ...core.runtime import GroceryData
from ...errors import InputError
from ...locale.formats import money
from ...plans.actions.plan import find_plan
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


COMMANDS = (_async_offers,)
