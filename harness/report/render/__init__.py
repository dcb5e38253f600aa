"""Writes a report as HTML, Markdown, CSV or terminal text."""
