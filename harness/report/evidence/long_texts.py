"""Keeps evidence pages small: each long text is shown once, and very long ones are cut."""

import re
from dataclasses import dataclass

from harness.files.redact_paths import without_local_paths
from harness.output.markdown import printable
from harness.report.evidence.added_text import Piece, split_added
from harness.tokens.categories import Part

_LONG = 320
_EXCERPT = 120
_A_PATH = re.compile(r"(?<![\w>/])/[^\s/]")


@dataclass(frozen=True)
class SizeLimits:
    requests: int
    events: int
    """How many ordinary events a timeline lists in words. All are drawn."""
    prompt: int
    """The most characters of one text. `definitions` and `result` are in characters too."""
    definitions: int
    result: int


FULL = SizeLimits(requests=120, events=400, prompt=100_000, definitions=100_000, result=8_000)
COMPACT = SizeLimits(requests=20, events=40, prompt=12_000, definitions=2_500, result=400)
"""For the pages of suites in a published copy."""


@dataclass(frozen=True)
class Passage:
    part: Part
    text: str
    anchor: str = ""
    """Set where a long text is shown in full."""
    whole_at: str = ""
    """The anchor of the full text, if `text` is only its beginning."""
    rest: int = 0
    """How many more characters the full text has."""
    cut: int = 0
    """How many characters are missing from the page altogether."""
    pieces: tuple[Piece, ...] = ()
    """The text, split into what the baseline has too and what was added. Only for tool definitions."""


class Texts:
    def __init__(self, limits: SizeLimits) -> None:
        self._most: dict[Part, int] = {"tool_results": limits.result, "tool_schemas": limits.definitions}
        self._prompt = limits.prompt
        self._anchors: dict[tuple[str, tuple[Piece, ...]], str] = {}
        self.apart: list[Passage] = []
        """Long tool results, shown apart. They are the same for all, and would hide a framework's text."""

    def passage(self, part: Part, sent: str, baseline: str | None = None) -> Passage:
        """Prepare a text for the page. Given the baseline's text, mark what was added to that."""
        most = self._most.get(part, self._prompt)
        text, cut = publishable(sent[:most]), max(0, len(sent) - most)
        pieces = () if baseline is None else split_added(text, publishable(baseline))
        key = text, pieces if any(added for _, added in pieces) else ()
        if len(text) < _LONG:
            return Passage(part, text, cut=cut, pieces=key[1])
        if key not in self._anchors:
            anchor = self._anchors[key] = f"_t{len(self._anchors) + 1}"
            if part != "tool_results":
                return Passage(part, text, anchor, cut=cut, pieces=key[1])
            self.apart.append(Passage(part, text, anchor, cut=cut))
        return Passage(part, text[:_EXCERPT], "", self._anchors[key], len(text) - _EXCERPT, cut)


def publishable(text: str) -> str:
    text = printable(text.replace("\r\n", "\n"))
    return without_local_paths(text, {}) if _A_PATH.search(text) else text
