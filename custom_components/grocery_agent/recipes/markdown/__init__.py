"""Reading and writing recipes as Markdown."""
