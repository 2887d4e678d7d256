"""What each command changed, and taking it back."""
