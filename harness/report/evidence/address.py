"""Where a cell's evidence and an adapter's source are, relative to the report's page."""

import hashlib
import json
import re

from harness.results.model import Cell

FOLDER = "evidence"
_LONGEST = 40


def page_of(cell: Cell) -> str:
    """The cells of one scenario and one set of parameters share a page, so that they can be set side by side."""
    work = json.dumps([cell.scenario, cell.params], sort_keys=True)
    return f"{_slug(cell.scenario)}-{_digest(work)}.html"


def anchor_of(cell: Cell) -> str:
    return _slug(cell.adapter) + ("" if cell.protocol == "chat" else f"--{cell.protocol}")


def address_of(cell: Cell) -> str:
    return f"{FOLDER}/{page_of(cell)}#{anchor_of(cell)}"


def source_page_of(label: str) -> str:
    """A framework's variants share its folder, and so its page."""
    return f"source.{_slug(label.partition(':')[0])}.html"


def source_address_of(label: str) -> str:
    return f"{FOLDER}/{source_page_of(label)}"


def _slug(name: str) -> str:
    """Safe in a URL and on any file system, and distinct for distinct names."""
    if re.fullmatch(rf"[a-z0-9][a-z0-9:-]{{0,{_LONGEST}}}", name):
        return name.replace(":", ".")
    return f"{re.sub('[^a-z0-9]+', '-', name.lower()).strip('-')[:_LONGEST]}_{_digest(name)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:8]
