"""Gives each adapter its label and its framework's colour, and sorts rows into groups."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, cycle
from typing import get_args

from harness.report.view.model import Name, Row, RowGroup
from harness.results.model import AdapterInfo, Cell, Results
from harness.wire import DEFAULT_PROTOCOL
from harness.wire.conversation import ProtocolName

# Five of Okabe and Ito's colours, and five that lie as far from them as can be for a reader with any of the
# three kinds of colour blindness, on a white and on a dark page. Each has a marker of its own as well.
PALETTE = (
    ("#0072b2", "s"),
    ("#d55e00", "^"),
    ("#009e73", "D"),
    ("#cc79a7", "v"),
    ("#e69f00", "P"),
    ("#88bbee", "X"),
    ("#994422", "<"),
    ("#bbaa55", ">"),
    ("#884477", "p"),
    ("#bb88ff", "*"),
)
GREY = ("#6b6b6b", "o")
PROTOCOLS: tuple[ProtocolName, ...] = get_args(ProtocolName)


class AdapterLabels:
    def __init__(self, results: Results) -> None:
        baselines = {cell.adapter: cell.baseline for cell in results.cells}
        usual = Counter(cell.baseline for cell in results.cells if cell.baseline)
        self.baseline = max(usual, key=lambda label: (":" not in label, usual[label]), default=None)
        """The baseline of most cells."""
        self._described = results.adapters
        self._spoken: dict[str, set[str]] = defaultdict(set)
        for cell in results.cells:
            self._spoken[cell.adapter].add(cell.protocol)
        grey = {framework(self.baseline)} if self.baseline else set()
        looks = _looks({framework(label) for label in baselines} - grey, results.adapters)
        self.names = {
            label: Name(label, *looks.get(framework(label), GREY), baseline)
            for label, baseline in baselines.items()
        }

    def name(self, cell: Cell) -> Name:
        return replace(self.names[cell.adapter], baseline=cell.baseline, protocol=cell.protocol)

    def info(self, cell: Cell) -> AdapterInfo:
        return self._described.get(cell.adapter) or AdapterInfo(title=cell.adapter)

    def trait(self, cell: Cell, name: str) -> str:
        return self.info(cell).traits.get(name, "")

    def title(self, cell: Cell) -> str:
        """The adapter's name in a sentence."""
        title = cell.adapter if cell.is_baseline or cell.is_variant else self.info(cell).title
        return title + (
            f" ({cell.protocol})"
            if cell.protocol != DEFAULT_PROTOCOL and len(self._spoken[cell.adapter]) > 1
            else ""
        )

    def row_groups(self, ranked: Iterable[Row]) -> tuple[RowGroup, ...]:
        """Split ranked rows into defaults, variants and others, with each baseline first."""
        rows = sorted(ranked, key=lambda row: not row.name.is_baseline)
        protocols = sorted({row.name.protocol for row in rows}, key=PROTOCOLS.index)
        found: dict[tuple[int, int, RowGroup], list[Row]] = defaultdict(list)
        for row in rows:
            name = row.name
            place = protocols.index(name.protocol)
            where = f" on {name.protocol}" if place else ""
            if row.status != "ok":
                key = (3, 0, RowGroup("unranked", "Not ranked", ()))
            elif name.baseline and name.baseline != self.baseline:
                key = (2, place, RowGroup("other baseline", f"Against {name.baseline}{where}", ()))
            elif name.is_variant:
                key = (1, place, RowGroup("variants", f"Variants{where}", ()))
            else:
                key = (0, place, RowGroup("defaults", f"Defaults{where}", ()))
            found[key].append(row)
        return tuple(
            replace(key[2], rows=tuple(found[key])) for key in sorted(found, key=lambda key: key[:2])
        )


def framework(label: str) -> str:
    return label.partition(":")[0]


def _looks(frameworks: set[str], described: Mapping[str, AdapterInfo]) -> dict[str, tuple[str, str]]:
    """Give each framework the colour and marker that it asks for, or else the next free one."""
    wanted = {framework(label): info.colour for label, info in described.items() if info.colour}
    free, looks = dict(enumerate(PALETTE, start=1)), {}
    for name in sorted(frameworks & wanted.keys()):
        if wanted[name] in free:
            looks[name] = free.pop(wanted[name])
    return looks | dict(
        zip(sorted(frameworks - looks.keys()), chain(free.values(), cycle(PALETTE)), strict=False)
    )
