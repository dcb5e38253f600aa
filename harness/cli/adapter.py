"""`adapter`: creates an adapter, checks it against the contract, and refreshes its locks and cassettes."""

import shlex
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, get_args

import click

from harness.cli.options import PATH, timeout_option
from harness.cli.output import json_option, say, write_json
from harness.errors import BadInput
from harness.host.runtimes import DEFAULT_RUNTIME, RUNTIME_NAMES
from harness.wire import ModelProtocol

if TYPE_CHECKING:
    from harness.authoring.check_adapter import Conformance
    from harness.authoring.refresh_adapter import Refreshed

adapter_app = click.Group("adapter", help="Write, check and refresh an adapter.")


@adapter_app.command("new")
@click.argument("folder", type=PATH, metavar="DIR")
@click.option(
    "--runtime",
    default=DEFAULT_RUNTIME,
    show_default=True,
    metavar="|".join(RUNTIME_NAMES),
    help="With node, the adapter is in TypeScript.",
)
def new_command(folder: Path, runtime: str) -> None:
    """Write a working adapter to start from."""
    from harness.authoring.new_adapter import write_adapter

    written = write_adapter(folder, runtime)
    quoted = shlex.quote(str(folder) if folder.is_absolute() else f"./{folder}")
    say(f"Wrote {', '.join(path.name for path in written)} in {folder}. Put your framework in, and then:")
    say(f"  tare adapter refresh {quoted}\n  tare adapter check {quoted}\n  tare run --adapter {quoted}")


@adapter_app.command("check")
@click.argument("adapter", metavar="DIR|NAME[:VARIANT]")
@click.option("--out", type=PATH, metavar="DIR", help="Keep the journals and logs here.")
@click.option("--protocol", type=click.Choice(get_args(ModelProtocol)), help="Default: the adapter's own.")
@timeout_option
@json_option
def check_command(
    adapter: str, out: Path | None, protocol: ModelProtocol | None, timeout: float, json_file: str | None
) -> None:
    """Run the conformance checks. Exit 1 if the adapter does not conform, and 3 if it could not be run."""
    from harness.authoring.check_adapter import cells_to_check, judge
    from harness.cli.progress import RunProgress
    from harness.files.lock import locked_output
    from harness.files.write import require_writable
    from harness.host.workspace import temporary_folder
    from harness.runner.adapter_manifest import find_adapter, shipped_adapters
    from harness.runner.run_scripted import run_scripted
    from harness.runner.select_adapters import AdapterSelection

    found = find_adapter(adapter, shipped_adapters())
    if protocol and protocol not in (found.protocol, *found.protocols):
        raise BadInput(
            f"--protocol {protocol}: the manifest of {found.label} does not list it in `protocols`."
        )
    found = found.on(protocol or found.protocol)
    cells = cells_to_check(found)
    # `run` would refuse a wrong baseline, or a name that a shipped adapter has.
    AdapterSelection([adapter], None).running(cells[0].scenario, None)
    if out:
        require_writable(out, "--out")
    with temporary_folder() as scratch, locked_output(out or scratch):
        results = run_scripted(cells, out or scratch, timeout, RunProgress)
        conformance = judge(found, results, out or scratch)
    (say if json_file == "-" else print)("\n".join(_conformance_lines(conformance)))
    if json_file:
        write_json(json_file, asdict(conformance))
    raise SystemExit(conformance.exit_code)


@adapter_app.command("refresh")
@click.argument("adapter", metavar="DIR|NAME")
@click.option(
    "--cassettes",
    type=PATH,
    metavar="DIR",
    help="Default: the shipped ones, or `cassettes` in its own folder.",
)
@click.option("--dry-run", is_flag=True, help="Show what would move, and write nothing.")
@timeout_option
@json_option
def refresh_command(
    adapter: str, cassettes: Path | None, dry_run: bool, timeout: float, json_file: str | None
) -> None:
    """Move the locks to current releases, record the cassettes again, and show what moved."""
    from harness.authoring.refresh_adapter import prepare, write_all
    from harness.cli.progress import RunProgress
    from harness.files.locations import bundled
    from harness.runner.adapter_manifest import find_adapter, shipped_adapters

    found = find_adapter(adapter, shipped_adapters())
    shipped = found.folder.parent == bundled("adapters")
    if found.variant:
        raise BadInput(f"{adapter}: variants share their adapter's lock, so leave out :{found.variant}.")
    if shipped and found.folder.parent.parent.name == "_bundled" and not dry_run:
        raise BadInput(f"{adapter} is part of this installation. Refresh it in a clone, or use --dry-run.")
    cassettes = cassettes or (bundled("cassettes") if shipped else found.folder / "cassettes")
    refreshed = prepare(found.folder, cassettes, timeout, RunProgress, say)
    if not dry_run:
        write_all(refreshed.files)
    (say if json_file == "-" else print)("\n".join(_refresh_lines(refreshed, dry_run)))
    if json_file:
        fields = {
            "format": 1,
            "versions": [asdict(move) for move in refreshed.versions],
            "comparison": refreshed.comparison and refreshed.comparison.model_dump(),
            "files": list(map(str, refreshed.files)),
            "written": not dry_run,
            "notes": refreshed.notes,
        }
        write_json(json_file, fields)


def _conformance_lines(conformance: "Conformance") -> Iterator[str]:
    printed = set()
    for each in conformance.scenarios:
        yield f"{each.scenario}: {each.verdict}"
        for problem in each.problems:
            yield f"  {problem.found}"
            if problem.fix not in printed:
                yield f"    Fix: {problem.fix}"
            printed.add(problem.fix)
        if each.output and each.output not in printed:
            yield f"  It printed:\n{indent(each.output, '    | ')}"
        printed.add(each.output)
        yield from (f"  Note: {note}" for note in each.notes)
        if each.lost_constraints:
            yield "  Constraints that did not reach the model. This is a finding, and fails no check:"
            yield from (f"    {loss}" for loss in each.lost_constraints)
            yield f"    Schema tokens saved in each request: {each.tokens_saved}"
    yield f"{conformance.adapter}: {conformance.verdict}."


def _refresh_lines(refreshed: "Refreshed", dry_run: bool) -> Iterator[str]:
    from harness.results.compare.output import as_text

    for lock in dict.fromkeys(move.lock for move in refreshed.versions):
        yield lock
        for move in (move for move in refreshed.versions if move.lock == lock):
            yield f"  {move.package}: {move.old or 'absent'} -> {move.new or 'absent'}"
    if not refreshed.versions:
        yield "No release moved."
    if refreshed.comparison:
        yield f"\n{as_text(refreshed.comparison)}\n"
    yield from refreshed.notes
    yield from (f"{'Would write' if dry_run else 'Wrote'} {path}" for path in refreshed.files)
    if not refreshed.files:
        yield "Every file is current."
