"""Choosing dinners."""
