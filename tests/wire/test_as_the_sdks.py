"""Streams and usage are read as the providers' own SDKs read them."""

import json
from contextlib import contextmanager

import anthropic
import openai
import pytest
from aiohttp import web

from harness.wire.conversation import Conversation, Reply
from harness.wire.hidden_errors import hidden_failure
from harness.wire.protocols import (
    EVENT_STREAM,
    JSON,
    Payload,
    as_requested,
    read_payload,
    whole_body,
    write_payload,
)
from harness.wire.sse import Event, read_events, write_events
from tests.serving import serving

ASKED = {"model": "m", "messages": [{"role": "user", "content": "Hello"}], "max_tokens": 9}
STREAMED = Conversation("messages", "m", (), stream=True)
MESSAGE = {"id": "msg_1", "type": "message", "role": "assistant", "model": "m", "content": []}
MESSAGE |= {
    "stop_reason": "end_turn",
    "stop_sequence": None,
    "usage": {"input_tokens": 5, "output_tokens": 9},
}


@contextmanager
def client(kind, payload):
    async def provider(request, path):
        return web.Response(text=payload.body, content_type=payload.content_type)

    with serving(provider) as url:
        yield kind(base_url=url, api_key="x", max_retries=0)


def by_anthropic(payload):
    with client(anthropic.Anthropic, payload) as sdk, sdk.messages.stream(**ASKED) as stream:
        return stream.get_final_message()


def stream_of(events):
    return Payload(200, EVENT_STREAM, write_events(events))


def test_nothing_is_read_after_done():
    said = Event(json.dumps({"choices": [{"index": 0, "delta": {"content": "a"}}]}))
    payload = stream_of([said, Event("[DONE]"), said, Event("bye")])
    with client(openai.OpenAI, payload) as sdk:
        text = "".join(
            each.choices[0].delta.content for each in sdk.chat.completions.create(**ASKED, stream=True)
        )
    assert (
        (read_payload("chat", payload).text, hidden_failure("chat", payload)) == (text, None) == ("a", None)
    )


def test_why_claude_refused_survives_being_streamed():
    details = {"type": "refusal", "explanation": "No."}
    payload = as_requested(MESSAGE | {"stop_reason": "refusal", "stop_details": details}, STREAMED)
    assert by_anthropic(payload).stop_details.explanation == "No."


def test_pings_and_content_that_comes_with_the_start_are_read_alike():
    _, *ending = read_events(as_requested(MESSAGE, STREAMED).body)
    start = {"type": "message_start", "message": MESSAGE | {"content": [{"type": "text", "text": "Hi"}]}}
    payload = stream_of([Event(json.dumps(start), "message_start"), Event("still here", "ping"), *ending])
    assert read_payload("messages", payload).text == by_anthropic(payload).content[0].text == "Hi"


def test_a_later_signature_replaces_an_earlier_one():
    thought = {"type": "thinking", "thinking": "Hmm.", "signature": "c2ln"}
    events = read_events(as_requested(MESSAGE | {"content": [thought]}, STREAMED).body)
    payload = stream_of(
        [twice for each in events for twice in [each] * (1 + ("signature_delta" in each.data))]
    )
    ours = whole_body("messages", payload)["content"][0]["signature"]
    assert ours == by_anthropic(payload).content[0].signature == "c2ln"


def test_an_event_named_error_is_a_failure_whatever_its_data():
    payload = stream_of([*read_events(as_requested(MESSAGE, STREAMED).body), Event("Overloaded", "error")])
    with pytest.raises(anthropic.APIStatusError, match="Overloaded"):
        by_anthropic(payload)
    assert "Overloaded" in hidden_failure("messages", payload)


def test_a_text_that_names_the_last_event_does_not_end_a_stream():
    events = read_events(write_payload(Reply("message_stop"), STREAMED).body)
    assert hidden_failure("messages", stream_of(events[:3])) == "its stream was cut short"


def test_claudes_thinking_tokens_and_a_full_window_are_read():
    usage = MESSAGE["usage"] | {"output_tokens_details": {"thinking_tokens": 4}}
    payload = as_requested(
        MESSAGE | {"usage": usage, "stop_reason": "model_context_window_exceeded"}, STREAMED
    )
    reply = read_payload("messages", payload)
    assert (
        reply.usage.reasoning_tokens == by_anthropic(payload).usage.output_tokens_details.thinking_tokens == 4
    )
    assert reply.cut_short


def test_a_response_that_failed_or_was_filtered_is_told_from_one_at_its_limit():
    def response(**fields):
        return Payload(200, JSON, json.dumps({"output": [], **fields}))

    assert hidden_failure("responses", response(status="failed", error=None)) == "its status is failed"
    filtered = response(status="incomplete", incomplete_details={"reason": "content_filter"})
    assert not read_payload("responses", filtered).cut_short
