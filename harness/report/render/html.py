"""Renders a report as HTML pages, which are also readable with scripts off."""

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache, partial
from importlib.resources import files
from pathlib import PurePosixPath

from jinja2 import Environment
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from harness.output.markdown import one_line
from harness.output.templates import templates_of
from harness.report.render import line_chart
from harness.report.render.navigation import ABOUT, CLAIMS, INDEX, navigation
from harness.report.sections.overview.answer import AGREEMENT
from harness.report.sections.overview.cost_chart import TIE
from harness.report.view.model import (
    Bars,
    Bill,
    Cost,
    CostChart,
    CostRatio,
    Report,
    Share,
    Stacks,
    Table,
    Value,
)
from harness.report.view.urls import report_page
from harness.results.owned_files import PAGES, ownership_mark

_STYLES = ("base.css", "page.css", "claims.css")
_SCRIPTS = ("settings.js", "answer.js", "filters.js", "page.js", "claims.js")

Rates = Mapping[str, tuple[float, float]]


def render_pages(report: Report) -> dict[str, str]:
    """Return the text of index.html, which stands alone, and of the pages beside it, by path."""
    style, script = _joined(_STYLES), f'"use strict";\nconst RUN = {_facts(report)};\n{_joined(_SCRIPTS)}'
    shared = {
        "report": report,
        "menus": navigation(report),
        "live": partial(_live, report.assumed.rates),
        "style": Markup(style),
        "script": Markup(script),
        "digest": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    pages = {
        f"{PAGES}/{name}": f"/* {ownership_mark(name)} */\n{text}"
        for name, text in (("report.css", style), ("report.js", script))
    }

    def add(path: str, template: str, title: str, **content: object) -> None:
        mark = ownership_mark(PurePosixPath(path).name)
        own = {"here": path, "root": "" if path == INDEX else "../", "title": title, "ownership_mark": mark}
        page = environment().get_template(template)
        pages[path] = page.render(shared | own | content | {"identify": partial(_identify, Counter[str]())})

    for topic in (*report.topics, *report.overview):
        add(report_page("subject", topic.anchor), "topic.html", topic.title, topic=topic)
    for name in dict.fromkeys(section.scenario for section in report.sections):
        sections = [section for section in report.sections if section.scenario == name]
        add(report_page("scenario", name), "scenario.html", name, sections=sections)
    for each in report.frameworks:
        add(report_page("framework", each.name.framework), "framework.html", each.name.title, framework=each)
    add(CLAIMS, "claims_page.html", report.claims.title)
    add(ABOUT, "about.html", "About this run")
    add(INDEX, "index.html", report.title)
    return pages


@cache
def environment() -> Environment:
    made = templates_of(__package__)
    made.finalize = lambda value: one_line(value) if type(value) is str else value
    made.globals |= {"report_page": report_page, "lines": line_chart, "CLAIMS": CLAIMS, "ABOUT": ABOUT}
    made.tests["table"] = lambda block: isinstance(block, Table)
    made.tests["bars"] = lambda chart: isinstance(chart, Bars)
    made.tests["stacks"] = lambda chart: isinstance(chart, Stacks)
    return made


def _joined(names: tuple[str, ...]) -> str:
    return "\n".join((files(__package__) / "templates" / name).read_text(encoding="utf-8") for name in names)


def _facts(report: Report) -> str:
    """Give the script the run's assumptions, and every name that a sentence may use for an adapter."""
    adapters = (each.name for framework in report.frameworks for each in framework.adapters)
    names = {
        one_line(text): [one_line(name.framework), name.is_variant]
        for name in (*adapters, *(framework.name for framework in report.frameworks))
        for text in (name.adapter, name.title)
    }
    assumed = {"runs": report.assumed.runs, "latency": report.assumed.latency_s}
    return htmlsafe_json_dumps({"names": names, "assumed": assumed, "tie": TIE, "agreement": AGREEMENT})


def _identify(taken: Counter[str], title: str) -> str:
    """Make a table's id from its title, so that a link to it still works after the next run."""
    slug = re.sub("[^a-z0-9]+", "-", title.lower()).strip("-")[:40]
    taken[slug] += 1
    return f"t-{slug}" + (f"--{taken[slug]}" if taken[slug] > 1 else "")


def _live(rates: Rates, value: Value) -> dict[str, object]:
    """Return the data attributes from which the page's script recomputes a figure."""

    def bills(cost: Cost) -> str:
        return ";".join(_terms(bill, rates.get(bill.model)) for bill in cost.bills)

    match value.live:
        case Cost(_, _, per_run) as cost:
            return {"data-cost": bills(cost), "data-per-run": "" if per_run else None}
        case CostRatio(own, other, form, calls):
            return {"data-ratio": f"{form} {calls:g} {bills(own)} {bills(other)}"}
        case Share(own_s, calls):
            return {"data-share": f"{own_s!r},{calls!r}"}
    return {}


def _terms(bill: Bill, rates: tuple[float, float] | None) -> str:
    """List the input, output, cost and rates. The input is in full-price tokens, so a discount stays."""
    sent = bill.input_tokens
    if rates and rates[0] and bill.usd is not None:
        output = bill.output_tokens * rates[1] / 1e6
        full = sent * rates[0] / 1e6 if bill.uncached_usd is None else bill.uncached_usd - output
        sent *= (bill.usd - output) / full if full > 0 else 1
    numbers = (sent, bill.output_tokens, bill.usd, *(rates or (None, None)))
    return ",".join("" if each is None else f"{each:.10g}" for each in numbers)


def cost_svg(chart: CostChart, runs: int) -> str:
    """Draw the first screen's chart as an SVG file, for a light or a dark page."""
    return environment().get_template("cost.svg").render(chart=chart, runs=runs)
