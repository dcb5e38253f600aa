"""Installs Python packages with uv, from the index that the user has configured."""
