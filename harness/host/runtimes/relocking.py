"""What all languages share when they lock another release of a package."""

import hashlib
import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path

from harness.files.locations import cache

_SAME_RELEASE = timedelta(days=1)
"""The packages of one release reach the index some minutes or hours apart."""


def family(name: str) -> str:
    """The first word of a package's name, which the packages of one framework share."""
    return re.split("[-/]", name.removeprefix("@"))[0]


def release_days(published: Iterable[tuple[str, datetime | None]]) -> dict[str, datetime]:
    """The latest upload time to allow for each family, from each pin's name and time, where that is known."""
    days: dict[str, datetime] = {}
    for name, time in published:
        if time:
            days[family(name)] = max(time + _SAME_RELEASE, days.get(family(name), time))
    return days


def cached_lock(request: object) -> Path:
    """Where the cache keeps the lock for a request, so that each resolves only once."""
    return cache() / "locks" / hashlib.sha256(repr(request).encode()).hexdigest()[:16]
