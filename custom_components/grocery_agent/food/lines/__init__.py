"""Parsing ingredient lines and shopping requests."""
