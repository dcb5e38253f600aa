"""Says where the shipped data and the cache are."""

import os
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(kind: Literal["adapters", "cassettes", "claims", "scenarios"]) -> Path:
    """A shipped folder: inside the package in a wheel, beside it in a clone."""
    inside = _PACKAGE / "_bundled" / kind
    return inside if inside.is_dir() else _PACKAGE.parent / kind


def cache() -> Path:
    """The folder for environments and vocabularies. All of it can be made again."""
    if chosen := os.environ.get("TARE_CACHE_DIR"):
        return Path(chosen).expanduser().resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "tare"
