"""A made-up Picnic account: its shop, cart, deliveries and recipes, and what a person can do in the app."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

PESTO_PASTA, CURRY, STAMPPOT = "a1" * 12, "b2" * 12, "c3" * 12


@dataclass
class Product:
    id: str
    name: str
    size: str
    price: int
    available: bool = True
    max_count: int = 50
    promotion: str | None = None
    reduced: int | None = None
    searchable: bool = True


@dataclass
class Component:
    id: str
    # Packs by product id, for four portions. An edit overwrites them, as it does in Picnic's copy for the account.
    packs: dict[str, int]
    needed: str | None = None
    kind: str = "CORE"
    has_tile: bool = True


@dataclass
class ShopRecipe:
    id: str
    name: str
    components: list[Component]
    steps: list[str]
    listed_in: str
    portions: tuple[int, ...] = (1, 2, 3, 4, 5, 6, 8)


@dataclass
class Order:
    id: str
    placed: datetime
    packs: Counter
    cancelled: bool = False


@dataclass
class Delivery:
    id: str
    day: date
    orders: list[Order]
    status: str = "CURRENT"
    # Told in the delivery itself, and told only in the wallet with the name of what came instead.
    absent: dict[str, int] = field(default_factory=dict)
    replaced: dict[str, str] = field(default_factory=dict)


class Account:
    def __init__(self):
        rows = (line.split(" | ") for line in Path(__file__).with_name("catalogue.txt").read_text("utf-8").splitlines())
        self.products = {id_: Product(id_, name, size, int(price)) for id_, name, size, price in rows}
        # Packs by recipe (None for loose packs) and product.
        self.cart = Counter()
        self.deliveries: list[Delivery] = []
        self.recipes = {recipe.id: recipe for recipe in self._recipes()}
        self.edits: list[tuple[str, str]] = []
        self._orders = 0

    def product(self, name, size=None) -> Product:
        return next(each for each in self.products.values() if each.name == name and size in (None, each.size))

    def put(self, name, packs=1, size=None):
        """Add loose packs as a person would, or take them out."""
        self.cart[None, self.product(name, size).id] += packs
        self.cart = +self.cart

    def names(self, recipe=None) -> Counter:
        """Return the loose packs, or those of a recipe, by name."""
        names = Counter()
        for (group, product), packs in self.cart.items():
            if group == recipe:
                names[self.products[product].name] += packs
        return +names

    def check_out(self, day: date) -> Delivery:
        """Order the cart. A second order for the same day joins that delivery."""
        packs = Counter({line: count for line, count in (+self.cart).items() if self.products[line[1]].available})
        self.cart = Counter()
        return self._order(day, packs, datetime.now(UTC))

    def delivered(self, day: date, packs_by_name: dict[str, int]) -> Delivery:
        """Add a delivery to the past."""
        packs = Counter({(None, self.product(name).id): count for name, count in packs_by_name.items()})
        delivery = self._order(day, packs, datetime.combine(day - timedelta(days=1), time(12), UTC))
        delivery.status = "COMPLETED"
        return delivery

    def required(self, component: Component, portions: int) -> dict[str, int]:
        return {product: -(-packs * portions // 4) for product, packs in component.packs.items()}

    def standard(self, recipe: ShopRecipe) -> list[Component]:
        return [each for each in recipe.components if each.kind == "CORE" and self.in_stock(each)]

    def in_stock(self, component: Component) -> bool:
        return all(self.products[product].available for product in component.packs)

    def _order(self, day, packs, placed) -> Delivery:
        self._orders += 1
        # Time may stand still in a test, but not at Picnic.
        order = Order(f"100-200-{self._orders:04}", placed + timedelta(milliseconds=self._orders), packs)
        delivery = next((each for each in self.deliveries if each.day == day and each.status == "CURRENT"), None)
        if delivery is None:
            delivery = Delivery(f"d{self._orders:09}", day, [])
            self.deliveries.append(delivery)
        delivery.orders.append(order)
        return delivery

    def _recipes(self):
        def components(recipe, *rows):
            return [
                Component(f"{recipe[:8]}-0000-4000-8000-{place:012}", {self.product(name).id: packs}, *rest)
                for place, (name, packs, *rest) in enumerate(rows)
            ]

        yield ShopRecipe(
            PESTO_PASTA,
            "Penne met pesto en courgette",
            components(
                PESTO_PASTA,
                ("Penne", 1, "350 g"),
                ("Groene pesto", 1, "100 g"),
                ("Courgette", 2),
                ("Cherrytomaten", 1, "250 g"),
                ("Gele uien", 1, "120 g"),
                ("Olijfolie", 1, None, "CUPBOARD", False),
                ("Chilivlokken", 1, "2 g", "CORE_STOCKABLE"),
                ("Kipfilet", 1, "300 g", "VARIATION"),
            ),
            ["Kook de **penne** beetgaar.", "Bak de ui en de courgette, en schep alles om met de pesto."],
            "saved",
        )
        yield ShopRecipe(
            CURRY,
            "Bloemkoolcurry met rijst",
            components(
                CURRY,
                ("Bloemkool", 1),
                ("Kokosmelk", 1, "400 ml"),
                ("Basmatirijst", 1, "300 g"),
                ("Gele uien", 1, "240 g"),
                ("Kerriepoeder mild", 1, "10 g"),
                ("Zout", 1, None, "CUPBOARD", False),
            ),
            ["Kook de rijst.", "Fruit de ui met de kerrie, en stoof de bloemkool gaar in de kokosmelk."],
            "ordered",
        )
        yield ShopRecipe(
            STAMPPOT,
            "Stamppot rucola met feta",
            components(STAMPPOT, ("Kruimige aardappelen", 1, "1000 g"), ("Rucola", 2, "150 g"), ("Feta", 1, "200 g")),
            ["Kook de aardappelen en stamp ze fijn.", "Roer de rucola erdoor en verkruimel de feta erover."],
            "this_week",
        )
