"""What a framework installs."""

from harness.journal.events import Installed
from harness.measure.study import Study
from harness.measure.trial_log import TrialLog


def _metrics(log: TrialLog) -> dict[str, float]:
    (installed,) = log.all(Installed)
    figures = {
        "packages_installed": len(installed.bytes),
        "installed_mb": sum(installed.bytes.values()) / 2**20,
        "python_lines": sum(installed.lines.values()),
    }
    if installed.own:
        figures["own_python_lines"] = sum(installed.lines[name] for name in installed.own)
    return figures


def _findings(log: TrialLog) -> dict[str, str]:
    (installed,) = log.all(Installed)
    return {"own_packages": ", ".join(installed.own)} if installed.own else {}


STUDY = Study(lambda log: log.first(Installed), _metrics, _findings)
