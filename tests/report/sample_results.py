"""Small hand-made results, and ways to look into the report of them."""

from collections.abc import Mapping
from typing import Any

from harness.report.build import build_report
from harness.report.view.model import Report, Table, Value
from harness.results.model import Cell, Results


def cell(adapter: str, samples: Mapping[str, Any] | None = None, **fields: Any) -> Cell:
    """A sample that is not a list stands for one trial."""
    lists = {name: each if isinstance(each, list) else [each] for name, each in (samples or {}).items()}
    usual = {"scenario": "walk", "status": "ok", "replies": "scripted", "model": "m", "baseline": "bare"}
    return Cell.model_validate(usual | {"adapter": adapter, "samples": lists} | fields)


def killed(adapter: str, persistence: str, samples: Mapping[str, Any], **fields: Any) -> Cell:
    usual = {"scenario": "fall", "kind": "crash", "params": {"steps": 4, "reply_delay_ms": 150}}
    return cell(adapter, samples, persistence=persistence, **usual | fields)


def report_of(*cells: Cell, **fields: Any) -> Report:
    return build_report(Results(cells=cells, **fields))


def order(table: Table | None) -> list[str]:
    assert table
    return [row.name.label for row in table.rows]


def values(table: Table | None, adapter: str, heading: str) -> list[Value]:
    assert table
    (row,) = (row for row in table.rows if row.name.label == adapter)
    return [value for each, value in zip(table.headings, row.values, strict=True) if each.text == heading]


def at(table: Table | None, adapter: str, heading: str) -> Value:
    return values(table, adapter, heading)[0]
