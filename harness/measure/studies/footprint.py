"""What a framework installs."""

from harness.journal.events import Installed
from harness.measure.record import Record
from harness.measure.study import Study


def _metrics(record: Record) -> dict[str, float]:
    (installed,) = record.all(Installed)
    figures = {
        "packages_installed": len(installed.bytes),
        "installed_mb": sum(installed.bytes.values()) / 2**20,
        "python_lines": sum(installed.lines.values()),
    }
    if installed.own:
        figures["own_python_lines"] = sum(installed.lines[name] for name in installed.own)
    return figures


def _findings(record: Record) -> dict[str, str]:
    (installed,) = record.all(Installed)
    return {"own_packages": ", ".join(installed.own)} if installed.own else {}


STUDY = Study(lambda record: record.first(Installed), _metrics, _findings)
