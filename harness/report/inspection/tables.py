"""Builds the tables of cost by conversation, agent, model and tool, for the terminal and the page."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from harness.measure.usage_totals import Advice, Inspection, RecordedFigures
from harness.output.blocks import Table
from harness.output.money import ESTIMATE, dollars
from harness.recordings.formats import chat_log

ABSENT = "-"
_NAME_WIDTH = 45

Hide = Callable[[str], str]


def advice_basis(advice: Sequence[Advice]) -> str:
    if any(each.lowers == "cost_usd" for each in advice):
        return "at the full input rate. Tare cannot price a cache here, and with one you would save less"
    return "with the prompt cache"


def has_many_runs(found: Inspection) -> bool:
    """Whether the conversations are runs of their own, and not those of the agents in one cassette."""
    apart = sum(found.formats.values()) > 1 or chat_log.NAME in found.formats
    return len(found.conversations) > 1 and (apart or any(each.time for each in found.conversations))


def has_times(found: Inspection) -> bool:
    """Whether anything can expire from the shared cache."""
    return any(call.time and call.input_tokens for call in found.calls)


def hides_hits(figures: RecordedFigures) -> bool:
    """Whether the bills do not state their cached tokens, though there must have been some."""
    return bool(figures.billed_calls and figures.billed_hit_rate is None and figures.shared_cached_tokens)


def has_full_bill(figures: RecordedFigures) -> bool:
    """Whether every call has a bill, and those bills do not leave out the cache's hits."""
    whole = figures.billed_calls == figures.model_calls and figures.billed_cost_usd is not None
    return whole and not hides_hits(figures)


def likely_cost(figures: RecordedFigures) -> float | None:
    """The bill where it is whole, or else the counted cost that comes closest to one."""
    if has_full_bill(figures):
        return figures.billed_cost_usd
    costs = (figures.shared_cache_cost_usd, figures.cost_usd, figures.billed_cost_usd)
    return next((cost for cost in costs if cost is not None), None)


def by_cost(figures: RecordedFigures) -> tuple[float, int]:
    return likely_cost(figures) or 0, figures.billed_input_tokens or figures.input_tokens or 0


def percent(rate: float | None) -> str:
    return ABSENT if rate is None else f"{rate:.0%}"


def amount(usd: float | None, estimated: bool = False) -> str:
    return ABSENT if usd is None else (ESTIMATE if estimated else "") + dollars(usd)


def short_name(name: str) -> str:
    return name if len(name) <= _NAME_WIDTH else f"...{name[3 - _NAME_WIDTH :]}"


def cost_tables(found: Inspection, most: int, hide: Hide = str) -> Iterator[Table]:
    """Build the tables, each cut to its `most` costliest rows. `hide` redacts a name before it is cut."""
    if has_many_runs(found):
        named = [(hide(each.conversation), each) for each in found.conversations]
        yield _table("Conversation", named, most, {hide(e.conversation): e.time for e in found.conversations})
    if len(found.named_agents) > 1:
        yield _table(
            "Agent", [(hide(each.agent_name or "no name"), each) for each in found.named_agents], most
        )
    elif len(found.agents) > 1:
        yield _table("Agent", [(f"Agent {each.agent}", each) for each in found.agents], most)
    if len(found.models) > 1:
        yield _table("Model", [(hide(each.model or "no name"), each) for each in found.models], most)
    if found.tools:
        estimated = bool(found.estimated_because)
        rows = [
            (
                short_name(hide(each.tool or "no name")),
                amount(each.shared_cache_cost_usd, estimated),
                amount(each.cost_usd, estimated),
                *(f"{n:,}" for n in (each.tool_calls, each.definition_tokens, each.result_tokens)),
            )
            for each in found.tools[:most]
        ]
        headings = ("Cost", "Without cache", "Called", "Definition tokens", "Result tokens")
        yield _filled((_title("Tool", len(rows), len(found.tools)), *headings), rows)


def cache_notes(found: Inspection) -> Iterator[str]:
    if found.cached_tokens and has_times(found):
        yield (
            "The cost with the cache is a best case, in which nothing expires. The shared cache follows the "
            "calls' times and the provider's lifetimes, so it is closer to a bill. The hit rates follow it."
        )
    elif found.cached_tokens and has_many_runs(found):
        yield (
            "All conversations share one cache. The calls have no times, so nothing expires, "
            "and the cost with the cache is a best case."
        )
    if hides_hits(found):
        yield (
            "The recorded usage does not say how many tokens were cached. The billed cost has them all "
            "at the full rate, so the real bill was probably lower."
        )
    if found.tools:
        yield "A tool's cost is that of its definition and its results, in every request that holds them."


def _table(
    what: str, named: Sequence[tuple[str, RecordedFigures]], most: int, began: Mapping[str, str | None] = {}
) -> Table:
    rows = [
        (
            short_name(name),
            amount(each.shared_cache_cost_usd, bool(each.estimated_because)),
            amount(
                each.cost_usd if each.shared_cache_cost_usd is None else None, bool(each.estimated_because)
            ),
            amount(each.billed_cost_usd),
            percent(each.hit_rate),
            percent(each.billed_hit_rate),
            f"{each.model_calls:,}",
            *(_tokens(n) for n in (each.billed_input_tokens or each.input_tokens, each.output_tokens)),
            (began.get(name) or ABSENT)[:10],
        )
        for name, each in sorted(named, key=lambda pair: by_cost(pair[1]), reverse=True)[:most]
    ]
    unstated = all(each.billed_hit_rate is None for _, each in named)
    billed = "Billed, uncached" if unstated and any(hides_hits(each) for _, each in named) else "Billed"
    headings = ("Cost", "Without cache", billed, "Hits", "Billed hits", "Calls", "Input", "Output", "Began")
    return _filled((_title(what, len(rows), len(named)), *headings), rows)


def _title(what: str, shown: int, every: int) -> str:
    return f"{what} (the largest {shown:,} of {every:,})" if shown < every else what


def _tokens(tokens: int | None) -> str:
    return ABSENT if tokens is None else f"{tokens:,}"


def _filled(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """The table without the columns that have no figure."""
    kept = [index for index in range(len(headings)) if not index or any(row[index] != ABSENT for row in rows)]
    return Table([headings[index] for index in kept], [[row[index] for index in kept] for row in rows])
