"""Reads recorded model calls from files."""
