"""Reading and editing rules.yaml."""
