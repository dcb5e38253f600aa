"""A run's results: their stored format, and comparing, merging and fitting them."""
