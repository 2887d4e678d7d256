"""Set up the shopping lists that the household uses."""

from homeassistant.const import Platform

from ...cart.lists.sync import ListSync
from ...cart.shop import ListCart
from ...const import Option
from ...coordinator import Household
from .built_in import BuiltInList
from .entity_list import TodoCart


def add_lists(household: Household) -> None:
    """Add the built-in list, the chosen to-do list, and any earlier one that still holds something of ours."""
    state = household.state
    in_use = {household.entry.options.get(Option.CART, ""), *(share.shop for share in state.shares)}
    in_use |= {plan.shop for plan in (*state.plans, *state.proposals)}
    carts: list[ListCart] = [BuiltInList(household)]
    carts += (TodoCart(household.hass, shop) for shop in sorted(in_use) if shop.startswith(f"{Platform.TODO}."))
    for cart in carts:
        household.shops[cart.id] = ListSync(household, cart)
