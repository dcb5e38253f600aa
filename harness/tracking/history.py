"""Reads and appends to the history file, which has one line of JSON for each cell of each run."""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path

from filelock import FileLock
from pydantic import AwareDatetime, BaseModel, ConfigDict

from harness.errors import BadInput
from harness.files.json import parse_lines, validate_stored
from harness.files.locations import cache
from harness.files.read import MAX_RESULTS_BYTES, read_text
from harness.files.write import write_atomically
from harness.measure.metric_definitions import USD
from harness.results.cell_identity import Identity, identity, machine_of, package_changes
from harness.results.metric_table import metric as declared
from harness.results.model import Cell, Figure, Machine, Results, Status, follows_the_machine
from harness.results.recount import counted_as

FORMAT = 1


class Entry(BaseModel):
    """One cell of one run. Each line is self-contained, so git can merge branches by keeping both sides."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format: int = FORMAT
    created: AwareDatetime
    label: str = ""
    cell: Identity
    status: Status
    scenario_hash: str | None = None
    counter_version: int | None = None
    machine: Machine | None = None
    jobs: int = 1
    packages: dict[str, str] = {}
    samples: dict[str, list[Figure]] = {}
    rates: str | None = None
    """A hash of the model's prices. None where they are not known."""

    @property
    def counter(self) -> int | None:
        """Equal for entries that were counted by the same rules."""
        return counted_as(self.counter_version, self.cell.model, self.cell.protocol, self.samples)

    @property
    def key(self) -> str:
        """A hash that finds duplicates. It ignores what does not change the measurement."""
        content = self.model_dump(mode="json", exclude={"label", "rates"}) | {"counter_version": self.counter}
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def entries_of(results: Results, source: Path, label: str) -> list[Entry]:
    try:
        created = datetime.fromisoformat(results.created)
    except ValueError:
        raise BadInput(f"{source}: created: these results do not say when they were measured.") from None
    created = created if created.tzinfo else created.replace(tzinfo=UTC)

    def entry(cell: Cell) -> Entry:
        price = results.prices.get(cell.model)
        rates = price.model_dump_json(exclude={"source"}, exclude_none=True) if price else None
        return Entry(
            created=created,
            label=label,
            cell=identity(cell),
            status=cell.status,
            scenario_hash=cell.scenario_hash,
            counter_version=results.counted_by(cell),
            machine=machine_of(cell),
            jobs=cell.jobs or results.jobs,
            packages=cell.packages,
            samples={name: cell.measured(name) for name in cell.samples if cell.measured(name)},
            rates=rates and hashlib.sha256(rates.encode()).hexdigest()[:16],
        )

    return [entry(cell) for cell in results.cells]


def read_history(path: Path) -> list[Entry]:
    """Read the entries, oldest first and without the duplicates that a git merge can leave."""
    return sorted(_parse(read_text(path, MAX_RESULTS_BYTES), path).values(), key=lambda entry: entry.created)


def add_to_history(path: Path, entries: Iterable[Entry]) -> int:
    """Append the entries that are not there yet, and return how many that was."""
    with _write_lock(path):
        text = read_text(path, MAX_RESULTS_BYTES) if path.exists() else ""
        known = _parse(text, path)
        fresh = {key: entry for entry in entries if (key := entry.key) not in known}
        if fresh:
            kept = text if not text or text.endswith("\n") else f"{text}\n"
            write_atomically(path, kept + "".join(f"{entry.model_dump_json()}\n" for entry in fresh.values()))
    return len(fresh)


def _write_lock(path: Path) -> FileLock:
    """A lock without which two commands would each write the file without the other's lines."""
    name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()
    return FileLock(cache() / "locks" / f"history-{name}.lock")


def _parse(text: str, path: Path) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for number, content in parse_lines(text, path):
        entry = _entry(content, f"{path}, line {number}")
        entries.setdefault(entry.key, entry)
    return entries


def _entry(content: object, place: str) -> Entry:
    if not isinstance(content, dict) or "format" not in content:
        raise BadInput(f"{place}: this is not a line of a Tare history, which is one whole JSON object.")
    return validate_stored(Entry, content, place, FORMAT)


def by_cell(entries: Iterable[Entry]) -> dict[Identity, list[Entry]]:
    cells = defaultdict(list)
    for entry in entries:
        cells[entry.cell].append(entry)
    return dict(sorted(cells.items()))


def lines(steps: Sequence[Entry], metric: str) -> list[list[int]]:
    """Group the entries' indexes into chart lines, so that only comparable figures are joined.

    An entry that was not ok, or lacks the metric, is on no line.
    """
    joined = defaultdict(list)
    for number, entry in enumerate(steps):
        if entry.status == "ok" and entry.samples.get(metric):
            # An unknown machine is comparable with no other, so it gets a line of its own.
            setting = (entry.machine or number, entry.jobs) if follows_the_machine(metric) else None
            prices = (entry.rates, entry.counter_version) if declared(metric).unit == USD else None
            joined[entry.scenario_hash, entry.counter, setting, prices].append(number)
    return list(joined.values())


def releases_changed(steps: Sequence[Entry]) -> list[list[str]]:
    """List for each entry the packages that differ from the last entry that named any."""
    changes: list[list[str]] = []
    last: dict[str, str] = {}
    for entry in steps:
        changes.append(package_changes(last, entry.packages) if last and entry.packages else [])
        last = entry.packages or last
    return changes


def conditions_changed(steps: Sequence[Entry]) -> list[list[str]]:
    """List for each entry why it is not comparable with the one before."""
    return [[]] + [
        [
            why
            for why, differs in (
                ("another scenario", old.scenario_hash != new.scenario_hash),
                (
                    "another counter",
                    old.counter_version != new.counter_version and old.counter != new.counter,
                ),
                ("other prices", old.rates and new.rates and old.rates != new.rates),
                ("another machine", old.machine != new.machine),
                ("another --jobs", old.jobs != new.jobs),
            )
            if differs
        ]
        for old, new in pairwise(steps)
    ]
