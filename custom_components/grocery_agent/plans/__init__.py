"""The menu, the shopping list, a plan's life, ratings and picks."""
