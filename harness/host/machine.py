"""Describes this machine without naming it or its user, and measures how busy other programs keep it."""

import hashlib
import os
import platform
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Hardware:
    system: str
    processor: str
    cores: int
    python: str


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def this_host() -> str:
    """An id of this machine that survives a restart, and differs on an identical machine.

    The parts beside the host name keep that name from being guessed.
    """
    parts = [platform.node()]
    with suppress(OSError):
        parts.append(Path("/etc/machine-id").read_bytes().hex())
    with suppress(OSError):
        parts.append(str(Path("/etc").stat().st_ino))
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:8]


def this_machine() -> Hardware:
    processor = platform.machine()
    with suppress(OSError):
        if named := re.search(
            r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(encoding="utf-8"), re.MULTILINE
        ):
            processor = named[1]
    return Hardware(
        f"{platform.system()} {platform.machine()}", processor, usable_cores(), platform.python_version()
    )


class LoadMeter:
    def __init__(self) -> None:
        self._began = _ticks()

    def others(self) -> float | None:
        """The share of the usable cores' time that other programs have taken so far. Linux only."""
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
