"""Parsing a shop's or a till's name for a product."""
