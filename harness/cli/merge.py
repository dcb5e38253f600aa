"""`merge`: joins runs that measured different cells, such as the shards of one run."""

from pathlib import Path

import click

from harness.cli.options import PATH
from harness.cli.output import json_option, refuse_clashes, say
from harness.errors import BadInput, CannotMeasure
from harness.files.write import require_writable, write_atomically


@click.command("merge")
@click.argument("runs", type=PATH, nargs=-1, required=True, metavar="RUN...")
@click.option(
    "--out", type=PATH, required=True, metavar="DIR", help="Where the merged results and their report go."
)
@json_option
def merge_command(runs: tuple[Path, ...], out: Path, json_file: str | None) -> None:
    """Merge the shards of a run, with their journals, logs and sources, and write the report.

    RUN: The folder of a run, or its results.json.
    """
    from harness.cli.run_summary import print_results
    from harness.files.lock import locked_output
    from harness.report.write import write_report
    from harness.results.finished_trials_log import read_with_pending
    from harness.results.merge import merge, unfinished
    from harness.results.owned_files import find_in_run
    from harness.results.prepare_run_folder import (
        files_of,
        refuse_foreign_pages,
        refuse_foreign_results,
        remove_run,
    )
    from harness.results.recount import counted_alike, outdated, recounted
    from harness.results.redaction.stored_results import redact_results
    from harness.results.store import results_path, write_results

    require_writable(out, "--out")
    files = [results_path(run).resolve() for run in runs]
    for place, (run, file) in enumerate(zip(runs, files, strict=True)):
        if file in files[:place]:
            raise BadInput(f"{run} is named twice.")
        if file.parent == out.resolve():
            raise BadInput(f"--out {out}: this is one of the runs. Merge them into another folder.")
    refuse_clashes({"--json": json_file}, *files)
    refuse_foreign_pages(out)
    refuse_foreign_results(out)
    stored = {run: read_with_pending(run) for run in runs}
    again = {run: recounted(each, run, say) for run, each in stored.items()}
    # Runs of one older counter are merged as they are, unless all of their cells can be counted again.
    if not counted_alike(stored.values()) or not any(map(outdated, again.values())):
        stored = again
    results = redact_results(merge(stored))
    with locked_output(out):
        if kept := remove_run(out):
            say(kept)
        wanted = set(files_of(results))
        for file, (run, each) in zip(files, stored.items(), strict=True):
            names = list(files_of(each))
            found = [name for name in names if find_in_run(file.parent, name)]
            for name in wanted.intersection(found):
                write_atomically(out / name, (file.parent / name).read_bytes())
            if len(found) < len(names):
                say(f"{run} lacks {len(names) - len(found)} of its journals, logs and sources.")
        write_results(out, results)
        write_report(results, out)
    print_results(results, out, json_file)
    if not results.complete:
        shards = [each.plan.shard for each in stored.values() if each.plan and each.plan.shard]
        count = shards[0][1] if len(shards) == len(runs) else 0
        absent = [f"{number}/{count}" for number in range(1, count + 1) if (number, count) not in shards]
        which = f" Missing shards: {', '.join(absent)}." if absent else ""
        say(f"Incomplete. Cells that lack trials: {len(unfinished(results)) or 'some'}.{which}")
    if not results.complete or any(cell.status == "error" for cell in results.cells):
        raise SystemExit(CannotMeasure.exit_code)
