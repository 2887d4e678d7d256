"""When a staple will be needed, from its purchases."""
