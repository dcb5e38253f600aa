"""The layouts of Claude and Gemini, against published figures, bills and arithmetic."""

import json
from statistics import fmean

import pytest

from benchmarks.accuracy import read_bills
from benchmarks.fit import by_provider, errors_left_out
from harness.tokens import count_request, count_text
from harness.tokens.approximate_tokenizers import CLAUDE_RANKS
from harness.tokens.images import tokens_of_size
from harness.tokens.model_families import identify
from harness.wire.protocols import read_request, with_model_in_url
from tests.shared_data import shared

GO = {"role": "user", "parts": [{"text": "Go"}]}
CITY = {"type": "OBJECT", "properties": {"city": {"type": "STRING"}}, "required": ["city"]}
TOOLS = [{"functionDeclarations": [{"name": "weather", "description": "Look it up", "parameters": CITY}]}]
VERTEX = "/v1/projects/p/locations/l/publishers/google"


def gemini(model, *contents, base="/v1beta", **fields):
    request = read_request("gemini", json.dumps({"model": model, "contents": [GO, *contents]} | fields))
    return count_request(with_model_in_url(request, f"{base}/models/{model}:generateContent"))


def claude(model, **fields):
    body = {"model": model, "messages": [{"role": "user", "content": "Go"}]} | fields
    return count_request(read_request("messages", json.dumps(body)))


@pytest.fixture(scope="module")
def providers():
    return by_provider(read_bills(shared("billed-tokens/providers.jsonl")))


@pytest.mark.parametrize(("provider", "mean_error"), [("Claude", 4), ("Gemini", 6)])
def test_the_constants_are_the_fitted_ones_and_hold_on_repositories_left_out(providers, provider, mean_error):
    bills, constants = providers[provider]
    fit, errors = errors_left_out(bills, constants)
    assert fit.constants == constants
    assert fit.ranks.items() <= CLAUDE_RANKS.items()
    assert fmean(error for bill, error in errors if bill.visible) < mean_error


@pytest.mark.parametrize(
    ("model", "free", "forced"),
    [
        ("claude-3-opus-20240229", 530, 281),
        ("claude-3-5-sonnet-20240620", 294, 261),
        ("claude-3-5-haiku-latest", 264, 355),
        ("us.anthropic.claude-sonnet-4-20250514-v1:0", 313, 315),
        ("claude-haiku-4-5@20251001", 496, 588),
        ("claude-opus-4-7", 675, 804),
        ("claude-opus-4-8", 290, 410),
    ],
)
def test_the_choice_of_tool_costs_what_anthropic_publishes_and_keeps_the_cached_tools(model, free, forced):
    tools = [{"name": "look", "input_schema": {}}]
    auto, must = (claude(model, tools=tools, tool_choice={"type": each}) for each in ("auto", "any"))
    assert must.total - auto.total == forced - free
    assert 0 < auto.total - claude(model).total - free < 40
    assert auto.segments[0] == must.segments[0]


def test_a_tool_that_anthropic_defines_costs_its_published_size_and_the_prompt_about_tools():
    bash = [{"type": "bash_20250124", "name": "bash"}]
    assert claude("claude-sonnet-4-5", tools=bash).total - claude("claude-sonnet-4-5").total == 245 + 496


def test_gemini_splits_digits_and_punctuation():
    assert count_text("get_weather 2024", "gemini-2.5-flash") == len(["get", "_", "weather", " ", *"2024"])


@pytest.mark.parametrize(("model", "base"), [("gemini-2.0-flash", "/v1beta"), ("gemini-3-flash", VERTEX)])
def test_older_models_and_vertex_bill_only_the_texts_of_a_tool(model, base):
    texts = ["Go", "weather", "Look", " it", " up", "object", "city", "string", "city"]
    assert gemini(model, base=base, tools=TOOLS).total == len(texts)


def test_an_output_schema_is_free_from_gemini_2_5_on():
    config = {"responseSchema": CITY}
    assert gemini("gemini-2.5-pro", generationConfig=config).total == gemini("gemini-2.5-pro").total


@pytest.mark.parametrize(
    ("model", "signature", "spoke_again", "billed"),
    [
        ("gemini-3-flash-preview", "E", False, True),
        ("gemini-3-flash-preview", "E", True, False),
        ("gemini-3.5-flash", "E", True, True),
        ("gemini-2.5-flash", "C", False, False),
    ],
)
def test_a_thought_signature_is_billed_while_gemini_keeps_it(model, signature, spoke_again, billed):
    call = {"functionCall": {"name": "weather", "args": {}}, "thoughtSignature": signature * 5000}
    result = {"role": "user", "parts": [{"functionResponse": {"name": "weather", "response": {}}}]}
    counted = gemini(model, {"role": "model", "parts": [call]}, result, *[GO] * spoke_again)
    assert round(counted.total / 1000) == billed


@pytest.mark.parametrize(
    ("model", "sides", "detail", "published"),
    [
        ("gemini-2.0-flash", (384, 384), "auto", 258),
        ("gemini-2.5-flash", (2000, 2000), "low", 64),
        ("gemini-3-pro-preview", (2000, 2000), "auto", 1120),
        ("gemini-3-pro-preview", (2000, 2000), "low", 280),
    ],
)
def test_an_image_costs_what_google_publishes(model, sides, detail, published):
    assert tokens_of_size(sides, detail, identify(model)) == published


@pytest.mark.parametrize("model", ["gemini-2.0-flash", "gemini-2.5-flash", "gemini-3-flash"])
@pytest.mark.parametrize(
    "schema",
    [
        {
            "$defs": {"A": {"properties": {"a": {"$ref": "#/$defs/A"}}}},
            "properties": {"a": {"$ref": "#/$defs/A"}},
        },
        {
            "properties": {"a": 1, "b": {"items": [], "enum": 3, "anyOf": 5}, "c": {"properties": 7}},
            "required": 2,
        },
    ],
)
def test_a_recursive_or_odd_schema_is_counted(model, schema):
    tools = [{"functionDeclarations": [{"name": "look", "parametersJsonSchema": schema}]}]
    assert 0 < gemini(model, tools=tools).tool_schemas < 200
