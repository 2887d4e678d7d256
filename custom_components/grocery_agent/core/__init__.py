"""The state, the snapshot, and what happens around every action."""
