"""Conversations of several turns, replayed from a recording or from a scenario file."""
