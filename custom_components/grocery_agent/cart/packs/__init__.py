"""Syncing a cart of products."""
