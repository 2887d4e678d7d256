"""What a sentence or a model can do."""
