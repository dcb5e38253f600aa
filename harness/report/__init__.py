"""Turns the results of a run into pages, tables and a terminal summary."""
