"""Tracks metrics across releases and over time, for `bisect` and `history`."""
