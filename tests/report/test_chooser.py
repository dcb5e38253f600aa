"""The chooser says what was met in these results, and never takes a missing cell for an answer."""

import pytest

from tests.report.made import at, cell, killed, order, report_of


def states(need, *cells, **fields):
    return {name: own[need] for name, own in report_of(*cells, **fields).chooser.states.items()}


def crashed(adapter, saving, repeats, **fields):
    return killed(adapter, saving, {"repeated_tool_calls": repeats}, **fields)


def test_a_crash_is_survived_only_if_no_tool_ran_twice_in_any_trial():
    cells = [
        crashed("whole", "native", [0, 0]),
        crashed("racy", "native", [0, 1]),
        crashed("patched", "glue", 0),
        crashed("tuned", "native", 6),
        crashed("tuned:split", "native", 0),
        crashed("wrong", "native", 0, status="failed"),
        crashed("broken", "native", 0, status="error"),
        cell("absent"),
    ]
    assert states("crash", *cells) == {
        "whole": "met",
        "racy": "unmet",
        "patched": "effort",
        "tuned": "effort",
        "wrong": "unmet",
        "broken": "unknown",
        "absent": "unknown",
    }
    assert at(report_of(*cells).chooser.table, "tuned", "Survive a crash").notes == (
        "as tuned:split",
        "native",
    )


def test_a_variant_that_repeats_less_is_named_although_it_does_not_meet_the_need():
    table = report_of(crashed("big", "native", 6), crashed("big:split", "native", [0, 1])).chooser.table
    assert at(table, "big", "Survive a crash").notes == ("repeats 6 tool calls", "1 as big:split")


@pytest.mark.parametrize("harder", [{"crash_barrier": "tool"}, {"reply_delay_ms": 0}])
def test_a_harder_case_is_noted_and_does_not_decide(harder):
    cells = crashed("big", "native", 0), crashed("big", "native", 1, params=harder, status="failed")
    assert states("crash", *cells) == {"big": "met"}
    assert "failed 1 of 1 harder case" in at(report_of(*cells).chooser.table, "big", "Survive a crash").notes


def test_an_approval_needs_both_decisions():
    def asked(adapter, decision, status="ok"):
        return crashed(adapter, "native", 0, kind="approval", params={"decision": decision}, status=status)

    cells = asked("a", "approve"), asked("a", "reject"), asked("b", "approve"), asked("b", "reject", "failed")
    assert states("approval", *cells) == {"a": "met", "b": "unmet"}


def test_a_team_needs_one_shape_that_did_the_task():
    def team(adapter, status):
        return cell(adapter, {"input_tokens": 10}, kind="team", status=status)

    cells = team("a:chat", "unsupported"), team("a:line", "ok"), team("b:line", "failed"), cell("c")
    assert states("team", *cells) == {"a": "met", "b": "unmet", "c": "unknown"}
    assert states("team", *cells, complete=False)["b"] == "unknown"


def test_cost_is_judged_against_each_frameworks_own_baseline():
    dear = {"protocol": "messages", "model": "dear"}
    cells = [cell(name, {"cost_usd": usd}) for name, usd in {"bare": 1, "big": 1.06, "near": 1.04}.items()]
    cells += [cell(name, {"cost_usd": 9}, **dear) for name in ("bare", "far")]
    assert states("cost", *cells) == {"big": "unmet", "near": "met", "far": "met"}
    assert order(report_of(*cells).chooser.table) == ["far", "near", "big"]


def test_a_quick_start_is_judged_to_the_first_request():
    times = {"eager": (1.0, 1.0), "near": (1.4, 1.4), "lazy": (0.1, 1.6)}
    cells = [cell(name, {"startup_s": own[0], "first_request_s": own[1]}) for name, own in times.items()]
    assert states("start", *cells) == {"eager": "met", "near": "met", "lazy": "unmet"}
