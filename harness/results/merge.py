"""Merges runs that measured different cells. Each cell comes whole from one run, so no timing is pooled."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from harness.errors import BadInput
from harness.pricing.prices import Rates
from harness.results.cell_identity import identity
from harness.results.cells import is_finished, with_tares
from harness.results.finished_trials_log import described_by
from harness.results.model import AdapterInfo, Plan, Planned, Results
from harness.results.recount import NO_JOURNALS, counted_alike, outdated
from harness.tokens import COUNTER_VERSION

OF_A_CELL = {
    "scenario": "has another scenario",
    "packages": "has other packages",
    "adapter": "has another adapter, in its manifest or its files",
    "cassette": "has another cassette",
}
# Every run that planned a cell must agree on these, whichever of them measured it.
_OF_THE_WORK = {field: OF_A_CELL[field] for field in ("scenario", "cassette")}


def merge(runs: Mapping[Path, Results]) -> Results:
    (first_path, first), *others = runs.items()
    for path, run in others:
        if why := next(_unlike(first, run), None):
            raise BadInput(f"{first_path} and {path} cannot be merged: {why}.")
    binding = _binding_plans(runs)
    _refuse_clashes(runs, binding)
    every = list(runs.values())
    plans = [run.plan for run in every if run.plan]
    planned = {name: cell for plan in plans for name, cell in plan.cells.items()}
    planned |= {name: cell for cells in binding.values() for name, cell in cells.items()}
    jobs = max(run.jobs for run in every)
    cells = [
        cell if run.jobs == jobs else cell.model_copy(update={"jobs": cell.jobs or run.jobs})
        for run in every
        for cell in run.cells
    ]
    order = {name: place for place, name in enumerate(planned)}
    cells.sort(key=lambda cell: order.get(cell.name or "", len(order)))
    merged = first.model_copy(
        update=described_by(every)
        | {
            "adapters": _adapters(every),
            "created": min(run.created for run in every),
            "counter_version": max(run.counter_version or 0 for run in every) or None,
            "jobs": jobs,
            "other_load": max((run.other_load for run in every if run.other_load is not None), default=None),
            "plan": Plan(options=plans[0].options, cells=planned) if len(plans) == len(every) else None,
            "cells": with_tares(cells),
        }
    )
    complete = not unfinished(merged) and all(run.complete for run in every if not merged.plan)
    return merged.model_copy(update={"complete": complete})


def unfinished(results: Results) -> list[str]:
    """List the planned cells that lack trials."""
    found = {cell.name: cell for cell in results.cells}
    planned = (results.plan or Plan()).cells
    return [
        name
        for name, each in planned.items()
        if name not in found or not is_finished(found[name], each.trials)
    ]


def _adapters(runs: list[Results]) -> dict[str, AdapterInfo]:
    """Collect the adapters' details, preferring a run that measured each. Another may hold broken code."""
    return {label: info for run in runs for label, info in run.adapters.items()} | {
        cell.adapter: run.adapters[cell.adapter]
        for run in runs
        for cell in run.cells
        if cell.is_measured and cell.adapter in run.adapters
    }


def _unlike(one: Results, other: Results) -> Iterator[str]:
    yield from unlike_runs(one, other)
    if one.plan and other.plan and one.plan.shard and other.plan.shard:
        if one.plan.shard[1] != other.plan.shard[1]:
            yield f"one is of {one.plan.shard[1]} shards and the other of {other.plan.shard[1]}"
        yield from _unlike_plans(one.plan, other.plan)


def _binding_plans(runs: Mapping[Path, Results]) -> dict[Path, dict[str, Planned]]:
    """Select each run's planned cells of the frameworks that it measured.

    Only these must agree between runs, because another shard may have fixed an adapter that broke.
    """
    framework_of = {cell.name: cell.framework for run in runs.values() for cell in run.cells}
    binding = {}
    for path, run in runs.items():
        measured = {framework_of[cell.name] for cell in run.cells if cell.samples or cell.status == "failed"}
        planned = (run.plan or Plan()).cells
        binding[path] = {name: each for name, each in planned.items() if framework_of.get(name) in measured}
    return binding


def _refuse_clashes(runs: Mapping[Path, Results], binding: Mapping[Path, dict[str, Planned]]) -> None:
    seen: dict[object, tuple[Path, object]] = {}
    for path, run in runs.items():
        # Results of format 1 have no prices of tiers and hosted tools.
        facts: list[tuple[object, object, str]] = [
            (("price", model, field), rate, f"they price {model} differently")
            for model, price in run.prices.items()
            for field, rate in (price.model_dump(exclude={"source"}) if price else {"input": None}).items()
            if field in Rates.model_fields or rate is not None
        ]
        for cell in run.cells:
            own, title = identity(cell), cell.name or f"{cell.scenario} on {cell.adapter}"
            twice = f"both hold the cell {title}. A cell must come whole from one run"
            facts += [(key, path, twice) for key in (own, cell.name) if key]
            changed = f"the scenario {cell.scenario} differs between them"
            facts.append(((own.scenario, own.settings), cell.scenario_hash, changed))
            if cell.packages:
                other = f"they ran {cell.adapter} with other packages"
                facts.append((("packages", cell.adapter, cell.protocol), cell.packages, other))
        for name, planned in (run.plan or Plan()).cells.items():
            fields = {"trials": "has another --repeat", "model": "has another --model"}
            fields |= OF_A_CELL if name in binding[path] else _OF_THE_WORK
            facts += [
                ((field, name), getattr(planned, field), f"the cell {name} {words}")
                for field, words in fields.items()
            ]
        for key, value, why in facts:
            where, known = seen.setdefault(key, (path, value))
            if known != value and where != path:
                raise BadInput(f"{where} and {path} cannot be merged: {why}.")


def unlike_runs(one: Results, other: Results) -> Iterator[str]:
    ours, theirs = ((run.plan or Plan()).options for run in (one, other))
    pairs = {
        "Tare's version": (one.harness_version, other.harness_version),
        **{name: (ours[name], theirs[name]) for name in ours if name in theirs},
    }
    for name, (first, second) in pairs.items():
        if first != second:
            yield f"{name} differs ({first} and {second})"
    versions = one.counter_version, other.counter_version
    differs = f"the token counter's version differs ({versions[0]} and {versions[1]})"
    if versions[0] != versions[1] and not all(0 < (each or 0) <= COUNTER_VERSION for each in versions):
        yield differs
    if versions[0] != versions[1] or not counted_alike([one, other]):
        for cell in (*outdated(one), *outdated(other)):
            yield (
                f"the token counter's rules for {cell.name or cell.scenario} have changed, "
                f"and it cannot be counted again because {NO_JOURNALS}"
            )


def _unlike_plans(one: Plan, other: Plan) -> Iterator[str]:
    for name in sorted(one.cells.keys() ^ other.cells.keys()):
        yield f"only one of them has the cell {name}"
    for name, first in one.cells.items():
        second = other.cells.get(name, first)
        if first.trials != second.trials:
            yield f"--repeat differs ({first.trials} and {second.trials})"
        if first.model != second.model:
            yield f"--model differs ({first.model} and {second.model})"


def unlike_cells(name: str, one: Planned, other: Planned) -> Iterator[str]:
    """List the reasons why trials of two plans for a cell cannot be put together."""
    if one.model != other.model:
        yield f"--model differs ({one.model} and {other.model})"
    for field, words in OF_A_CELL.items():
        if getattr(one, field) != getattr(other, field):
            yield f"the cell {name} {words}"
