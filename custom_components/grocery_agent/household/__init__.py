"""One module per use case. Only this package changes the household's state."""
