"""Importing a shop's deliveries, and learning from their corrections."""
