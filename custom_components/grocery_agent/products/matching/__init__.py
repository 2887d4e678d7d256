"""Whether an offer is the food that is needed."""
