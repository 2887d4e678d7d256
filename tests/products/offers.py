"""Short ways to write offers and needs, and to choose between them."""

from custom_components.grocery_agent.food.amounts.measure import amount_of
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.lines.parser import parse_line
from custom_components.grocery_agent.food.need import Need, Purpose
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import language_of
from custom_components.grocery_agent.products.choice import choose_product
from custom_components.grocery_agent.products.offer import Offer
from custom_components.grocery_agent.rules.rules import Rules

EATS_ANYTHING = Rules(diet=Diet.ANY)


def offer(name, size=None, price=100, **fields):
    """Return an offer whose id is its name, unless one is given."""
    return Offer(id=fields.pop("id", name), name=name, size=size, price_cents=price, **fields)


def need(text, language="en", **fields):
    """Return the need for a recipe's line."""
    line = parse_line(text, load_vocabulary(), language_of(language))
    amount = amount_of(line, load_vocabulary())
    usual = {"food": line.food, "amount": amount, "purpose": Purpose.DINNER, "written": line.name}
    return Need(key=line.key, name=line.name, reason="", note=line.note or "", **usual | fields)


def choose(wanted, offers, language="en", rules=EATS_ANYTHING, **fields):
    """Return the choice for a need, or for a recipe's line."""
    wanted = need(wanted, language) if isinstance(wanted, str) else wanted
    return choose_product(wanted, offers, vocabulary=load_vocabulary(), language=language, rules=rules, **fields)


def counts(choice):
    """Return a choice's packs by product id."""
    return choice and {packs.offer.id: packs.count for packs in choice.packs}
