"""Writes a command's output: messages to standard error, and `--json` to a file or standard output."""

import json
import os
import sys
from collections.abc import Mapping
from os.path import realpath
from pathlib import Path

import click

from harness.errors import BadInput
from harness.files.own_outputs import holds_nothing, is_command_output
from harness.files.write import is_stream, write_atomically
from harness.output.job_summary import VARIABLE
from harness.output.markdown import printable


def _checked_json_file(context: click.Context, _: click.Parameter, destination: str | None) -> str | None:
    _refuse_foreign("--json", destination)
    # Results may be a baseline or a paid run, so only other results may replace them.
    if destination and context.command.name not in ("run", "merge") and _is_results(Path(destination)):
        raise BadInput(f"--json {destination}: this would replace the results of a run. Name another file.")
    return destination


json_option = click.option(
    "--json",
    "json_file",
    metavar="FILE",
    callback=_checked_json_file,
    help="Write the machine-readable form here, or to standard output with -.",
)


html_option = click.option(
    "--html", metavar="FILE", help="Write a page with the costs and every request, redacted."
)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


def write_output(destination: str, text: str) -> None:
    if destination == "-":
        sys.stdout.write(text)
    elif _is_job_summary(destination):
        # Other commands of the step write there too, and this one may have added the same text by itself.
        with Path(destination).open("a+", encoding="utf-8", errors="backslashreplace") as summary:
            summary.seek(0)
            if not summary.read().rstrip().endswith(text.rstrip()):
                summary.write(text)
    else:
        write_atomically(Path(destination), text)


def write_json(destination: str, document: object) -> None:
    write_output(destination, json.dumps(document, indent=1) + "\n")


def refuse_clashes(outputs: Mapping[str, str | None], *inputs: Path) -> None:
    """Reject outputs that would replace an input, one another, or a file that Tare did not write."""
    # Unlike Path.resolve in Python 3.11, realpath does not raise on a loop of links.
    taken = dict.fromkeys(map(realpath, inputs), "a file that the command reads")
    for option, destination in outputs.items():
        if destination and _is_replaced(destination):
            if other := taken.get(realpath(destination)):
                raise BadInput(f"{option} {destination}: this would replace {other}.")
            taken[realpath(destination)] = f"what {option} writes"
            _refuse_foreign(option, destination)
    if len(printed := [option for option, destination in outputs.items() if destination == "-"]) > 1:
        raise BadInput(f"Only one of {' and '.join(printed)} can go to standard output.")


def _refuse_foreign(option: str, destination: str | None) -> None:
    if not destination or not _is_replaced(destination):
        return
    if (path := Path(destination)).is_file() and not (holds_nothing(path) or is_command_output(path)):
        raise BadInput(
            f"{option} {destination}: this would replace a file that is no earlier output of Tare's. "
            "Name another file, or delete this one first."
        )


def _is_replaced(destination: str) -> bool:
    return destination != "-" and not is_stream(Path(destination)) and not _is_job_summary(destination)


def _is_job_summary(destination: str) -> bool:
    summary = os.environ.get(VARIABLE)
    return bool(summary) and realpath(summary or "") == realpath(destination) and Path(destination).is_file()


def _is_results(path: Path) -> bool:
    return path.name == "results.json" and path.is_file() and b'"harness_version"' in path.read_bytes()
