"""Replaces this machine's folders in a text that gets published."""

import re
import sys
from collections.abc import Mapping
from pathlib import Path

from harness.files.locations import bundled, cache


def without_local_paths(text: str, named: Mapping[str, Path]) -> str:
    """The text with a name in place of each local folder, because logs and results get published."""
    folders = {
        "cache": cache(),
        "adapters": bundled("adapters"),
        "tare": Path(sys.prefix),
        "python": Path(sys.base_prefix),
        "home": Path.home(),
        **named,
    }
    for name, folder in sorted(folders.items(), key=lambda item: -len(str(item[1]))):
        if folder.name:
            text = re.sub(rf"(?<![\w>]){re.escape(str(folder))}(?![\w-])", f"<{name}>", text)
    return text
