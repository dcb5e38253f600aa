"""Prints the tables of `inspect`: tokens, input by part, cost, and each call and agent, with their notes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from harness.cli.inspect_advice import print_advice
from harness.errors import first_few
from harness.measure.usage_totals import Figures, Inspection, RecordedFigures
from harness.output.money import ESTIMATE, break_in_words, dollars, prices_used, rules_used
from harness.report.inspection.tables import cache_notes, cost_tables, has_many_runs, has_times, percent
from harness.report.render.terminal import Terminal
from harness.report.view.wording import counted
from harness.tokens.categories import PART_TITLES, Part

_Rows = list[list[str]]
_ABSENT = "-"
_MOST_ROWS = 40
_MOST_EXPENSIVE = 10
_SHORT: dict[Part, str] = {
    "own_text": "Own",
    "framework_text": "Framework",
    "system_text": "System",
    "user_text": "User",
    "tool_schemas": "Schemas",
    "output_schema": "Format",
    "tool_results": "Results",
    "earlier_replies": "Replies",
    "attachments": "Attached",
    "framing": "Framing",
}
_MOST_NAMED = 3


def print_inspection(found: Inspection) -> None:
    terminal = Terminal(to_stderr=False)
    print_advice(terminal, found)
    terminal.paragraph(_call_summary(found), "bold")
    if found.model_calls:
        _print_table(terminal, _totals(found))
    if found.parts:
        _print_table(terminal, _parts(found))
    if found.cost_usd or found.billed_cost_usd:
        _print_table(terminal, _costs(found))
    for table in cost_tables(found, _MOST_EXPENSIVE):
        _print_table(terminal, [list(row) for row in (table.headings, *table.rows)])
    if len(found.calls) > 1 and (found.parts or len(found.conversations) == 1):
        _print_table(terminal, _breakdown("Call", [(str(each.call), each) for each in found.calls], found))
    if len(found.agents) > 1:
        names = [(f"{each.agent} ({counted(each.model_calls, 'call')})", each) for each in found.agents]
        _print_table(terminal, _breakdown("Agent", names, found))
        for agent in found.agents[:_MOST_ROWS]:
            calls = _numbers([each.call for each in found.calls if each.agent == agent.agent])
            terminal.paragraph(f"Agent {agent.agent}, {calls}: {agent.opening or 'no system text'}")
    terminal.line()
    for note in notes_on(found):
        terminal.paragraph(note)
    if found.parts:
        terminal.paragraph("--html FILE draws all this as a page, with every request.")
        terminal.paragraph("--call N prints one request. --json has every figure of every call.")


def _call_summary(found: Inspection) -> str:
    unlisted = found.prices if found.unlisted_calls else ()
    models = ", ".join(dict.fromkeys(filter(None, (*(call.model for call in found.calls), *unlisted))))
    hosts = ", ".join(list(found.other_hosts)[:3]) + (", ..." if len(found.other_hosts) > 3 else "")
    embedded = f"{_tokens(found.embedding_tokens)} tokens"
    excluded = {
        f"{counted(found.embedding_calls, 'embedding call')} ({embedded})": found.embedding_calls,
        counted(found.failed_calls, "failed call"): found.failed_calls,
        f"{counted(found.other_requests, 'other request')} ({hosts})": found.other_requests,
    }
    others = ", ".join(text for text, number in excluded.items() if number)
    calls = counted(found.model_calls, "model call") + (f" to {models}" if models else "")
    return f"{calls}. Not among them: {others}." if others else f"{calls}."


def _totals(found: Inspection) -> _Rows:
    # Tare takes output tokens from the provider where it can, so fully billed output has no count of ours.
    unbilled = found.output_tokens if found.billed_calls < found.model_calls else None
    hits = _ABSENT if found.billed_hit_rate is None else _tokens(found.billed_cached_tokens)
    rows = [
        ["Input", _counted_tokens(found, found.input_tokens), _tokens(found.billed_input_tokens)],
        ["  sent before", _counted_tokens(found, found.resent_tokens), _ABSENT],
        [
            "  read from the cache",
            _counted_tokens(found, found.cached_tokens),
            hits,
        ],
        [
            "  written to the cache",
            _counted_tokens(found, found.cache_write_tokens),
            _tokens(found.billed_cache_write_tokens),
        ],
        ["Output", _counted_tokens(found, unbilled), _tokens(found.billed_output_tokens)],
    ]
    if not found.cache_write_tokens and not found.billed_cache_write_tokens:
        del rows[3]
    if has_times(found) and found.shared_cached_tokens is not None:
        rows.insert(
            3, ["  read from the shared cache", _counted_tokens(found, found.shared_cached_tokens), hits]
        )
    whole = found.model_calls - found.uncounted_calls
    covered = f" ({whole:,} of {found.model_calls:,} calls)" if 0 < whole < found.model_calls else ""
    return [["Tokens", f"Counted{covered}", "Billed"], *rows]


def _parts(found: Inspection) -> _Rows:
    total = sum(found.parts.values())
    rows = [
        [PART_TITLES[part], _counted_tokens(found, n), f"{n / total:.1%}"] for part, n in found.parts.items()
    ]
    return [[f"Input by {found.split_by}", "Tokens", "Share"], *rows]


def _costs(found: Inspection) -> _Rows:
    mark = ESTIMATE if found.estimated_because else ""
    costs = (
        ("Counted, without the cache", found.cost_usd, mark),
        ("Counted, with the cache", found.cached_cost_usd, mark),
        *(
            [("Counted, with the shared cache", found.shared_cache_cost_usd, mark)]
            if has_times(found)
            else []
        ),
        ("Billed tokens", found.billed_cost_usd, ""),
    )
    rows = [
        [name, *(_ABSENT if cost is None else sign + dollars(cost * runs) for runs in (1, 1000))]
        for name, cost, sign in costs
    ]
    rows = rows if found.parts else rows[-1:]
    if has_many_runs(found):
        return [["Cost", "In all"], *(row[:2] for row in rows)]
    return [["Cost", "One run", "1,000 runs"], *rows]


def _breakdown(what: str, named: Sequence[tuple[str, RecordedFigures]], found: Inspection) -> _Rows:
    billed = ["Billed"] if found.billed_calls else []
    hits = ["Hits"] if any(each.hit_rate or each.billed_hit_rate for each in found.calls) else []
    billed_hits = ["Billed hits"] if hits and found.billed_hit_rate is not None else []
    rows = [
        [
            name,
            _counted_tokens(each, each.input_tokens),
            *(_tokens(each.billed_input_tokens) for _ in billed),
            _tokens(each.resent_tokens),
            *(percent(each.hit_rate) for _ in hits),
            *(percent(each.billed_hit_rate) for _ in billed_hits),
            *(_tokens(each.parts.get(part, 0) if each.parts else None) for part in found.parts),
        ]
        for name, each in named
    ]
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS - 10 : -9] = [["...", *[""] * (len(rows[0]) - 1)]]
    return [
        [what, "Input", *billed, "Re-sent", *hits, *billed_hits, *(_SHORT[part] for part in found.parts)],
        *rows,
    ]


def notes_on(found: Inspection) -> Iterator[str]:
    """The notes on the files that were read, and on how far the figures can be trusted."""
    yield from _notes_on_files(found)
    uncounted: dict[str, list[int]] = defaultdict(list)
    for call in found.calls:
        if call.uncounted_because:
            uncounted[call.uncounted_because].append(call.call)
    for why, numbers in uncounted.items():
        yield f"Not counted, and missing from the counted figures: {_numbers(numbers)}, because {why}."
    for why, number in found.unlisted_calls.items():
        yield f"Not counted, and too many to list: {counted(number, 'call')}, because {why}."
    if found.unlisted_calls or any(call.uncounted_because and call.billed_calls for call in found.calls):
        yield "The billed figures include those calls, but their input cannot be split into parts."
    if found.estimated_because:
        yield f"{ESTIMATE} marks an estimate: {'; '.join(found.estimated_because)}."
    if apart := [call for call in found.calls if call.bill_doubts]:
        yield (
            f"The count and the bill disagree widely for {_numbers([call.call for call in apart])}: "
            f"{sum(call.input_tokens or 0 for call in apart):,} input tokens were counted, and "
            f"{sum(call.billed_input_tokens or 0 for call in apart):,} were billed. Trust the billed figures."
        )
    if found.recorded_from == "scripted":
        yield "The replies are scripted, so no provider billed them."
    elif unbilled := [call.call for call in found.calls if not call.billed_calls]:
        yield f"No provider's usage is recorded for {_numbers(unbilled)}, which the billed figures leave out."
    if found.prefix_breaks:
        first = break_in_words(found.prefix_breaks[0])
        yield f"The prompt's prefix broke {counted(len(found.prefix_breaks), 'time')}. {first}"
    yield from cache_notes(found)
    yield from rules_used(found.cache_rules)
    yield from prices_used(found.prices)
    if found.parts and found.split_by == "role":
        yield "To tell the framework's text from yours, give --instructions, --task or --own-text."
    elif found.parts and "own_text" not in found.parts:
        yield "Your text was not found in any request, so all such text counts as the framework's."


def _numbers(calls: Sequence[int]) -> str:
    return f"call{'s' if len(calls) > 1 else ''} {first_few(calls, 8)}"


def _tokens(tokens: int | None) -> str:
    return _ABSENT if tokens is None else f"{tokens:,}"


def _counted_tokens(figures: Figures, tokens: int | None) -> str:
    return (ESTIMATE if figures.estimated_because and tokens is not None else "") + _tokens(tokens)


def _print_table(terminal: Terminal, rows: _Rows) -> None:
    """Print aligned columns. Rich's tables are not used, because they cut figures to fit the console."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    terminal.line()
    for number, (name, *figures) in enumerate(rows):
        line = "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
        terminal.line(line.lstrip(), "" if number else "bold", indent=" " * (len(line) - len(line.lstrip())))


def _notes_on_files(found: Inspection) -> Iterator[str]:
    if sum(found.formats.values()) > 1:
        read = "; ".join(f"{counted(files, 'file')} of {name}" for name, files in found.formats.items())
        yield f"Read {read}. A call that stands in several files counts once."
    if found.skipped_files:
        skipped = counted(len(found.skipped_files), "file")
        yield f"Skipped {skipped} in no known format: {first_few(found.skipped_files, _MOST_NAMED, '; ')}."
    if found.cut_lines:
        cut = first_few(found.cut_lines, _MOST_NAMED, "; ")
        yield f"The last line is cut short, and the file was read up to there: {cut}."
