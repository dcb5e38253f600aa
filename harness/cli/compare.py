"""`compare`: compares two runs cell by cell, or two cassettes or traces, or folders of them."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from harness.cli import guard_options as shared
from harness.cli.options import PATH, NumberRange, price_option
from harness.cli.output import json_option, refuse_clashes, say, write_json, write_output
from harness.errors import BadInput
from harness.guard.compare.find_cassettes import cassettes_in, is_cassette

if TYPE_CHECKING:
    from harness.guard.settings import Settings
    from harness.guard.verdict import Verdict


class _Outcome(NamedTuple):
    exit_code: int
    document: object
    text: str
    markdown: str
    junit: Callable[[float], str]


@click.command("compare")
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@click.option(
    "--counts-only", is_flag=True, help="For runs: let no timing decide. Use it on shared CI runners."
)
@click.option(
    "--strict", is_flag=True, help="Exit 3 if any cell is not comparable. In cassettes, allow no drift."
)
@click.option(
    "--min-change",
    type=NumberRange(0),
    default=15,
    show_default=True,
    metavar="PERCENT",
    help="For runs: how far a timing's median must move to count.",
)
@click.option("--max-growth", metavar="PERCENT", help="For cassettes: the allowance. Default: 0.")
@click.option("--max-tool-growth", metavar="PERCENT", help="For cassettes: judge tool results apart.")
@click.option("--judge", metavar="tokens|cost", help="For cassettes: judge only this. Default: both.")
@click.option(
    "--ignore",
    multiple=True,
    metavar="REGEX",
    help="For cassettes: leave what this matches out of the verdict.",
)
@shared.redact_option
@shared.deployment_option
@price_option
@json_option
@click.option("--markdown", metavar="FILE", help="Write a pull request's comment.")
@click.option("--junit", metavar="FILE", help="Write JUnit XML, a test for each cell or cassette.")
def compare_command(
    old: Path,
    new: Path,
    counts_only: bool,
    strict: bool,
    min_change: float,
    json_file: str | None,
    markdown: str | None,
    junit: str | None,
    **options: Any,
) -> None:
    """Compare two runs, or two cassettes. Exit 1 if one got worse or vanished, and 3 if that is not known.

    OLD: The baseline: a results.json, a cassette or a trace, or a folder.

    NEW: What to judge, of the same kind.
    """
    from harness.output.job_summary import add_to_job_summary

    began = time.monotonic()
    outputs = {"--json": json_file, "--markdown": markdown, "--junit": junit}
    traces = _are_traces(old, new)
    if traces or _are_cassettes(old, new):
        refuse_clashes(outputs, old, new)
        compare = _compare_traces if traces else _compare_cassettes
        outcome = compare(old, new, options | {"strict": strict or None})
    elif given := next((name for name, value in options.items() if value), None):
        raise BadInput(
            f"{shared.flag_of(given)} is for cassettes, and neither {old} nor {new} is or holds one."
        )
    else:
        outcome = _compare_runs(old, new, outputs, counts_only, strict, min_change)
    (say if "-" in outputs.values() else print)(outcome.text)
    add_to_job_summary(outcome.markdown)
    if json_file:
        write_json(json_file, outcome.document)
    if markdown:
        write_output(markdown, outcome.markdown)
    if junit:
        write_output(junit, outcome.junit(time.monotonic() - began))
    raise SystemExit(outcome.exit_code)


def _are_traces(old: Path, new: Path) -> bool:
    """Whether one is a trace or a log, or a folder that has those and no cassette."""
    from harness.results.store import results_path

    def is_other(path: Path) -> bool:
        if path.is_dir():
            return results_path(path).is_file() or bool(cassettes_in(path))
        return path.name == "results.json" or is_cassette(path)

    if not (unknown := [path for path in (old, new) if not is_other(path)]):
        return False
    # Only now, because reading recordings is slow to import.
    from harness.guard.compare.traces import holds_traces

    return any(map(holds_traces, unknown))


def _compare_traces(old: Path, new: Path, options: dict[str, Any]) -> _Outcome:
    from harness.guard.compare.traces import compare_traces

    return _of_verdict(compare_traces(old, new, shared.read_settings(new, **options)), new)


def _of_verdict(verdict: "Verdict", new: Path) -> _Outcome:
    from harness.guard.output.one_cassette import CassetteReport

    report = CassetteReport(verdict, str(new), replayed=False)
    return _Outcome(
        verdict.exit_code, verdict.model_dump(), report.text().rstrip(), report.markdown(), report.junit
    )


def _are_cassettes(old: Path, new: Path) -> bool:
    from harness.results.store import results_path

    # The folder of a run can hold the cassettes that it recorded.
    runs = [path for path in (old, new) if path.is_dir() and results_path(path).is_file()]
    recordings = [
        path
        for path in (old, new)
        if path not in runs and (cassettes_in(path) if path.is_dir() else is_cassette(path))
    ]
    if runs and recordings:
        raise BadInput(f"{runs[0]} is a run and {recordings[0]} has cassettes. Give two of one kind.")
    return bool(recordings)


def _compare_cassettes(old: Path, new: Path, options: dict[str, Any]) -> _Outcome:
    from harness.guard.compare.folders import compare_folders
    from harness.guard.compare.two_recordings import judge_recordings, read_recorded
    from harness.guard.output.folders import FolderReport

    def settings_of(path: Path) -> "Settings":
        return shared.read_settings(path, **options)

    if missing := next((path for path in (old, new) if not path.exists()), None):
        raise BadInput(f"{missing}: there is no such file or folder.")
    if old.is_dir() != new.is_dir():
        raise BadInput(f"One of {old} and {new} is a folder. Give two cassettes, or two folders.")
    if old.is_dir():
        change = compare_folders(old, new, settings_of)
        folders = FolderReport(change)
        return _Outcome(
            change.exit_code, change.model_dump(), folders.text().rstrip(), folders.markdown(), folders.junit
        )
    settings = settings_of(new)
    verdict = judge_recordings(read_recorded(old, settings), read_recorded(new, settings), settings)
    return _of_verdict(verdict, new)


def _compare_runs(
    old: Path, new: Path, outputs: dict[str, str | None], counts_only: bool, strict: bool, min_change: float
) -> _Outcome:
    from harness.results.compare.output import as_junit, as_markdown, as_text
    from harness.results.compare.runs import Rules, compare
    from harness.results.finished_trials_log import read_with_pending
    from harness.results.recount import counted_alike, recounted
    from harness.results.store import results_path

    refuse_clashes(outputs, results_path(old), results_path(new))
    before, after = read_with_pending(old), read_with_pending(new)
    if not counted_alike([before, after]):
        before, after = recounted(before, old, say), recounted(after, new, say)
    comparison = compare(before, after, Rules(counts_only, strict, 1 + min_change / 100))
    return _Outcome(
        comparison.exit_code,
        comparison.model_dump(),
        as_text(comparison),
        as_markdown(comparison),
        lambda seconds: as_junit(comparison, seconds),
    )
