"""Bringing recipes in from the web, and from other apps."""
