"""Which staples are added, asked about or left alone."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from custom_components.grocery_agent.history.purchase import Chooser, StockLevel
from custom_components.grocery_agent.locale import ENGLISH, Language
from custom_components.grocery_agent.rules.rules import Absence
from custom_components.grocery_agent.stock.restock import MAX_ASKS, USUAL_ASKS

from .purchases import TODAY, ago, bought, every, grams, millilitres, said, stock, stock_inputs, used, weekly_shop


def verdict(key, *purchases, **fields):
    item = stock(*purchases, **fields).get(key)
    return item.verdict if item else "skip"


def keys(items, wanted):
    return {key for key, item in items.items() if item.verdict == wanted}


def loose_habits():
    """Return a year of weekly shops in which sixty items each turn up by chance."""
    random = Random(1)
    return [bought(f"item {n}", *(day for day in range(7, 365, 7) if random.random() < 0.25)) for n in range(60)]


@pytest.mark.parametrize(
    ("days", "last", "expected"),
    [
        (6, 2, "add"),
        (6, 8, "add"),
        (14, 3, "skip"),
        (14, 7, "skip"),
        (14, 10, "add"),
        (14, 14, "add"),
        (42, 14, "skip"),
        (42, 35, "skip"),
        (42, 38, "add"),
        (42, 49, "add"),
    ],
)
@pytest.mark.parametrize("others", [[], [weekly_shop()], loose_habits()], ids=["alone", "weekly", "loose"])
def test_clockwork_is_added_when_it_runs_out(days, last, expected, others):
    assert verdict("thing", every(days, "thing", last=last), *others) == expected


def test_clockwork_may_be_a_few_days_off():
    assert verdict("cake", bought("cake", 41, 85, 125, 168, 208), weekly_shop()) == "add"


def test_three_weekly_orders_make_a_staple_and_one_or_two_do_not():
    items = stock(bought("milk", 7, 14, 21), bought("bread", 7, 14, 21), bought("tofu", 14), bought("rice", 10, 21))
    assert keys(items, "add") == {"milk", "bread"}


def test_what_is_often_bought_without_a_rhythm_is_added_and_less_often_asked():
    often = bought("often", *(day for day in range(7, 365, 7) if day % 35))
    items = stock(often, bought("sometimes", 14, 21, 56, 63, 70, 119, 133, 182, 189, 250), *loose_habits()[:5])
    assert (items["often"].verdict, items["sometimes"].verdict) == ("add", "ask")


@pytest.mark.parametrize(
    ("language", "reason"),
    [
        (ENGLISH, "about every 6 days, last bought 8 days ago"),
        (Language("nl"), "ongeveer elke 6 dagen, 8 dagen geleden voor het laatst gekocht"),
        (Language("de"), "etwa alle 6 Tage, zuletzt vor 8 Tagen gekauft"),
    ],
)
def test_reason(language, reason):
    assert stock(every(6, "milk", last=8), language=language)["milk"].need.reason == reason


def test_long_rhythms_are_told_in_weeks():
    assert stock(every(42, "cake", last=1))["cake"].need.reason == "about every 6 weeks, last bought yesterday"


def test_a_stopped_habit_fades_out():
    verdicts = [verdict("milk", every(7, "milk", last=last, times=30), weekly_shop()) for last in (7, 21, 42, 200)]
    assert verdicts == ["add", "ask", "skip", "skip"]


def test_our_own_additions_cannot_keep_a_habit_alive():
    purchases, verdicts = every(7, "milk", last=7, times=20), []
    for week in range(20):
        item = stock(purchases, weekly_shop(-140), today=ago(-7 * week))["milk"]
        verdicts.append(item.verdict)
        if item.verdict == "add":
            purchases += bought("milk", -7 * week, by=Chooser.AGENT)
    assert set(verdicts[:8]) == {"add"}
    assert "ask" in verdicts[8:11]
    assert set(verdicts[14:]) == {"skip"}


def test_a_report_or_a_purchase_from_a_person_confirms_a_habit():
    history = [every(7, "milk", last=84), every(7, "milk", last=14, times=10, by=Chooser.AGENT)]
    assert "only added automatically" in stock(*history)["milk"].need.reason
    assert verdict("milk", *history, bought("milk", 7)) == "add"
    assert verdict("milk", *history, bought("milk", 7, by=Chooser.AGENT), said=said("milk", "low", 8)) == "add"


def test_staples_that_come_up_for_confirmation_together_are_all_asked():
    names = {f"item {n}" for n in range(14)}
    own = [every(7, name, last=70) for name in names]
    ours = [every(7, name, last=7, times=9, by=Chooser.AGENT) for name in names]
    assert keys(stock(*own, *ours), "ask") == names


def test_the_questions_are_few_enough_to_read():
    assert len(keys(stock(*loose_habits()[:36]), "ask")) == USUAL_ASKS
    large = [[replace(each, key=f"{each.key}/{n}") for each in some] for some in loose_habits() for n in range(4)]
    assert len(keys(stock(*large), "ask")) == MAX_ASKS


def test_what_was_bought_for_recipes_is_no_staple():
    assert verdict("rice", every(7, "rice", last=7, for_recipe=True)) == "skip"


@pytest.mark.parametrize("key", ["wine", "beer", "cigarette", "paracetamol"])
def test_alcohol_tobacco_and_medicines_are_only_asked_about(key):
    assert verdict(key, every(7, key, last=7)) == "ask"
    assert verdict(key, restock_days={key: 7}, said=said(key, "out")) == "ask"


def test_what_is_avoided_is_never_added():
    history, avoid = every(7, "milk", last=7), frozenset({"milk"})
    assert verdict("milk", history, avoid=avoid) == "skip"
    item = stock(history, avoid=avoid, said=said("milk", "out"))["milk"]
    assert (item.verdict, "avoid" in item.need.reason) == ("ask", True)


@pytest.mark.parametrize("name", ["gasoline-reg unleaded", "coupon/misc items", "statiegeld", "pfand 0,25"])
def test_fuel_coupons_and_deposits_are_not_shopping(name):
    assert stock(every(7, name, last=7)) == {}


def test_refunds_are_not_purchases():
    assert stock(every(7, "milk", last=7, price_cents=-100)) == {}


@pytest.mark.parametrize(("days", "litres"), [(3, 2), (7, 4), (14, 8)])
def test_the_usual_amount_is_scaled_to_the_days(days, litres):
    item = stock(every(7, "milk", last=7, amount=millilitres(4000), packs=4), days=days)["milk"]
    assert (item.verdict, item.need.amount, item.need.packs) == ("add", millilitres(1000 * litres), None)


def test_packs_stand_in_for_an_unknown_size():
    need = stock(every(14, "thing", last=14, packs=3))["thing"].need
    assert (need.amount, need.packs) == (None, 3)


def test_a_large_purchase_lasts_longer():
    history = [every(7, "rice", last=14, amount=grams(500)), bought("rice", 7, amount=grams(2000))]
    item = stock(*history)["rice"]
    assert (item.verdict, item.on_hand, item.weekly_use) == ("skip", grams(1500), 500)


def test_the_dinners_share_of_a_line_is_not_stock():
    history = [every(7, "rice", last=14, amount=grams(500)), bought("rice", 7, amount=grams(1500), by=Chooser.AGENT)]
    assert verdict("rice", *history) == "skip"
    assert verdict("rice", *history, uses=[used("rice", 5, grams(1000))]) == "add"


def test_meals_on_record_use_up_the_stock_sooner():
    history = every(28, "rice", last=7, amount=grams(1000))
    assert verdict("rice", history) == "skip"
    item = stock(history, uses=[used("rice", 2, grams(900))])["rice"]
    assert (item.verdict, item.on_hand) == ("add", grams(100))


def test_stock_of_something_bought_once():
    item = stock(bought("rice", 10, amount=grams(1000)), uses=[used("rice", 3, grams(400))])["rice"]
    assert (item.last_bought, item.every_days, item.on_hand, item.weekly_use) == (ago(10), None, grams(600), 100)


@pytest.mark.parametrize("arrives_in", [0, 2])
def test_what_is_coming_is_not_due_again(arrives_in):
    item = stock(every(7, "milk", last=7), bought("milk", -arrives_in), starts_in=2)["milk"]
    assert item.verdict == "skip"
    assert item.need.reason == ("already on the list or on its way" if arrives_in else "bought today")


def test_what_is_coming_is_not_on_hand():
    assert stock(every(7, "rice", last=-2, amount=grams(700)))["rice"].on_hand == grams(200)


def test_what_comes_for_one_week_does_not_cover_another():
    assert verdict("milk", every(7, "milk", last=0), starts_in=7) == "add"
    assert verdict("milk", every(7, "milk", last=7), bought("milk", -7, by=Chooser.AGENT)) == "add"


@pytest.mark.parametrize("away", [(), (Absence(ago(21), ago(1)),)], ids=["a gap", "declared"])
def test_a_holiday_makes_only_the_perishables_due(away):
    history = [weekly_shop(28), every(7, "milk", last=28), every(28, "rice", last=28), every(42, "cake", last=42)]
    assert keys(stock(*history, away=away), "add") == {"bread", "milk"}


def test_an_earlier_holiday_does_not_upset_a_rhythm():
    shops = [day for day in range(7, 200, 7) if not 28 < day < 56]
    item = stock(bought("bread", *shops), bought("coffee", *shops[1::2]))["coffee"]
    assert (item.verdict, item.every_days) == ("add", 14)


def test_food_spoils_while_nobody_is_home():
    history = every(10, "milk", last=15)
    assert verdict("milk", history, away=(Absence(ago(14), ago(1)),)) == "add"


def test_days_away_need_no_staples():
    history = every(7, "milk", last=7, packs=7)
    assert stock(history, away=(Absence(ago(-3), ago(-20)),))["milk"].need.packs == 3
    assert verdict("milk", history, away=(Absence(TODAY, ago(-6)),), restock_days={"milk": 2}) == "skip"


def test_an_export_that_ended_two_weeks_ago_still_serves():
    items = stock(weekly_shop(16), every(14, "coffee", last=23), every(42, "cake", last=37))
    assert (keys(items, "add"), keys(items, "ask")) == ({"bread", "coffee"}, {"cake"})


def test_an_export_that_ended_months_ago_adds_nothing():
    assert not keys(stock(weekly_shop(90), every(60, "rice", last=90)), "add")


def test_restock_days_overrides_what_was_learned():
    assert verdict("milk", every(7, "milk", last=7), restock_days={"milk": 21}) == "skip"
    assert verdict("rice", every(60, "rice", last=5), restock_days={"rice": 10}) == "add"


def test_a_rule_neither_fades_nor_waits_for_a_gap_in_the_record():
    assert (
        verdict("rice", every(7, "rice", last=100, by=Chooser.AGENT), weekly_shop(), restock_days={"rice": 7}) == "add"
    )
    assert verdict("rice", bought("rice", 28), weekly_shop(28), restock_days={"rice": 30}) == "add"


def test_a_rule_needs_no_purchase():
    item = stock(restock_days={"milk": 3})["milk"]
    assert (item.verdict, item.need.packs) == ("add", 2)
    assert item.need.reason == "every 3 days by your rule, no purchase on record"


def test_keep_packs_tops_up_once():
    rule, two = {"keep_packs": {"rice": 2}}, bought("rice", 20, amount=grams(2000), packs=2, by=Chooser.AGENT)
    assert stock(**rule)["rice"].need.packs == 2
    assert verdict("rice", two, **rule) == "skip"
    uses = [used("rice", 10, grams(900))]
    item = stock(two, uses=uses, **rule)["rice"]
    assert (item.verdict, item.need.amount) == ("add", grams(1000))
    one = bought("rice", 7, amount=grams(1000), packs=1, by=Chooser.AGENT)
    assert verdict("rice", two, one, uses=uses, **rule) == "skip"


def test_keep_packs_follows_a_rhythm_or_asks_after_months():
    assert verdict("thing", every(28, "thing", last=14, packs=2), keep_packs={"thing": 2}) == "add"
    assert verdict("thing", bought("thing", 14, packs=2), keep_packs={"thing": 2}) == "skip"
    assert verdict("thing", bought("thing", 120, packs=2), keep_packs={"thing": 2}) == "ask"


@pytest.mark.parametrize("level", ["low", "out"])
def test_a_report_adds_until_the_next_purchase(level):
    assert verdict("rice", said=said("rice", level, 3)) == "add"
    assert verdict("rice", every(42, "rice", last=5), said=said("rice", level, 3)) == "add"
    assert verdict("rice", bought("rice", 2), said=said("rice", level, 3)) == "skip"
    assert verdict("rice", bought("rice", -2), said=said("rice", level, 3)) == "skip"
    assert verdict("rice", said=said("rice", level, 60)) == "skip"


def test_a_report_and_a_purchase_on_one_day_count_in_their_order():
    morning = bought("milk", 0)
    before = {"milk": stock_inputs().report("milk", "milk", "milk", StockLevel.OUT)}
    after = {"milk": stock_inputs(morning).report("milk", "milk", "milk", StockLevel.OUT)}
    assert verdict("milk", morning, said=before) == "skip"
    assert verdict("milk", morning, said=after) == "add"
    assert verdict("milk", morning, morning, said=after) == "skip"


def test_enough_skips_one_shop():
    history, report = [every(7, "milk", last=7), weekly_shop(-7)], said("milk", "enough", 2)
    assert verdict("milk", *history, said=report) == "skip"
    assert verdict("milk", *history, said=report, today=TODAY + timedelta(days=7)) == "add"


def test_two_kinds_of_milk_are_one_rhythm_named_after_the_usual_one():
    items = stock(bought("semi-skimmed milk", 14, 21, 35, 42, 56), bought("whole milk", 7, 28, 49))
    assert [(key, item.verdict, item.every_days) for key, item in items.items()] == [("semi-skimmed milk", "add", 7)]


def test_kinds_that_are_bought_side_by_side_stay_apart():
    items = stock(every(7, "semi-skimmed milk", last=7), every(14, "whole milk", last=14))
    assert keys(items, "add") == {"semi-skimmed milk", "whole milk"}


def test_a_report_about_milk_is_about_the_kind_they_buy():
    history = every(21, "whole milk", last=5)
    assert keys(stock(history, said=said("milk", "out")), "add") == {"whole milk"}
    assert keys(stock(history, restock_days={"milk": 6}), "add") == {"whole milk"}
    assert not keys(stock(history, said=said("milk", "out", 6)), "add")


@pytest.mark.parametrize("seed", range(40))
def test_any_history_gives_sound_items(seed):
    random = Random(seed)
    names = ["milk", "whole milk", "rice", "basmati rice", "onion", "red onion", "cumin", "thing"]
    amounts = [None, grams(0), grams(0.5), grams(500), millilitres(1e6)]
    history = [
        bought(
            random.choice(names),
            random.randrange(-10, random.choice([5, 50, 900])),
            amount=random.choice(amounts),
            packs=random.choice([None, 0, 1, 12000]),
            by=random.choice(list(Chooser)),
            for_recipe=random.random() < 0.2,
        )
        for _ in range(random.randrange(80))
    ]
    items = stock(
        *history,
        days=random.randrange(1, 31),
        uses=[used(random.choice(names), random.randrange(-5, 50), random.choice(amounts)) for _ in range(9)],
        said=said(random.choice(names), random.choice(list(StockLevel)), random.randrange(9)),
        restock_days={random.choice(names): random.choice([0.5, 400])},
        keep_packs={random.choice(names): 2},
        away=(Absence(ago(random.randrange(40)), ago(-2)),),
    )
    for item in items.values():
        assert 0 <= item.chance <= 1
        assert item.need.reason
        assert (item.need.packs or item.need.amount.quantity) > 0
        assert item.on_hand is None or item.on_hand.quantity >= 0


def test_two_chance_purchases_of_related_foods_make_no_rhythm():
    items = stock(bought("soy sauce", 7), bought("barbecue sauce", 14))
    assert {key: item.every_days for key, item in items.items()} == {"soy sauce": None, "barbecue sauce": None}
