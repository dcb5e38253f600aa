"""Each control goes wrong in one way, and the checks must say which. Those that only differ must pass."""

import json
from pathlib import Path

import pytest

from harness.journal.read import read_journal
from harness.runner.adapter_manifest import read_adapters
from harness.wire.conversation import Message, ToolCall
from harness.workloads.conversation.measure import in_call_order
from harness.workloads.registry import measure_journal
from tests.calls import call as made_call
from tests.running import CONTROL as WITHOUT_CONVERSATIONS
from tests.running import not_ok
from tests.workloads.conversation.samples import (
    CONTROL,
    PRIVATE,
    assistant,
    call,
    chat,
    orders,
    replay,
    result,
    user,
    write,
)

FIRST = "In conversation 1 (first, line 1), "
BOTH = " That happened in 2 of 2 conversations."


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("controls")


@pytest.fixture(scope="module")
def cells(out, tmp_path_factory):
    file = write(tmp_path_factory.mktemp("input"), orders(id="first"), orders(id="second"))
    variants = [f"{CONTROL}:{each.variant}" for each in read_adapters(Path(CONTROL)) if each.variant]
    results = replay(out, file, [*variants, WITHOUT_CONVERSATIONS])
    return {cell.adapter.removeprefix("chat-control:"): cell for cell in results.cells}


def test_the_right_control_makes_each_recorded_call_once(cells):
    cell = cells["chat-control"]
    assert (cell.status, cell.scenario, cell.model, cell.replies) == ("ok", "chats", "gpt-4.1", "recording")
    counts = ("conversations", "turns", "roundtrips", "unrecorded_calls", "forgetful_calls", "prefix_breaks")
    assert [cell.median(name) for name in counts] == [2, 8, 12, 0, 0, 0]
    assert cell.median("recorded_input_tokens") == 2 * (100 + 200 + 300 + 400 + 500 + 600)
    assert cell.trials[0].conversation_tokens == (cell.median("input_tokens") / 2,) * 2
    # gpt-4.1 is listed at $2 for a million tokens of input, and $8 for output.
    cost = (2 * cell.median("input_tokens") + 8 * cell.median("output_tokens")) / 1e6
    assert cell.median("cost_per_1000_conversations_usd") == pytest.approx(1000 * cost / 2)
    assert cell.median("session_ms") > 0
    assert 1000 < cell.median("session_bytes") < 2000


@pytest.mark.parametrize(
    ("variant", "lost", "asked_in", "calls"),
    [
        ("drops-results", "a tool result of turn 1", 2, 8),
        ("drops-text-beside-calls", "the assistant's reply of turn 1", 2, 8),
        ("drops-one-yes", "the user's message of turn 2", 3, 4),
    ],
)
def test_forgetting_fails_and_names_the_first_thing_lost(cells, variant, lost, asked_in, calls):
    cell = cells[variant]
    said = f"{FIRST}it forgot {lost}, which its request in turn {asked_in} no longer showed.{BOTH}"
    assert (cell.status, cell.reason, cell.median("forgetful_calls")) == ("failed", said, calls)
    assert cell.median("input_tokens") < cells["chat-control"].median("input_tokens")


@pytest.mark.parametrize(
    ("variant", "check", "said"),
    [
        ("cuts-results", "remembers", "it never showed the model the whole of a tool result of turn 1."),
        ("drops-instructions", "same_work", "a request lacks the instructions."),
        ("drops-description", "same_work", "the model never saw the description of tool 1."),
        (
            "refuses-calls",
            "calls_accepted",
            "it did not run a tool call of turn 1 that fits the tool's schema.",
        ),
        ("changes-arguments", "calls_accepted", "it changed the arguments of a tool call in turn 1."),
        (
            "answers-with-the-result",
            "turns_finished",
            "it ended turn 1 before the model's last recorded reply.",
        ),
        ("rewrites-answer", "turns_finished", "the user did not get the model's reply in turn 1."),
    ],
)
def test_another_fault_fails_its_own_check_alone(cells, variant, check, said):
    cell = cells[variant]
    assert (cell.status, cell.reason) == ("failed", FIRST + said + BOTH)
    assert [name for name, passed in cell.trials[0].checks.items() if not passed] == [check]


def test_an_error_of_the_framework_fails_one_conversation_and_the_next_still_runs(cells):
    cell = cells["raises"]
    assert cell.reason == f"{FIRST}it raised ValueError in turn 2 before it called the model."
    assert (cell.median("unfinished_conversations"), cell.median("roundtrips")) == (1, 2 + 6)
    assert "cost_per_1000_conversations_usd" not in cell.samples


def test_a_fault_of_the_adapter_is_an_error_and_blames_no_framework(cells, out):
    assert (cells["dies"].status, cells["leaves-early"].status) == ("error", "error")
    assert "KeyError" in cells["dies"].reason
    assert PRIVATE in (out / cells["dies"].trials[0].log).read_text()
    assert cells["runs-away"].reason.startswith("The run was still going at the ceiling")
    assert cells["control"].status == "unsupported"


@pytest.mark.parametrize("variant", ["prose", "caches-tools", "in-memory", "renames-replies"])
def test_history_in_another_form_passes(cells, variant):
    assert (cells[variant].status, cells[variant].median("forgetful_calls")) == ("ok", 0)


def test_a_declared_window_passes_and_its_gaps_are_counted(cells):
    assert (cells["window"].status, cells["window"].median("forgetful_calls")) == ("ok", 8)


def test_calls_beyond_the_recording_are_answered_and_counted(cells):
    counts = ("roundtrips", "unrecorded_calls")
    assert [cells["summarises"].median(name) for name in counts] == [12 + 6, 6]
    assert [cells["asks-twice"].median(name) for name in counts] == [12 + 8, 0]
    assert (cells["summarises"].status, cells["asks-twice"].status) == ("ok", "ok")


def test_changes_to_schemas_options_and_the_prefix_are_found(cells):
    cell = cells["renames-replies"]
    assert cell.trials[0].findings == {
        "schemas_removed": "required (1 of 1)",
        "schemas_added": "additionalProperties: false (1 of 1)",
        "schemas_lost": "required (1 of 1)",
        "request_options": "temperature=0.1",
    }
    assert cell.median("prefix_breaks") == 4
    assert cell.trials[0].breakdown.first_prefix_break.where == "message 3 (assistant)"
    assert "session_bytes" not in cells["in-memory"].samples


def test_no_cell_quotes_the_conversation(cells, out):
    assert PRIVATE not in (out / "results.json").read_text()


def test_a_stored_journal_measures_the_same_again(cells, out):
    for cell in (cells["chat-control"], cells["drops-results"]):
        again = measure_journal(out / cell.trials[0].journal)
        assert (again.reason, again.metrics["input_tokens"]) == (cell.reason, cell.median("input_tokens"))


def test_with_restart_each_turn_has_a_process_and_only_a_store_survives(tmp_path):
    file = write(tmp_path, orders())
    stored, held = replay(tmp_path / "out", file, [f"{CONTROL}:in-memory"], "restart=true").cells
    assert (stored.status, stored.median("roundtrips"), stored.median("prefix_breaks")) == ("ok", 6, 0)
    assert "it forgot the user's message of turn 1, which its request in turn 2" in held.reason

    events = read_journal(tmp_path / "out" / stored.trials[0].journal)
    assert [event.process for event in events if event.event == "turn"] == [1, 2, 3, 4]
    assert sum(event.event == "started" for event in events) == 4


def test_refusing_a_call_that_breaks_the_schema_is_no_failure(tmp_path):
    wrong = chat(
        user("Find it."), assistant(None, call(1, order=7)), result(1), assistant("It is not there.")
    )
    cells = replay(tmp_path / "out", write(tmp_path, wrong), [f"{CONTROL}:refuses-calls"]).cells
    assert [(cell.status, cell.model) for cell in cells] == [("ok", "gpt-4o")] * 2


def said_by_a_tool(*texts):
    turns = [
        (user("Again."), assistant(None, call(n)), result(n) | {"content": text}, assistant("Done."))
        for n, text in enumerate(texts)
    ]
    return chat(*(message for turn in turns for message in turn))


def test_escapes_and_python_s_notation_hide_no_result(tmp_path):
    odd = said_by_a_tool(
        "Page one.\n\fPage two", "Shop \U00020bb7 is open", '{"t": NaN, "low": -5}', "a\n-5 \ud83d"
    )
    assert not_ok(replay(tmp_path / "out", write(tmp_path, odd), [f"{CONTROL}:prose"]).cells) == []


def test_a_stale_result_from_a_cache_fails_even_if_only_its_sign_differs(tmp_path):
    file = write(tmp_path, said_by_a_tool('{"balance": 5}', '{"balance": -5}'))
    _, cell = replay(tmp_path / "out", file, [f"{CONTROL}:caches-tools"]).cells
    assert "it did not run a tool call of turn 2" in cell.reason


def test_dropping_a_call_with_no_arguments_and_no_result_is_forgetting(tmp_path):
    empty = call(1) | {"function": {"name": "ping", "arguments": "{}"}}
    turns = [user("Ping."), assistant(None, empty), result(1) | {"content": ""}, assistant("Sent.")]
    file = write(tmp_path, chat(*turns, user("Thanks."), assistant("Bye."), tools=[{"name": "ping"}]))
    _, cell = replay(tmp_path / "out", file, [f"{CONTROL}:drops-results"]).cells
    assert "it forgot the assistant's tool call of turn 1" in cell.reason


def test_a_user_who_asks_for_a_summary_gets_the_recorded_reply(tmp_path):
    turns = [
        user("Capital?"),
        assistant("Paris"),
        user("Summarize our conversation on Paris."),
        assistant("Done."),
    ]
    (cell,) = replay(tmp_path / "out", write(tmp_path, {"messages": turns}), [CONTROL]).cells
    assert (cell.status, cell.median("unrecorded_calls")) == ("ok", 0)


def test_a_schema_that_is_no_valid_json_schema_is_replayed_as_it_is(tmp_path):
    broken = [{"properties": []}, {"anyOf": None}, {"$ref": 5}, {"properties": {"b": {}}, "required": True}]
    made = call(1) | {"function": {"name": "odd", "arguments": '{"a": {"b": 1}}'}}
    turns = [user("Go."), assistant(None, made), result(1), assistant("Done.")]
    chats = [
        chat(*turns, tools=[{"name": "odd", "parameters": {"properties": {"a": each}}}]) for each in broken
    ]
    assert (
        not_ok(replay(tmp_path / "out", write(tmp_path, *chats), [f"{CONTROL}:renames-replies"]).cells) == []
    )


def test_a_recording_that_ends_at_a_result_gets_a_scripted_closing(tmp_path):
    ended = chat(user("Find it."), assistant(None, call(1)), result(1))
    (cell,) = replay(tmp_path / "out", write(tmp_path, ended), [CONTROL]).cells
    assert (cell.status, cell.median("roundtrips"), cell.median("unrecorded_calls")) == ("ok", 2, 1)
    assert "recorded_input_tokens" not in cell.samples


def test_each_conversation_has_its_own_tools_and_model_unless_one_is_named(tmp_path):
    bare = {"messages": [user("Hi."), assistant("Hello.")], "model": "gpt-4o-mini"}
    file = write(tmp_path, orders(), orders(), bare)
    results = replay(tmp_path / "own", file, [CONTROL])
    assert (results.cells[0].status, results.cells[0].model) == ("ok", "gpt-4.1")
    assert set(results.prices) == {"gpt-4.1", "gpt-4o-mini"}
    # Three tokens for the message's frame, one for its role, two of text, and three that open the reply.
    assert results.cells[0].trials[0].conversation_tokens[-1] == 9
    named = replay(tmp_path / "named", file, [CONTROL], model="gpt-4o")
    assert (named.cells[0].status, set(named.prices)) == ("ok", {"gpt-4o"})


def test_hidden_reasoning_that_was_billed_counts_as_output(tmp_path):
    usage = {
        "prompt_tokens": 9,
        "completion_tokens": 502,
        "completion_tokens_details": {"reasoning_tokens": 500},
    }
    outputs = []
    for name, more in (("plain", {}), ("thought", {"usage": usage})):
        file = write(tmp_path, {"messages": [user("Hi."), assistant("Hello.") | more]}, name=f"{name}.jsonl")
        outputs.append(replay(tmp_path / name, file, [CONTROL]).cells[0].median("output_tokens"))
    assert outputs[1] - outputs[0] == 500


def test_a_journal_is_smaller_than_five_times_its_file(tmp_path):
    turns = [each for n in range(60) for each in (user(f"Question {n}?"), assistant(f"Answer {n}. " * 30))]
    file = write(
        tmp_path, {"messages": [{"role": "system", "content": json.dumps(list(range(2000)))}, *turns]}
    )
    (cell,) = replay(tmp_path / "out", file, [CONTROL]).cells
    assert (tmp_path / "out" / cell.trials[0].journal).stat().st_size < 5 * file.stat().st_size


def test_the_order_in_which_parallel_results_come_back_moves_no_count():
    calls = tuple(ToolCall(name, "look", "{}") for name in "ab")
    results = [Message("tool", "Done.", call_id="a"), Message("tool", '{"n": 1}', call_id="b")]
    one, other = (made_call(Message("assistant", calls=calls), *each) for each in (results, results[::-1]))
    assert in_call_order(other).request == in_call_order(one).request == one.request
