"""Writes the evidence of a run into a report's folder."""

from pathlib import Path

from harness.results.model import Results


def write_evidence(results: Results, run: Path, out: Path, packed: bool) -> None:
    """`run` holds the journals and sources. With `packed`, the pages of studies are compressed."""
