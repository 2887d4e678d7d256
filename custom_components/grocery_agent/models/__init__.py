"""Models that read and talk: Claude or Ollama through the anthropic SDK, or an AI Task entity."""
