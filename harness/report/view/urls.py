"""Where a cell's evidence and an adapter's source are, relative to the report's page."""

import hashlib
import json
import re

from harness.results.identity import identity
from harness.results.model import Cell
from harness.results.owned_files import EVIDENCE
from harness.wire import DEFAULT_PROTOCOL
from harness.wire.protocols import PROTOCOLS

_LONGEST = 40


def page_of(cell: Cell) -> str:
    """The cells of one scenario and one set of parameters share a page, to be read side by side."""
    work = json.dumps([cell.scenario, cell.params], sort_keys=True)
    return f"{_slug(cell.scenario)}-{_digest(work)}.html"


def anchor_of(cell: Cell) -> str:
    """No slug holds a tilde, so no adapter's name can pass for another's protocol or model."""
    words = [_slug(cell.adapter), *([] if cell.protocol == DEFAULT_PROTOCOL else [cell.protocol])]
    answered = (cell.model, identity(cell).origin)
    if answered != (PROTOCOLS[cell.protocol].default_model, "scripted"):
        words.append(_digest(json.dumps(answered)))
    return "~".join(words)


def address_of(cell: Cell) -> str:
    return f"{EVIDENCE}/{page_of(cell)}#{anchor_of(cell)}"


def source_page_of(label: str) -> str:
    """A framework's variants share its folder, and so its page."""
    return f"source.{_slug(label.partition(':')[0])}.html"


def source_address_of(label: str) -> str:
    return f"{EVIDENCE}/{source_page_of(label)}"


def _slug(name: str) -> str:
    """Safe in a URL and on any file system, and distinct for distinct names."""
    if re.fullmatch(rf"[a-z0-9][a-z0-9:-]{{0,{_LONGEST}}}", name):
        return name.replace(":", ".")
    return f"{re.sub('[^a-z0-9]+', '-', name.lower()).strip('-')[:_LONGEST]}_{_digest(name)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:8]
