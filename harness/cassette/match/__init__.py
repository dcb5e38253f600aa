"""Compares requests apart from their ids and dates, and carries ids from one run over to another."""
