"""Parsing Picnic's responses."""
