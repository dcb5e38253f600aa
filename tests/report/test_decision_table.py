"""The chooser says what was met in these results, and never takes a missing cell for an answer."""

import pytest

from tests.report.sample_results import at, cell, killed, order, report_of


def states(need, *cells, **fields):
    return {name: own[need] for name, own in report_of(*cells, **fields).decision_table.states.items()}


def crashed(adapter, persistence, repeats, **fields):
    return killed(adapter, persistence, {"repeated_tool_calls": repeats}, **fields)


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
    assert at(report_of(*cells).decision_table.table, "tuned", "Survive a crash").notes == (
        "as tuned:split",
        "native",
    )


def test_a_variant_that_repeats_less_is_named_although_it_does_not_meet_the_need():
    table = report_of(
        crashed("big", "native", 6), crashed("big:split", "native", [0, 1])
    ).decision_table.table
    assert at(table, "big", "Survive a crash").notes == ("repeats 6 tool calls", "1 as big:split")


@pytest.mark.parametrize("harder", [{"crash_barrier": "tool"}, {"reply_delay_ms": 0}])
def test_a_harder_case_is_noted_and_does_not_decide(harder):
    cells = crashed("big", "native", 0), crashed("big", "native", 1, params=harder, status="failed")
    assert states("crash", *cells) == {"big": "met"}
    assert (
        "failed 1 of 1 harder case"
        in at(report_of(*cells).decision_table.table, "big", "Survive a crash").notes
    )


def test_an_approval_needs_every_decision_that_was_tried():
    def asked(adapter, decision, status="ok"):
        return crashed(adapter, "native", 0, kind="approval", params={"decision": decision}, status=status)

    cells = asked("a", "approve"), asked("a", "reject"), asked("b", "approve"), asked("b", "reject", "failed")
    half = asked("c", "approve"), asked("c", "reject", "error")
    assert states("approval", *cells, *half) == {"a": "met", "b": "unmet", "c": "unknown"}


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
    assert order(report_of(*cells).decision_table.table) == ["far", "near", "big"]


def test_a_quick_start_is_judged_to_the_first_request_over_every_scenario():
    times = {"eager": (1.0, 1.0), "near": (1.4, 1.4), "lazy": (0.1, 1.6)}
    cells = [
        cell(name, {"startup_s": imports, "first_request_s": first + n / 100}, scenario=f"s{n}")
        for n in range(3)
        for name, (imports, first) in times.items()
    ]
    assert states("start", *cells) == {"eager": "met", "near": "met", "lazy": "unmet"}
    assert states("start", *cells[:3])["lazy"] == "unknown"


def test_a_framework_does_not_win_against_nobody():
    cells = [cell(name, {"cost_usd": 2, "first_request_s": 1}) for name in ("bare", "big")]
    (found,) = report_of(*cells, crashed("big", "native", 0)).decision_table.states.values()
    assert (found["cost"], found["start"]) == ("unknown", "unknown")


def test_a_free_model_is_judged_by_its_tokens():
    cells = [
        cell(name, {"cost_usd": 0, "input_tokens": n}) for name, n in {"bare": 10, "a": 10, "b": 20}.items()
    ]
    assert states("cost", *cells) == {"a": "met", "b": "unmet"}


def test_with_a_live_model_the_cost_of_a_success_decides():
    def live(name, usd, *statuses):
        trials = [{"status": each} for each in statuses]
        return cell(
            name, {"cost_usd": [usd] * len(trials)}, replies="live", status=min(statuses), trials=trials
        )

    cells = live("shaky", 1, "ok", "failed"), live("dear", 3, "ok", "ok"), live("never", 0.1, "failed")
    assert states("cost", *cells) == {"shaky": "met", "dear": "unmet", "never": "unmet"}
