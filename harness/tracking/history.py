"""The history file: a line of JSON for each cell of each run, only ever added to."""

import hashlib
import json
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, ConfigDict

from harness.errors import BadInput
from harness.files.json import parse_lines, validate_stored
from harness.files.read import read_text
from harness.files.write import write_atomically
from harness.results.identity import Identity, identity, machine_of
from harness.results.model import Cell, Figure, Machine, Results, Status

FORMAT = 1


class Entry(BaseModel):
    """A line stands by itself, so that git can merge two branches by keeping the lines of both."""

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

    @property
    def key(self) -> str:
        """The same measurement under another label is still the same measurement."""
        content = self.model_dump(mode="json", exclude={"label"})
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def entries_of(results: Results, source: Path, label: str) -> list[Entry]:
    try:
        created = datetime.fromisoformat(results.created)
    except ValueError:
        raise BadInput(f"{source}: created: these results do not say when they were measured.") from None
    created = created if created.tzinfo else created.replace(tzinfo=UTC)

    def entry(cell: Cell) -> Entry:
        return Entry(
            created=created,
            label=label,
            cell=identity(cell),
            status=cell.status,
            scenario_hash=cell.scenario_hash,
            counter_version=results.counter_version,
            machine=machine_of(cell),
            jobs=cell.jobs or results.jobs,
            packages=cell.packages,
            samples={name: cell.measured(name) for name in cell.samples if cell.measured(name)},
        )

    return [entry(cell) for cell in results.cells]


def read_history(path: Path) -> list[Entry]:
    """Oldest first and each once, however a merge has ordered or doubled the lines."""
    return sorted(_parse(read_text(path), path).values(), key=lambda entry: entry.created)


def add_to_history(path: Path, entries: Iterable[Entry]) -> int:
    """Returns how many were not there yet."""
    text = read_text(path) if path.exists() else ""
    known = _parse(text, path)
    fresh = {key: entry for entry in entries if (key := entry.key) not in known}
    if fresh:
        kept = text if not text or text.endswith("\n") else f"{text}\n"
        write_atomically(path, kept + "".join(f"{entry.model_dump_json()}\n" for entry in fresh.values()))
    return len(fresh)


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
