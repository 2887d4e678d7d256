"""The known foods, and finding one by name."""
