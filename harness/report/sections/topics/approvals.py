"""The section on how each framework handles human approval of a tool call, in the harder cases."""

from harness.report.sections.scenario_tables import PERSISTENCE_NOTE
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import samples
from harness.report.view.columns import metric_value, persistence
from harness.report.view.model import Heading, Tone, Topic, Value
from harness.report.view.table_builder import GridColumn, TableBuilder, finding, having
from harness.results.model import Cell, Results


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    cells = [
        cell for cell in results.cells if cell.kind == "approval" and not cell.params.get("kill_at_gate")
    ]
    if not any(cell.experiments or cell.params.keys() & {"deploy", "deliveries"} for cell in cells):
        return None
    builder = TableBuilder(labels)
    columns: list[GridColumn] = []
    for case in dict.fromkeys(map(_case, cells)):
        columns.append((Heading(*case, form="word"), having(_case, case), _outcome))
    default_cases = {_case(cell) for cell in cells if not cell.is_variant and not cell.is_baseline}
    groups = {
        "What survives the wait": [
            cell for cell in cells if not default_cases or _case(cell) in default_cases
        ],
        "More variants": [cell for cell in cells if default_cases and _case(cell) not in default_cases],
    }
    notes = [
        "Blue: nothing ran twice. Yellow: a tool before the gate ran again, or the new field had no value. "
        "Red: the gated call did not run exactly as decided, or the run did not finish.",
        PERSISTENCE_NOTE,
    ]
    return Topic(
        "approvals",
        "Approvals",
        "The process exits at the gate, and a new one delivers the person's decision.",
        tuple(
            builder.grid(title, own, columns, notes, persistence(builder.labels))
            for title, own in groups.items()
            if own
        ),
    )


def _case(cell: Cell) -> tuple[str, str]:
    details = [str(cell.params.get("decision"))]
    details += ["delivered twice"] if cell.params.get("deliveries") == 2 else []
    details += ["after a deploy"] if cell.params.get("deploy") is True else []
    details += ["batched"] if cell.params.get("batch") is True else []
    return cell.scenario, ", ".join(details)


def _outcome(cell: Cell) -> Value:
    special, again = finding(cell, "deploy") or finding(cell, "second_delivery"), finding(cell, "ran_again")
    tone: Tone = "fair" if again or "without" in special else "good"
    notes = [f"ran again: {again}"] if again else []
    if samples(cell, "resume_s"):
        notes.append(f"resumed in {metric_value(cell, 'resume_s').text} s")
    if cell.status != "ok":
        return Value(special, tuple(notes), tone="bad")
    return Value(special or "ok", tuple(notes), tone=tone)
