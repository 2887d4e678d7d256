"""The screen's verdicts, as plain values."""

from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.recipes.screen.screen import RecipeScreen, describe
from custom_components.grocery_agent.rules.rules import Rules
from custom_components.grocery_agent.rules.screen import screen_for


def breaks_diet(food, text, diet, vocabulary):
    return screen_for(Rules(diet=diet), vocabulary).line(food, text).diet


def avoided(food, text, avoid, vocabulary):
    return min(screen_for(Rules(diet=Diet.ANY, avoid=avoid), vocabulary).line(food, text).avoid, default=None)


def objection(recipe, rules, vocabulary, language):
    findings = RecipeScreen({}, rules, vocabulary).findings(recipe)
    return " ".join(describe(findings, recipe.title, rules, language)) or None
