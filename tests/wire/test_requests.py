"""Requests of the three protocols, read into one Conversation."""

import copy

import pytest

from harness.tokens import count_request
from harness.wire.conversation import Attachment, CacheBreakpoint, Message, Tool, ToolCall, WireError
from harness.wire.protocols import PROTOCOLS
from harness.wire.protocols.chat.request import read_request as read_chat
from harness.wire.protocols.messages.request import read_request as read_messages
from harness.wire.protocols.responses.request import read_request as read_responses

SCHEMA = {"type": "object", "properties": {"q": {"type": "string"}}}
FUNCTION = {"name": "find", "description": "Find it", "parameters": SCHEMA}
CALL = {"name": "find", "arguments": '{"q":"a"}'}
PICTURE = "data:image/png;base64,AAAA"
MARK = {"type": "ephemeral"}

CHAT = {
    "model": "m",
    "messages": [
        {"role": "system", "content": "Be brief"},
        {
            "role": "user",
            "content": [
                {"type": "text", "text": "Look"},
                {"type": "image_url", "image_url": {"url": PICTURE}},
            ],
        },
        {
            "role": "assistant",
            "content": "On it",
            "tool_calls": [{"id": id, "function": CALL} for id in "12"],
        },
        *({"role": "tool", "tool_call_id": id, "content": "Found"} for id in "12"),
    ],
    "tools": [{"type": "function", "function": FUNCTION}],
    "tool_choice": {"type": "function", "function": {"name": "find"}},
    "response_format": {"type": "json_schema", "json_schema": {"name": "out", "schema": SCHEMA}},
}
RESPONSES = {
    "model": "m",
    "instructions": "Be brief",
    "input": [
        {
            "role": "user",
            "content": [
                {"type": "input_text", "text": "Look"},
                {"type": "input_image", "image_url": PICTURE},
            ],
        },
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "On it"}]},
        *({"type": "function_call", "call_id": id, **CALL} for id in "12"),
        *({"type": "function_call_output", "call_id": id, "output": "Found"} for id in "12"),
    ],
    "tools": [{"type": "function", **FUNCTION}],
    "tool_choice": {"type": "function", "name": "find"},
    "text": {"format": {"type": "json_schema", "name": "out", "schema": SCHEMA}},
}
MESSAGES = {
    "model": "claude",
    "system": "Be brief",
    "messages": [
        {
            "role": "user",
            "content": [
                {"type": "text", "text": "Look"},
                {"type": "image", "source": {"type": "base64", "data": "AAAA"}},
            ],
        },
        {
            "role": "assistant",
            "content": [
                {"type": "text", "text": "On it"},
                *({"type": "tool_use", "id": id, "name": "find", "input": {"q": "a"}} for id in "12"),
            ],
        },
        {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": id, "content": "Found"} for id in "12"],
        },
    ],
    "tools": [{"name": "find", "description": "Find it", "input_schema": SCHEMA}],
    "tool_choice": {"type": "tool", "name": "find"},
    "output_config": {"format": {"type": "json_schema", "schema": SCHEMA}},
}
protocols = pytest.mark.parametrize(
    ("read", "body"),
    [(read_chat, CHAT), (read_responses, RESPONSES), (read_messages, MESSAGES)],
    ids=["chat", "responses", "messages"],
)


def with_one_value_replaced(value, wrong):
    """Each path in `value`, with a copy that has `wrong` there."""
    yield (), wrong
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for path, inner in with_one_value_replaced(value[key], wrong):
                changed = copy.copy(value)
                changed[key] = inner
                yield (key, *path), changed


@protocols
def test_each_protocol_gives_the_same_conversation(read, body):
    request = read(body)
    system, user, *history = request.messages
    assert system == Message("system", "Be brief")
    assert (user.text, [(each.kind, each.data) for each in user.attachments]) == ("Look", [("image", "AAAA")])
    assert history == [
        Message("assistant", "On it", calls=tuple(ToolCall(id, "find", '{"q":"a"}') for id in "12")),
        *(Message("tool", "Found", call_id=id) for id in "12"),
    ]
    assert request.tools == (Tool("find", "Find it", SCHEMA),)
    assert (request.forced_tool, request.tool_choice, request.output_schema.schema) == (
        "find",
        "required",
        SCHEMA,
    )


@protocols
@pytest.mark.parametrize("wrong", [None, 7, "text", [], [7], {}, {"type": []}], ids=repr)
def test_a_wrong_value_anywhere_is_refused_or_counted(read, body, wrong):
    counted, refused = set(), set()
    for path, broken in with_one_value_replaced(body, wrong):
        try:
            request = read(broken)
        except WireError:
            refused.add(path)
        else:
            assert count_request(request).total > 0
            counted.add(path)
    # A schema is the user's own JSON, so anything may stand in it. A role is one of a few words.
    in_schemas = {path for path in counted | refused if "properties" in path}
    roles = {path for path in counted | refused if path[-1:] == ("role",)}
    assert in_schemas and in_schemas <= counted
    assert roles and roles <= refused


@pytest.mark.parametrize(
    ("read", "key"), [(read_chat, "messages"), (read_responses, "input"), (read_messages, "messages")]
)
def test_a_refusal_names_the_field(read, key):
    with pytest.raises(WireError, match=rf"{key}\[0\].role is 'robot'"):
        read({key: [{"role": "robot", "content": "hi"}]})


def test_a_body_that_is_changed_in_place_is_read_again():
    body = copy.deepcopy(CHAT)
    read_chat(body)
    body["messages"][2]["tool_calls"][0]["function"]["name"] = "other"
    assert read_chat(body).messages[2].calls[0].name == "other"


def test_a_chained_request_tells_what_it_follows_and_what_is_not_inherited():
    request = read_responses({"input": "And then?", "previous_response_id": "resp_1"})
    assert request.messages == (Message("user", "And then?"),)
    assert (request.previous_response_id, request.has_instructions) == ("resp_1", False)
    assert read_responses(RESPONSES).has_instructions


def test_reasoning_joins_the_calls_that_follow_it_but_an_empty_message_stays_apart():
    call = {"type": "function_call", "id": "fc_1", "call_id": "1", **CALL}
    [turn] = read_responses({"input": [{"type": "reasoning", "id": "rs_1", "summary": []}, call]}).messages
    assert (turn.attachments, len(turn.calls), turn.stored) == ((Attachment("reasoning", "rs_1"),), 1, True)
    assert len(read_responses({"input": [{"role": "assistant", "content": ""}, call]}).messages) == 2


@pytest.mark.parametrize(
    ("read", "body", "kind"),
    [
        (read_chat, {"messages": [], "web_search_options": {}}, "special tool"),
        (
            read_chat,
            {"messages": [], "tools": [{"type": "custom", "custom": {"name": "sql"}}]},
            "special tool",
        ),
        (read_responses, {"input": "", "tools": [{"type": "web_search"}]}, "special tool"),
        (read_responses, {"prompt": {"id": "pmpt_1"}}, "stored input"),
        (read_responses, {"input": "", "conversation": "conv_1"}, "stored input"),
        (
            read_messages,
            {"messages": [], "tools": [{"type": "bash_20250124", "name": "bash"}]},
            "special tool",
        ),
    ],
)
def test_what_the_provider_adds_is_kept_as_an_attachment(read, body, kind):
    request = read(body)
    assert ([each.kind for each in request.attachments], request.tools) == ([kind], ())


def test_cache_breakpoints_keep_their_places():
    body = copy.deepcopy(MESSAGES)
    body["tools"][0]["cache_control"] = {**MARK, "ttl": "1h"}
    body["system"] = [
        {"type": "text", "text": "Fixed. ", "cache_control": MARK},
        {"type": "text", "text": "Today"},
    ]
    body["messages"][2]["content"][1]["cache_control"] = MARK
    assert read_messages(body).cache_breakpoints == (
        CacheBreakpoint("tool", 0, ttl="1h"),
        CacheBreakpoint("message", 0, characters=len("Fixed. ")),
        CacheBreakpoint("message", 4),
    )


@pytest.mark.parametrize("role", ["assistantassistant", "Assistant", "model"])
def test_a_role_as_compatible_servers_accept_it_is_read(role):
    (message,) = PROTOCOLS["chat"].read_request({"messages": [{"role": role, "content": "hi"}]}).messages
    assert message.role == "assistant"
