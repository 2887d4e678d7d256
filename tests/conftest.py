"""Fixtures for every test."""

# Imported first, or the test plugin's package of this name wins.
import custom_components  # noqa: F401
