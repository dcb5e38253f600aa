"""The section on faults: how each adapter's run ends under each fault, and what the fault costs."""

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import samples
from harness.report.view.columns import metric_value
from harness.report.view.model import Heading, Table, Tone, Topic, Value
from harness.report.view.table_builder import GridColumn, TableBuilder, finding, having
from harness.report.view.wording import listed, settings
from harness.results.model import Cell, Results
from harness.workloads.fault import LIMIT_ABOVE, NOT_PLAYED, RAISED, RECOVERED, SILENT, STOPPED, WARNED
from harness.workloads.fault.spec import FaultKind

_TABLES: dict[str, dict[FaultKind, tuple[str, str]]] = {
    "When the provider fails": {
        "rate-limit": ("429", "with Retry-After"),
        "bad-gateway": ("502", "once"),
        "server-error": ("500", "lasting"),
        "timeout": ("Time-out", "once"),
        "cut-reply": ("Cut reply", "connection breaks"),
        "short-stream": ("Short stream", "ends cleanly"),
        "outage": ("Outage", "then a new process"),
    },
    "When the model or a tool errs": {
        "malformed-arguments": ("Arguments", "not JSON"),
        "wrong-arguments": ("Arguments", "misnamed"),
        "unknown-tool": ("Unknown tool", ""),
        "tool-error": ("Tool raises", "once"),
        "broken-code": ("Broken code", "code agents"),
        "forbidden-import": ("Forbidden import", "code agents"),
    },
    "When a run never stops": {
        "runaway": ("One model", "the same call"),
        "wandering": ("One model", "ever new calls"),
        "endless-team": ("A team", ""),
    },
}
_SHORT = {
    SILENT: "silently wrong",
    WARNED: "forced, warned",
    STOPPED: "did not stop",
    LIMIT_ABOVE: "high limit",
}
_LEGEND = (
    "Blue: it recovered, or told the caller of a fault that lasts. Yellow: it recovered but repeated work "
    "or retried early, it passed a tool's own exception on to the caller, or its default limit is above "
    "the number of calls at which Tare ends a run. Orange: it gave up where trying again would have worked, "
    "and told the caller. Red: the caller got a wrong answer with no sign of it, or no known limit would "
    "have ended the run. A dash: not run. "
    "Broken code and a forbidden import can hit only an agent that writes code."
)


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    cells = [cell for cell in results.cells if cell.kind == "fault"]
    if not cells:
        return None
    builder = TableBuilder(labels)
    tables = [table for title in _TABLES if (table := _grid(builder, title, cells))]
    return Topic(
        "faults",
        "Faults",
        f"The gateway plays one fault, and each framework keeps its own retries and limits. {_LEGEND}",
        tuple(tables),
    )


def _kind(cell: Cell) -> str:
    """Name the cell's fault. A cell that was not measured has no findings, so its parameters say."""
    return finding(cell, "fault") or str(
        cell.params.get("fault", "endless-team" if "endless" in cell.params else "")
    )


def _case(cell: Cell) -> tuple[str, str, tuple[str, ...]]:
    """Identify a column. `call_ceiling` is ignored, since it changes nothing before it is reached."""
    params = {name: value for name, value in cell.params.items() if name not in ("fault", "call_ceiling")}
    return _kind(cell), cell.scenario, tuple(settings(params))


def _grid(builder: TableBuilder, title: str, cells: list[Cell]) -> Table | None:
    shown = [cell for kind in _TABLES[title] for cell in cells if _kind(cell) == kind]
    # Of two cells that differ only in their ceiling, show the one that ran further.
    highest = sorted(shown, key=lambda cell: -float(cell.params.get("call_ceiling", 0)))
    cases = list(dict.fromkeys(map(_case, shown)))
    columns: list[GridColumn] = []
    for kind, headings in _TABLES[title].items():
        alike = [case for case in cases if case[0] == kind]
        for case in alike:
            apart = [case[1]] if len({each[1] for each in alike}) > 1 else []
            apart += [setting for setting in case[2] if any(setting not in each[2] for each in alike)]
            heading = Heading(headings[0], listed(filter(None, [headings[1], *apart])), "word")
            columns.append((heading, having(_case, case), _outcome))
    if not shown:
        return None
    table = builder.grid(title, highest, columns)
    # The entries say why a cell failed, and the framework's page has each reason in full.
    unmeasured = builder.reasons(cell for cell in shown if cell.status in ("unsupported", "error"))
    return Table(title, table.headings, table.row_groups, reasons=tuple(unmeasured))


def _outcome(cell: Cell) -> Value:
    ending = finding(cell, "ending")
    if ending == NOT_PLAYED:
        return Value(ending)
    sentences = {
        "attempts": "attempts: {}",
        "default_ceiling": "ended after call {}",
        "ceiling_above": "more than {} calls",
        "wasted_tokens": "{} tokens wasted",
        "repeated_tool_calls": "tool calls repeated: {}",
    }
    notes = [
        text.format(metric_value(cell, name).text)
        for name, text in sentences.items()
        if any(samples(cell, name))
    ]
    words = {
        "retry_after": "Retry-After: {}",
        "import": "import {}",
        "streamed": "streamed: {}",
        "default_limit": "default: {}",
        "raised_limit": "the adapter raises {}",
    }
    notes += [text.format(found) for name, text in words.items() if (found := finding(cell, name))]
    if "ignored" in finding(cell, "timeout"):
        notes.append("it waited past its time-out")
    if cell.persistence:
        notes.append(f"checkpoints: {cell.persistence}")
    return Value(_SHORT.get(ending, ending), tuple(notes), tone=_tone(cell))


def _tone(cell: Cell) -> Tone | None:
    endings = {trial.findings.get("ending") for trial in cell.trials}
    if endings == {STOPPED} and finding(cell, "raised_limit"):
        return None
    if endings & {SILENT, STOPPED}:
        return "bad"
    if cell.status == "ok" and (
        LIMIT_ABOVE in endings or (RAISED in endings and _kind(cell) == "tool-error")
    ):
        return "fair"
    if endings & {RAISED, WARNED}:
        return "good" if cell.status == "ok" else "poor"
    careless = "ignored" in finding(cell, "retry_after") + finding(cell, "timeout")
    if endings != {RECOVERED} or cell.status != "ok":
        return "bad"
    return "fair" if careless or any(samples(cell, "repeated_tool_calls")) else "good"
