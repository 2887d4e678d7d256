"""The chat agent, its tools, and the LLM API for other agents."""
