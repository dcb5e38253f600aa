"""`history`: adds runs to a JSON Lines file that can be kept in git, and charts them."""

import json
from pathlib import Path

import click

from harness.cli.options import PATH
from harness.cli.output import json_option, refuse_clashes, say, write_output
from harness.errors import BadInput, suggest


@click.command("history")
@click.argument("results", type=PATH, nargs=-1)
@click.option(
    "--file", type=PATH, default="tare-history.jsonl", show_default=True, metavar="FILE", help="The history."
)
@click.option("--label", default="", metavar="TEXT", help="Kept with the added runs: a commit, say.")
@click.option(
    "--html", type=PATH, metavar="FILE", help="Draw it here. Default with no runs: beside the history."
)
@click.option("--metric", multiple=True, metavar="NAME", help="Repeatable. Default: each one that moved.")
@json_option
def history_command(
    results: tuple[Path, ...],
    file: Path,
    label: str,
    html: Path | None,
    metric: tuple[str, ...],
    json_file: str | None,
) -> None:
    """Add runs to a history, and draw each metric over time.

    RESULTS: Runs to add: a results.json or a run's folder. None only draws.
    """
    from harness.files.write import write_atomically
    from harness.results.finished_trials_log import read_with_pending
    from harness.results.recount import recounted
    from harness.results.store import results_path
    from harness.tracking.history import add_to_history, entries_of, read_history

    draws = html or metric or not (results or json_file)
    page = html or file.with_name(f"{file.name.removesuffix('.jsonl')}.html")
    outputs = {"--json": json_file, "--html": str(page) if draws else None}
    refuse_clashes(outputs, file, *map(results_path, results))
    if results:
        runs = [(recounted(read_with_pending(run), run, say), run) for run in results]
        measured = [entry for stored, run in runs for entry in entries_of(stored, run, label)]
        added = add_to_history(file, measured)
        rest = " The rest were there." if added < len(measured) else ""
        say(f"{file}: added {added} of {len(measured)} cells.{rest}")
    if not file.exists() or not (entries := read_history(file)):
        raise BadInput(f"{file}: there is no history here yet. Name a run with cells to add to it.")
    known = dict.fromkeys(name for entry in entries for name in entry.samples)
    for name in metric:
        if name not in known:
            raise BadInput(f"--metric {name}: the history has no such metric. {suggest(name, known)}")
    if json_file:
        listed = {"entries": [entry.model_dump(mode="json") for entry in entries]}
        write_output(json_file, json.dumps(listed, indent=1, sort_keys=True) + "\n")
    if draws:
        from harness.tracking.history_page import render_history

        write_atomically(page, render_history(entries, metric))
        say(f"Charts: {page}")
