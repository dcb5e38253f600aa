"""Reads, writes, matches and redacts cassettes: recorded model calls in vcrpy's format."""
