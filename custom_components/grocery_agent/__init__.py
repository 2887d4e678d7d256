"""The Grocery Agent integration."""
