"""The pack search, against brute force."""

from itertools import product

from hypothesis import given, settings, strategies as st

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.products.offer import Packs
from custom_components.grocery_agent.products.packs.cheapest import MAX_SPARE_PACKS, PackOption, cheapest_packs
from custom_components.grocery_agent.products.packs.coverage import uncovered
from custom_components.grocery_agent.products.packs.promotions import cost
from custom_components.grocery_agent.products.packs.sizes import pack_content

from .offers import choose, counts, need, offer

LABELS = (None, None, "1+1 gratis", "2e halve prijs", "2 voor €4.50", "20% korting", "2+1 gratis", "3 voor €1")


@st.composite
def shelves(draw):
    """Return a few options, with prices and sizes that often tie."""
    return [
        PackOption(
            offer(
                f"product {number}",
                price=draw(st.sampled_from((100, 200, 300)) | st.integers(1, 600)),
                promotion=draw(st.sampled_from(LABELS)),
                tiers=tuple(draw(st.lists(st.tuples(st.integers(1, 6), st.integers(1, 400)), max_size=2))),
                max_count=draw(st.integers(1, MAX_SPARE_PACKS + 1)),
                available=draw(st.sampled_from((True, True, True, False))),
            ),
            size=draw(st.sampled_from((250, 500, 1000)) | st.integers(1, 1500)),
            in_cart=draw(st.sampled_from((0, 0, 0, 1, 2))),
        )
        for number in range(draw(st.integers(1, 4)))
    ]


def rank(options, numbers, quantity):
    """Return what the search is to keep low, in order."""
    pairs = list(zip(options, numbers, strict=True))
    held = sum(option.size * number for option, number in pairs)
    cents = sum(
        max(cost(option.offer, number) - cost(option.offer, min(number, option.in_cart)), 0) for option, number in pairs
    )
    return cents, max(quantity - held, 0), held, sum(map(bool, numbers)), sum(numbers)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(shelves(), st.integers(1, 5000), st.sampled_from((0, 0, 30, 200)))
def test_equals_brute_force(options, quantity, shortfall):
    limits = [max(option.in_cart, option.offer.max_count * option.offer.available) for option in options]
    ranks = (rank(options, numbers, quantity) for numbers in product(*(range(limit + 1) for limit in limits)))
    best = min((each for each in ranks if each[2] >= max(quantity - shortfall, 1)), default=None)

    packs = cheapest_packs(quantity, options, shortfall=shortfall)

    found = {each.offer: each.count for each in packs or ()}
    assert (packs and rank(options, [found.get(option.offer, 0) for option in options], quantity)) == best


def test_many_products_and_many_packs():
    options = [PackOption(offer(str(size), price=size // 10 + 5), size) for size in range(300, 1300, 37)]
    packs = cheapest_packs(1299 * 90, options)
    assert [(each.offer.id, each.count) for each in packs] == [("1299", 90)]


def test_a_great_many_ties_still_give_enough_at_nearly_the_lowest_cost():
    options = [PackOption(offer(str(size), price=size), size) for size in range(203, 1000, 13)]
    packs = cheapest_packs(60_000, options)
    assert 60_000 <= sum(cost(each.offer, each.count) for each in packs) <= 60_010


def test_the_size_in_a_name_beats_a_size_text_of_one_pack():
    spaghetti, wanted = offer("Spaghetti 500 g", "per pak"), need("1500 g spaghetti", "nl")
    assert pack_content(spaghetti).amount == Amount(500, BaseUnit.GRAM)
    assert uncovered(wanted, [Packs(spaghetti, 1)], load_vocabulary()).amount == Amount(1000, BaseUnit.GRAM)
    assert counts(choose(wanted, [spaghetti], "nl")) == {spaghetti.id: 3}
