"""Says who wrote each token of a request."""
