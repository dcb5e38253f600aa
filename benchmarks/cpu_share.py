"""Runs `run`, and then prints Tare's own time and memory beside what its adapters needed.

Run it with: python -m benchmarks.cpu_share run [OPTIONS]
Build the environments first, or uv's time counts as the adapters'. The last line is the same as JSON.
"""

import json
import re
import resource
import sys
import time
from pathlib import Path

import psutil

from harness.cli import main
from harness.host.call_in_subprocess import WorkerProcess
from harness.journal.storage import open_journal

second = {"cpu_s": 0.0, "mb": 0.0}
close = WorkerProcess.close


def own_peak_mb():
    """On Linux, `ru_maxrss` starts at the peak of the process that started this one."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return int(re.search(r"VmHWM:\s+(\d+) kB", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def weigh_and_close(aside: WorkerProcess) -> None:
    """The process that measures journals is a child, but its time and memory are Tare's."""
    process = psutil.Process(aside.pid)
    second["cpu_s"] += sum(process.cpu_times()[:2])
    second["mb"] += process.memory_info().rss / 1e6
    close(aside)


def cpu_s(who: int) -> float:
    usage = resource.getrusage(who)
    return usage.ru_utime + usage.ru_stime


def needed_s(out: Path) -> float:
    """How long the adapters' processes lived, spread evenly over the jobs."""
    results = json.loads((out / "results.json").read_bytes())
    lived = 0.0
    for name in filter(None, (trial["journal"] for cell in results["cells"] for trial in cell["trials"])):
        with open_journal(out / name, "rb") as journal:
            for event in map(json.loads, journal):
                lived += {"started": -1, "exited": 1}.get(event["event"], 0) * event["t"]
    return float(lived / results["jobs"])


def report() -> None:
    wall = time.time() - psutil.Process().create_time()
    cleaners = psutil.Process().children()
    own = cpu_s(resource.RUSAGE_SELF) + second["cpu_s"] + sum(sum(each.cpu_times()[:2]) for each in cleaners)
    theirs = cpu_s(resource.RUSAGE_CHILDREN) - second["cpu_s"]
    peak = own_peak_mb()
    peak += second["mb"] + sum(each.memory_info().rss for each in cleaners) / 1e6
    needed = needed_s(
        Path(sys.argv[sys.argv.index("--out") + 1] if "--out" in sys.argv else "reports/latest")
    )
    lines = [
        f"Wall time: {wall:.1f} s. The adapters needed {needed:.1f} s. That is {wall / needed:.2f} times.",
        f"Processor time of Tare: {own:.1f} s. Of the adapters: {theirs:.1f} s. That is {own / theirs:.1%}.",
        f"Peak memory of Tare's processes together: {peak:.0f} MB.",
        json.dumps(
            {"wall_s": wall, "needed_s": needed, "own_cpu_s": own, "their_cpu_s": theirs, "peak_mb": peak}
        ),
    ]
    print(*lines, sep="\n", file=sys.stderr)


WorkerProcess.close = weigh_and_close
try:
    main()
except SystemExit as ending:
    if ending.code:
        raise
report()
