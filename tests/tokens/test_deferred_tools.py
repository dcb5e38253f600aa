import json
import re

from harness.cassette.match.request_key import ignoring
from harness.cassette.match.restore_recorded_ids import with_recorded_ids
from harness.tokens import count_request
from harness.wire.protocols import read_request

SEARCH = {"name": "search", "input_schema": {"type": "object"}}
TASK = {"role": "user", "content": "Go."}
FOUND = [
    {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "search", "input": {}}]},
    {
        "role": "user",
        "content": [
            {
                "type": "tool_result",
                "tool_use_id": "1",
                "content": [{"type": "tool_reference", "tool_name": "read"}],
            }
        ],
    },
]


def request(words, *messages):
    deferred = {"name": "read", "description": " ".join(["word"] * words), "defer_loading": True}
    body = {"model": "claude-sonnet-4-5", "tools": [SEARCH, deferred], "messages": [TASK, *messages]}
    return read_request("messages", json.dumps(body))


def tokens(words, *messages):
    return count_request(request(words, *messages)).total


def test_a_deferred_tool_weighs_nothing_until_a_search_finds_it():
    assert tokens(1000) == tokens(1)
    assert tokens(1000, *FOUND) - tokens(1, *FOUND) >= 999


def test_a_tool_stays_deferred_when_ids_are_evened_or_text_is_ignored():
    sent = request(1000)
    assert count_request(with_recorded_ids(sent, sent, numbers=True)).total == tokens(1)
    assert count_request(ignoring([re.compile("absent")])(sent)).total == tokens(1)
