"""What `run` and `merge` print once their results are written."""

from pathlib import Path

from harness.cli import run_summary
from harness.cli.output import say, write_output
from harness.results.model import Results
from harness.results.store import results_json


def announce(results: Results, out: Path, json_file: str | None) -> None:
    if json_file:
        write_output(json_file, results_json(results))
    run_summary.print_summary(results, to_stderr=json_file == "-", out=out)
    say(f"Report: {out / 'index.html'}")
