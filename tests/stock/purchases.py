"""Builds a household's purchases, uses and reports, with dates given as days ago."""

from datetime import date, timedelta

from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.history.purchase import Purchase, StockLevel, StockReport, Use
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.rules.rules import Rules
from custom_components.grocery_agent.stock.inputs import StockInputs
from custom_components.grocery_agent.stock.restock import assess_stock

TODAY = date(2027, 1, 9)


def ago(days):
    return TODAY - timedelta(days=days)


def grams(quantity):
    return Amount(quantity, BaseUnit.GRAM)


def millilitres(quantity):
    return Amount(quantity, BaseUnit.MILLILITRE)


def pieces(quantity):
    return Amount(quantity, BaseUnit.COUNT)


def food_of(key):
    return key if load_vocabulary().get(key) else None


def bought(key, *days_ago, **fields):
    return [Purchase(key=key, food=food_of(key), name=key, date=ago(d), source="shop", **fields) for d in days_ago]


def every(days, key, *, last, times=8, **fields):
    return bought(key, *range(last, last + days * times, days), **fields)


def weekly_shop(last=7):
    """Return a year of shopping, against which an item can be missed."""
    return every(7, "bread", last=last, times=52)


def used(key, days_ago, amount, *, planned=False):
    return Use(key=key, date=ago(days_ago), amount=amount, planned=planned)


def said(key, level, days_ago=0):
    return {key: StockReport(food=food_of(key), name=key, level=StockLevel(level), date=ago(days_ago))}


def stock_inputs(*purchases, uses=(), said=None, language=ENGLISH, today=TODAY, **rules):
    return StockInputs(
        purchases=sorted((each for some in purchases for each in some), key=lambda each: each.date),
        uses=uses,
        stock_reports=said or {},
        rules=Rules(**rules),
        vocabulary=load_vocabulary(),
        language=language,
        today=today,
    )


def stock(*purchases, days=7, starts_in=0, **fields):
    known = stock_inputs(*purchases, **fields)
    start = known.today + timedelta(days=starts_in)
    return {item.key: item for item in assess_stock(known, start, start + timedelta(days=days - 1))}
