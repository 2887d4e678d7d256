"""Small recipe collections for the menu's tests, read by the real line parser."""

from datetime import date, timedelta

from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.plans.menu.inputs import MenuInputs
from custom_components.grocery_agent.plans.menu.menu import choose_menu
from custom_components.grocery_agent.plans.menu.profile import Profiles
from custom_components.grocery_agent.recipes.recipe import Recipe
from custom_components.grocery_agent.rules.rules import Rules, Substitution

VOCABULARY = load_vocabulary()
EN = ENGLISH
START = date(2027, 1, 9)


def day(offset):
    return START + timedelta(days=offset)


WEEK = [day(offset) for offset in range(7)]


def recipe(name, *lines, tags=(), language=EN, **fields):
    fields = {"title": name.capitalize(), "servings": 4, **fields}
    ingredients = tuple(parse_line(line, VOCABULARY, language) for line in lines or ["1 onion"])
    return Recipe(id=name, ingredients=ingredients, tags=frozenset(tags), language=language, **fields)


def plain(prefix, count, *lines, **fields):
    return [recipe(f"{prefix}{number}", *lines, **fields) for number in range(count)]


def rated(recipes, stars=4):
    return {recipe.id: stars for recipe in recipes}


def substituting(pairs, **rules):
    read = [[parse_line(side, VOCABULARY, EN) for side in pair] for pair in pairs.items()]
    return Rules(substitutions=tuple(Substitution(*pair) for pair in read), **rules)


def menu_inputs(recipes, rules=None, *, language=EN, **fields):
    fields = {"country": "NL", "latitude": 52, **fields}
    recipes, rules = {recipe.id: recipe for recipe in recipes}, rules or Rules()
    profiles = Profiles().of(recipes, rules, VOCABULARY)
    return MenuInputs(
        recipes=recipes, profiles=profiles, rules=rules, vocabulary=VOCABULARY, language=language, **fields
    )


def menu(inputs, count=4, days=WEEK, **fields):
    return choose_menu(inputs, days=days, count=count, servings=4, **fields)


def ids(menu):
    return [dinner.recipe for dinner in menu.dinners]
