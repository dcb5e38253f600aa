"""Each token goes to whoever wrote it, in every dialect."""

import json

import pytest

from harness.measure.usage import count_usage, split_last
from harness.tokens.categories import OwnText
from harness.wire.conversation import Message, Reply, Tool, ToolCall
from tests.calls import call, words

RULES, TASK = "Answer in one line.", "Which of our cafés owes us the most this year?"
ROWS = [{"name": "Café Nord", "owes": 120, "open": True}, {"name": "Bo's", "owes": 7, "open": False}]
RESULT = json.dumps({"ref": "R-17", "rows": ROWS, "note": "first line\nsecond line of the note"})
TOOL = Tool("debts", "List what each of the cafés owes.", {"properties": {"year": {"type": "integer"}}})
OWN = OwnText((RULES, TASK), (TOOL,), (RESULT,))
OPENING = [("system", RULES), ("user", TASK)]


def written(part, *calls, own=OWN):
    return [each.text.strip() for each in split_last(calls, own) if each.part == part]


def after_reply(reply, *messages, own=OWN, part="framework_text"):
    return written(part, call(*OPENING, reply=reply), call(*OPENING, *messages), own=own)


def test_the_parts_of_a_small_request_are_its_words_and_its_framing():
    sent = call(("system", f"{words(3, 'dog')} {words(6)}"), ("user", words(6)))
    weight = count_usage([sent], OwnText((words(6),)))
    assert weight.parts == {"own_text": 12, "framework_text": 3, "framing": 4 + 4 + 3}


def test_without_the_users_text_the_split_is_by_role():
    weight = count_usage([call(("system", words(9)), ("user", words(6)), ("assistant", words(2)))])
    assert weight.parts == {"system_text": 9, "user_text": 6, "earlier_replies": 2, "framing": 15}


@pytest.mark.parametrize("calls", [1, 2])
def test_a_bare_tool_loop_has_no_framework_text(calls):
    asked = tuple(ToolCall(f"c{n}", "debts", '{"year": 2026}') for n in range(calls))
    results = [Message("tool", RESULT, call_id=each.id) for each in asked]
    assert after_reply(Reply(calls=asked), Message("assistant", calls=asked), *results) == []


def test_only_the_wrapper_of_a_task_is_the_frameworks():
    wrapped = call(("system", f"You are Bot. {RULES}"), ("user", f"Current task: {TASK}\n\nBegin!"))
    assert written("framework_text", wrapped) == ["You are Bot.", "Current task:", "Begin!"]
    assert written("own_text", wrapped) == [RULES, TASK]


@pytest.mark.parametrize(
    "printed",
    [RESULT, repr(json.loads(RESULT)), json.dumps(RESULT), f"R-17 {ROWS[1:]!r}", "R-17 []", "127"],
    ids=["as it came", "repr", "quoted", "filtered", "filtered to nothing", "computed"],
)
def test_a_result_in_a_user_message_is_a_tool_result(printed):
    sent = [("assistant", "print(debts())"), ("user", f"Observation:\nLogs:\n{printed}\nNow try harder.")]
    assert after_reply("print(debts())", *sent) == ["Observation:\nLogs:", "Now try harder."]
    assert after_reply("print(debts())", *sent, part="tool_results") == [printed]


def test_an_observation_is_a_tool_result_when_the_results_are_not_known():
    sent = [("assistant", "Action: debts"), ("user", "Observation: Nord owes 120.")]
    assert after_reply("Action: debts", *sent, own=OwnText((RULES, TASK))) == ["Observation:"]


def test_what_a_framework_adds_to_a_tool_message_is_its_own():
    assert after_reply("", Message("tool", f"{RESULT}\n\nNow reflect on this.")) == ["Now reflect on this."]


@pytest.mark.parametrize(
    "listed",
    [
        f'def debts(year: int) -> any:\n    """{TOOL.description}\n\n    Args:\n        year: When.\n    """',
        f'> Tool Name: debts\nTool Description: {TOOL.description}\nTool Args: {{"year": "integer"}}',
        f"- debts: {TOOL.description}\n    Takes inputs: {{'year': 'integer'}}",
    ],
    ids=["stub", "labelled", "list"],
)
def test_a_tool_that_is_written_in_the_prompt_is_a_tool_schema(listed):
    sent = call(("system", f"You have these tools:\n{listed}\nUse them well."), ("user", TASK))
    assert written("tool_schemas", sent) == [listed]


def test_a_reply_that_is_passed_on_is_an_earlier_reply_and_the_ruler_is_not():
    said = "Nord owes the most of all of them."
    calls = call(*OPENING, reply=said), call(("user", f"{TASK}\n\n----------\n\n{said}"))
    assert (written("earlier_replies", *calls), written("framework_text", *calls)) == ([said], ["-" * 10])


def test_history_from_before_the_recording_is_not_blamed_on_the_framework():
    sent = call(*OPENING, ("assistant", "Let me look."), ("tool", "Error: no such year"))
    assert written("framework_text", sent) == []


def test_text_without_spaces_is_found():
    sent = call(("user", "当前任务是查找最大的欠款客户请开始"))
    assert written("own_text", sent, own=OwnText(("查找最大的欠款客户",))) == ["查找最大的欠款客户"]


@pytest.mark.parametrize("model", ["gpt-4o", "gpt-5", "claude-sonnet-4-5"])
def test_parts_add_up_for_each_call_each_agent_and_the_run(model):
    odd = f"<|endoftext|> \ud800 🎉{TASK}\\u12 \\{' ' * 9000}{RESULT}"
    calls = [
        call(("system", f"Lead. {RULES}"), ("user", odd), model=model, tools=(TOOL,), reply="ok"),
        call(("system", "Check it."), ("user", f"Observation: {RESULT}"), ("user", "?!"), model=model),
    ]
    weight = count_usage(calls, OWN)
    assert len(weight.agents) == 2
    for figures in (weight, *weight.calls, *weight.agents):
        assert sum(figures.parts.values()) == figures.input_tokens
    assert min(each.tokens for each in split_last(calls[:1], OWN)) >= 0
    assert sum(agent.input_tokens for agent in weight.agents) == weight.input_tokens
