"""Amounts, units and pack sizes."""
