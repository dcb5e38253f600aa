"""Makes room in an output folder. A user's files are refused, and a run that was paid for is kept."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from harness.errors import BadInput
from harness.files.own_outputs import CHART_SUFFIX, REPORT_FILES, holds_nothing, is_report_file
from harness.journal.events import Response
from harness.journal.lazy_bodies import read_own_journal
from harness.journal.storage import COMPRESSED
from harness.results.finished_trials_log import PENDING, is_pending_file, read_with_pending
from harness.results.model import Plan, Results
from harness.results.owned_files import EVIDENCE, PAGES, is_run_file, ownership_tag
from harness.results.store import NAME
from harness.wire.conversation import WireError

LIVE_RUNS = "live-runs"

_MARKED_NAMES = {
    EVIDENCE: re.compile(r"evidence\.(?:css|js)|(?:source\..+|.*-[0-9a-f]{8})\.html"),
    PAGES: re.compile(r"report\.(?:css|js)|(?:about|claims|(?:subject|scenario|framework)\.[^.]+)\.html"),
}


def refuse_foreign_pages(out: Path) -> None:
    """Refuse a folder in which writing a report would replace or delete a file that Tare did not write."""
    foreign = [path for path in _report_paths(out) if not is_report_file(path)]
    for folder, names in _MARKED_NAMES.items():
        named = (path for path in out.glob(f"{folder}/*") if names.fullmatch(path.name))
        foreign += [path for path in named if not ownership_tag(path)]
    for path in (path for path in foreign if not holds_nothing(path)):
        raise _refusal(f"{path}: Tare did not write this file.")
    _refuse_files_named(out, "charts", *_MARKED_NAMES)


def refuse_foreign_results(out: Path) -> None:
    """Refuse a folder whose results Tare cannot read. They may be a user's own, or a newer release's."""
    if not holds_nothing(out / PENDING) and not is_pending_file(out / PENDING):
        raise _refusal(f"{out / PENDING}: Tare did not write this file.")
    if not holds_nothing(out / NAME):
        try:
            read_with_pending(out)
        except BadInput as error:
            raise _refusal(str(error)) from None
    _refuse_files_named(out, "journals", "logs", "sources")


def files_of(results: Results) -> Iterator[str]:
    """List a run's journals, logs and sources, relative to its folder."""
    names = [name for cell in results.cells for trial in cell.trials for name in (trial.journal, trial.log)]
    names += dict.fromkeys(info.source for info in results.adapters.values())
    return (name for name in names if name and is_run_file(name))


def remove_run(folder: Path) -> str | None:
    """Take the run that is there out of the folder, and nothing else.

    A run with a live model's replies is moved and not deleted. The result is then a sentence that says where.
    """
    try:
        old = read_with_pending(folder)
    except BadInput:
        (folder / PENDING).unlink(missing_ok=True)
        return None
    journals = list(_journals(folder, old))
    paths = [*(folder / name for name in files_of(old)), *journals]
    # If the next run is killed, these pages would pass for its report.
    paths += filter(is_report_file, _report_paths(folder))
    paths += (path for name in _MARKED_NAMES for path in folder.glob(f"{name}/*") if ownership_tag(path))
    # The results go last, so that after a kill they still name what is left.
    paths += [folder / PENDING, folder / NAME]
    measured_live = any(cell.replies == "live" and cell.samples for cell in old.cells)
    if measured_live or (_is_live(old) and any(map(_has_a_reply, journals))):
        kept = _move_aside(folder, old, paths)
        return f"The run that was in {folder} used a live model, so it is kept in {kept}."
    for path in paths:
        path.unlink(missing_ok=True)
    return None


def keep_paid_journals(folder: Path, run: Results, names: Iterable[str]) -> str | None:
    """Move aside those of the journals that hold a live model's replies, and say where in a sentence."""
    paid = [folder / name for name in names if _is_live(run) and _has_a_reply(folder / name)]
    if not paid:
        return None
    return f"The live calls of the trials that run again are kept in {_move_aside(folder, run, paid)}."


def _report_paths(folder: Path) -> list[Path]:
    return [*(folder / name for name in REPORT_FILES), *folder.glob(f"charts/*{CHART_SUFFIX}")]


def _refuse_files_named(out: Path, *folders: str) -> None:
    for path in (out / name for name in folders):
        if path.exists() and not path.is_dir():
            raise _refusal(f"{path}: Tare needs a folder of this name.")


def _refusal(cause: str) -> BadInput:
    return BadInput(f"{cause} Nothing was replaced. Move it, or name another folder with --out.")


def _journals(folder: Path, run: Results) -> Iterator[Path]:
    """Find the journals of the planned cells. A trial that was cut short has one, and is in no results."""
    planned = (run.plan or Plan()).cells
    for journal in folder.glob("journals/*@*.jsonl*"):
        cell, _, number = journal.name.removesuffix(COMPRESSED).removesuffix(".jsonl").rpartition("@")
        if cell in planned and number.isdigit():
            yield journal


def _is_live(run: Results) -> bool:
    return (run.plan or Plan()).options.get("--replies") == "live"


def _has_a_reply(journal: Path) -> bool:
    # A kill can cut the last line.
    with suppress(OSError, ValueError, WireError):
        events = read_own_journal(journal) if journal.suffix != COMPRESSED else ()
        return any(isinstance(event, Response) and 200 <= event.status < 300 for event in events)
    return False


def _move_aside(folder: Path, run: Results, paths: Iterable[Path]) -> Path:
    day = re.sub(r"[^0-9T]", "-", run.created[:19]) or "undated"
    places = (folder / LIVE_RUNS / (f"{day}-{number}" if number > 1 else day) for number in count(1))
    kept = next(place for place in places if not place.exists())
    for path in (path for path in paths if path.exists()):
        moved = kept / path.relative_to(folder)
        moved.parent.mkdir(parents=True, exist_ok=True)
        path.rename(moved)
    return kept
