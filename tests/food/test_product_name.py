"""Finding a food by a shop's or a till's name."""

import pytest

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import Language

EN, NL, DE = "en", "nl", "de"


@pytest.mark.parametrize(
    ("name", "language", "food"),
    [
        # Brands and sizes
        ("Weidehof Biologisch halfvolle melk 3-pack", NL, "semi-skimmed milk"),
        ("Talgut Natives Olivenöl extra 500ml", DE, "extra virgin olive oil"),
        ("No.1 Farmhouse Cheddar Sandwich", EN, "cheddar sandwich"),
        ("Tomaten passiert 500g", DE, "passata"),
        ("Wijnhuis - Chardonnay - Alcoholvrij - 750 ML", NL, "alcohol-free white wine"),
        # The product and its flavour
        ("Zuivelhuis kwark bosbes", NL, "blueberry quark"),
        ("Hilltop Peach No Added Sugar Yogurt", EN, "peach yoghurt"),
        ("Bloemenhoning", NL, "honey"),
        ("Rijstwafels pure chocolade", NL, "dark chocolate rice cake"),
        ("Glans afwasmiddel citroen", NL, "washing-up liquid"),
        ("Schnurr Katzenfutter Lachs", DE, "cat food"),
        ("Vitamin Enriched Whole Milk", EN, "whole milk"),
        ("Grey Goose Vodka", EN, "vodka"),
        ("Geflügel-Salami 80g", DE, "poultry salami"),
        # Tills
        ("ONIONS RED (LOOSE)", EN, "red onion"),
        ("POTATOES SWEET", EN, "sweet potato"),
        ("TOMATOES CHERRY", EN, "cherry tomato"),
        ("FRZN CHIX", EN, "frozen chicken"),
        ("ERDBEERKONFITUERE 450G", DE, "strawberry jam"),
        ("Mineralw. still", DE, "mineral water"),
        ("SONNENBLUMENKE", DE, "sunflower seed"),
        ("Mozza rela", DE, "mozzarella"),
        ("DT APFEL", DE, "apple"),
        ("PEANUT BUTTER", NL, "peanut butter"),
        ("Kiw Gold", DE, "kiwi"),
        ("Jahrgangs-Sek", DE, "sparkling wine"),
        ("BEBE PFLEGENDE REI", DE, None),
        ("Zorbo Toupierkamm aus hartem Carbon", DE, None),
        # What the maker tells
        ("Iglo Spinazie", NL, "frozen spinach"),
        ("Hak Sperziebonen", NL, "tinned green bean"),
        ("Verstegen Basilicum", NL, "dried basil"),
        ("Honig Macaroni", NL, "macaroni"),
        ("Mövenpick Joghurt Kirsche", DE, "cherry yoghurt"),
        ("Croky Paprika", NL, None),
        ("Chio Tortillas", DE, None),
        ("Campina Zorbo vanille", NL, None),
        ("Milka Schokolade Noisette", DE, "chocolate"),
        ("Buttergemüse", DE, None),
        ("Ritter Sport Alpenmilch", DE, None),
        ("Cesar met malse kip", NL, None),
        ("Ostmann Hackfleisch", DE, None),
        # Unknown things that only taste of a food
        ("Zorbo Zigzags paprika", NL, None),
        ("Zorbo vanille smaak", NL, None),
        ("Kano's met roomboter", NL, None),
        ("Pompoen 4m+", NL, None),
        ("Zorbo Schoko", DE, None),
        ("Soupe de courgettes", EN, None),
        ("Sprudli Kirsche 0,75l", DE, None),
        ("Fruttino framboos", NL, None),
        ("Scottish Salmon Wellington", EN, None),
        ("Carrot, Cauliflower & Broccoli", EN, None),
        ("Couscous-Tomate 200g", DE, None),
        ("Limettenpresse", DE, None),
        ("PFAND 0,25", DE, None),
        ("COOKED", EN, None),
    ],
)
def test_find_product(name, language, food):
    found = load_vocabulary().find_product(name, language)
    assert (found and found.id) == food


@pytest.mark.parametrize(
    ("name", "language", "food"),
    [("HALFV MELK", Language("nl"), "semi-skimmed milk"), ("Weizen Sandwich 750g", Language("de"), "toast")],
)
def test_a_till_word_picks_the_kind(name, language, food):
    assert load_vocabulary().find_product(name, language).id == food
