"""The shopping list as a picture."""
