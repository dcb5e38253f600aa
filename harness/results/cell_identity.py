"""Identifies a cell across runs, and describes how its conditions differ between them."""

from collections.abc import Iterable
from dataclasses import dataclass

from harness.results.model import Cell, Machine
from harness.scenario.model import ParamValue

DELAY = "reply_delay_ms"


@dataclass(frozen=True, order=True)
class Identity:
    scenario: str
    adapter: str
    settings: tuple[str, ...]
    """The parameters as `--set` takes them, without the reply delay."""
    reply_delay_ms: str
    model: str
    protocol: str
    origin: str
    """Who wrote the replies. For a cassette, that is the model it was recorded from."""
    embedder: str = "none"

    @property
    def work(self) -> tuple[str, str, tuple[str, ...]]:
        return self.scenario, self.adapter, self.settings

    def unlike(self, other: "Identity") -> str:
        """Describe how the model, protocol and other conditions differ in the other cell."""
        conditions = (
            ("model", self.model, other.model),
            ("protocol", self.protocol, other.protocol),
            ("reply delay in ms", self.reply_delay_ms, other.reply_delay_ms),
            ("origin of the replies", self.origin, other.origin),
            ("embedder", self.embedder, other.embedder),
        )
        return "; ".join(f"the {name} was {old} and is {new}" for name, old, new in conditions if old != new)


def identity(cell: Cell) -> Identity:
    return Identity(
        cell.scenario,
        cell.adapter,
        tuple(
            f"{name}={_format_value(value)}" for name, value in sorted(cell.params.items()) if name != DELAY
        ),
        _format_value(cell.params.get(DELAY, 0)),
        cell.model,
        cell.protocol,
        cell.origin or "unknown",
        " and ".join(findings_of(cell, "embedder")) or "none",
    )


def titles(identities: Iterable[Identity]) -> dict[Identity, str]:
    """Name each cell, with only the settings that tell the cells of one scenario apart."""
    details = {
        each: [*each.settings, f"{DELAY}={each.reply_delay_ms}", each.model, each.protocol, each.origin]
        for each in identities
    }
    shared: dict[str, set[str]] = {}
    for each, own in details.items():
        shared[each.scenario] = shared.get(each.scenario, set(own)) & set(own)
    named = {}
    for each, own in details.items():
        distinct = ", ".join(detail for detail in own if detail not in shared[each.scenario])
        named[each] = f"{each.scenario}{f' ({distinct})' if distinct else ''} on {each.adapter}"
    return named


def findings_of(cell: Cell, name: str) -> list[str]:
    return sorted({trial.findings[name] for trial in cell.trials if name in trial.findings})


def machine_of(cell: Cell) -> Machine | None:
    """The kind of machine that all the cell's trials ran on. None if they differ, or it is unknown."""
    machines = {trial.machine for trial in cell.trials}
    return machines.pop() if len(machines) == 1 else None


def package_changes(old: dict[str, str], new: dict[str, str]) -> list[str]:
    return [
        f"{name} {old.get(name, 'none')} → {new.get(name, 'none')}"
        for name in old | new
        if old.get(name) != new.get(name)
    ]


def _format_value(value: ParamValue) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
