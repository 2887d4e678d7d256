"""Understanding commands without a model."""
