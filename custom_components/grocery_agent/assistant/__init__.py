"""Sentences, the tool loop, and waiting for a yes."""
