"""Measures how busy other programs keep this machine while a run goes on."""

import os
from contextlib import suppress
from pathlib import Path

import psutil


class LoadMeter:
    def __init__(self) -> None:
        self._began = _ticks()

    def others(self) -> float | None:
        """Their share of the usable cores' time since the meter was made. Linux only."""
        now = _ticks()
        if not self._began or not now:
            return None
        total, idle, own = (after - before for before, after in zip(self._began, now, strict=True))
        return round(max(0.0, (total - idle - own) / total), 2) if total > 0 else None


def _ticks() -> tuple[float, float, float] | None:
    """The usable cores' time, the idle part, and the part of this process and its children."""
    try:
        lines = Path("/proc/stat").read_text(encoding="ascii").splitlines()
    except OSError:
        return None
    usable = {f"cpu{number}" for number in os.sched_getaffinity(0)}
    # The eighth figure is time that the hypervisor gave to another guest. Those after it are counted twice.
    cores = [
        [int(ticks) for ticks in figures[:8]] for name, *figures in map(str.split, lines) if name in usable
    ]
    own = (sum(os.times()[:4]) + _living_children_s()) * os.sysconf("SC_CLK_TCK")
    return sum(map(sum, cores)), sum(sum(core[3:5]) for core in cores), own


def _living_children_s() -> float:
    total = 0.0
    for listed in Path("/proc/self/task").glob("*/children"):
        with suppress(OSError, psutil.Error):
            total += sum(sum(psutil.Process(int(pid)).cpu_times()[:4]) for pid in listed.read_bytes().split())
    return total
