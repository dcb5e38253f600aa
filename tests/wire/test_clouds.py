"""Gemini's and Bedrock's URLs, requests, streams, bills and prices."""

import asyncio
import json
from types import SimpleNamespace

import pytest
from botocore.eventstream import EventStreamBuffer

import harness
from harness.cassette.model import Interaction
from harness.cassette.vcr_interactions import read_interaction
from harness.guard.provider_env_vars import cloud_variables
from harness.pricing.call_cost import billed_cost
from harness.pricing.price_list import listed_price
from harness.pricing.prompt_cache import CacheUse, PromptCache
from harness.recordings.call import CallReader
from harness.replies.replay import Replay
from harness.replies.replay.player import Player
from harness.tokens import count_request
from harness.wire import EMBEDDING_PROTOCOLS
from harness.wire.aws_event_stream import AWS_EVENT_STREAM
from harness.wire.conversation import CacheBreakpoint, PricedOptions
from harness.wire.hidden_errors import hidden_failure
from harness.wire.protocols import JSON, PROTOCOLS, Payload, protocol_at, read_request, whole_body
from tests.calls import cassette, interaction, run_command, words
from tests.guard.clouds import converse_frames, converse_reply, frame, gemini_chunks

HELLO = {"contents": [{"parts": [{"text": "Hello"}]}]}
TURN = {"role": "user", "content": [{"text": "Hello"}]}
POINT = {"cachePoint": {"type": "default"}}
BEDROCK = "https://bedrock-runtime.us-east-1.amazonaws.com/model"
VERTEX = "v1/projects/p/locations/global"


def read(url, request, reply=None):
    response = reply and Payload(200, JSON, json.dumps(reply))
    return CallReader().read(protocol_at(url.partition("?")[0]), url, json.dumps(request), response)


def streamed(frames):
    return Payload.received(200, AWS_EVENT_STREAM, b"".join(frames), {})


@pytest.mark.parametrize(
    ("url", "protocol", "model", "stream"),
    [
        ("v1beta/models/gemini-2.5-pro%3AgenerateContent", "gemini", "gemini-2.5-pro", False),
        ("v1beta/models/gemini/gemini-2.5-pro:generateContent", "gemini", "gemini/gemini-2.5-pro", False),
        (f"{VERTEX}/endpoints/42:streamGenerateContent?alt=sse", "gemini", "42", True),
        (
            f"{VERTEX}/publishers/anthropic/models/claude-opus-4-1@1:rawPredict",
            "messages",
            "claude-opus-4-1@1",
            False,
        ),
        (
            "model/arn:aws:bedrock:us-east-1::foundation-model/a.b-v1:0/converse",
            "converse",
            "a.b-v1:0",
            False,
        ),
        (
            "model/anthropic.claude-v2%3A1/invoke-with-response-stream",
            "invoke",
            "anthropic.claude-v2:1",
            True,
        ),
    ],
)
def test_the_url_gives_the_protocol_the_model_and_the_stream(url, protocol, model, stream):
    request = read(url, HELLO | {"messages": []}).request
    assert (request.protocol, request.model, request.stream) == (protocol, model, stream)


@pytest.mark.parametrize(
    "path",
    [
        "model/amazon.titan-embed-text-v2:0/invoke",
        "v1beta/models/gemini-embedding-001:embedContent",
        f"{VERTEX}/publishers/anthropic/models/count-tokens:rawPredict",
    ],
)
def test_other_models_and_counting_are_no_calls_in_these_protocols(path):
    assert protocol_at(path) is None


def test_calls_without_ids_are_paired_with_their_results_and_with_their_reply():
    calls = [{"functionCall": {"name": name, "args": {"a": 1, "b": 2}}} for name in ("find", "book", "find")]
    results = [
        {"function_response": {"name": name, "response": {"output": name}}}
        for name in ("book", "find", "find")
    ]
    contents = [{"role": "model", "parts": calls}, {"parts": results}]
    call = read(
        "models/m:generateContent", {"contents": contents}, {"candidates": [{"content": contents[0]}]}
    )
    asked, *answers = call.request.messages
    first, second, third = (each.id for each in asked.calls)
    assert [(each.call_id, each.text) for each in answers] == [
        (second, "book"),
        (first, "find"),
        (third, "find"),
    ]
    assert (len({first, second, third}), call.reply.calls) == (3, asked.calls)


def test_a_cache_point_marks_what_comes_before_it():
    result = {"toolResult": {"toolUseId": "1", "content": [{"json": {"a": 1}}]}}
    request = {
        "toolConfig": {
            "tools": [{"toolSpec": {"name": "f"}}, {"cachePoint": {"type": "default", "ttl": "1h"}}]
        },
        "system": [{"text": "Fixed."}, POINT, {"text": "Today."}],
        "messages": [{"role": "user", "content": [result, POINT]}],
    }
    parsed = read_request("converse", json.dumps(request))
    assert [each.text for each in parsed.messages] == ["Fixed.Today.", '{"a":1}']
    assert parsed.cache_breakpoints == (
        CacheBreakpoint("tool", 0, ttl="1h"),
        CacheBreakpoint("message", 0, characters=6),
        CacheBreakpoint("message", 1),
    )


@pytest.mark.parametrize("calls", [False, True])
def test_a_converse_stream_joins_to_the_whole_reply_and_botocore_reads_it_again(calls):
    frames = list(converse_frames(calls))
    assert whole_body("converse", streamed(frames))["output"] == converse_reply(calls)["output"]
    sent, again = EventStreamBuffer(), EventStreamBuffer()
    sent.add_data(b"".join(frames))
    again.add_data(streamed(frames).as_bytes())
    assert [(each.headers, each.payload) for each in again] == [(each.headers, each.payload) for each in sent]


def test_a_stream_that_is_cut_damaged_or_ends_in_an_exception_is_a_failure():
    *begun, last = converse_frames(calls=False)
    throttled = frame("throttlingException", {"message": "Slow down."}, "exception")
    assert hidden_failure("converse", streamed([*begun, last])) is None
    for ending in (b"", last[:-9], last.replace(b"50", b"60")):
        assert hidden_failure("converse", streamed([*begun, ending])) == "its stream was cut short"
    assert "Slow down." in hidden_failure("converse", streamed([*begun, throttled]))
    cut = Payload(200, JSON, json.dumps(gemini_chunks(calls=False)[:1]))
    assert hidden_failure("gemini", cut) == "its stream was cut short"


def test_another_tools_cassette_with_a_binary_stream_and_no_headers_is_read(tmp_path):
    body, url = (
        b"".join(converse_frames(calls=True)),
        f"{BEDROCK}/amazon.nova-pro-v1%3A0/converse-stream",
    )
    found = harness.inspect(cassette(tmp_path, interaction(json.dumps({"messages": [TURN]}), body, url)))
    assert (found.billed_input_tokens, found.billed_cached_tokens, found.billed_output_tokens) == (
        100,
        40,
        10,
    )
    price = listed_price("amazon.nova-pro-v1:0")
    assert found.billed_cost_usd == pytest.approx(
        (60 * price.input + 40 * price.cached + 10 * price.output) / 1e6
    )


@pytest.mark.parametrize(("model", "searches"), [("gemini-2.5-flash", 1), ("gemini-3-flash-preview", 2)])
def test_geminis_bill_has_its_thoughts_what_its_tools_read_and_its_searches(model, searches):
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 5, "thoughtsTokenCount": 20}
    reply = {
        "candidates": [{"groundingMetadata": {"webSearchQueries": ["a", "b"]}}],
        "usageMetadata": usage | {"toolUsePromptTokenCount": 1000, "totalTokenCount": 1125},
        "modelVersion": model,
    }
    call, price = read(f"models/{model}:generateContent", HELLO, reply), listed_price(model)
    expected = (1100 * price.input + 25 * price.output) / 1e6 + searches * price.web_search
    assert billed_cost(price, call.request, call.reply) == pytest.approx(expected)


def test_an_image_that_gemini_draws_has_its_own_rate():
    details = [{"modality": "IMAGE", "tokenCount": 1290}]
    usage = {"promptTokenCount": 0, "candidatesTokenCount": 1290, "candidatesTokensDetails": details}
    call = read("models/gemini-2.5-flash-image:generateContent", HELLO, {"usageMetadata": usage})
    assert billed_cost(listed_price(call.model), call.request, call.reply) == pytest.approx(0.0387)


@pytest.mark.parametrize(
    ("url", "length", "caches"),
    [
        ("models/gemini-2.5-flash:generateContent", 3000, True),
        ("models/gemini-3.5-flash:generateContent", 3000, False),
        ("model/us.amazon.nova-pro-v1:0/converse", 1500, True),
        ("model/us.amazon.nova-pro-v1:0/converse", 500, False),
    ],
)
def test_a_prompt_is_read_from_the_cache_from_the_models_minimum(url, length, caches):
    text = {"text": words(length)}
    request = read(url, {"contents": {"parts": text}, "system": [text, POINT], "messages": [TURN]}).request
    cache, segments = PromptCache(), count_request(request).segments
    first, second = (cache.use(request, segments) for _ in range(2))
    assert first.read == 0
    assert second.read >= length * 0.9 if caches else second == CacheUse()


def test_count_takes_the_model_beside_the_request(capsys, tmp_path):
    rows = [
        {"endpoint": "converse", "model": "gpt-4o", "request": {"messages": [TURN]}},
        {"endpoint": "gemini", "model": "gpt-4o", "request": HELLO},
        {
            "endpoint": "chat",
            "request": {"model": "gpt-4o", "messages": [{"role": "user", "content": "Hello"}]},
        },
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    code, out, _ = run_command(capsys, "count", tmp_path / "rows.jsonl")
    assert (code, out.split()) == (0, ["8"] * 3)


def test_a_bare_upstream_elsewhere_gets_no_clouds_credentials():
    assert cloud_variables(["https://router.test/v1"]) == {}
    assert set(cloud_variables(["https://router.test/v1", "bedrock=https://b.test"]).values()) == {
        "https://b.test"
    }


def test_a_request_that_an_older_cassette_has_with_its_project_is_still_answered():
    path, reply = f"{VERTEX}/cachedContents", Payload(200, JSON, '{"name": "cachedContents/1"}')
    replay = Replay(Player([]), [Interaction(f"https://router.test/{path}", "{}", reply)])
    assert asyncio.run(replay.answer_other(SimpleNamespace(method="POST"), path, "{}")).payload == reply


def test_arguments_that_are_streamed_in_pieces_are_one_call():
    def piece(path, **value):
        return {"partialArgs": [{"jsonPath": path, **value}], "willContinue": True}

    pieces = [
        {"name": "find", "willContinue": True},
        piece("$.city", stringValue="Os", willContinue=True),
        piece("$.city", stringValue="lo"),
        piece("$.days[0].rain", boolValue=False),
        piece("$['a b']", nullValue="NULL_VALUE"),
        {},
        {"name": "find", "partialArgs": [{"jsonPath": "$.order", "numberValue": 3}]},
    ]
    chunks = [{"candidates": [{"content": {"parts": [{"functionCall": each}]}}]} for each in pieces]
    reply = read("v1beta/models/gemini-3-pro:streamGenerateContent", HELLO, chunks).reply
    assert [(call.name, json.loads(call.arguments)) for call in reply.calls] == [
        ("find", {"city": "Oslo", "days": [{"rain": False}], "a b": None}),
        ("find", {"order": 3}),
    ]


@pytest.mark.parametrize("model", ["anthropic.claude-3-7-sonnet-20250219-v1:0", "amazon.nova-lite-v1:0"])
def test_a_bedrock_model_that_is_logged_without_its_maker_has_its_price(model):
    assert listed_price(model.partition(".")[2]).input == listed_price(model).input


@pytest.mark.parametrize(
    ("header", "value", "priced"),
    [
        (b"X-Amzn-Bedrock-Service-Tier", b"priority", PricedOptions(service_tier="priority")),
        (b"X-Amzn-Bedrock-PerformanceConfig-Latency", b"optimized", PricedOptions(speed="fast")),
    ],
)
def test_a_priced_header_is_read_from_another_tools_cassette(header, value, priced):
    url = f"{BEDROCK}/anthropic.claude-sonnet-4-6/invoke"
    request = {"uri": url, "method": "POST", "headers": {header: [value]}}
    stored = read_interaction({"request": request, "response": {"status": 200, "body": ""}}, None)
    call = read(stored.url, {"messages": [{"role": "user", "content": "Hello"}]})
    assert call.request.priced == priced


def test_advice_has_words_for_every_protocol_that_holds_a_conversation():
    for name in PROTOCOLS.keys() - set(EMBEDDING_PROTOCOLS):
        assert PROTOCOLS[name].terms.history.strip("`") in PROTOCOLS[name].prompt_fields, name
