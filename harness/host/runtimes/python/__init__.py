"""Python environments, built with uv from lock files."""
