"""The flows that add shops, recipe sources and models to the household."""
