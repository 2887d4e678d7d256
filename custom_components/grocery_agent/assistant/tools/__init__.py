"""The tools that a sentence, a model or another agent can call."""
