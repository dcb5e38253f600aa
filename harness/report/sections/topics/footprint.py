"""The section on footprint: what each framework installs, its start-up time and its memory."""

from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.columns import measured
from harness.report.view.model import Topic
from harness.report.view.table_builder import TableBuilder, finding
from harness.results.model import Results


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    builder = TableBuilder(labels)
    cells = builder.ordered(cell for cell in results.cells if cell.params.get("footprint") is True)
    if not cells:
        return None
    names = (
        "packages_installed",
        "installed_mb",
        "own_python_lines",
        "python_lines",
        "startup_s",
        "first_request_s",
        "peak_rss_mb",
    )
    notes = [
        "Start-up ends when the adapter's imports are done. Some frameworks import more when they are first "
        "used, so compare the time to the first request.",
        *(
            f"Counted as {builder.name(cell).label}'s own: {own}."
            for cell in cells
            if (own := finding(cell, "own_packages"))
        ),
    ]
    table = builder.listing("Size, start-up and memory", cells, list(map(measured, names)), notes)
    introduction = "Each environment holds one framework, its model client and all that those require."
    return Topic("footprint", "Footprint", introduction, (table,))
