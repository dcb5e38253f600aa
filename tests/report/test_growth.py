"""The growth and remedies sections, on results whose right figures follow from a formula."""

from harness.pricing.prices import Price
from harness.report.view.model import Table, Value
from tests.report.sample_results import at, cell, report_of, values


def ran(adapter, calls, experiment="growth-steps", status="ok", **params):
    return cell(
        adapter,
        {"input_tokens": sum(calls), "output_tokens": 0, "cost_usd": sum(calls) / 1e6},
        params=params,
        status=status,
        model="gpt-4o",
        experiments=[experiment],
        trials=[{"status": status, "call_tokens": calls}],
    )


def loop(steps, prompt=100, result=200):
    return [prompt + result * step for step in range(steps + 1)]


def tables(anchor, *cells, **fields):
    (topic,) = (each for each in report_of(*cells, **fields).topics if each.anchor == anchor)
    return [block for block in topic.blocks if isinstance(block, Table)]


def test_orders_crossings_and_projections():
    cells = [ran("bare", loop(n), steps=n) for n in (20, 100)]
    cells += [ran("bare:notes", [*[1_150] * (n + 1), 30 * n], steps=n) for n in (20, 100)]
    cells += [ran("heavy", loop(n, prompt=1_150, result=0), steps=n) for n in (20, 100)]
    orders, projections = tables("growth", *cells, prices={"gpt-4o": Price(input=1)})
    assert [at(orders, name, "Order").text for name in ("bare", "bare:notes")] == ["quadratic", "linear"]
    assert at(orders, "bare", "Highest term").text == "100.0 n²"
    # 1,150 (n + 1) against 100 (n + 1)².
    assert at(orders, "heavy", "Crossing").text == "below bare from 11"
    assert at(orders, "bare:notes", "Crossing") == Value()
    assert at(projections, "heavy", "Window full").text == "over 100,000"
    assert at(projections, "bare", "Input").text == "1,020,100"
    assert at(projections, "bare", "Cost").text == "$1.02"
    # 100 + 200 n passes 128,000, and so does the closing call's 30 n.
    assert at(projections, "bare", "Window full").text == "640"
    assert at(projections, "bare:notes", "Window full").text == "4,267"
    assert at(projections, "bare", "Cost until then").text == "$40.96"


def test_a_call_before_the_first_step_is_not_scaled_like_a_closing_call():
    cells = [ran("bare", [10_000, *loop(n, prompt=10_100)], steps=n) for n in (20, 100)]
    _, projections = tables("growth", *cells)
    # 10,100 + 200 n passes 128,000.
    assert at(projections, "bare", "Window full").text == "590"


def test_the_longest_run_is_left_out_so_a_wrong_projection_shows():
    doubled = [2 * size for size in loop(100)]
    _, projections = tables("growth", ran("bare", loop(20), steps=20), ran("bare", doubled, steps=100))
    assert at(projections, "bare", "Input").notes == ("measured 2,040,200", "off by -50.00%")


def test_an_unknown_model_gets_no_window():
    unknown = ran("bare", loop(20), steps=20).model_copy(update={"model": "home-made"})
    _, projections = tables("growth", unknown)
    assert at(projections, "bare", "Projected").text == "not checked"
    assert not any(character.isdigit() for character in at(projections, "bare", "Window full").text)


def test_a_failed_run_is_no_point_and_three_are_too_few():
    cells = [
        ran("bare", [50 * n], "growth-tools", "failed" if n == 4 else "ok", tools=n) for n in (1, 2, 3, 4)
    ]
    (orders,) = tables("growth", *cells)
    order = at(orders, "bare", "Order")
    assert (order.text, order.notes) == ("no verdict", ("3 points",))


def test_a_remedy_that_lost_a_fact_saves_nothing():
    stock = loop(30)
    cells = [
        ran("bare", stock, "remedies", steps=30),
        ran("bare:half", [size // 2 for size in stock], "remedies", steps=30),
        ran("bare:window", [min(size, 700) for size in stock], "remedies", "failed", steps=30),
    ]
    traits = {"bare:half": "handles", "bare:window": "window"}
    adapters = {name: {"title": name, "traits": {"remedy": kind}} for name, kind in traits.items()}
    (table,) = tables("remedies", *cells, adapters=adapters)
    assert at(table, "bare:half", "Saved").text == "50%"
    assert [value.text for value in values(table, "bare:window", "Saved")] == ["no saving"] * 2
    assert [at(table, each.adapter, "Growth").text for each in cells] == ["200", "100", "0"]
