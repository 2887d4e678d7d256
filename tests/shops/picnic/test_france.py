"""A week at Picnic in France, whose names the vocabulary cannot read."""

from demo.stand_ins.picnic.account import Product

from .shopper import OWN_LOGIN

RIGHT = {"Pommes bio": 1, "Pommes de terre": 2, "Huile d'olive vierge extra": 1, "Courgettes": 1}
WRONG = ("Chips", "Olives", "Cuillères en bois", "Persil lessive", "Pâté", "Raisins", "Soupe de courgettes", "Eau")


async def test_a_product_is_the_one_that_was_written_or_none(picnic, dated_home):
    picnic.recipes.clear()
    picnic.products = {f"s{at}": Product(f"s{at}", name, "1 kg", 199) for at, name in enumerate([*RIGHT, *WRONG], 1000)}
    french = ("500 g de pommes", "2 kg de pommes de terre", "2 cuillères à soupe d'huile d'olive", "1 botte de persil")
    dated_home.write_recipe("gratin", *french, "500 g de pâtes", "20 cl d'eau", "sel et poivre")
    dated_home.write_recipe("bake", "2 courgettes", "50 g raisins")
    login = OWN_LOGIN | {"country_code": "FR"}
    subentry = {"subentry_type": "picnic", "title": "Picnic", "unique_id": "1", "data": login}
    await dated_home.set_up(options={"cart": "picnic", "starters": False}, subentries=[subentry])
    plan = await dated_home.act("plan_week", dinners=2)
    assert picnic.names() == RIGHT
    assert {item["name"].lower() for item in plan["items"] if not item["product"]} == {"persil", "pâtes", "raisins"}
