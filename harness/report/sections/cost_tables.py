"""Builds the tables of input by part, of cost, and of billed and self-reported usage."""

from collections.abc import Iterable, Mapping

from harness.output.money import break_in_words, prices_used, rules_used
from harness.pricing.prices import Price
from harness.report.sections.scenario_tables import ScenarioTables
from harness.report.view.cell_groups import CellGroup, cache_rules, first_prefix_break, samples
from harness.report.view.columns import Column, measured, multiple, with_note
from harness.report.view.costs import baseline_cache_notes
from harness.report.view.model import Heading, Table, Value
from harness.report.view.numbers import ratio
from harness.report.view.wording import counted
from harness.results.model import Cell
from harness.tokens.categories import PART_TITLES, part_metric

_AUDITED = ("roundtrips", "input_tokens", "output_tokens")


def parts(tables: ScenarioTables) -> Table:
    names = _stored(tables.group, map(part_metric, PART_TITLES))
    columns = [measured("input_tokens"), *map(_with_share, [*names, "resent_tokens"])] if names else []
    notes = [
        "Summed over the model calls, with each figure's share of the input. A trial's parts add up to its "
        "input. Text counts by who wrote it, whatever its role in the request.",
        "Re-sent is no further part: it is how much of the input an earlier call had already sent.",
    ]
    return tables.table("Where the input goes", columns, notes)


def cost(tables: ScenarioTables, prices: Mapping[str, Price | None]) -> Table:
    cells = tables.group.cells
    columns = [
        measured("cached_cost_per_1000_runs_usd"),
        multiple(tables.group, "cached_cost_usd"),
        measured("cost_per_1000_runs_usd"),
        multiple(tables.group, "cost_usd"),
        _with_share("cached_tokens"),
        (Heading("Prefix broke", form="word"), _first_break),
    ]
    if any(cell.median("cache_write_tokens") for cell in cells):
        columns.insert(-1, measured("cache_write_tokens"))
    notes = [
        *prices_used(prices),
        *rules_used(cache_rules(cells)),
        *baseline_cache_notes(cells),
        "The cache starts empty in each run, and then never misses, which is its best case. "
        "Its minimum and its step can put adapters that are nearly equal in another order.",
        *(
            f"{cell.adapter}: {break_in_words(first)}"
            for cell in cells
            if (first := first_prefix_break(cell))
        ),
    ]
    if any(cell.origin == "scripted" for cell in cells):
        notes.append("Scripted replies are short, so a real model's output would cost more.")
    return tables.table("What it costs", columns, notes)


def bill(tables: ScenarioTables) -> Table:
    names = ("input_tokens", "billed_input_tokens", "cached_tokens", "billed_cached_tokens")
    columns = [
        (Heading("Calls with a bill", "count"), _billed_calls),
        *map(measured, (*names, "billed_output_tokens", "billed_cost_usd")),
    ]
    note = "Billed figures are the usage that the provider reported, and cover only the calls with a bill."
    wanted = _stored(tables.group, ["billed_calls"])
    return tables.table("Beside the provider's bill", columns if wanted else [], [note])


def audit(tables: ScenarioTables) -> Table:
    columns = [column for name in _AUDITED for column in (measured(name), _reported(name))]
    note = (
        "Each figure from the wire stands beside the one that the framework reports. "
        "A dash means that it reports none."
    )
    wanted = _stored(tables.group, (f"reported_{name}" for name in _AUDITED))
    return tables.table("The framework's own figures", columns if wanted else [], [note])


def _stored(group: CellGroup, names: Iterable[str]) -> list[str]:
    return [name for name in names if any(samples(cell, name) for cell in group.cells)]


def _with_share(name: str) -> Column:
    def share(cell: Cell) -> str | None:
        own, whole = cell.median(name), cell.median("input_tokens")
        return f"{own / whole:.1%}" if cell.is_measured and own and whole else None

    return with_note(measured(name), share)


def _reported(name: str) -> Column:
    def first_mismatch(cell: Cell) -> str | None:
        pairs = zip(cell.samples.get(f"reported_{name}", ()), cell.samples.get(name, ()), strict=False)
        for reported, wire in pairs:
            if cell.is_measured and reported is not None and wire is not None and reported != wire:
                times = ratio(reported, wire)
                return f"{reported - wire:+,} against the wire" + (f", {times}" if times else "")
        return None

    return with_note(measured(f"reported_{name}"), first_mismatch)


def _billed_calls(cell: Cell) -> Value:
    if not samples(cell, "billed_calls"):
        return Value()
    return Value(f"{cell.median('billed_calls'):g} of {cell.median('roundtrips') or 0:g}")


def _first_break(cell: Cell) -> Value:
    if not (times := samples(cell, "prefix_breaks")):
        return Value()
    first = first_prefix_break(cell)
    if not max(times):
        return Value("never")
    return Value(counted(int(max(times)), "time"), (f"first at call {first.call}",) if first else ())
