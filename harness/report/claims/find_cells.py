"""Finds the cell that a claim's selector names, or says why there is none."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from harness.report.claims.model import Settings, Work
from harness.report.view.cell_groups import trial_count
from harness.report.view.wording import listed
from harness.report.view.wording import settings as format_settings
from harness.results.model import Cell, Results
from harness.scenario.catalog import ScenarioFile, find_scenario


class NotRun(Exception):
    """The run lacks what a rule needs. The message says what."""


@dataclass(frozen=True)
class CellFinder:
    results: Results
    by_name: Mapping[tuple[str, str], list[Cell]]
    works: Mapping[str, Work]
    names: Mapping[str, str]
    default_work: str = ""
    """The work of a selector that names none."""
    settings: Settings | None = None

    def given(self, settings: Settings) -> "CellFinder":
        return replace(self, settings={**(self.settings or {}), **settings})

    def work(self, selector: str) -> Work:
        return self.works[selector.partition("@")[2] or self.default_work]

    def wanted(self, selector: str) -> list[Settings]:
        """List the full sets of parameters that match, so that a run of another size is never used."""
        work = self.work(selector)
        given = [{**each, **(self.settings or {})} for each in work.settings]
        texts = [{name: [str(value)] for name, value in each.items()} for each in given]
        return [next(iter(_scenario(work.scenario).combinations(each))) for each in texts]

    def label(self, selector: str) -> str:
        adapter, _, work = selector.partition("@")
        return f"{adapter} ({work})" if work else adapter

    def name(self, metric: str | None) -> str:
        return self.names.get(metric or "", metric or "")

    def describe(self, selector: str, varied: Container[str]) -> str:
        work = self.work(selector)
        fixed = {name: value for name, value in work.settings[0].items() if name not in varied}
        return " ".join([work.scenario, *format_settings(fixed)])

    def jobs(self, cell: Cell) -> int:
        return cell.jobs or self.results.jobs

    def find(self, selector: str) -> Cell | None:
        """Find the best measured cell that matches, whatever its status."""
        work, adapter = self.work(selector), selector.partition("@")[0]
        alike = self.by_name.get((work.scenario, adapter), [])
        alike = [cell for cell in alike if (cell.model, cell.protocol) == (work.model, work.protocol)]
        found = [c for params in self.wanted(selector) for c in alike if c.params == params] if alike else []
        return min(found, key=lambda c: (not c.is_measured, self.jobs(c) > 1, -trial_count(c)), default=None)

    def cell(self, selector: str, even_failed: bool = False) -> Cell:
        cell, adapter = self.find(selector), selector.partition("@")[0]
        work = self.work(selector)
        given = listed(format_settings(work.settings[0] | (self.settings or {})))
        name = f"{adapter} on the scenario {work.scenario}" + (f" ({given})" if given else "")
        if cell is None:
            raise NotRun(f"This run did not measure {name}.")
        if not cell.is_measured or (cell.status == "failed" and not even_failed):
            raise NotRun(f"The run of {name} has the status {cell.status}. {cell.reason or ''}".strip())
        if cell.origin != "scripted":
            raise NotRun(f"The rule assumes the scripted model, and {name} had other replies.")
        return cell


def index(cells: Iterable[Cell]) -> dict[tuple[str, str], list[Cell]]:
    found = defaultdict(list)
    for cell in cells:
        found[cell.scenario, cell.adapter].append(cell)
    return dict(found)


@cache
def _scenario(name: str) -> ScenarioFile:
    return find_scenario(name)
