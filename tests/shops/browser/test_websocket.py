"""What the card is sent."""

from itertools import groupby

from .conftest import add


async def test_progress_per_item_then_the_bill_and_the_picture(start, zepto, hass_ws_client):
    home = await start()
    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id({"type": "grocery_agent/shops"})
    assert (await client.receive_json())["success"]

    await add(home, zepto, "100 g garlic")
    await client.send_json_auto_id({"type": "grocery_agent/shop_picture", "shop": "zepto"})

    seen = []
    while "event" in (message := await client.receive_json()):
        seen.append(message["event"]["browsers"][1])
    stages = ((shop["work"], *((item["status"], item["product"]) for item in shop["items"])) for shop in seen)
    assert [stage for stage, _ in groupby(stages)] == [
        (None,),
        ("filling", ("pending", None)),
        ("filling", ("pending", "Garlic")),
        ("filling", ("added", "Garlic")),
        (None, ("added", "Garlic")),
    ]
    assert seen[-1]["cart"]["total"] == zepto.bill()["total"]
    assert message["result"]["picture"].startswith("data:image/jpeg;base64,/9j/")
