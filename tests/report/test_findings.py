"""The first screen's sentences follow the results, and are fair to the framework that loses."""

import re

import pytest

from harness.pricing.prices import Price
from harness.report.view.model import DASH, Value
from tests.report.sample_results import at, cell, killed, report_of

X = "\N{MULTIPLICATION SIGN}"
PRICES = {"m": Price(input=2, output=10)}


def said(*cells, **fields):
    return {finding.label: finding.text for finding in report_of(*cells, **fields).findings}


def sends(adapter, tokens, calls=10, **more):
    cost = (2 * tokens + 10 * 100) / 1e6
    samples = {"input_tokens": tokens, "roundtrips": calls, "output_tokens": 100, "cost_usd": cost}
    return cell(adapter, samples | more.pop("samples", {}), **more)


def worth(report, title):
    return next(table for table in report.overview[0].blocks if table.title.startswith(title))


def test_tokens_and_calls_are_told_against_the_baseline():
    cells = sends("bare", 1000), sends("twin", 1005), sends("lean", 900, 9), sends("big", 2500, 12)
    assert said(*cells)["Calls and tokens"] == (
        "In walk, bare makes 10 model calls and sends 1,000 input tokens. twin sends the same, within 1%. "
        f"lean sends 10% less, big 2.5{X} as much. lean makes 1 call fewer. big makes 2 calls more."
    )


def test_a_framework_that_failed_is_named_and_never_the_lightest():
    text = said(sends("bare", 1000), sends("big", 1100), sends("quitter", 10, status="failed"))[
        "Calls and tokens"
    ]
    assert text.endswith("big sends 10% more. quitter fails.")


def test_one_cell_alone_is_told_as_it_is():
    assert said(sends("big", 1000, 1), prices=PRICES) == {
        "Calls and tokens": "In walk, big makes 1 model call and sends 1,000 input tokens.",
        "Money": "At 1,000 runs a month, big costs $3.00.",
    }


def test_money_is_told_with_the_cache_beside_it():
    big = sends("big", 4000, samples={"cached_cost_usd": 0.005})
    assert said(sends("bare", 1000), big, prices=PRICES)["Money"] == (
        "At 1,000 runs a month, bare costs $3.00 and big $9.00 ($5.00 with the prompt cache)."
    )


@pytest.mark.parametrize(
    ("tokens", "calls"),
    [(2500, Value("15.0")), (1025, Value("0.25", ("one in 4 runs",))), (990, Value("0", ("no tare",)))],
)
def test_the_break_even_is_the_tare_in_the_baselines_calls(tokens, calls):
    table = worth(report_of(sends("bare", 1000), sends("big", tokens)), "Calls that repay")
    assert at(table, "big", "Break-even") == calls


def test_the_heaviest_is_credited_with_the_work_in_which_it_wins():
    batched = {"params": {"batch": True}, "experiments": ("growth-batched",)}
    cells = (
        sends("bare", 1000),
        sends("big", 2500),
        sends("bare", 1000, **batched),
        sends("big", 200, **batched),
    )
    assert said(*cells)["Break-even"] == (
        "big repays its tare if its prompt spares a real model 15.0 calls a run. "
        "With batch=true, it sends 80% less than the baseline."
    )


def test_the_heaviest_is_credited_with_its_lighter_variant():
    text = said(sends("bare", 1000), sends("big", 2500), sends("big:lean", 1200))["Break-even"]
    assert text.endswith("As big:lean, it sends 20% more than the baseline.")


def timed(adapter, ms):
    return sends(adapter, 1000, samples={"step_overhead_ms": ms, "first_request_s": [2.0] * len(ms)})


def test_overhead_is_a_share_of_a_run_at_the_stated_latency():
    report = report_of(timed("big", [250.0]))
    shares = [value.text for value in worth(report, "Time").rows[0].values if value.live]
    # Ten calls take 10 s, the steps 2.5 s, and the start-up 2 s.
    assert shares == [f"{2.5 / 12.5:.1%}", f"{4.5 / 14.5:.1%}"]
    assert "20.0% of a run if the model takes 1 s a call" in said(timed("big", [250.0]))["Time"]


def test_nobody_is_named_the_slowest_while_a_slower_one_is_left_out():
    cells = [
        timed("a", [5.0, 5.2, 5.4, 5.6]),
        timed("scattered", [11.0, 14.0, 15.0, 29.0]),
        timed("steady", [15.5, 16.0, 16.2, 16.4]),
        timed("z", [20.0, 21.0, 22.0, 23.0]),
    ]
    assert "ms a step (scattered, steady and z, a tie)" in said(*cells)["Time"]


def test_accuracy_is_called_unmeasured_only_where_every_reply_was_scripted():
    scripted = [sends("bare", 1000), sends("big", 2000, replies="cassette", recorded_from="scripted")]
    assert "accuracy is not measured" in report_of(*scripted).introduction
    assert "accuracy" not in report_of(*scripted, sends("mid", 1500, replies="live")).introduction


def test_timings_within_the_noise_are_ties():
    cells = [
        timed("bare", [5.0, 5.2, 5.4, 5.6]),
        timed("a", [5.1, 5.3, 5.5, 5.7]),
        timed("b", [4.0, 5.0, 8.0, 9.0]),
        timed("c", [20.0, 21.0, 22.0, 23.0]),
    ]
    assert "5.4 (a and b, a tie) to 21.5 ms a step (c)" in said(*cells)["Time"]
    table = worth(report_of(*cells), "Time")
    assert [at(table, name, "Over baseline").text for name in "abc"] == ["tie", "tie", "+16.2"]
    ranks = [at(table, name, "Own time per step").notes[-1] for name in "abc"]
    assert ranks == ["rank 1, tied", "rank 1, tied", "rank 2"]


def test_one_trial_each_names_no_winner():
    text = said(timed("a", [5.0]), timed("c", [50.0]))["Time"]
    assert "5.0 to 50.0 ms a step:" in text
    assert text.endswith("too few trials to rank them.")


def test_what_survives_a_crash_keeps_native_glue_and_variants_apart():
    repeats = {
        "whole": ("native", 0),
        "patched": ("glue", 0),
        "racy": ("native", [0, 3]),
        "naked": ("none", 6),
    }
    repeats |= {"naked:saved": ("glue", 0)}
    cells = [
        killed(name, persistence, {"repeated_tool_calls": times})
        for name, (persistence, times) in repeats.items()
    ]
    assert said(*cells)["A crash"] == (
        "After a kill, whole repeats no tool call, by its own persistence. "
        "patched repeats no tool call, with glue in the adapter. racy repeats up to 3. "
        "naked saves nothing, and repeats 6, or 0 as naked:saved (glue)."
    )


def test_a_failure_after_one_decision_is_no_survival():
    asked = {"kind": "approval", "persistence": "native"}
    cells = (
        cell("big", {"repeated_tool_calls": 0}, params={"decision": "approve"}, **asked),
        cell("big", {"repeated_tool_calls": 0}, params={"decision": "reject"}, status="failed", **asked),
    )
    assert said(*cells)["An approval"] == "big fails."


def live(statuses, **fields):
    samples = {"cost_usd": [None if each == "error" else 0.01 for each in statuses], "input_tokens": 5}
    trials = [{"status": each} for each in statuses]
    return cell("big", samples, **{"replies": "live", "status": "failed", "trials": trials} | fields)


def test_a_live_run_gives_its_success_rate_with_an_interval_and_the_cost_of_a_success():
    run = live(["ok"] * 8 + ["failed"] * 2 + ["error"], status="error")
    report = report_of(run)
    # Wilson's 95% interval for 8 of 10 is 0.490 to 0.943.
    assert at(report.headline, "big", "Succeeded") == Value("80%", ("8 of 10", "49%\N{EN DASH}94%"))
    assert at(worth(report, "With a live"), "big", "Cost per success").text == "$0.0125"
    assert "succeeds in 8 of 10 trials (95% interval 49%\N{EN DASH}94%), at $0.0125" in said(run)["Success"]


def test_a_live_run_with_no_success_has_no_cost_for_one():
    assert at(report_of(live(["failed"] * 3)).headline, "big", "Cost per success").text == "no success"


def test_replayed_replies_give_no_success_rate():
    assert "Success" not in said(live(["ok"] * 3, status="ok", replies="cassette", recorded_from="live"))


def test_a_run_that_failed_has_no_monthly_cost():
    report = report_of(sends("bare", 1000), sends("quitter", 10, status="failed"), prices=PRICES)
    assert at(worth(report, "Calls that repay"), "quitter", "Cost a month").text == DASH


def test_reported_usage_is_set_against_the_wire_by_kind_of_work():
    right, wrong = ({"reported_input_tokens": told} for told in (1000, 250))
    cells = sends("big", 1000, samples=right), sends("big:crew", 1000, samples=wrong, kind="team")
    table = report_of(*cells, killed("big", "native", wrong | {"input_tokens": 1000})).usage.blocks[0]
    assert at(table, "big", "One agent") == Value("1 of 1", tone="good")
    assert at(table, "big", "A team") == Value("0 of 1", (f"at worst 0.25{X} (big:crew)",), tone="poor")


def test_with_a_failed_baseline_each_framework_is_told_as_it_is():
    cells = (
        sends("bare", 5, status="failed"),
        *(sends(name, n) for name, n in {"a": 30, "b": 10, "c": 20}.items()),
    )
    found = said(*cells, prices=PRICES)
    assert re.findall(r"(\w) makes", found["Calls and tokens"]) == ["b", "c", "a"]
    assert found["Calls and tokens"].endswith("bare fails.")
    assert found["Money"].endswith("b costs $1.02 and a $1.06.")


def test_a_live_models_scatter_is_not_put_down_to_the_framework():
    sent = {"bare": [900, 1000, 2000], "near": [900, 1300, 2000], "big": [3000, 4000, 5000]}
    found = said(
        *(cell(name, {"input_tokens": own, "roundtrips": 4}, replies="live") for name, own in sent.items())
    )
    assert f"big sends 4.0{X} as much. These trials cannot tell near from" in found["Calls and tokens"]
    assert "near" not in found["Break-even"]


def test_one_framework_on_two_protocols_is_named_with_each():
    far = {"protocol": "messages", "model": "n"}
    text = said(sends("bare", 10), sends("a", 10), sends("bare", 10, **far), sends("a", 15, **far))[
        "Calls and tokens"
    ]
    assert "a sends the same, within 1%. a (messages) sends 50% more." in text


def test_results_that_do_not_say_what_was_saved_get_no_word_on_it():
    assert (
        said(killed("big", None, {"repeated_tool_calls": 0}))["A crash"]
        == "After a kill, big repeats 0 tool calls."
    )


def test_the_worse_decision_is_told():
    cells = [
        killed(
            "big", "native", {"repeated_tool_calls": times}, kind="approval", params={"decision": decision}
        )
        for decision, times in {"approve": 1, "reject": 5}.items()
    ]
    assert said(*cells)["An approval"].endswith("big repeats 5 tool calls.")


def test_the_plain_crash_is_told_and_a_harder_one_only_with_its_setting():
    racing = killed("big", "native", {"repeated_tool_calls": 1}, params={"reply_delay_ms": 0})
    assert said(racing)["A crash"] == "After a kill (reply_delay_ms=0), big repeats 1 tool call."
    assert "no tool call" in said(racing, killed("big", "native", {"repeated_tool_calls": 0}))["A crash"]


def test_a_suite_alone_gets_its_sentences_too():
    found = said(killed("big", "native", {"repeated_tool_calls": 0}, experiments=("crash-map",)))
    assert found["A crash"].startswith("After a kill (fall), big repeats no tool call")
