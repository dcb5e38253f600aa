"""Runs a bundled trial on a worker's machine, with that machine's gateway, environments and keys."""

import asyncio
import pickle
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path

from harness.errors import CannotMeasure
from harness.files.write import write_atomically
from harness.host.workspace import temporary_folder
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

_kept_folders = ExitStack()


def run_bundle(release: str, packed: bytes) -> tuple[TrialResult, bytes]:
    """The trial's result and its journal."""
    if release != RELEASE:
        raise CannotMeasure(f"It has Tare {RELEASE}, and this machine has {release}.")
    bundle: TrialBundle = pickle.loads(packed)
    adapter = bundle.cell.adapter.model_copy(update={"folder": _unpacked(bundle.adapter)})
    cell = replace(bundle.cell, adapter=adapter)
    load_vocabularies(cell.models)
    with temporary_folder() as folder:
        if bundle.cassette is not None:
            write_atomically(folder / cell.cassette_name, bundle.cassette)
        sources = Sources(bundle.replies, bundle.upstream, folder, record=False)
        executor = Executor(sources, bundle.options, note=lambda _: None)
        prepared = executor.prepare(cell)
        if isinstance(prepared, TrialResult):
            return prepared, b""
        result = asyncio.run(_run(executor, sources, prepared, bundle.number, folder))
        return result, (folder / journal_name(cell, bundle.number)).read_bytes()


async def _run(
    executor: Executor, sources: Sources, prepared: PreparedCell, number: int, out: Path
) -> TrialResult:
    try:
        async with TrialGateway() as gateway:
            return await executor.run(prepared, number, gateway, out)
    finally:
        await sources.close()


@cache
def _unpacked(archive: bytes) -> Path:
    folder = _kept_folders.enter_context(temporary_folder())
    unpack(archive, folder)
    return folder
