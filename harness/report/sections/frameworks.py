"""Builds each framework's page: its row of the first table, advice, and its adapters' details."""

from collections import defaultdict
from collections.abc import Iterator

from harness.report.sections.adapter_details import profiles
from harness.report.sections.framework_advice import Advisor
from harness.report.sections.overview.decision_table import Answers
from harness.report.sections.overview.main_work_costs import Work
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.model import AdapterDetails, DecisionTable, Framework
from harness.results.model import Results


def frameworks(
    results: Results, answers: Answers, table: DecisionTable | None, work: Work | None, labels: AdapterLabels
) -> Iterator[Framework]:
    adapters: dict[str, list[AdapterDetails]] = defaultdict(list)
    for each in profiles(results, labels):
        adapters[each.name.framework].append(each)
    judged = {name.framework: own for name, own in reversed(list(answers.items()))}
    rows = {row.name.framework: row.values for row in reversed(table.table.rows if table else [])}
    scenarios = dict.fromkeys(cell.scenario for cell in results.cells)
    for name in sorted(
        adapters, key=lambda name: (name in labels.baselines, labels.framework_name(name).title.lower())
    ):
        ran = {cell.scenario for cell in results.cells if cell.framework == name and cell.is_measured}
        advisor = Advisor(name, judged[name], results, work, labels) if name in judged else None
        yield Framework(
            name=labels.framework_name(name),
            is_baseline=name in labels.baselines,
            glance=tuple(zip(table.table.headings, rows[name], strict=True))
            if table and name in rows
            else (),
            switch_on=tuple(advisor.switch_on()) if advisor else (),
            beware=tuple(advisor.beware()) if advisor else (),
            not_measured=tuple(each for each in scenarios if each not in ran),
            adapters=tuple(adapters[name]),
        )
