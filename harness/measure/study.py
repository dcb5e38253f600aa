"""The form of a subject that is measured only in some scenarios."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from harness.measure.trial_log import TrialLog

Problems = dict[str, str | None]
"""By check: what went wrong, or None. The one that best explains a failure comes first.

A problem under `applies` makes the trial `unsupported`.
"""


@dataclass(frozen=True)
class Study:
    applies: Callable[[TrialLog], object]
    metrics: Callable[[TrialLog], Mapping[str, float]] = lambda log: {}
    findings: Callable[[TrialLog], Mapping[str, str]] = lambda log: {}
    checks: Callable[[TrialLog, Problems], Problems] = lambda log, usual: usual
    """Takes the results of the usual checks, and gives those that count."""
