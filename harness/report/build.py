"""Builds the report's content from a run's results, for every renderer."""

from harness.measure.metric_definitions import COMMON_METRICS
from harness.report.claims import claims
from harness.report.sections.frameworks import frameworks
from harness.report.sections.overview.answer import answer, comparison
from harness.report.sections.overview.break_even import break_even_topic, time_topic
from harness.report.sections.overview.caveats import limits, problems, who_answered
from harness.report.sections.overview.cost_and_payback import LATENCY_S, RUNS_A_MONTH
from harness.report.sections.overview.cost_chart import cost_chart
from harness.report.sections.overview.decision_table import decision_table, findings, judge_frameworks
from harness.report.sections.overview.headline_selection import select_from_suites, select_headline
from harness.report.sections.overview.leading_scenario_costs import select_work
from harness.report.sections.overview.requirements import Judge
from harness.report.sections.overview.token_usage import tokens, usage
from harness.report.sections.scenario import section
from harness.report.sections.topics import topics
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import MatchingCells, group_cells, has_section
from harness.report.view.model import Assumptions, Fact, Report
from harness.results.cells import without_slowed_timings
from harness.results.metric_table import METRICS, declaration
from harness.results.model import Results
from harness.results.recount import outdated


def build_report(results: Results) -> Report:
    results = without_slowed_timings(results)
    groups = group_cells(filter(has_section, results.cells))
    labels, matching, selection = AdapterLabels(results), MatchingCells(groups), select_headline(groups)
    main, prices = selection.main_group, results.prices
    work, recorded = select_work(results, selection if groups else select_from_suites(results.cells))
    chart = cost_chart(work, recorded, results, labels) if work else None
    judge = Judge(results, selection, work, labels)
    answers = judge_frameworks(chart, judge, labels)
    table = decision_table(answers, chart, work, judge, labels)
    overview = (
        tokens(main, labels),
        break_even_topic(main, results.cells, labels, prices),
        time_topic(main, labels),
        usage(main, results.cells, labels),
    )
    stored = {declaration(name) for name in {name for cell in results.cells for name in cell.samples}}
    described = {name: info.description for name, info in results.scenarios.items()}
    return Report(
        title="What each agent framework adds to the same work",
        answer=tuple(answer(chart)) if chart else (),
        chart=chart,
        comparison=comparison(chart) if chart else None,
        findings=tuple(findings(answers, judge, chart)),
        who_answered=who_answered(results.cells),
        limits=limits(results, main, labels),
        problems=problems(results, work, recorded, labels),
        assumed=Assumptions(
            RUNS_A_MONTH,
            LATENCY_S,
            {model: (each.input, each.output) for model, each in prices.items() if each},
        ),
        decision_table=table,
        topics=tuple(topics(results, labels)),
        overview=tuple(filter(None, overview)),
        claims=claims(results),
        sections=tuple(
            section(each, described.get(each.first.scenario, ""), labels, matching, selection, prices)
            for each in groups
        ),
        frameworks=tuple(frameworks(results, answers, table, work, labels)),
        glossary=tuple(
            Fact(metric.heading, f"{metric.meaning} In results.json: {name}.")
            for name, metric in METRICS.items()
            if name in COMMON_METRICS or metric in stored
        ),
        provenance=_provenance(results),
    )


def _provenance(results: Results) -> str:
    parts = [f"Measured by Tare {results.harness_version}".strip()]
    if results.counter_version is not None:
        parts.append(f"token counter {results.counter_version}")
    if results.created:
        parts.append(results.created)
    text = ", ".join(parts) + "."
    if older := len(outdated(results)):
        text += f" Counting rules have changed since for {older} of the cells."
    return text
