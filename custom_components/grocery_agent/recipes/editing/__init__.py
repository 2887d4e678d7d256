"""Writing, changing and deleting recipes."""
