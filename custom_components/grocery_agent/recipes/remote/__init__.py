"""Recipes from the web, Mealie and shops."""
