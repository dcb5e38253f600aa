"""Each metric on a journal that is small enough to work out by hand."""

import json
import re

import pytest

from harness.journal import events as e
from harness.measure.trial_log import TrialLog
from harness.scenario.model import Scenario
from tests.running import measure, scenario

WORK = scenario("crash", steps=3)
REPLY = json.dumps({"choices": [{"message": {"content": "one two"}}]})


def call(number, process, t, done, answered=None, status=200):
    """Each text is one token a word, and a request costs 3, with 4 for each message."""
    shown = [{"role": "user", "content": WORK.steps[done - 1].reference}] if done else []
    messages = [{"role": "system", "content": "be brief"}, *shown]
    body = json.dumps({"model": "gpt-4o", "messages": messages})
    yield e.Request(call=number, process=process, t=t, protocol="chat", body=body)
    if answered:
        yield e.Response(
            call=number,
            process=process,
            t=answered,
            status=status,
            content_type="application/json",
            body=REPLY,
        )


def tool(step, process, began):
    return e.ToolCalled(
        process=process, began=began, t=began + 0.01, tool="read_page", arguments={}, step=f"page.{step}"
    )


def measured(*events, work=WORK):
    opened = e.Opened(
        scenario=work.model_dump(), adapter="a", model="gpt-4o", replies="scripted", origin="scripted"
    )
    return measure(TrialLog([opened, *events]))


@pytest.fixture(scope="module")
def crash():
    """Two steps, a kill, and a resume that had lost the second step."""
    return measured(
        e.Started(process=1, t=0.0),
        e.Ready(process=1, t=1.0),
        *call(1, 1, 1.1, done=0, answered=1.3),
        tool(1, 1, 1.31),
        e.Saved(process=1, began=1.32, ended=1.34),
        e.Saved(process=1, began=1.33, ended=1.36),
        *call(2, 1, 1.36, done=1, answered=1.56),
        tool(2, 1, 1.57),
        *call(3, 1, 1.6, done=2),
        e.Killed(process=1, t=2.0),
        e.Exited(process=1, t=2.01, code=-9, peak_rss_mb=80, state_bytes=10),
        e.Started(process=2, t=2.02),
        e.Ready(process=2, t=3.0),
        *call(4, 2, 3.25, done=1, answered=3.45),
        tool(2, 2, 3.49),
        *call(5, 2, 3.5, done=2, answered=3.7),
        tool(3, 2, 3.79),
        e.Saved(process=2, began=3.8, ended=3.84),
        *call(6, 2, 3.85, done=3, answered=4.05),
        e.Observed(process=2, name="state_bytes", number=120),
        e.Exited(process=2, t=4.2, code=0, peak_rss_mb=70, state_bytes=500),
    )


@pytest.mark.parametrize(
    ("metric", "value"),
    [
        ("roundtrips", 6),
        ("output_tokens", 5 * (2 + 1)),  # Two words, and the token that ends a reply.
        ("system_prompt_tokens", 2),
        ("tool_schema_tokens", 0),
        ("first_request_tokens", 3 + 4 + 2),
        ("startup_s", 1.0),
        ("first_request_s", 1.1),
        ("peak_rss_mb", 80),
        ("step_overhead_ms", (40 + 50) / 2),  # The median of 50, 30, 40 and 140.
        ("checkpoint_count", 3),
        ("checkpoint_save_ms", 30),
        ("checkpoint_ms", (40 + 40) / 4),
        ("checkpoint_bytes", 500),
        ("state_bytes", 120),
        ("repeated_tool_calls", 1),
        ("recovery_s", 1.5),
        ("catch_up_s", 1.8),
        ("restart_s", 0.98),
        ("restore_s", 0.25),
    ],
)
def test_a_metric_of_a_crash(crash, metric, value):
    assert crash.metrics[metric] == pytest.approx(value)


def test_the_lost_step_and_the_request_in_flight_are_paid_twice(crash):
    assert crash.metrics["repeated_input_tokens"] == crash.call_tokens[1] + crash.call_tokens[2]
    assert crash.metrics["input_tokens"] == sum(crash.call_tokens)


def test_a_save_that_runs_into_the_request_in_flight_at_a_kill_is_late_and_does_not_block():
    metrics = measured(
        *call(1, 1, 1.0, done=0, answered=1.2),
        tool(1, 1, 1.21),
        *call(2, 1, 1.25, done=1),
        e.Saved(process=1, began=1.23, ended=1.35),
        e.Killed(process=1, t=1.45),
        e.Exited(process=1, t=1.46, code=-9),
        *call(3, 2, 3.0, done=1, answered=3.2),
        e.Exited(process=2, t=3.3, code=0),
    ).metrics
    assert (metrics["checkpoint_ms"], metrics["checkpoint_blocking_ms"]) == (120, 20)
    assert metrics["saves_in_time_pct"] == 0


def test_a_save_is_late_beside_a_long_call_that_holds_shorter_ones():
    metrics = measured(
        *call(1, 1, 1.0, done=0, answered=2.0),
        tool(1, 1, 1.1),
        tool(2, 1, 1.2),
        e.Saved(process=1, began=1.5, ended=1.6),
        *call(2, 1, 3.0, done=2, answered=3.1),
        e.Exited(process=1, t=3.2, code=0),
    ).metrics
    assert (metrics["saves_in_time_pct"], metrics["checkpoint_blocking_ms"]) == (0, 0)


def test_a_token_count_and_a_call_that_is_no_step_are_the_gateways_time():
    metrics = measured(
        e.Started(process=1),
        *call(1, 1, 1.0, done=0, answered=1.1),
        tool(1, 1, 1.11),
        e.ToolCalled(process=1, began=1.13, t=1.15, tool="read_page", arguments={}, step=None),
        e.Observed(process=1, name="token_count", began=1.16, ended=1.19),
        e.Saved(process=1, began=1.155, ended=1.195),
        *call(2, 1, 1.2, done=1, answered=1.3),
        e.Exited(process=1, t=1.4, code=0),
    ).metrics
    assert (metrics["step_overhead_ms"], metrics["checkpoint_blocking_ms"]) == (100 - 10 - 20 - 30, 40 - 30)


def test_the_delay_of_a_tool_beside_a_gate_is_not_the_frameworks_time():
    work = scenario("approval", reply_delay_ms=200)
    work = Scenario.model_validate(work.model_dump() | {"gate": work.gate.model_dump() | {"same_turn": True}})
    (beside,) = work.beside_gates
    metrics = measured(
        e.Started(process=1),
        *call(1, 1, 1.0, done=0, answered=1.2),
        e.ToolCalled(process=1, began=1.21, t=1.22, tool="any", arguments={}, step=beside),
        *call(2, 1, 1.45, done=0, answered=1.65),
        work=work,
    ).metrics
    assert metrics["step_overhead_ms"] == 10 + 30


@pytest.mark.parametrize(("keeps", "cut"), [(2, []), (1, ["page.2"])])
def test_a_run_with_handles_may_shorten_only_the_results_that_say_what_to_keep(keeps, cut):
    steps = [*WORK.steps[:keeps], *(step.model_copy(update={"keep": ()}) for step in WORK.steps[keeps:])]
    work = Scenario.model_validate(WORK.model_dump() | {"steps": steps})
    told = [WORK.instructions, WORK.task, WORK.tools[0].model_dump_json(), "Keep each result in a variable"]
    messages = [{"role": "system", "content": "\n".join(told)}]
    messages += [{"role": "user", "content": step.reference} for step in steps[:2]]
    body = json.dumps({"model": "gpt-4o", "messages": messages})
    outcome = measured(e.Request(call=1, process=1, t=1.0, protocol="chat", body=body), work=work)
    assert outcome.checks["same_work"] == (not cut)
    assert re.findall("whole result of step '(.+)'", outcome.reason) == cut


def test_a_refused_request_is_no_roundtrip_and_what_was_not_measured_is_absent():
    metrics = measured(
        *call(1, 1, 1.0, 0, answered=1.1, status=429), *call(2, 1, 1.2, 0, answered=1.3)
    ).metrics
    assert (metrics["roundtrips"], metrics["failed_requests"], metrics["input_tokens"]) == (1, 1, 9)
    assert not {
        "checkpoint_ms",
        "checkpoint_count",
        "recovery_s",
        "repeated_input_tokens",
        "startup_s",
        "state_bytes",
    } & set(metrics)


def test_a_trial_that_could_not_be_measured_has_no_figures():
    outcome = measured(*call(1, 1, 1.0, 0, answered=1.1), e.Stopped(status="error", reason="It died."))
    assert (outcome.status, outcome.reason, outcome.metrics) == ("error", "It died.", {})


@pytest.mark.parametrize(
    ("told", "ending"),
    [
        ("Error: no\n'self'", " When the model called read_page, it was told: \"Error: no 'self'\""),
        (WORK.parts[1], ""),
    ],
    ids=["an error", "the next task"],
)
def test_a_failure_quotes_what_the_framework_said_of_a_call_that_it_did_not_run(told, ending):
    function = {"name": "read_page", "arguments": "{}"}
    asking = {"role": "assistant", "tool_calls": [{"id": "a", "type": "function", "function": function}]}
    messages = [{"role": "user", "content": WORK.task}, asking, {"role": "user", "content": told}]
    first, second = (json.dumps({"model": "gpt-4o", "messages": messages[:n]}) for n in (1, 3))
    reply = json.dumps({"choices": [{"message": asking}]})
    outcome = measured(
        e.Request(call=1, process=1, t=1.0, protocol="chat", body=first),
        e.Response(call=1, process=1, t=1.1, status=200, content_type="application/json", body=reply),
        e.Request(call=2, process=1, t=1.2, protocol="chat", body=second),
        e.Stopped(status="failed", reason="It went on."),
    )
    assert outcome.reason == f"It went on.{ending}"
