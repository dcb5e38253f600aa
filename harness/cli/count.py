"""`count`: the input tokens of each request in a JSON Lines file."""

import sys
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from harness.cli.output import say
from harness.errors import BadInput, first_few
from harness.files.json import parse_lines
from harness.files.read import read_stream, read_text
from harness.output.markdown import one_line
from harness.wire import DEFAULT_PROTOCOL

if TYPE_CHECKING:
    from harness.tokens import Count

_ROW = f'{{"endpoint": "{DEFAULT_PROTOCOL}", "request": {{...}}}}'
_LINES_NAMED = 5


@click.command("count")
@click.argument("file")
def count_command(file: str) -> None:
    """Print the input tokens that a provider would bill for each request, one a line.

    FILE: JSON Lines of {"endpoint", "request", "model"}, or - for standard input.
    """
    source = "standard input" if file == "-" else file
    text = read_stream(sys.stdin.buffer, source) if file == "-" else read_text(Path(file))
    totals = []
    estimates: dict[str, list[int]] = defaultdict(list)
    for number, row in parse_lines(text, source):
        try:
            counted = _count_row(row)
        except BadInput as error:
            raise BadInput(f"{source}, line {number}: {one_line(str(error))}") from None
        totals.append(counted.total)
        for why in counted.estimated_because:
            estimates[why].append(number)
    sys.stdout.write("".join(f"{total}\n" for total in totals))
    for why, numbers in estimates.items():
        lines = "lines" if len(numbers) > 1 else "line"
        say(f"Estimate on {lines} {first_few(numbers, _LINES_NAMED)}: {one_line(why)}.")


def _count_row(row: object) -> "Count":
    from harness.api import count

    if not isinstance(row, dict):
        raise BadInput(f"each line must hold one object, as in {_ROW}.")
    for key, kind, what in (("endpoint", str, "a string"), ("request", dict, "an object")):
        if not isinstance(row.get(key), kind):
            raise BadInput(f"`{key}` {f'must be {what}' if key in row else 'is missing'}. A row is {_ROW}.")
    if not isinstance(row.get("model"), str | None):
        raise BadInput("`model` must be a string.")
    return count(row["request"], row["endpoint"], row.get("model"))
