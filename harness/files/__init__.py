"""Reads and writes users' files."""
