"""Puts a verdict's figures into tables and sentences. Dollars are for 1,000 runs."""

from collections.abc import Iterator, Sequence

from harness.guard.compare.model import sums
from harness.guard.verdict import Totals, Verdict
from harness.output.blocks import Table
from harness.output.money import for_1000_runs


def cost_change(usd: float) -> str:
    """A difference in one run's cost, with its sign. It is empty for none, and for an error of rounding."""
    return f"{'+' if usd > 0 else '-'}{for_1000_runs(abs(usd))}" if round(usd, 10) else ""


def count_change(before: int, after: int) -> str:
    return f"{after - before:+,}" if after != before else ""


def cost_movement(before: float, after: float) -> str:
    if not (change := cost_change(after - before)):
        return f"{for_1000_runs(after)}, as before"
    percent = 100 * (after - before) / (before or 1)
    share = f", {percent:{'+,.1f' if abs(percent) >= 0.1 else '+.1g'}}%" if before else ""
    return f"{for_1000_runs(before)} -> {for_1000_runs(after)} ({change}{share})"


def in_one_line(verdicts: Sequence[Verdict]) -> str:
    """The calls, input tokens and cost before and after, summed over the verdicts."""
    then, now = sums(verdicts)
    line = (
        f"calls {then.roundtrips:,} -> {now.roundtrips:,}, "
        f"input tokens {then.input_tokens:,} -> {now.input_tokens:,}"
    )
    if then.cached_cost_usd is None or now.cached_cost_usd is None:
        return line
    return f"{line}, cost per 1,000 runs {cost_movement(then.cached_cost_usd, now.cached_cost_usd)}"


def figures_table(verdict: Verdict, sides: Sequence[str], replayed: bool) -> Table:
    """The table of calls, tokens and cost. A replay has the recorded replies, so it omits output tokens."""
    before, after = (_counts(each, replayed) for each in (verdict.recorded, verdict.now))
    rows = [
        (name, f"{then:,}", f"{after[name]:,}", count_change(then, after[name]))
        for name, then in before.items()
        if then or after[name]
    ]
    return Table(("", *sides, "change"), [*rows, *_costs(verdict)])


def _counts(totals: Totals, replayed: bool) -> dict[str, int]:
    parts = totals.parts
    system, results = parts.get("system_text", 0), parts.get("tool_results", 0)
    schemas = parts.get("tool_schemas", 0) + parts.get("output_schema", 0)
    return {
        "calls": totals.roundtrips,
        "input tokens": totals.input_tokens,
        "  system text": system,
        "  schemas": schemas,
        "  history": totals.input_tokens - system - schemas - results if parts else 0,
        "  tool results": results,
        "output tokens": 0 if replayed else totals.output_tokens or 0,
        "embedding calls": totals.embedding_calls,
        "embedding tokens": totals.embedding_tokens,
    }


def _costs(verdict: Verdict) -> Iterator[tuple[str, str, str, str]]:
    def row(name: str, before: float, after: float) -> tuple[str, str, str, str]:
        return name, for_1000_runs(before), for_1000_runs(after), cost_change(after - before)

    then, now = verdict.recorded.cost_usd, verdict.now.cost_usd
    if priced := verdict.cost:
        yield row("cost per 1,000 runs", priced.recorded_usd, priced.now_usd)
        # Ids and dates make the raw figures differ slightly, even where nothing is cached.
        if then and now and max(abs(priced.recorded_usd / then - 1), abs(priced.now_usd / now - 1)) > 0.02:
            yield row("  if nothing were cached", then, now)
    elif then is not None and now is not None:
        yield row("cost per 1,000 runs, uncached", then, now)
