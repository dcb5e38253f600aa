"""`report`: writes the pages again from stored results."""

from pathlib import Path

import click

from harness.cli.options import PATH
from harness.cli.output import say
from harness.errors import BadInput
from harness.files.write import require_writable, write_atomically


@click.command("report")
@click.argument("results", type=PATH)
@click.option("--out", type=PATH, metavar="DIR", help="Default: beside the results.")
@click.option(
    "--publish", is_flag=True, help="Make --out a small copy for the web: results and pages, but no journals."
)
def report_command(results: Path, out: Path | None, publish: bool) -> None:
    """Write the report again from stored results.

    RESULTS: A results.json, or the folder of a run.
    """
    from harness.report.write import write_report
    from harness.results.finished_trials_log import read_with_pending
    from harness.results.prepare_run_folder import refuse_foreign_pages, refuse_foreign_results
    from harness.results.recount import recounted
    from harness.results.redaction.stored_results import redact_results
    from harness.results.shrink_for_publishing import thinned, without_call_details
    from harness.results.store import NAME, compact_json, results_path

    stored = redact_results(recounted(read_with_pending(results), results, say))
    run = results_path(results).parent
    if out:
        require_writable(out, "--out")
    out = out or run
    if publish and any(next(out.glob(f"{kind}/*@*"), None) for kind in ("journals", "logs")):
        raise BadInput(
            f"--publish: {out} holds the journals or logs of a run. Name another folder with --out."
        )
    refuse_foreign_pages(out)
    if publish:
        refuse_foreign_results(out)
        # Without journals the evidence pages are copied, and they are kept only for unchanged cells.
        stored = thinned(without_call_details(stored) if (run / "journals").is_dir() else stored)
    write_report(stored, out, run=run, publish=publish)
    if publish:
        write_atomically(out / NAME, compact_json(redact_results(stored, file_names=True)))
    say(f"Report: {out / 'index.html'}")
