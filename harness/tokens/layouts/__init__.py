"""How each provider turns a request into prompt text."""
