"""Adds Markdown to the summary of the GitHub Actions job that this process is part of."""

import os
import sys
from pathlib import Path

VARIABLE = "GITHUB_STEP_SUMMARY"
# GitHub drops the whole summary of a step that writes more.
_MOST_BYTES = 2**20


def add_to_job_summary(markdown: str) -> None:
    """Append to the job summary, if there is one. A failure only warns, so it never changes a verdict."""
    if not (name := os.environ.get(VARIABLE)):
        return
    data = f"{markdown.rstrip()}\n\n".encode("utf-8", "backslashreplace")
    try:
        with Path(name).open("ab") as summary:
            if summary.tell() + len(data) <= _MOST_BYTES:
                summary.write(data)
                return
        cause = "it would pass GitHub's limit of 1 MiB"
    except OSError as error:
        cause = error.strerror or "it cannot be written"
    print(f"Nothing was added to the job summary: {cause}.", file=sys.stderr)
