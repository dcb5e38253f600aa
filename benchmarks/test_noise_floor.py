"""How often `compare` calls `plain` slower than itself, and how often it catches a real slowdown of 25%.

Run it with: python -m pytest -s benchmarks/test_noise_floor.py
A hundred pairs of fresh runs would take an hour. So one pool of real trials is cut into runs, each of ten
consecutive trials, and every run is compared with every other that was not measured at the same time.
"""

import os
import shutil
import time
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import fmean, median

import yaml

from harness.files.locations import bundled
from harness.results.compare.runs import compare
from harness.results.metric_table import TIMINGS
from harness.runner.matrix import plan_cells
from harness.runner.run import Run
from harness.runner.select_replies import Sources
from tests.running import Silent

SECONDS = float(os.environ.get("POOL_SECONDS", "165"))
TRIALS = 10
SLOWED = ("startup_s", "step_overhead_ms")


def slowed_adapter(folder):
    shutil.copytree(bundled("adapters") / "plain", folder, ignore=shutil.ignore_patterns("variants"))
    manifest = yaml.safe_load((folder / "adapter.yaml").read_text())
    path = os.pathsep.join(map(str, [Path(__file__).with_name("slowed"), bundled("adapters") / "_shared"]))
    manifest |= {"name": "slowed", "baseline": "slowed", "variants": {}, "env": {"PYTHONPATH": path}}
    (folder / "adapter.yaml").write_text(yaml.safe_dump(manifest))
    return str(folder)


def collect(folder):
    """One trial of each by turns. Each is a `run` of its own, so that it knows the load of its moment."""
    plans = [plan_cells(["research"], [each], (), 1) for each in ("plain", slowed_adapter(folder / "slowed"))]
    pools = [], []
    end = time.monotonic() + SECONDS
    while time.monotonic() < end or len(pools[0]) < 2 * TRIALS:
        for cells, pool in zip(plans, pools, strict=True):
            sources = Sources("scripted", upstream=None, cassettes=None, record=False)
            pool.append(Run(cells, sources, folder / "out", 1, 60, Silent()).execute())
            assert [cell.status for cell in pool[-1].cells] == ["ok"], pool[-1].cells[0].reason
    return pools


def as_one_run(parts):
    cells = [part.cells[0] for part in parts]
    samples = {name: [cell.samples[name][0] for cell in cells] for name in cells[0].samples}
    trials = tuple(cell.trials[0] for cell in cells)
    cell = cells[0].model_copy(update={"adapter": "plain", "trials": trials, "samples": samples})
    loads = [part.other_load for part in parts]
    return parts[0].model_copy(
        update={"cells": (cell,), "other_load": None if None in loads else fmean(loads)}
    )


def shares_worse(old_pool, new_pool, heed_load):
    olds, news = (
        [as_one_run(pool[start : start + TRIALS]) for start in range(len(pool) - TRIALS + 1)]
        for pool in (old_pool, new_pool)
    )
    if not heed_load:
        olds = [each.model_copy(update={"other_load": None}) for each in olds]
    pairs = [
        (old, new) for (i, old), (j, new) in product(enumerate(olds), enumerate(news)) if abs(i - j) >= TRIALS
    ]
    found = Counter()
    for old, new in pairs:
        (cell,) = compare(old, new).cells
        worse = [each.metric for each in cell.metrics if each.verdict == "worse"]
        assert set(worse) <= set(TIMINGS), cell.why
        found.update([*worse, *["any"] * bool(worse)])
    shares = ", ".join(f"{name} {found[name] / len(pairs):.1%}" for name in ("any", *SLOWED))
    return f"{found['any']:,} of {len(pairs):,} comparisons ({shares})"


def test_plain_beside_itself_and_a_slowed_copy(benchmark, tmp_path):
    plain, slowed = benchmark.pedantic(collect, [tmp_path])
    print(f"\n{len(plain)} trials of each, which is {len(plain) // TRIALS} runs that share no trial.")
    for name in SLOWED:
        usual, slow = (as_one_run(pool).cells[0].measured(name) for pool in (plain, slowed))
        scatter = median(abs(each / median(usual) - 1) for each in usual)
        print(f"{name}: median {median(usual):.3f}, median deviation {scatter:.1%}.", end=" ")
        print(f"The slowed copy takes {median(slow) / median(usual):.2f} times as long.")
    for heed_load, title in (
        (True, "As `compare` judges"),
        (False, "Without its rule on other programs' load"),
    ):
        figures = {
            "False alarms (target: under 1%)": shares_worse(plain, plain, heed_load),
            "Slowdown caught": shares_worse(plain, slowed, heed_load),
        }
        benchmark.extra_info[title] = figures
        print(f"{title}:", *(f"  {name}: {text}" for name, text in figures.items()), sep="\n")
