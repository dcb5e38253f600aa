"""Prices, and the providers' prompt caches."""
