"""The household's files and stored records."""
