"""The places a cart can live. They return values and keep no household state."""
