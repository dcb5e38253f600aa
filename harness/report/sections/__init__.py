"""Builds each section of the report from a run's results."""
