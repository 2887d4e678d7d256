"""What the stand-in shops sell. The brands and the prices are made up."""

from dataclasses import dataclass
from zlib import crc32

# A name, then each size with its price in rupees.
_SHELVES = """
Onion: 500 g 22, 1 kg 39 | Red Onion: 500 g 26 | Spring Onion: 150 g 18 | Garlic: 100 g 32 | Ginger: 100 g 19
Tomato: 500 g 24, 1 kg 45 | Cherry Tomatoes: 200 g 49 | Potato: 1 kg 34 | New Potatoes: 500 g 29 | Carrot: 500 g 33
Sweet Potato: 500 g 38 | Spinach: 250 g 21 | Coriander Leaves: 100 g 12 | Mint Leaves: 100 g 14 | Parsley: 25 g 25
Basil Leaves: 25 g 28 | Dill Leaves: 100 g 16 | Green Chilli: 100 g 11 | Red Chilli: 50 g 22 | Lemon: 4 pieces 24
Lime: 4 pieces 20 | Cucumber: 500 g 27 | Courgette: 250 g 41 | Aubergine: 500 g 30 | Cauliflower: 1 piece 36
Broccoli: 300 g 58 | Red Bell Pepper: 2 pieces 64 | Green Capsicum: 250 g 23 | White Cabbage: 1 piece 28
Red Cabbage: 1 piece 52 | Savoy Cabbage: 1 piece 69 | Kale: 200 g 79 | Leek: 250 g 55 | Celery: 250 g 45
Beetroot: 500 g 29 | Pumpkin: 500 g 26 | Butternut Squash: 1 piece 89 | Chestnut Mushrooms: 200 g 56
Green Beans: 250 g 24 | Lettuce: 1 piece 44 | Rocket Leaves: 50 g 48 | Radish: 250 g 15 | Brussels Sprouts: 250 g 120
Parsnip: 250 g 95 | Celeriac: 1 piece 140 | Pak Choi: 200 g 47 | Avocado: 1 piece 85 | Banana: 6 pieces 42
Apple: 4 pieces 128, 1 kg 189 | Orange: 4 pieces 76 | Hillside Frozen Green Peas: 500 g 89
Hillside Frozen Spinach: 400 g 99 | Gaon Milk: 500 ml 29, 1 l 56 | Nadi Milk: 500 ml 32
Gaon Butter: 100 g 58, 500 g 275 | Gaon Paneer: 200 g 89 | Nadi Paneer: 200 g 96, 500 g 229
Gaon Yoghurt: 400 g 45, 1 kg 99 | Nadi Greek Yoghurt: 400 g 140 | Gaon Fresh Cream: 250 ml 68
Nadi Crème Fraîche: 200 g 165 | Nadi Feta: 200 g 260 | Nadi Vegetarian Cheddar: 200 g 210
Nadi Vegetarian Hard Cheese: 150 g 290 | Nadi Halloumi: 200 g 320 | Nadi Mozzarella: 200 g 135
Hillside Tofu: 200 g 65 | Hillside Smoked Tofu: 200 g 110 | Gaon Eggs: 6 pieces 54, 12 pieces 102
Gaon Chicken Thighs: 450 g 179 | Gaon Chicken Breast: 450 g 199 | Tandoor Bread: 400 g 45 | Tandoor Rye Bread: 400 g 95
Tandoor Bread Rolls: 6 pieces 35 | Tandoor Pitta: 4 pieces 70 | Tandoor Burger Buns: 4 pieces 40
Khet Basmati Rice: 1 kg 129, 5 kg 590 | Khet Rice: 1 kg 68 | Khet Jasmine Rice: 1 kg 210 | Khet Risotto Rice: 500 g 240
Khet Plain Flour: 500 g 32 | Khet Cornflour: 100 g 28 | Khet Red Lentils: 500 g 62 | Khet Green Lentils: 500 g 78
Khet Split Peas: 500 g 54 | Khet Oats: 500 g 95 | Khet Couscous: 500 g 190 | Khet Quinoa: 500 g 220
Khet Spaghetti: 500 g 115 | Khet Penne: 500 g 110 | Khet Macaroni: 500 g 85 | Khet Noodles: 300 g 55
Khet Sugar: 1 kg 52 | Khet Brown Sugar: 500 g 66 | Khet Cashews: 100 g 118 | Khet Walnuts: 100 g 160
Khet Sesame Seeds: 100 g 38 | Khet Pumpkin Seeds: 100 g 99 | Dabba Tinned Tomatoes: 400 g 120
Dabba Tomato Puree: 200 g 28 | Dabba Chickpeas: 400 g 95 | Dabba Black Beans: 400 g 135 | Dabba White Beans: 400 g 130
Dabba Kidney Beans: 400 g 105 | Dabba Sweetcorn: 400 g 90 | Dabba Coconut Milk: 400 ml 135
Dabba Vegetable Stock Cubes: 60 g 45 | Dabba Soy Sauce: 200 ml 55 | Dabba Cider Vinegar: 250 ml 140
Dabba Rice Vinegar: 200 ml 125 | Dabba Balsamic Vinegar: 250 ml 310 | Dabba Dijon Mustard: 200 g 195
Dabba Ketchup: 500 g 99 | Dabba Mayonnaise: 250 g 79 | Dabba Peanut Butter: 350 g 165 | Dabba Honey: 250 g 125
Dabba Tahini: 200 g 230 | Dabba Sesame Oil: 250 ml 115 | Rang Garam Masala: 100 g 78 | Rang Turmeric Powder: 100 g 31
Rang Cumin Powder: 100 g 64 | Rang Cumin Seeds: 100 g 49 | Rang Coriander Powder: 100 g 33
Rang Chilli Powder: 100 g 46 | Rang Chilli Flakes: 50 g 59 | Rang Smoked Paprika: 50 g 135
Rang Paprika Powder: 50 g 89 | Rang Curry Powder: 100 g 72 | Rang Cinnamon Powder: 50 g 55 | Rang Nutmeg: 25 g 48
Rang Dried Thyme: 25 g 69 | Rang Oregano: 25 g 65 | Rang Bay Leaves: 20 g 18 | Ghat Coffee: 200 g 185, 500 g 420
Ghat Tea: 250 g 130 | Saaf Toilet Paper: 6 pieces 199 | Chives: 25 g 40 | Nadi Ricotta: 250 g 240
Nadi Vegetarian Emmental: 200 g 380 | Nadi Vegetarian Gouda: 200 g 310 | Tandoor Filo Pastry: 250 g 190
Tandoor Shortcrust Pastry: 400 g 170 | Tandoor Baguette: 1 piece 80 | Tandoor Ciabatta: 1 piece 85
Khet Flaked Almonds: 100 g 150 | Khet Dried Apricots: 200 g 210 | Rang Ras el Hanout: 50 g 180
"""


@dataclass
class Product:
    id: str
    name: str
    size: str | None
    rupees: float
    stock: int = 20


def catalogue(shop):
    """Return the products, each priced a little differently at each shop."""
    products = []
    for shelf in _SHELVES.strip().replace("\n", " | ").split(" | "):
        name, packs = shelf.split(": ")
        factor = 0.9 + crc32(f"{shop} {name}".encode()) % 21 / 100
        for size, _, rupees in (pack.rpartition(" ") for pack in packs.split(", ")):
            products.append(Product(str(1000 + len(products)), name, size, round(int(rupees) * factor)))
    return products
