"""The built-in list, Bring! and any other to-do entity."""
