"""Checking a whole recipe against the diet and `avoid`."""
