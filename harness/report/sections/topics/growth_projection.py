"""Builds the growth section's table of projections, each beside the longer run that checks it."""

from collections.abc import Sequence
from dataclasses import replace

from harness.output.money import dollars
from harness.pricing.price_list import listed_window
from harness.pricing.prices import Price
from harness.report.view.columns import Column
from harness.report.view.model import Bill, Cost, Heading, Table, Value
from harness.report.view.table_builder import TableBuilder
from harness.results.growth import FURTHEST_STEP, Sweep
from harness.results.model import Cell, Results


def projection_table(builder: TableBuilder, results: Results, label: str, sweeps: Sequence[Sweep]) -> Table:
    by_name = {builder.name(each.cells[0]): each for each in sweeps}

    def of(cell: Cell) -> Sweep:
        return by_name[builder.name(cell)]

    columns: list[Column] = [
        (Heading("Projected", label, "word"), lambda cell: _reach(of(cell))),
        (Heading("Input", "tokens"), lambda cell: _input(of(cell))),
    ]
    notes = ["Each projection is shown beside a real run that was left out of the fit."]
    if any(each.by_step for each in sweeps):
        columns += [
            (Heading("Largest request", "tokens"), lambda cell: _largest(of(cell))),
            (Heading("Cost", "USD, no cache"), lambda cell: _cost(results, of(cell))),
            (Heading("Window full", "after step"), lambda cell: _full(of(cell))),
            (Heading("Cost until then", "USD, no cache"), lambda cell: _cost_until_full(results, of(cell))),
        ]
        notes.append(_window_note(sweeps[0].cells[0].model))
    return builder.listing(f"Projections by {label}", [each.cells[0] for each in sweeps], columns, notes)


def _window_note(model: str) -> str:
    window = listed_window(model)
    if window is None:
        return f"No context window is known for {model}, so none is projected."
    return (
        f"The window of {model} takes {window.tokens:,} input tokens ({window.source}). A framework may "
        "summarise before it is full. Costs are without the cache."
    )


def _reach(each: Sweep) -> Value:
    longest = each.x(each.cells[-1])
    return (
        Value(f"from {longest:,g} to {each.x(each.held_out):,g}") if each.held_out else Value("not checked")
    )


def _checked(projected: str, measured: str, miss: float) -> Value:
    return Value(projected, (f"measured {measured}", f"off by {miss:+.2%}"))


def _input(each: Sweep) -> Value:
    if each.fit is None or each.miss is None:
        return Value()
    size, measured = each.measured[-1]
    return _checked(f"{each.fit(size):,.0f}", f"{measured:,.0f}", each.miss)


def _largest(each: Sweep) -> Value:
    if not (each.by_step and each.by_step.fit and each.held_out and each.held_out.trials):
        return Value()
    projected = each.by_step.largest(int(each.x(each.held_out)))
    measured = max(each.held_out.trials[0].call_tokens)
    return _checked(f"{projected:,.0f}", f"{measured:,}", projected / measured - 1)


def _projected_cost(results: Results, each: Sweep, steps: int) -> Cost | None:
    model = each.cells[0].model
    if not (each.by_step and (price := results.prices.get(model))):
        return None
    # At a dollar a token, the cost is the number of tokens.
    prices = (price, Price(input=1e6), Price(input=0, output=1e6))
    usd, sent, written = (each.by_step.cost(steps, own) for own in prices)
    return None if usd is None else Cost((Bill(model, sent or 0, written or 0, usd, usd),))


def _cost(results: Results, each: Sweep) -> Value:
    if each.held_out is None:
        return Value()
    projected = _projected_cost(results, each, int(each.x(each.held_out)))
    measured = each.held_out.median("cost_usd")
    if not (projected and projected.usd and measured):
        return Value()
    checked = _checked(dollars(projected.usd), dollars(measured), projected.usd / measured - 1)
    return replace(checked, live=projected)


def _step_when_full(each: Sweep) -> int | None:
    window = listed_window(each.cells[0].model)
    return each.by_step.fills(window.tokens) if each.by_step and window else None


def _full(each: Sweep) -> Value:
    if not (each.by_step and each.by_step.fit and listed_window(each.cells[0].model)):
        return Value()
    step = _step_when_full(each)
    return Value(f"{step:,}" if step else f"over {FURTHEST_STEP:,}")


def _cost_until_full(results: Results, each: Sweep) -> Value:
    step = _step_when_full(each)
    cost = _projected_cost(results, each, step - 1) if step else None
    return Value(dollars(cost.usd), live=cost) if cost and cost.usd else Value()
