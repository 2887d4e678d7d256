"""How many packs cover a need, and what they cost."""
