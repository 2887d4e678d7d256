"""A local Picnic."""
