"""What is at home, and what is running low."""
