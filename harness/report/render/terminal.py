"""Prints text and tables in a terminal. A long line overflows, so that no name or number is cut."""

import textwrap
from collections.abc import Iterator, Sequence

import rich.table
from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from harness.output.markdown import one_line
from harness.report.view.model import DASH, Heading, Row, Table, Value
from harness.report.view.numbers import TIMES

_GAP = 2
_PLAINER = str.maketrans({TIMES: "x", "\N{EN DASH}": "-", DASH: "-"})


class Terminal:
    def __init__(self, to_stderr: bool) -> None:
        self._console = Console(stderr=to_stderr, markup=False, emoji=False, highlight=False)
        self._width = self._console.width

    def line(self, text: str = "", style: str = "", indent: str = "") -> None:
        self._console.print(Text(indent + self._printable(text), style), soft_wrap=True)

    def paragraph(self, text: str, style: str = "", indent: str = "") -> None:
        for number, line in enumerate(_wrap(self._printable(text), self._width - 2)):
            self.line(line, style, "  " if number else indent)

    def table(self, table: Table) -> None:
        """Print the essential columns. Ranges go beside their figures if they fit, and else under them."""
        headings = [Heading("Adapter", form="word"), *(each for each in table.headings if each.essential)]
        for between in (" ", "\n"):
            rows = list(self._rows(table, between))
            widths = [_width(each, [row[place] for row in rows]) for place, each in enumerate(headings)]
            needed = sum(widths) + _GAP * (len(widths) - 1)
            if needed <= self._width:
                break
        grid = rich.table.Table(
            box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0), pad_edge=False, header_style=""
        )
        for heading, width in zip(headings, widths, strict=True):
            title = "\n".join(_wrap(self._printable(_title(heading)), width))
            grid.add_column(title, justify="right" if heading.form == "figure" else "left", no_wrap=True)
        for row in rows:
            grid.add_row(*row)
        # Rich would cut the columns to fit the console.
        self._console.size = (max(self._width, needed + _GAP), self._console.height)
        self._console.print(grid)
        for each in table.rows:
            for warning in filter(None, (each.warning, *(value.warning for value in each.values))):
                self.paragraph(f"! {each.name.label}: {warning}", "yellow")

    def _rows(self, table: Table, between: str) -> Iterator[list[Text]]:
        shown = [place for place, heading in enumerate(table.headings) if heading.essential]
        for row_group in table.row_groups:
            # A variant is known by the colon in its name.
            if row_group.kind not in ("defaults", "variants"):
                title = self._printable(f"{row_group.title}:")
                title = title.replace(" ", between, 1) if row_group.kind == "other baseline" else title
                yield [Text(title, "dim italic"), *(Text() for _ in shown)]
            for row in row_group.rows:
                name = Text(self._printable(row.name.label))
                if row.status != "ok":
                    name.append(f"{between}{row.status}", "bold red")
                yield [name, *(self._value(row, row.values[place], between) for place in shown)]

    def _value(self, row: Row, value: Value, between: str) -> Text:
        notes = [f"({note})" if between == " " else note for note in value.notes]
        parts = [("! " if value.warning else "") + value.text, *notes]
        style = "yellow" if value.warning else "" if row.status == "ok" else "dim"
        return Text(between.join(map(self._printable, parts)), style)

    def _printable(self, text: str) -> str:
        text, encoding = one_line(text), self._console.encoding
        if not encoding.startswith("utf"):
            text = text.translate(_PLAINER)
        return text.encode(encoding, "backslashreplace").decode(encoding)


def _title(heading: Heading) -> str:
    return heading.text if heading.detail in ("", "count") else f"{heading.text} ({heading.detail})"


def _width(heading: Heading, texts: Sequence[Text]) -> int:
    lines = [line for text in texts for line in text.plain.split("\n")]
    return max(map(cell_len, [*_title(heading).split(), *lines]))


def _wrap(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, max(width, 1), break_long_words=False, break_on_hyphens=False)
