"""Writes the README's chart and three findings from a stored run: python -m tests.readme_headline RUN."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from harness.output.markdown import markdown_text
from harness.report.build import build_report
from harness.report.render.html import cost_svg
from harness.report.render.markdown import sentence
from harness.report.sections.topics.prompt_cache import cache_use
from harness.report.view.model import Finding, Report
from harness.results.model import Results
from harness.results.store import read_results

ROOT = Path(__file__).parents[1]
CHART = "reports/headline.svg"
BLOCK = re.compile(r"<!-- headline of (\S+) -->\n(.*?)<!-- end of the headline -->\n", re.DOTALL)


def headline(report: Report, results: Results) -> str:
    findings = list(map(sentence, report.answer))
    for cache in _cache(report, results):
        # The cheapest and the most expensive then share a line.
        findings = [" ".join(findings[:-1]), sentence(cache), findings[-1]]
    picture = f'<img src="{CHART}" alt="What each framework costs against no framework">'
    basis = [
        report.chart.notes[0],
        report.who_answered,
        *filter(None, [report.comparison and report.comparison.text]),
    ]
    small = markdown_text(" ".join([*basis, *report.chart.credits]))
    return "\n\n".join([picture, "\n".join(f"- {each}" for each in findings), f"<sub>{small}</sub>"]) + "\n"


def _cache(report: Report, results: Results) -> Iterator[Finding]:
    uses = [cache_use(results, each.name.framework) for each in report.frameworks if not each.is_baseline]
    measured = [each for each in uses if each.use != "not measured"]
    without = [each for each in measured if each.use != "as it comes"]
    ratios = [
        each.usd_as_it_comes / each.usd_with_switch
        for each in without
        if each.usd_as_it_comes and each.usd_with_switch
    ]
    if without:
        opening = f"On Claude, {len(without)} of {len(measured)} frameworks leave the prompt cache off"
        bill = (
            f", and pay up to {max(ratios):.1f} times as much as with their cache switch." if ratios else "."
        )
        yield Finding(opening, (bill,))


def chart(report: Report) -> str:
    return cost_svg(report.chart, report.assumed.runs)


def main(run: str) -> None:
    results, readme = read_results(ROOT / run), ROOT / "README.md"
    report = build_report(results)
    block = f"<!-- headline of {run} -->\n{headline(report, results)}<!-- end of the headline -->\n"
    readme.write_text(BLOCK.sub(lambda _: block, readme.read_text("utf-8")), "utf-8")
    (ROOT / CHART).write_text(chart(report), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
