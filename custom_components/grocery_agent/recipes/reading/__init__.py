"""From a recipe's text to its ingredients, servings and course."""
