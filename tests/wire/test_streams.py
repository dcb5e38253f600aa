import json

import pytest

from harness.cassette.read import read_cassette
from harness.recordings.call import History
from harness.wire.conversation import Conversation, Message, Reply
from harness.wire.protocols import EVENT_STREAM, Payload, as_requested, read_payload, whole_body
from tests.shared_data import shared


def stream(*chunks):
    return Payload(200, EVENT_STREAM, "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks))


def test_every_real_reply_reads_the_same_after_a_switch_of_streaming():
    compared = set()
    for path in shared("foreign-cassettes").glob("*.yaml"):
        for each in read_cassette(path).interactions:
            if each.protocol not in (None, "embeddings") and each.response.ok:
                switched = Conversation(
                    each.protocol, "", (), stream=not each.response.streamed, stream_usage=True
                )
                payload = as_requested(whole_body(each.protocol, each.response), switched)
                assert read_payload(each.protocol, payload) == read_payload(each.protocol, each.response), (
                    path.name
                )
                compared.add((each.protocol, each.response.streamed))
    assert len(compared) == 3 * 2


def test_thinking_and_its_signature_survive_a_switch_of_streaming():
    content = [
        {"type": "thinking", "thinking": "Hmm.", "signature": "c2ln"},
        {"type": "tool_use", "id": "toolu_1", "name": "look", "input": {"q": "ü"}},
    ]
    body = {"id": "msg_1", "content": content, "stop_reason": "tool_use", "stop_sequence": None}
    body["usage"] = {"input_tokens": 5, "output_tokens": 9}
    assert whole_body("messages", as_requested(body, Conversation("messages", "", (), stream=True))) == body


@pytest.mark.parametrize("numbered", [True, False])
def test_parallel_calls_are_joined_from_their_pieces_with_or_without_an_index(numbered):
    pieces = [(0, "a", '{"x"'), (0, None, ": 1}"), (1, "b", "{}")]
    deltas = [
        {"function": {"name": name, "arguments": text}} | ({"index": i} if numbered else {})
        for i, name, text in pieces
    ]
    reply = read_payload(
        "chat", stream(*({"choices": [{"delta": {"tool_calls": [delta]}}]} for delta in deltas))
    )
    assert [(call.name, call.arguments) for call in reply.calls] == [("a", '{"x": 1}'), ("b", "{}")]


def test_a_stream_that_was_cut_short_gives_what_had_arrived():
    whole = stream(*({"choices": [{"delta": {"content": text}}]} for text in ("one", " two")))
    assert read_payload("chat", Payload(200, EVENT_STREAM, whole.body[:-9])).text == "one"


def test_instructions_are_not_inherited_from_a_previous_response():
    def request(instructions, text, previous=None):
        messages = (Message("system", instructions), Message("user", text))
        return Conversation(
            "responses", "gpt-4o", messages, previous_response_id=previous, has_instructions=True
        )

    history = History()
    history.remember(request("old", "one"), Reply("first", id="resp_1"))
    resolved = history.resolve(request("new", "two", "resp_1"))
    assert (list(resolved.texts()), resolved.previous_response_id) == (["new", "one", "first", "two"], None)
    assert history.resolve(request("new", "two", "resp_unknown")).previous_response_id == "resp_unknown"
