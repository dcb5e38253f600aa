"""OpenAI's prompt layout."""
