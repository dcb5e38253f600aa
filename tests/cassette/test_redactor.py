import json
import re

import pytest

from harness.cassette.redact.redactor import Redactor
from harness.cassette.redact.rules import Rule, secret_rules

HIDDEN = "<redacted:text:1>"


def scrubbed(body, pattern="private"):
    scrubber = Redactor([Rule("text", re.compile(pattern)), *secret_rules({})])
    return json.loads(scrubber.body(json.dumps(body), "call 1"))


@pytest.mark.parametrize(
    ("pattern", "arguments", "expected"),
    [
        (r"token=(?P<value>\S+)", {"url": "a?token=xyz"}, {"url": f"a?token={HIDDEN}"}),
        (r"note: (?P<value>.*)", {"a": "note: x", "b": "kept"}, {"a": f"note: {HIDDEN}", "b": "kept"}),
        (r"\d+", {"name": "René 7"}, {"name": f"René {HIDDEN}"}),
        (r'"account": (?P<value>\d+)', {"account": 12, "n": 3}, {"account": HIDDEN, "n": 3}),
    ],
)
def test_a_rule_leaves_a_calls_arguments_valid_json(pattern, arguments, expected):
    assert json.loads(scrubbed({"arguments": json.dumps(arguments)}, pattern)["arguments"]) == expected


@pytest.mark.parametrize(
    "body",
    [
        {"source": {"type": "text", "media_type": "text/plain", "data": "a private document"}},
        {"schema": {"properties": {"private": {"default": {"id": "private"}}}}},
        {"tools": [{"type": "mcp", "authorization": "opaque", "headers": {"X-Team": "opaque"}}]},
        {"mcp_servers": [{"authorization_token": "opaque"}]},
        {"data_sources": [{"parameters": {"authentication": {"type": "api_key", "key": "opaque"}}}]},
        {"prompt_cache_key": "opaque"},
    ],
)
def test_documents_schemas_and_credentials_for_other_services_are_redacted(body):
    assert not re.search("private|opaque", json.dumps(scrubbed(body)))


def test_a_private_key_that_was_cut_short_is_hidden():
    text = "-----BEGIN " + "PRIVATE KEY-----\nMIIEow+/… (truncated)"
    assert scrubbed({"content": text}) == {"content": "<redacted:secret:1>… (truncated)"}
