"""A request reaches Picnic's products whole."""

from datetime import timedelta

from homeassistant.exceptions import ServiceValidationError
import pytest

from demo.stand_ins.picnic.account import Product

# A request, what answers it, and the cheaper product that does not.
REQUESTS = [
    ("luiers maat 5", ("Luiers maat 5", "30 stuks"), ("Luiers maat 3", "40 stuks")),
    ("kipfilet voor op brood", ("Gebraden kipfilet", "125 gram"), ("Kipfilet", "400 gram")),
    ("tandpasta voor kinderen", ("Tandpasta junior", "75 ml"), ("Tandpasta cool mint", "75 ml")),
    ("filterzakjes nr 4", ("Koffiefilters no. 4", "100 stuks"), ("Koffiefilters no. 2", "100 stuks")),
    ("Erdnussbutter crunchy", ("Pindakaas met stukjes", "350 gram"), ("Pindakaas creamy", "350 gram")),
    ("Heineken 0.0", ("Heineken 0.0", "6 x 330 ml"), ("Heineken pils", "6 x 330 ml")),
    ("bier 0.0", ("Pils 0.0%", "6 x 330 ml"), ("Pils", "6 x 330 ml")),
    ("Nutrilon 2", ("Nutrilon 2", "800 gram"), ("Nutrilon 1", "800 gram")),
    ("opvolgmelk 2", ("Opvolgmelk 2", "800 gram"), ("Opvolgmelk 3", "800 gram")),
    ("zonnebrand 30", ("Zonnebrand SPF 30", "200 ml"), ("Zonnebrand SPF 15", "200 ml")),
    ("melk 3,5", ("Melk 3,5%", "1 liter"), ("Melk 1,5%", "1 liter")),
    ("luiers 5", ("Luiers maat 5", "1 stuk"), ("Luiers maat 3", "1 stuk")),
    ("wc papier 4-laags", ("Toiletpapier 4-laags", "8 rollen"), ("Toiletpapier 2-laags", "8 rollen")),
    ("Zahnpasta für Kinder", ("Tandpasta junior", "75 ml"), ("Tandpasta mint", "75 ml")),
]


def sell_only(picnic, *products):
    """Stock the shop with these names and sizes, the cheapest first."""
    picnic.products.clear()
    for number, (name, size) in enumerate(products, 1):
        picnic.products[f"s900{number}"] = Product(f"s900{number}", name, size, 100 * number)


@pytest.mark.parametrize(("text", "right", "wrong"), REQUESTS)
async def test_what_was_asked_for_is_bought(shopper, picnic, text, right, wrong):
    sell_only(picnic, wrong, right)
    await shopper.act("add_items_to_cart", text=text)
    assert picnic.names() == {right[0]: 1}


@pytest.mark.parametrize(("text", "_right", "wrong"), REQUESTS)
async def test_nothing_else_is_bought(shopper, picnic, text, _right, wrong):
    sell_only(picnic, wrong)
    [item] = (await shopper.act("add_items_to_cart", text=text))["items"]
    assert (item["status"], picnic.names()) == ("unavailable", {})
    assert "no product that says" in item["remark"]
    assert text.split()[-1] in item["remark"]


# A request, its word that decides, a size, what answers it, and the cheaper product that does not.
NARROW_REQUESTS = [
    ("Pampers maat 5", "Pampers", "30 stuks", "Pampers Baby-Dry luiers maat 5", "Huggies luiers maat 5"),
    ("Elstar appels", "Elstar", "1 kilo", "Elstar", "Jonagold appels"),
    ("Granny Smith", "Granny Smith", "1 kilo", "Granny Smith appels", "Elstar appels"),
    ("Nutella", "Nutella", "400 gram", "Nutella hazelnootpasta", "Hazelnootpasta"),
    ("merlot", "merlot", "750 ml", "Merlot", "Rode wijn Shiraz"),
    ("Syrah", "Syrah", "750 ml", "Rode wijn Shiraz", "Rode wijn Merlot"),
    ("Dornfelder", "Dornfelder", "750 ml", "Dornfelder rode wijn", "Rode wijn Merlot"),
    ("naturel chips", "naturel", "200 gram", "Chips naturel", "Chips paprika"),
    ("chips naturel", "naturel", "200 gram", "Chips", "Chips cheese onion"),
    ("plain crisps", "plain", "200 gram", "Chips zeezout", "Chips bolognese"),
    ("naturel chips", "naturel", "200 gram", "Lay's chips original", "Lay's chips patatje joppie"),
    ("plain crisps", "plain", "200 gram", "Chips ready salted", "Chips salt and vinegar"),
    ("naturel chips", "naturel", "200 gram", "Chips naturel met zonnebloemolie", "Chips paprika"),
    ("tofu naturel", "naturel", "200 gram", "Tofu", "Tofu pittig"),
    ("yoghurt naturel", "naturel", "500 gram", "Volle yoghurt", "Yoghurt aardbei"),
]


@pytest.mark.parametrize(("text", "word", "size", "right", "wrong"), NARROW_REQUESTS)
async def test_another_of_the_food_does_not_do(shopper, picnic, text, word, size, right, wrong):
    sell_only(picnic, (wrong, size))
    [item] = (await shopper.act("add_items_to_cart", text=text))["items"]
    assert (item["status"], picnic.names()) == ("unavailable", {})
    assert all(part in item["remark"] for part in word.split())


@pytest.mark.parametrize(("text", "_word", "size", "right", "wrong"), NARROW_REQUESTS)
async def test_the_brand_variety_or_plain_one_is_bought(shopper, picnic, text, _word, size, right, wrong):
    sell_only(picnic, (wrong, size), (right, size))
    await shopper.act("add_items_to_cart", text=text)
    assert picnic.names() == {right: 1}


@pytest.mark.parametrize(
    ("line", "name", "size"),
    [("100 g Nutella", "Hazelnootpasta", "400 gram"), ("2 Elstar appels", "Jonagold appels", "1 kilo")],
)
async def test_a_recipes_brand_or_variety_is_only_preferred(shopper, picnic, line, name, size):
    sell_only(picnic, (name, size))
    shopper.home.write_recipe("dish", line)
    await shopper.act("add_recipe_to_cart", recipe="dish")
    assert picnic.names() == {name: 1}


@pytest.mark.parametrize(
    ("text", "name", "packs"),
    [
        ("bananen 6", "Bananen", 6),
        ("eggs 12", "Eieren", 12),
        ("melk 2", "Melk", 2),
        ("luiers 5x", "Luiers", 5),
        ("2 Nutrilon 2", "Nutrilon 2", 2),
    ],
)
async def test_a_last_number_can_be_an_amount(shopper, picnic, text, name, packs):
    sell_only(picnic, (name, "1 stuk"))
    await shopper.act("add_items_to_cart", text=text)
    assert picnic.names() == {name: packs}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("wc papier", "Toiletpapier 4-laags"),
        ("wc-papier", "Toiletpapier"),
        ("eggplant", "Aubergine"),
        ("diapers", "Huggies luiers"),
        ("bananas for the kids", "Bananen"),
        ("appels voor de kinderen", "Elstar appels"),
        ("Äpfel für die Kinder", "Elstar appels"),
        ("brood voor Anna", "Volkoren brood"),
        ("Brot für Anna", "Volkoren brood"),
        ("yoghurt for my son", "Yoghurt"),
    ],
)
async def test_an_everyday_request_is_bought(shopper, picnic, text, name):
    sell_only(picnic, (name, "1 stuk"))
    await shopper.act("add_items_to_cart", text=text)
    assert picnic.names() == {name: 1}


async def test_who_it_is_for_counts_where_the_shop_tells_products_apart_by_it(shopper, picnic):
    sell_only(picnic, ("Yoghurt", "500 gram"), ("Yoghurt kids", "500 gram"))
    await shopper.act("add_items_to_cart", text="yoghurt voor de kinderen")
    assert picnic.names() == {"Yoghurt kids": 1}


async def test_the_ordinary_one_is_not_bought_beside_a_childrens_one_that_does_not_fit(shopper, picnic):
    sell_only(picnic, ("Biologische yoghurt", "500 gram"), ("Yoghurt kids", "500 gram"))
    [item] = (await shopper.act("add_items_to_cart", text="biologische yoghurt voor de kinderen"))["items"]
    assert (item["status"], picnic.names()) == ("unavailable", {})


async def test_another_food_for_children_does_not_count(shopper, picnic):
    sell_only(picnic, ("Appelsap kids", "1 liter"), ("Elstar appels", "1 kilo"))
    await shopper.act("add_items_to_cart", text="appels voor de kinderen")
    assert picnic.names() == {"Elstar appels": 1}


@pytest.mark.parametrize(
    ("text", "name", "word"),
    [
        ("Zahnpasta für Kinder", "Tandpasta mint", "Kinder"),
        ("paracetamol voor kinderen", "Paracetamol", "kinderen"),
        ("bier voor de kinderen", "Bier", "kinderen"),
        ("melk voor de baby", "Melk", "baby"),
        ("melk voor de kat", "Melk", "kat"),
        ("kattenvoer voor kittens", "Kattenvoer", "kittens"),
        ("Brot für Diabetiker", "Brood", "Diabetiker"),
        ("Waschmittel für Wolle", "Wasmiddel", "Wolle"),
    ],
)
async def test_the_ordinary_product_does_not_do_for_everyone(shopper, picnic, text, name, word):
    sell_only(picnic, (name, "1 stuk"))
    [item] = (await shopper.act("add_items_to_cart", text=text))["items"]
    assert not picnic.names()
    assert f"“{word}”" in item["remark"]


async def test_the_list_line_keeps_a_versions_number(shopper, picnic):
    sell_only(picnic, ("Heineken pils", "6 x 330 ml"))
    await shopper.act("add_items_to_cart", text="Heineken 0.0")
    assert "Heineken 0.0" in str(await shopper.home.shopping())


async def test_the_remark_names_the_words_that_even_the_usual_product_lacks(shopper, picnic):
    sell_only(picnic, ("Luiers maat 3", "40 stuks"))
    picnic.delivered(shopper.home.today - timedelta(days=20), {"Luiers maat 3": 1})
    await shopper.pass_days(1)
    [item] = (await shopper.act("add_items_to_cart", text="2 pakken luiers, maat 5"))["items"]
    assert (
        item["remark"]
        == "The shop has no product that says “maat 5”, so nothing was added. It is on the built-in shopping list."
    )
    assert not picnic.names()


async def test_a_recipes_chopped_onions_are_whole_ones(shopper, picnic):
    sell_only(picnic, ("Gesneden uien", "200 gram"), ("Gele uien", "1 kilo"))
    shopper.home.write_recipe("soep", "2 gesneden uien")
    plan = await shopper.cook("soep")
    assert [item["product"] for item in plan["items"]] == ["Gele uien"]


async def test_recipes_that_are_added_one_by_one_share_their_packs(shopper, picnic):
    sell_only(picnic, ("Knoflook", "1 stuk"))
    home, added, changes = shopper.home, [], []
    for number, cloves in enumerate(("3", "2", "4", "2½")):
        home.write_recipe(f"dish{number}", f"{cloves} cloves garlic")
        added.append(await shopper.act("add_recipe_to_cart", recipe=f"dish{number}"))
        changes.append(home.change_id)
    assert picnic.names()["Knoflook"] <= 2
    [garlic] = added[1]["items"]
    assert (garlic["status"], garlic["remark"]) == ("added", "The cart has enough of it from an earlier recipe.")

    with pytest.raises(ServiceValidationError):
        await shopper.act("undo", change_id=changes[0])
    for change_id in reversed(changes):
        await shopper.act("undo", change_id=change_id)
    assert picnic.names() == {}


async def test_what_was_taken_out_is_not_shared(shopper, picnic):
    sell_only(picnic, ("Knoflook", "1 stuk"))
    shopper.home.write_recipe("dish", "2 cloves garlic")
    await shopper.act("add_recipe_to_cart", recipe="dish")
    await shopper.act("remove_items", text="garlic")
    await shopper.act("add_recipe_to_cart", recipe="dish")
    assert picnic.names() == {"Knoflook": 1}
