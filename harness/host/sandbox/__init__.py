"""Runs a live model's code in a sandbox."""
