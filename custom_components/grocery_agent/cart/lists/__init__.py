"""Syncing a list of written lines."""
