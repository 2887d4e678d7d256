"""Chatting through a model."""
