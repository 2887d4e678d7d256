"""Picnic, through the unofficial API of its app."""
