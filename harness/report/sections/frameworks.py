"""Builds each framework's page: its row of the first table, advice, and its adapters' details."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from harness.output.markdown import one_line
from harness.report.sections.framework_advice import Advisor
from harness.report.sections.overview.decision_table import Answers
from harness.report.sections.overview.leading_scenario_costs import Work
from harness.report.view.adapter_labels import AdapterLabels, framework
from harness.report.view.model import AdapterDetails, DecisionTable, Framework, Link
from harness.report.view.urls import source_address_of, web_address
from harness.report.view.wording import counted
from harness.results.model import AdapterInfo, Results


def frameworks(
    results: Results, answers: Answers, table: DecisionTable | None, work: Work | None, labels: AdapterLabels
) -> Iterator[Framework]:
    adapters: dict[str, list[AdapterDetails]] = defaultdict(list)
    for each in _adapter_details(results, labels):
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


def _adapter_details(results: Results, labels: AdapterLabels) -> tuple[AdapterDetails, ...]:
    """Describe each adapter, with the baseline first and each variant after its default."""
    versions: dict[str, dict[str, None]] = defaultdict(dict)
    for cell in results.cells:
        versions[cell.adapter].update(dict.fromkeys(map(" ".join, cell.packages.items())))
    first = framework(labels.baseline or "")
    made = []
    for label in sorted(labels.names, key=lambda label: (framework(label) != first, label.split(":"))):
        name, default = labels.names[label], framework(label)
        info = results.adapters.get(label) or AdapterInfo(title=label)
        parent = results.adapters.get(default) if name.is_variant and default in labels.names else None
        inherited = parent or AdapterInfo(title="")
        made.append(
            AdapterDetails(
                name=name,
                description=info.description,
                versions=tuple(versions[label]),
                changed_defaults=_unless_same(info.changed_defaults, inherited.changed_defaults, default),
                notes=_unless_same(info.notes, inherited.notes, default),
                docs=_web_links(info.docs),
                source=source_address_of(label),
                glue=tuple(f"{counted(glue.lines, 'line')} ({use})" for use, glue in info.glue.items()),
            )
        )
    return tuple(made)


def _unless_same(own: tuple[str, ...], inherited: tuple[str, ...], default: str) -> tuple[str, ...]:
    return (f"As for {default}.",) if own and own == inherited else own


def _web_links(texts: Iterable[str]) -> tuple[Link, ...]:
    stripped = (one_line(text).strip() for text in texts)
    return tuple(Link(text.partition("://")[2], url) for text in stripped if (url := web_address(text)))
