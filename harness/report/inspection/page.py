"""Renders the page of `inspect --html` and `check --html`: one file that needs no network."""

import base64
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from importlib.resources import files
from typing import Any, NamedTuple

from markupsafe import Markup

from harness.advice.rank import Advised
from harness.cassette.redact.redactor import Redactor
from harness.measure.identify_agents import system_text
from harness.measure.usage_totals import Inspection
from harness.output.blocks import Block, Sentences, Table
from harness.output.markdown import printable
from harness.output.money import ESTIMATE, dollars, for_1000_runs
from harness.output.templates import templates_of
from harness.report.inspection import tables
from harness.report.inspection.call_bars import CountedCalls, bars, facts
from harness.report.inspection.request_texts import PLACE, RequestTexts
from harness.report.view.wording import counted
from harness.tokens.categories import PART_TITLES

_MOST_ROWS = 200
_OPENING = 120
_AMOUNT = re.compile(r"[-+~]?\$[\d,.]+")


class Figure(NamedTuple):
    """One of the large figures with which the page opens."""

    label: str
    value: str
    note: str


def inspection_page(
    found: Inspection, calls: CountedCalls, title: str, notes: Sequence[str], redactor: Redactor
) -> str:
    texts, hide, many = RequestTexts(redactor), _hider(redactor), tables.has_many_runs(found)
    drawn = bars(calls, texts)
    data = texts.redacted()
    members = defaultdict(list)
    for index, usage in enumerate(found.calls):
        members[(usage.conversation or "") if many else ""].append(index)
        drawn[index]["facts"] = facts(usage, hide)
    names = {
        each.conversation: f"{tables.amount(tables.likely_cost(each))}, {counted(each.model_calls, 'call')}: "
        + tables.short_name(hide(each.conversation))
        for each in sorted(found.conversations, key=tables.by_cost, reverse=True)
    }
    charts = [
        {"title": name, "calls": members[key]}
        for key, name in (names if many else {"": ""}).items()
        if key in members
    ]

    def money(usd: float, estimated: bool = bool(found.estimated_because)) -> str:
        return (ESTIMATE if estimated else "") + (dollars(usd) if many else for_1000_runs(usd))

    scale = f"for {counted(len(found.conversations), 'conversation')}" if many else "for 1,000 runs"
    return _render(
        "inspect",
        data | {"calls": drawn, "charts": charts, "together": False},
        hide,
        title=title,
        summary=counted(found.model_calls, "model call") + (" in all." if many else " in one run."),
        figures=list(_figures(found, money, scale)),
        found=found,
        advice=found.advice,
        same_meaning_saves_usd=found.advice_same_meaning_saves_usd,
        money=money,
        scale=scale,
        tables=[_costs(found, money, scale), *tables.cost_tables(found, _MOST_ROWS, hide)],
        notes=[*_agents(found, calls, hide), *notes],
    )


def check_page(
    recorded: CountedCalls,
    now: CountedCalls,
    stands_for: Sequence[int | None],
    title: str,
    figures: Sequence[Figure],
    verdict: Sequence[Block],
    advised: Advised,
    redactor: Redactor,
) -> str:
    """Render the page of `check`. `stands_for` has, for each call now, the index of its recorded call."""
    texts, hide, first = RequestTexts(redactor), _hider(redactor), len(recorded.calls)
    drawn = [*bars(recorded, texts), *bars(now, texts, first)]
    data = texts.redacted()
    for index, (bar, usage) in enumerate(zip(drawn, [*recorded.usages, *now.usages], strict=True)):
        bar["facts"] = facts(usage, hide)
        bar |= {"recorded": stands_for[index - first]} if index >= first else {"isRecorded": True}
    charts = [
        {"title": "Recorded", "calls": list(range(first))},
        {"title": "Now", "calls": list(range(first, len(drawn)))},
    ]
    data |= {"calls": drawn, "charts": charts, "together": True}
    mark = ESTIMATE if any(usage.estimated_because for usage in now.usages) else ""
    return _render(
        "check",
        data,
        hide,
        title=title,
        summary="",
        figures=figures,
        verdict=verdict,
        advice=advised.advice,
        same_meaning_saves_usd=advised.advice_same_meaning_saves_usd,
        money=lambda usd: mark + for_1000_runs(usd),
        scale="for 1,000 runs",
        notes=[],
    )


def _hider(redactor: Redactor) -> Callable[[str], str]:
    return lambda text: printable(redactor.text(text, PLACE))


def _figures(found: Inspection, money: Callable[..., str], scale: str) -> Iterator[Figure]:
    cost, billed = tables.likely_cost(found), tables.has_full_bill(found) or found.cost_usd is None
    if cost is None:
        yield Figure("Cost", "not known", "The notes below say why.")
    else:
        estimated = bool(found.estimated_because) and not billed
        if not billed:
            source = (
                f"counted {'without' if found.shared_cache_cost_usd is None else 'with'} the prompt cache"
            )
        elif found.billed_calls < found.model_calls:
            source = f"by the bills of {found.billed_calls:,} of {counted(found.model_calls, 'call')}"
        else:
            source = "by the usage that the provider reported"
        one = "" if tables.has_many_runs(found) else f"{tables.amount(cost, estimated)} for this run, "
        yield Figure(f"Cost {scale}", money(cost, estimated), one + source)
    if found.advice_saves_usd:
        base = f", of a counted {money(found.cached_cost_usd)}" if found.cached_cost_usd else ""
        apart = any(each.lowers == "shared_cache_cost_usd" for each in found.advice)
        which = "the advice on all but lifetimes" if apart else "all the advice together"
        yield Figure("You could save", money(found.advice_saves_usd), f"with {which}{base}")
    if found.billed_hit_rate is not None:
        model = "" if found.hit_rate is None else f". Tare's model gives {tables.percent(found.hit_rate)}"
        yield Figure("Cache hits", tables.percent(found.billed_hit_rate), f"of the input, by the bill{model}")
    elif found.hit_rate is not None:
        yield Figure(
            "Cache hits", tables.percent(found.hit_rate), "of the input, by Tare's model of the cache"
        )


def _costs(found: Inspection, money: Callable[..., str], scale: str) -> Table:
    counts = {
        "Counted, without the cache": found.cost_usd,
        "Counted, with a cache that never expires": found.cached_cost_usd,
        "Counted, with the shared cache": found.shared_cache_cost_usd if tables.has_times(found) else None,
    }
    rows = [(name, money(usd)) for name, usd in counts.items() if usd is not None]
    if found.billed_cost_usd is not None:
        name = "Billed tokens, as if none were cached" if tables.hides_hits(found) else "Billed tokens"
        rows.append((name, money(found.billed_cost_usd, False)))
    return Table(("All calls", f"Cost {scale}"), rows)


def _agents(found: Inspection, calls: CountedCalls, hide: Callable[[str], str]) -> Iterator[str]:
    """Quote the start of each agent's system text. `AgentUsage.opening` may cut a secret in two."""
    requests = {
        usage.agent: call.parsed for usage, call in zip(found.calls[::-1], calls.calls[::-1], strict=True)
    }
    for agent in found.agents[:_MOST_ROWS] if len(found.agents) > 1 else ():
        if request := requests[agent.agent]:
            opening = " ".join(hide(system_text(request)).split())[:_OPENING]
            yield f"Agent {agent.agent} begins with: {opening or 'no system text'}"


def _render(command: str, data: dict[str, Any], hide: Callable[[str], str], **content: Any) -> str:
    script = (files(__package__) / "templates" / "page.js").read_text(encoding="utf-8")
    data["parts"] = [*PART_TITLES.items(), ("unsplit", "Not in the file")]
    environment = templates_of(__package__)
    # Every text is redacted on its way into the page. A rule for digits must not take an amount.
    environment.finalize = lambda v: hide(v) if type(v) is str and not _AMOUNT.fullmatch(v) else v
    environment.tests |= {
        "table": lambda b: isinstance(b, Table),
        "sentences": lambda b: isinstance(b, Sentences),
    }
    return environment.get_template("page.html").render(
        command=command,
        base_css=Markup(
            (files("harness.report.render") / "templates" / "base.css").read_text(encoding="utf-8")
        ),
        script=Markup(script),
        digest=Markup(base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()),
        # With no `<` in it, no text can end its element.
        data=Markup(json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")),
        has_calls=bool(data["calls"]),
        counted=counted,
        advice_basis=tables.advice_basis,
        **content,
    )
