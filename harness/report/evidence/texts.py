"""Keeps each long text of a page once, and cuts those that are very long."""

import re
from dataclasses import dataclass

from harness.files.local_paths import without_local_paths
from harness.output.markdown import printable
from harness.tokens.categories import Part

_LONG = 320
_EXCERPT = 120
_A_PATH = re.compile(r"(?<![\w>/])/[^\s/]")


@dataclass(frozen=True)
class SizeLimits:
    requests: int
    events: int
    """The ordinary events that a timeline lists in words. It draws them all."""
    prompt: int
    """Characters of one stretch of text, as the next two are."""
    definitions: int
    result: int


FULL = SizeLimits(requests=120, events=400, prompt=100_000, definitions=100_000, result=8_000)
COMPACT = SizeLimits(requests=40, events=40, prompt=12_000, definitions=2_500, result=400)
"""For the packed pages of a published copy."""


@dataclass(frozen=True)
class Passage:
    part: Part
    text: str
    anchor: str = ""
    """Set where a long text stands whole."""
    whole_at: str = ""
    """Set where `text` is only its opening."""
    rest: int = 0
    """The characters that stand there and not here."""
    cut: int = 0
    """The characters that the page does not hold."""


class Texts:
    def __init__(self, limits: SizeLimits) -> None:
        self._most: dict[Part, int] = {"tool_results": limits.result, "tool_schemas": limits.definitions}
        self._prompt = limits.prompt
        self._anchors: dict[str, str] = {}
        self.apart: list[Passage] = []
        """Long tool results. They are the same for everyone, and would bury what a framework wrote."""

    def passage(self, part: Part, sent: str) -> Passage:
        most = self._most.get(part, self._prompt)
        text, cut = publishable(sent[:most]), max(0, len(sent) - most)
        if len(text) < _LONG:
            return Passage(part, text, cut=cut)
        if text not in self._anchors:
            anchor = self._anchors[text] = f"_t{len(self._anchors) + 1}"
            if part != "tool_results":
                return Passage(part, text, anchor, cut=cut)
            self.apart.append(Passage(part, text, anchor, cut=cut))
        return Passage(part, text[:_EXCERPT], "", self._anchors[text], len(text) - _EXCERPT, cut)


def publishable(text: str) -> str:
    text = printable(text.replace("\r\n", "\n"))
    return without_local_paths(text, {}) if _A_PATH.search(text) else text
