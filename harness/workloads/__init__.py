"""The kinds of work that a scenario can ask for."""
