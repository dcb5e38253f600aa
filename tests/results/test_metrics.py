"""The one table of metrics."""

import json

import pytest

from harness.measure.metric_definitions import COMMON_METRICS
from harness.results.metric_table import METRICS, declaration, metric
from harness.workloads.registry import WORKLOADS
from tests.running import ROOT


@pytest.mark.parametrize("report", ["reference", "baseline"])
def test_every_published_metric_is_declared(report):
    cells = json.loads((ROOT / "reports" / report / "results.json").read_text())["cells"]
    names = {name for cell in cells for name in cell["samples"]}
    assert "input_tokens" in names
    assert {name for name in names if declaration(name) is None} == set()


def test_no_metric_is_declared_twice_or_without_its_meaning():
    names = [*COMMON_METRICS, *(name for workload in WORKLOADS for name in workload.declared_metrics)]
    assert sorted(names) == sorted(METRICS)
    assert all(each.heading and each.unit and each.meaning for each in METRICS.values())


@pytest.mark.parametrize(
    ("name", "follows"),
    [
        ("startup_s", True),
        ("retrieval_gateway_ms", True),
        ("steps_per_s", True),
        ("session_bytes", True),
        ("saves_in_time_pct", True),
        ("from_a_newer_tare", True),
        ("input_tokens", False),
        ("history_bytes", False),
        ("agent_ms_tokens", False),
    ],
)
def test_the_declaration_says_whether_a_metric_follows_the_machine(name, follows):
    assert metric(name).follows_the_machine is follows
