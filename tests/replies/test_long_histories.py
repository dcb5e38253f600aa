"""The scenarios of the sweeps, and how the scripted model summarises and reads behind a handle."""

import json

import pytest

from harness.errors import BadInput
from harness.replies.source import Unanswerable
from harness.wire.conversation import Conversation, Message, Tool, ToolCall
from tests.running import scenario, scripted_reply


def ask(work, *messages, tools=()):
    return scripted_reply(work, Conversation("chat", "gpt-4o", messages, tuple(map(Tool, tools))))


def test_the_toolbox_offers_so_many_distinct_tools():
    tools = scenario("toolbox").tools
    assert len({tool.description for tool in tools}) == len(tools) == 100
    assert scenario("toolbox", tools=7).tools == tools[:7]


def test_only_the_last_facts_are_needed():
    assert scenario("latest", steps=5).facts == scenario("research", steps=5).facts[-2:]
    assert len(scenario("latest", steps=1).facts) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("extends: research\noffered: 2", "lists only 1"),
        ("extends: three-endpoints\noffered: 1", "which a step calls"),
        ("extends: research\nsteps: [{tool: read_page, result: a, facts_of_last: 1}]", "with `repeat`"),
    ],
)
def test_a_bad_setting_is_refused(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(BadInput, match=cause):
        scenario(tmp_path / "bad.yaml")


def test_a_summary_carries_what_it_was_shown_and_no_more():
    work = scenario("research", steps=4)
    shown = Message("user", work.steps[1].result + work.steps[2].result)
    summary = ask(work, Message("system", "Summarise this conversation."), shown).text
    assert [fact.text in summary for fact in work.facts] == [False, True, True, False]
    assert work.task not in summary
    (call,) = ask(work, Message("user", summary), tools=["read_page"]).calls
    assert json.loads(call.arguments) == work.steps[3].arguments


def test_neither_a_task_nor_an_earlier_summary_asks_for_a_summary():
    work = scenario("research").model_copy(update={"task": "Summarise the history of the survey."})
    with pytest.raises(Unanswerable):
        ask(work, Message("user", work.task), Message("user", "Here is a summary of the conversation."))


def test_a_handle_is_read_for_only_the_fields_that_are_needed():
    work = scenario("research", steps=2)
    called = Message("assistant", calls=(ToolCall("1", "read_page", json.dumps(work.steps[0].arguments)),))
    handle = Message("tool", '{"handle": "result-1", "fields": []}', call_id="1")
    (call,) = ask(work, called, handle, tools=["read_page", "read_result"]).calls
    assert json.loads(call.arguments) == {"handle": "result-1", "fields": "ref,finding,next"}
