"""Matches a new request to a recorded call."""
