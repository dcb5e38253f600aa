"""Runs a parcel's trial on a worker's machine, with that machine's gateway, environments and keys."""

import asyncio
import pickle
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path

from harness.errors import CannotMeasure
from harness.files.write import write_atomically
from harness.host.workspace import throwaway_folder
from harness.runner.cluster.trial_bundle import RELEASE, TrialBundle, unpack
from harness.runner.executor import (
    Executor,
    PreparedCell,
    TrialGateway,
    TrialResult,
    journal_name,
    load_vocabularies,
)
from harness.runner.select_replies import Sources

_until_the_end = ExitStack()


def run_bundle(release: str, packed: bytes) -> tuple[TrialResult, bytes]:
    """The trial's result and its journal."""
    if release != RELEASE:
        raise CannotMeasure(f"It has Tare {RELEASE}, and this machine has {release}.")
    bundle: TrialBundle = pickle.loads(packed)
    adapter = bundle.cell.adapter.model_copy(update={"folder": _unpacked(bundle.adapter)})
    cell = replace(bundle.cell, adapter=adapter)
    load_vocabularies(cell.models)
    with throwaway_folder() as folder:
        if bundle.cassette is not None:
            write_atomically(folder / cell.cassette_name, bundle.cassette)
        sources = Sources(bundle.replies, bundle.upstream, folder, record=False)
        executor = Executor(sources, bundle.options, note=lambda _: None)
        ready = executor.prepare(cell)
        if isinstance(ready, TrialResult):
            return ready, b""
        finished = asyncio.run(_run(executor, sources, ready, bundle.number, folder))
        return finished, (folder / journal_name(cell, bundle.number)).read_bytes()


async def _run(
    executor: Executor, sources: Sources, ready: PreparedCell, number: int, out: Path
) -> TrialResult:
    try:
        async with TrialGateway() as gateway:
            return await executor.run(ready, number, gateway, out)
    finally:
        await sources.close()


@cache
def _unpacked(archive: bytes) -> Path:
    folder = _until_the_end.enter_context(throwaway_folder())
    unpack(archive, folder)
    return folder
