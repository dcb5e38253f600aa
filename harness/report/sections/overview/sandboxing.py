"""Says whether the code of a live model ran in a sandbox."""

from collections.abc import Sequence

from harness.report.view.model import Fact
from harness.report.view.wording import listed
from harness.results.model import Cell

_SAID = {
    "bubblewrap": "A live model's code ran under bubblewrap in {}. The sandbox is part of their timings.",
    "off": "A live model's code ran with no sandbox in {}.",
}


def sandboxing(cells: Sequence[Cell]) -> list[Fact]:
    facts = []
    for how, sentence in _SAID.items():
        if names := [c.adapter for c in cells if any(t.findings.get("sandbox") == how for t in c.trials)]:
            facts.append(Fact("Sandbox", sentence.format(listed(names)), warning=how == "off"))
    return facts
