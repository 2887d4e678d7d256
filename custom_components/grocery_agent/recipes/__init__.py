"""Recipe files, imports and search."""
