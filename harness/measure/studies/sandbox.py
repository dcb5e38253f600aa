"""Whether the code of a live model ran in a sandbox."""

from harness.measure.study import Study

STUDY = Study(
    lambda log: log.opened.sandboxed is not None,
    findings=lambda log: {"sandbox": "bubblewrap" if log.opened.sandboxed else "off"},
)
