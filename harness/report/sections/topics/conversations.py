"""The section on conversations: their cost, how each framework stores them, and what it changes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import median

from harness.output.money import break_in_words
from harness.report.sections.topics.prompt_cache import EXPERIMENT as PROMPT_CACHE
from harness.report.view.adapter_labels import AdapterLabels
from harness.report.view.cell_groups import CellGroup, first_prefix_break, forgets, group_cells, samples
from harness.report.view.columns import Column, linked, measured, metric_value, support, with_note
from harness.report.view.costs import as_it_comes, cost_ratio, pricing_notes
from harness.report.view.model import DASH, Heading, Row, RowGroup, Table, Topic, Value
from harness.report.view.numbers import ratio
from harness.report.view.table_builder import TableBuilder, finding
from harness.report.view.wording import counted
from harness.results.model import Cell, Results

CACHED, UNCACHED = "cached_cost_per_1000_conversations_usd", "cost_per_1000_conversations_usd"
SHARED = "shared_cache_cost_per_1000_conversations_usd"


def groups(results: Results) -> list[CellGroup]:
    """Group the conversations' cells, but for those that ran only for the section on the prompt cache."""
    cells = (cell for cell in results.cells if cell.experiments != (PROMPT_CACHE,))
    return group_cells(cell for cell in cells if cell.kind == "conversation")


def cost_metric(cell: Cell) -> str | None:
    """Name the metric that the cell would be billed by: the cached cost if there is one."""
    return next((name for name in (CACHED, UNCACHED) if samples(cell, name)), None)


def _is_ranked(cell: Cell) -> bool:
    return cell.status == "ok" and not forgets(cell)


def _by_cost(cell: Cell) -> tuple[float, float]:
    cost = cost_metric(cell)
    return (cell.median(cost) if cost else 0) or 0, cell.median("input_tokens") or 0


def topic(results: Results, labels: AdapterLabels) -> Topic | None:
    found, builder = groups(results), TableBuilder(labels)
    if not found:
        return None
    tables = [_costs(each, builder, results) for each in found]
    tables += [table(found[0], builder, results) for table in (_stores, _changes)]
    introduction = (
        "Each framework keeps the chat as its docs recommend, and gets the same user's messages, replies and "
        "tool results. The replies are the recorded ones, so this measures what each framework sends, "
        "and not how a model would react to it. A framework that forgets sends less, and is not ranked."
    )
    return Topic("conversations", "Conversations", introduction, tuple(tables))


def _costs(work: CellGroup, builder: TableBuilder, results: Results) -> Table:
    def finished(show: Callable[[Cell], Value]) -> Callable[[Cell], Value]:
        return lambda cell: Value() if any(samples(cell, "unfinished_conversations")) else show(cell)

    def if_passed(name: str) -> Callable[[Cell], Value]:
        return lambda cell: metric_value(cell, name) if cell.status == "ok" else Value()

    def times_baseline(cell: Cell) -> Value:
        baseline = work.baseline_of(cell)
        live = baseline and _is_ranked(cell) and cost_ratio(cell, baseline, as_it_comes(cell, baseline))
        return Value(ratio(live.times, 1) or DASH, live=live) if live and live.own.usd else Value()

    def times_bill(cell: Cell) -> Value:
        own, bill = samples(cell, "input_tokens"), samples(cell, "recorded_input_tokens")
        return Value(f"{median(own) / bill[0]:.1%}") if own and bill else Value()

    def calls(cell: Cell) -> Value:
        more = int(max(samples(cell, "unrecorded_calls"), default=0))
        value = metric_value(cell, "roundtrips")
        return value.with_notes(f"{more:,} not recorded") if more else value

    columns: list[Column] = [
        (Heading("Cost as it comes", "1,000 conversations"), if_passed(CACHED)),
        (Heading("Cost, shared cache", "1,000 conversations"), if_passed(SHARED)),
        (Heading("Cost, no cache", "1,000 conversations"), if_passed(UNCACHED)),
        (Heading("Cost", "vs baseline"), times_baseline),
        (Heading("Input", "tokens"), finished(measured("input_tokens")[1])),
        (Heading("Input", "of the recorded bill"), finished(times_bill)),
        (Heading("Model calls", "count"), finished(calls)),
        (Heading("One conversation", "input tokens", essential=False), finished(_each)),
        (Heading("One conversation", "input vs baseline", essential=False), lambda cell: _spread(work, cell)),
        (Heading("Prefix broke", "count", essential=False), if_passed("prefix_breaks")),
    ]
    table = _table(
        f"What {work.title} costs", work, builder, results, columns, list(_cost_notes(work, results))
    )
    return replace(table, reasons=tuple(builder.reasons(work.cells)))


def credits(results: Results, scenarios: Iterable[str]) -> list[str]:
    """List where the scenarios' conversations came from, as `run --credit` stored it."""
    files = (info.file for name in scenarios if (info := results.scenarios.get(name)))
    return list(
        dict.fromkeys(f"Recorded conversations: {file.credit}" for file in files if file and file.credit)
    )


def _cost_notes(work: CellGroup, results: Results) -> Iterator[str]:
    ran = [cell for cell in work.cells if samples(cell, "conversations")]
    for cell in ran[:1]:
        yield f"Counts are sums over {counted(int(samples(cell, 'conversations')[0]), 'conversation')}."
    for bill in [bill for cell in ran for bill in samples(cell, "recorded_input_tokens")][:1]:
        yield f"The file says that {bill:,.0f} input tokens were billed for them."
    yield "A greeting before the first user's message is left out for everyone."
    yield "For one conversation, the median is shown with the lowest and the highest."
    yield "The cache starts empty in each conversation and then never misses."
    if any(samples(cell, SHARED) for cell in ran):
        yield "With the shared cache, a conversation also reads what earlier ones left, as in steady use."
    yield from pricing_notes(ran, results)
    for cell in filter(_is_ranked, ran):
        if first := first_prefix_break(cell):
            yield f"{cell.adapter}: {break_in_words(first)}"


def _stores(work: CellGroup, builder: TableBuilder, results: Results) -> Table:
    columns: list[Column] = [
        (
            Heading("Kept by", form="word"),
            lambda cell: support(builder.labels, cell, cell.persistence, "conversation"),
        ),
        measured("forgetful_calls"),
        with_note(
            measured("session_bytes"), lambda c: "only an id" if finding(c, "history_kept_by") else None
        ),
        measured("session_ms"),
    ]
    notes = [
        "With native, the framework has a store of its own. With glue, the adapter writes the framework's "
        "state to a file. With none, the chat lasts only as long as the process.",
        "A store's figures are those of the median conversation. A dash means that there is no store, "
        "or that the adapter cannot measure it.",
        "Where a store holds only an id, the provider keeps the history, and still bills it as input.",
    ]
    return _table(f"How each framework keeps {work.title}", work, builder, results, columns, notes)


def _changes(work: CellGroup, builder: TableBuilder, results: Results) -> Table:
    def found(title: str, name: str) -> Column:
        def show(cell: Cell) -> Value:
            return Value(finding(cell, name) or ("nothing" if any(samples(cell, "roundtrips")) else DASH))

        return Heading(title, form="prose", essential=False), show

    columns = [
        found("Removed from the schemas", "schemas_removed"),
        found("Added to the schemas", "schemas_added"),
        found("Constraints that the model never saw", "schemas_lost"),
        (Heading("Own tools", "count", essential=False), measured("added_tools")[1]),
        found("Options in the request", "request_options"),
    ]
    notes = [
        "Each JSON Schema keyword is given with the number of tools that it was removed from or added to. "
        "A removed title saves tokens and tells the model the same. A lost constraint tells it less."
    ]
    return _table(f"What each framework changes in {work.title}", work, builder, results, columns, notes)


def _table(
    title: str,
    work: CellGroup,
    builder: TableBuilder,
    results: Results,
    columns: Sequence[Column],
    notes: Sequence[str],
) -> Table:
    """Build a table ranked by cost. Unranked cells go by name, and empty columns are left out."""
    columns = [column for column in columns if any(column[1](cell).text != DASH for cell in work.cells)]

    def row(cell: Cell) -> Row:
        return Row(builder.name(cell), tuple(linked(show(cell), cell) for _, show in columns), cell.status)

    others = sorted((cell for cell in work.cells if not _is_ranked(cell)), key=lambda cell: cell.adapter)
    ranked = sorted(filter(_is_ranked, work.cells), key=_by_cost)
    trimming = tuple(row(cell) for cell in others if cell.status == "ok")
    row_groups = (
        *builder.labels.row_groups(map(row, ranked)),
        *([RowGroup("unranked", "Trims history on purpose", trimming)] if trimming else []),
        *builder.labels.row_groups(row(cell) for cell in others if cell.status != "ok"),
    )
    return Table(
        title,
        tuple(heading for heading, _ in columns),
        row_groups,
        (*credits(results, [work.first.scenario]), *notes),
    )


def _tokens(cell: Cell) -> tuple[int, ...]:
    return next((trial.conversation_tokens for trial in cell.trials if trial.conversation_tokens), ())


def _each(cell: Cell) -> Value:
    tokens = _tokens(cell) if samples(cell, "input_tokens") else ()
    if not tokens:
        return Value()
    return Value(f"{median(tokens):,.0f}", (f"{min(tokens):,}\N{EN DASH}{max(tokens):,}",))


def _spread(work: CellGroup, cell: Cell) -> Value:
    baseline = work.baseline_of(cell)
    pairs = (
        zip(_tokens(cell), _tokens(baseline), strict=True)
        if baseline and _is_ranked(cell) and _tokens(cell)
        else ()
    )
    times = [own / base for own, base in pairs if base]
    if not times:
        return Value()
    return Value(ratio(median(times), 1) or DASH, (f"{min(times):.2f}\N{EN DASH}{max(times):.2f}",))
