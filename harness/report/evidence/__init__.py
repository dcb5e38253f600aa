"""The pages that a figure leads to: its trials, its requests, the adapter's source and its command."""
