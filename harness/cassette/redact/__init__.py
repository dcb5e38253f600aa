"""Removes secrets and private text from what is stored."""
