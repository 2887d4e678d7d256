"""The journal of what we sent, and keeping a list or a shop's cart in step with it."""
