"""An account, written out in the shapes that Picnic answers in."""

from collections import Counter
from datetime import UTC, datetime, time

from .account import Account, Component, Delivery, Product, ShopRecipe

NONSENSE_PRICE = 432199
SEGMENTS = {"saved": "SAVED_RECIPES", "own": "USER_DEFINED_RECIPES", "this_week": "THIS_WEEK_RECIPES"}


def text(markdown, style=None):
    return {"type": "RICH_TEXT", "markdown": f"#(#333333){markdown}#(#333333)\xa0", "textType": style}


def block(id_, *children):
    return {"type": "PML", "id": id_, "pml": {"component": {"type": "STACK", "children": list(children)}}}


def analytics(**contexts):
    schema = "iglu:tech.picnic.snowplow.analytics/{}/jsonschema/1-0-0"
    return {
        "analytics": {"contexts": [{"schema": schema.format(kind), "data": data} for kind, data in contexts.items()]}
    }


def euros(cents):
    return f"{cents / 100:.2f}"


def unit(product: Product):
    return {"id": product.id, "name": product.name, "unit_quantity": product.size, "max_count": product.max_count}


def tile(product: Product):
    contexts = {"product": {"product_id": product.id}}
    if not product.available:
        contexts["unavailability"] = {"reason": "OUT_OF_STOCK"}
    if product.promotion:
        contexts["promotion"] = {
            "promotion_label": product.promotion,
            "price": product.reduced or product.price,
            "strikethrough_price": product.reduced and product.price,
        }
    selling_unit = unit(product) | {"display_price": product.reduced or product.price, "price_ranges": None}
    return (
        block(f"selling-unit-{product.id}-tile", text(product.name), text(product.size))
        | analytics(**contexts)
        | {"content": {"type": "SELLING_UNIT_TILE", "sellingUnit": selling_unit}}
    )


def product_page(product: Product):
    price = {"type": "PRICE", "price": product.price}
    return [block("product-details-page-root-main-container", text(product.name, "HEADER1"), text(product.size), price)]


def _paid(product: Product, packs):
    if product.promotion == "1+1 gratis":
        return product.price * (packs - packs // 2)
    return (product.reduced or product.price) * packs


def order(account: Account, packs: Counter, *, in_cart, mixed=False, totals_on_lines=False):
    """Return the lines of a cart or an order. With `mixed`, loose products share lines in pairs."""
    packs = +packs
    totals = Counter()
    for (_, product), count in packs.items():
        totals[product] += count
    sold = {product for product in totals if account.products[product].available or not in_cart}
    rows = [[line] for line in packs if line[0] or line[1] not in sold or not mixed]
    pairable = [line for line in packs if [line] not in rows]
    rows += [pairable[start : start + 2] for start in range(0, len(pairable), 2)]

    items, number, total = [], 0, 0
    for row in rows:
        articles, price, paid, decorators = [], 0, 0, []
        for line in row:
            product, count = account.products[line[1]], packs[line]
            marks = [
                {"type": "QUANTITY", "quantity": totals[product.id] if totals_on_lines else count},
                {"type": "NEW"},
            ]
            if product.id in sold:
                price += product.price * count
                paid += _paid(product, count)
            else:
                marks.append({"type": "UNAVAILABLE", "reason": "AVAILABLE", "replacements": []})
            own_price = product.price if mixed else NONSENSE_PRICE
            articles.append(unit(product) | {"type": "ORDER_ARTICLE", "price": own_price, "decorators": marks})
        if paid != price:
            decorators += [{"type": "PROMO", "text": product.promotion}, {"type": "PRICE", "display_price": paid}]
        if recipe := row[0][0]:
            decorators.append({"type": "BASKET_GROUP", "id": recipe})
        first, number = number, number + sum(packs[line] for line in row)
        id_ = "_".join(map(str, range(first, number)))
        items.append({"id": id_, "items": articles, "price": price, "display_price": price, "decorators": decorators})
        total += paid
    body = {
        "type": "ORDER",
        "items": items,
        "total_price": total,
        "decorator_overrides": {
            product: [{"type": "QUANTITY", "quantity": count}] for product, count in totals.items()
        },
        "basket_sections": [{"groups": [{"id": recipe}]} for recipe in {line[0] for line in packs} if recipe],
    }
    if in_cart:
        body |= {
            "id": "shopping_cart",
            "total_count": sum(totals[product] for product in sold),
            "state_token": "signed",
        }
    return body


def delivery_summary(delivery: Delivery):
    return {
        "delivery_id": delivery.id,
        "status": delivery.status,
        "slot": {"window_start": f"{delivery.day}T10:00:00.000+01:00"},
        "orders": [
            {
                "id": each.id,
                "creation_time": each.placed.isoformat(),
                "status": "CANCELLED" if each.cancelled else delivery.status,
            }
            for each in delivery.orders
        ],
    }


def delivery_details(account: Account, delivery: Delivery, *, mixed):
    body = delivery_summary(delivery) | {"error": {}}
    for head, each in zip(body["orders"], delivery.orders, strict=True):
        head.update(order(account, each.packs, in_cart=False, mixed=mixed))
        for product, count in delivery.absent.items():
            failure = {
                "type": "ARTICLE_DELIVERY_FAILURES",
                "failures": {product: ["PRODUCT_ABSENT"]},
                "prices": {product: count * account.products[product].price},
            }
            head["decorator_overrides"].setdefault(product, []).append(failure)
    return body


def payment_summary(delivery: Delivery):
    return {
        "id": f"t-{delivery.id}",
        "timestamp": int(datetime.combine(delivery.day, time(11), UTC).timestamp() * 1000),
    }


def payment(delivery: Delivery):
    refunds = [
        {"article_id": product[1:], "quantity": count, "substitutions": [{"name": name, "quantity": count}]}
        for each in delivery.orders
        for (_, product), count in each.packs.items()
        if (name := delivery.replaced.get(product))
    ]
    return {"delivery_id": delivery.id, "article_issue_refunds": refunds}


def recipe_tile(recipe: ShopRecipe):
    return block("recipe-tile", text(recipe.name, "SUBTITLE1"), text("20 min")) | analytics(
        recipe={"recipe_id": recipe.id}, segment={"segment_type": SEGMENTS.get(recipe.listed_in, "NEW_RECIPES")}
    )


def _ingredient_tile(account: Account, component: Component, portions):
    product = account.products[next(iter(component.packs))]
    shown = [text(product.name, "SUBTITLE1"), text(">"), text("Picnic"), text(euros(product.price)), text(product.size)]
    if component.needed:
        quantity, its_unit = component.needed.split()
        shown.append(text(f"({int(quantity) * portions / 4:g} {its_unit} nodig)"))
    return block(f"core-wide-selling-unit-tile-{component.id}", *shown)


def recipe_page(account: Account, recipe: ShopRecipe, portions):
    units = [
        {"ingredient_id": component.id, "selling_unit_id": product, "quantity": 1, "status": "ACTIVE"}
        for component in recipe.components
        for product in component.packs
    ]
    states = [
        {
            "ingredientId": component.id,
            "ingredientType": component.kind,
            "isAvailable": account.in_stock(component),
            "sellingUnits": {
                product: {"sellingUnitId": product, "price": account.products[product].price, "requiredAmount": packs}
                for product, packs in account.required(component, portions).items()
            },
        }
        for component in recipe.components
    ]
    steps = [each for number, step in enumerate(recipe.steps, 1) for each in (text(f"Stap {number}"), text(step))]
    selected = [component.id for component in account.standard(recipe)]
    return [
        *(
            _ingredient_tile(account, component, portions)
            | analytics(recipe={"recipe_id": recipe.id, "selling_units": [{"ingredient_id": component.id}]})
            for component in recipe.components
            if component.has_tile
        ),
        analytics(
            recipe={"recipe_id": recipe.id, "recipe_name": recipe.name, "portions": portions, "selling_units": units}
        ),
        {"type": "STATE_BOUNDARY", "id": "sellablePageState", "state": {"defaultSelectedIngredientIds": selected}},
        {"type": "STATE_BOUNDARY", "id": "sellableContentState", "state": {"ingredientsState": states}},
        block("selling-group-details-image", {"type": "IMAGE", "source": {"id": f"recipes/{recipe.id}"}}),
        block(
            "selling-group-time-and-price-section", text("25 min"), text("Totaal"), {"markdown": {"type": "EXPRESSION"}}
        ),
        block("instructions-section", *steps),
    ]
