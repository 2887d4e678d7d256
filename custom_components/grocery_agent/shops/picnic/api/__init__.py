"""Calling Picnic."""
