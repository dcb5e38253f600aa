from dataclasses import replace

import pytest

from harness.wire.conversation import Conversation, Reply
from harness.wire.hidden_errors import hidden_failure
from harness.wire.protocols import JSON, Payload, write_payload


@pytest.mark.parametrize("protocol", ["chat", "responses", "messages"])
def test_a_stream_that_is_cut_or_ends_in_an_error_has_failed(protocol):
    whole = write_payload(Reply("Hello"), Conversation(protocol, "m", (), stream=True))
    begun = "".join(f"{event}\n\n" for event in whole.body.split("\n\n")[:2])
    error = 'data: {"type": "error", "error": {"message": "Overloaded"}}\n\n'
    assert hidden_failure(protocol, whole) is None
    assert "cut short" in hidden_failure(protocol, replace(whole, body=begun))
    assert "Overloaded" in hidden_failure(protocol, replace(whole, body=begun + error))


@pytest.mark.parametrize("protocol", ["chat", "responses", "messages", "embeddings"])
def test_an_error_body_has_failed_whatever_its_status(protocol):
    assert "No credit" in hidden_failure(protocol, Payload(200, JSON, '{"error": "No credit"}'))


@pytest.mark.parametrize("protocol", ["chat", "responses", "messages"])
def test_an_empty_stream_has_failed(protocol):
    assert hidden_failure(protocol, Payload(200, "text/event-stream", ""))


def test_a_broken_reply_is_not_blamed_on_the_requests_input():
    failure = hidden_failure("responses", Payload(200, JSON, '{"output": [{"role": "robot"}]}'))
    assert failure.startswith("output[0].role is 'robot'")
