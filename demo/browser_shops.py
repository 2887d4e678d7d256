"""Connect the demo to local stand-ins for Blinkit and Zepto, and take one dinner from comparison to cart."""

from contextlib import AsyncExitStack
from typing import Any

from .instance import ActionError, Instance
from .stand_ins.browser.chromium import CHROMIUM, running_chromium
from .stand_ins.browser.stand_in import StandIn

BUTTER_CHICKEN = """\
---
title: Butter chicken
servings: 2
tags: [dinner]
---
## Ingredients
- 400 g chicken thighs
- 100 g yoghurt
- 40 g butter
- 1 onion
- 3 cloves garlic
- 15 g ginger
- 300 g tomatoes
- 30 g cashews
- 2 tsp garam masala
- 100 ml cream
- 150 g basmati rice
- salt

## Steps
1. Leave the chicken in the yoghurt with salt and half of the garam masala for an hour, then brown it in some butter.
2. Soften the onion, garlic and ginger in the rest. Add the tomatoes and cashews, cook until they fall apart, and blend.
3. Simmer the chicken in the sauce with the cream and the remaining garam masala while the rice cooks.
"""


async def async_connect(instance: Instance, stand_in: StandIn, stack: AsyncExitStack) -> None:
    """Serve a stand-in, point the shop's description at it, and add the shop with a browser of its own."""
    if not CHROMIUM:
        raise ActionError("This needs Chromium on the PATH.")
    await stack.enter_async_context(stand_in.serve())
    (instance.household / "sites").mkdir(exist_ok=True)
    (instance.household / f"sites/{stand_in.shop}.toml").write_text(stand_in.description(), encoding="utf-8")
    await instance.add_subentry("browser_shop", {"id": stand_in.shop, "url": stack.enter_context(running_chromium())})


async def async_add_shop(instance: Instance, shop: str, stack: AsyncExitStack) -> None:
    """Add a stand-in that has a few of the troubles of a real shop."""
    stand_in = StandIn(shop)
    if shop == "blinkit":
        stand_in.troubles = {"overlay": 2}
        stand_in.product("Gaon Butter", "100 g").stock = 0
    else:
        stand_in.sells_out = {stand_in.product("Gaon Chicken Thighs").id}
    await async_connect(instance, stand_in, stack)
    print(f"{shop.title()} is a local stand-in, at {stand_in.url}")


async def async_tell_story(instance: Instance) -> None:
    """Show the week's cart, then compare the shops for butter chicken and send it to the better one."""
    if cart := (await instance.act("get_plan")).get("cart"):
        _print_cart(cart | {"notes": []})
    (instance.household / "recipes/butter-chicken.md").write_text(BUTTER_CHICKEN, encoding="utf-8")
    comparison = await instance.act("compare_shops", recipe="butter-chicken", servings=4)
    print(f"\n{comparison['title']} for 4, compared")
    for quote in comparison["shops"]:
        _print_quote(quote)
    print(f"  {comparison['reason']}")
    if shop := comparison["recommended"]:
        sent = await instance.act(comparison["send"]["action"], **comparison["send"]["data"], shop=shop)
        print(f"\nSent to {shop.title()}")
        for item in sent["items"]:
            product = f"{item['packs']} x {item['product']}" if item["product"] else item["status"]
            print(
                f"  {item['name']:<18} {item['amount']:<10} {product:<28} {_money(item['price']):>8}",
                item["remark"] or "",
            )
        if "cart" in sent:
            _print_cart(sent["cart"])


def _print_quote(quote: dict[str, Any]) -> None:
    if quote["error"]:
        print(f"  {quote['name']:<8} {quote['error']}")
        return
    fees = ", ".join(f"{fee['name']} {_money(fee['amount'])}" for fee in quote["fees"] or ()) or "fees unknown"
    found = f"{quote['found']} of {len(quote['items'])} items {_money(quote['subtotal'])}"
    print(f"  {quote['name']:<8} {found}, {fees}: total {_money(quote['total'])}")
    for kind in ("missing", "substitutes"):
        if quote[kind]:
            print(f"           {kind}: {', '.join(quote[kind])}")
    for note in quote["notes"]:
        print(f"           {note}")


def _print_cart(cart: dict[str, Any]) -> None:
    print("\nThe cart, as the shop shows it")
    for fee in cart["fees"] or ():
        print(f"  {fee['name']:<18} {_money(fee['amount']):>8}")
    print(f"  {'Total':<18} {_money(cart['total']):>8} {cart['currency']}")
    print(f"  {'Delivers':<18} {({True: 'yes', False: 'no'}).get(cart['delivers'], 'unknown'):>8}")
    for link in [cart["share_link"]] if cart["share_link"] else [product["url"] for product in cart["products"]]:
        print(f"  {link}")
    for note in cart["notes"]:
        print(f"Note: {note}")


def _money(amount: float | None) -> str:
    return "unknown" if amount is None else f"{amount:.2f}"
