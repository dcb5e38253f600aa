"""Gives each adapter its label and its framework's colour, and sorts rows into groups."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, cycle
from typing import get_args

from harness.report.view.model import Name, Row, RowGroup
from harness.results.model import AdapterInfo, Cell, Results
from harness.wire.conversation import ProtocolName

# Five of Okabe and Ito's colours, and five that lie as far from them as can be for a reader with any of the
# three kinds of colour blindness, on a white and on a dark page.
PALETTE = (
    "#0072b2",
    "#d55e00",
    "#009e73",
    "#cc79a7",
    "#e69f00",
    "#88bbee",
    "#994422",
    "#bbaa55",
    "#884477",
    "#bb88ff",
)
GREY = "#6b6b6b"
PROTOCOLS: tuple[ProtocolName, ...] = get_args(ProtocolName)


class AdapterLabels:
    def __init__(self, results: Results) -> None:
        baselines = {cell.adapter: cell.baseline for cell in results.cells}
        usual = Counter(cell.baseline for cell in results.cells if cell.baseline)
        self.baseline = max(usual, key=lambda label: (":" not in label, usual[label]), default=None)
        """The baseline of most cells."""
        self._described = results.adapters
        self.baselines = {
            framework(own)
            for label, own in baselines.items()
            if own and (framework(own) != framework(label) or (own == label and ":" not in label))
        }
        """The adapters that use no framework."""
        colours = _colours({framework(label) for label in baselines} - self.baselines, results.adapters)
        self.names = {
            label: Name(label, colours.get(framework(label), GREY), baseline, title=self._title(label))
            for label, baseline in baselines.items()
        }

    def _title(self, label: str) -> str:
        title = info.title if (info := self._described.get(label)) else label
        if (own := framework(label)) not in self.baselines:
            return title
        bare = "No framework"
        if own != framework(self.baseline or ""):
            # A further baseline is titled as in "plain in Node.js".
            own_title = described.title if (described := self._described.get(own)) else own
            where = own_title.partition(" in ")[2]
            bare += f" in {where}" if where else f" ({own_title})"
        return f"{bare}, {self.variant_title(label)}" if ":" in label else bare

    def variant_title(self, label: str) -> str:
        """Say what sets a variant apart: its title without the framework's."""
        info = self._described.get(label)
        return (info and info.title.partition(", ")[2]) or label.partition(":")[2]

    def framework_name(self, name: str) -> Name:
        """Name a framework as a whole, also where only its variants ran."""
        if name in self.names:
            return self.names[name]
        variant = next(each for each in self.names.values() if each.framework == name)
        title = variant.title.partition(", ")[0] if ", " in variant.title else name
        return replace(variant, adapter=name, baseline=None, title=title)

    def name(self, cell: Cell) -> Name:
        return replace(self.names[cell.adapter], baseline=cell.baseline, protocol=cell.protocol)

    def info(self, cell: Cell) -> AdapterInfo:
        return self._described.get(cell.adapter) or AdapterInfo(title=cell.adapter)

    def trait(self, cell: Cell, name: str) -> str:
        return self.info(cell).traits.get(name, "")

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


def _colours(frameworks: set[str], described: Mapping[str, AdapterInfo]) -> dict[str, str]:
    """Give each framework the colour that it asks for, or else the next free one. Beyond ten they repeat."""
    wanted = {framework(label): info.colour for label, info in described.items() if info.colour}
    free, colours = dict(enumerate(PALETTE, start=1)), {}
    for name in sorted(frameworks & wanted.keys()):
        if wanted[name] in free:
            colours[name] = free.pop(wanted[name])
    return colours | dict(
        zip(sorted(frameworks - colours.keys()), chain(free.values(), cycle(PALETTE)), strict=False)
    )
