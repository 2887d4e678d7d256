"""A product that the rules both name and forbid, through Home Assistant."""

from .shopper import items


async def test_the_plan_says_why_a_ruled_product_was_not_taken(shopper, picnic):
    shopper.rules(f"avoid: [halloumi]\nproducts: {{feta: {{picnic: {picnic.product('Halloumi').id}}}}}")
    feta = items(await shopper.act("plan_week"))["feta"]
    assert (feta["product"], feta["remark"]) == (
        "Feta",
        "Not Halloumi, which goes against your diet or what you avoid.",
    )
    assert "Halloumi" not in picnic.names()
