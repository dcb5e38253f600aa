"""Records what a run plans to measure, and splits its cells into shards."""

import hashlib
import heapq
import json
import re
from collections.abc import Sequence
from functools import cache

from harness.errors import BadInput
from harness.pricing.prices import Price
from harness.results.model import Plan, Planned
from harness.results.redaction.run_redactor import PLACE, RunRedactor
from harness.runner.adapter_files import file_hash, folder_hashes, named_outside
from harness.runner.matrix import PlannedCell
from harness.runner.select_replies import Sources

Shard = tuple[int, int]

_ONLY_DESCRIBES = {
    "folder",
    "title",
    "description",
    "docs",
    "notes",
    "changed_defaults",
    "colour",
    "glue",
    "prompt_marks",
}


def read_shard(text: str) -> Shard:
    found = re.fullmatch(r"\s*([0-9]{1,6})/([0-9]{1,6})\s*", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise BadInput(f"--shard {text}: write I/N with I from 1 to N, as in --shard 2/4.")
    return int(found[1]), int(found[2])


def cells_of_shard(cells: Sequence[PlannedCell], shard: Shard | None) -> list[PlannedCell]:
    """The shard's cells. Each shard gets a similar share of the trials and of each adapter."""
    if shard is None:
        return list(cells)

    def trials(cell: PlannedCell) -> int:
        return 0 if cell.adapter.why_not(cell.scenario) else cell.trials

    loads = [(0, number) for number in range(1, shard[1] + 1)]
    own = set()
    for cell in sorted(cells, key=lambda cell: (-trials(cell), cell.adapter.label, cell.name)):
        load, number = loads[0]
        heapq.heapreplace(loads, (load + trials(cell), number))
        if number == shard[0]:
            own.add(cell.name)
    return [cell for cell in cells if cell.name in own]


def plan_of(
    cells: Sequence[PlannedCell],
    sources: Sources,
    prices: Sequence[Price],
    sandbox: bool,
    shard: Shard | None,
) -> Plan:
    read, folder = cache(file_hash), cache(folder_hashes)

    def planned(cell: PlannedCell) -> Planned:
        adapter, cassette = cell.adapter, sources.cassette_of(cell)
        manifest = adapter.model_dump(mode="json", exclude=_ONLY_DESCRIBES)
        scripts, searched = named_outside(adapter)
        code = [*map(folder, [adapter.folder, *searched]), *map(read, scripts)]
        return Planned(
            trials=cell.trials,
            model=cell.model,
            scenario=cell.scenario.hash,
            adapter=_hash([manifest, code]),
            packages=_hash([adapter.lock and read(adapter.lock), sorted(adapter.releases), adapter.dated]),
            cassette=_hash(read(cassette)) if cassette else None,
        )

    options = {
        "--replies": sources.wanted or "the default",
        # Results get published. A URL can name a company's host, and a hash can give a password away.
        "--upstream": _hash(RunRedactor().url(sources.upstream, PLACE)) if sources.upstream else "none",
        "--record": "on" if sources.recorder else "off",
        "--price": _hash([price.model_dump(mode="json") for price in prices]) if prices else "none",
        "--sandbox": "on" if sandbox else "off",
    }
    return Plan(options=options, shard=shard, cells={cell.name: planned(cell) for cell in cells})


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
