"""Runs chosen cells without their baselines."""

from harness.runner.matrix import plan_cells
from harness.runner.run import Run
from harness.runner.select_replies import Sources
from tests.running import Silent


def play(out, scenario, wanted, protocol=None):
    """`wanted` holds pairs of a fault and an adapter."""
    cells = [
        plan_cells([str(scenario)], [adapter], [f"fault={fault}"], 1, protocol=protocol)[-1]
        for fault, adapter in wanted
    ]
    return Run(cells, Sources(None, None, None, False), out, 2, 120, Silent()).execute().cells
