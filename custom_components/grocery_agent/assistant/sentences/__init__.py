"""Parsing commands without a model."""
