"""Options whose price a replay cannot know, and fields that Tare does not know."""

import json

import pytest

from harness.guard.rules.costly_options import costly_changes
from harness.recordings.call import ModelCall
from harness.wire.conversation import Reply
from harness.wire.options import read_options

SEARCH = {"type": "web_search", "search_context_size": "low"}
BUDGET = {"type": "enabled", "budget_tokens": 2000}


def gemini(**config):
    return {"contents": [], "generation_config": config}


def converse(**own):
    return {"messages": [], "toolConfig": {"tools": []}, "additionalModelRequestFields": own}


@pytest.mark.parametrize(
    ("model", "cheaper", "dearer", "name"),
    [
        ("gpt-5", {"reasoning_effort": "minimal"}, {}, "reasoning_effort"),
        ("gpt-5.1", {}, {"reasoning": {"effort": "low"}}, "reasoning.effort"),
        ("any", {"reasoning_effort": "low"}, {"reasoning_effort": "xhigh"}, "reasoning_effort"),
        ("gpt-5", {"text": {"verbosity": "low"}}, {"text": {"format": {"type": "text"}}}, "text.verbosity"),
        ("claude-opus-4-5", {"output_config": {"effort": "medium"}}, {}, "output_config.effort"),
        ("claude-sonnet-4-5", {}, {"thinking": BUDGET}, "thinking"),
        (
            "claude-sonnet-4-5",
            {"thinking": BUDGET},
            {"thinking": BUDGET | {"budget_tokens": 9000}},
            "thinking",
        ),
        ("claude-opus-5", {"thinking": {"type": "disabled"}}, {}, "thinking"),
        (
            "qwen3",
            {"extra": {"enable_thinking": False}},
            {"extra": {"enable_thinking": True}},
            "extra.enable_thinking",
        ),
        ("gemini", {"thinking_budget": 0}, {"thinking_budget": -1}, "thinking_budget"),
        (
            "gemini-2.5-flash",
            gemini(thinkingConfig={"thinking_budget": 0}),
            gemini(),
            "generationConfig.thinkingConfig.thinkingBudget",
        ),
        (
            "gemini-3-pro-preview",
            gemini(thinking_config={"thinkingLevel": "LOW"}),
            gemini(),
            "generationConfig.thinkingConfig.thinkingLevel",
        ),
        ("gemini", gemini(), gemini() | {"tools": {"google_search": {}}}, "tools.googleSearch"),
        (
            "gemini",
            gemini(mediaResolution="MEDIA_RESOLUTION_LOW"),
            gemini(),
            "generationConfig.mediaResolution",
        ),
        ("gemini", gemini(), gemini(responseModalities=["IMAGE"]), "generationConfig.responseModalities"),
        (
            "gemini",
            gemini(),
            gemini(imageConfig={"imageSize": "4K"}),
            "generationConfig.imageConfig.imageSize",
        ),
        ("us.anthropic.claude-sonnet-4-6", converse(), converse(thinking=BUDGET), "thinking"),
        (
            "us.amazon.nova-2-lite-v1:0",
            converse(),
            converse() | {"toolConfig": {"tools": [{"systemTool": {"name": "nova_grounding"}}]}},
            "tools.nova_grounding",
        ),
        ("gpt-5", {}, {"tools": [SEARCH]}, "tools.web_search"),
        (
            "gpt-5",
            {"tools": [SEARCH]},
            {"tools": [{"type": "web_search"}]},
            "tools.web_search.search_context_size",
        ),
        ("qwen3", {"think": "low"}, {"think": "high"}, "think"),
        ("glm", {"disable_reasoning": True}, {"disable_reasoning": False}, "disable_reasoning"),
        ("any", {}, {"plugins": [{"id": "web"}]}, "plugins"),
        ("grok-4", {}, {"search_parameters": {"mode": "on"}}, "search_parameters.mode"),
        ("qwen3", {"enable_search": False}, {"enable_search": True}, "enable_search"),
        (
            "gpt-5",
            {"tools": [{"type": "image_generation", "quality": "low"}]},
            {"tools": [{"type": "image_generation", "quality": "high"}]},
            "tools.image_generation.quality",
        ),
        ("gpt-4o", {}, {"web_search_options": {}}, "web_search_options"),
        ("gpt-4o", {"max_tokens": 9}, {"max_tokens": 900}, "max_tokens"),
    ],
)
def test_an_option_fails_only_in_the_direction_that_costs_more(model, cheaper, dearer, name):
    recorded = ModelCall("chat", None, Reply(cut_short=True))
    cheaper, dearer = (read_options(json.dumps(each)) for each in (cheaper, dearer))
    assert list(costly_changes(cheaper, dearer, recorded, model)) == [name]
    assert list(costly_changes(dearer, cheaper, recorded, model)) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"temperature": 0, "max_tokens": 9}, {"temperature": 1, "max_tokens": 900}),
        ({}, {"reasoning": {"effort": "medium", "summary": "auto"}, "verbosity": "medium"}),
        ({}, {"reasoning_format": "hidden", "mcp_servers": [], "plugins": [{"id": "response-healing"}]}),
    ],
)
def test_an_option_with_no_price_passes(old, new):
    old, new = (read_options(json.dumps(each)) for each in (old, new))
    assert list(costly_changes(old, new, ModelCall("chat", None, Reply()), "gpt-5")) == []


@pytest.mark.parametrize(
    ("old", "new", "names"),
    [
        ({"reasoning_effort": "low"}, {"reasoning": {"effort": "low"}}, []),
        ({"reasoning": {"effort": "high"}}, {"reasoning_effort": "high"}, []),
        ({"reasoning_effort": "minimal"}, {"reasoning": {"effort": "low"}}, ["reasoning.effort"]),
        ({"max_tokens": 9}, {"max_completion_tokens": 9}, []),
    ],
)
def test_an_option_in_another_spelling_is_the_same_option(old, new, names):
    old, new = (read_options(json.dumps(each)) for each in (old, new))
    assert list(costly_changes(old, new, ModelCall("chat", None, Reply(cut_short=True)), "gpt-5")) == names


def test_more_reasoning_fails_names_the_option_and_is_not_accepted_by_an_update(guard):
    guard.record(lambda agent: agent.ask("one", model="gpt-5", reasoning_effort="low"))
    verdict = guard.check(lambda agent: agent.ask("one", model="gpt-5", reasoning_effort="high"), update=True)
    assert (verdict.exit_code, verdict.updated) == (1, False)
    assert 'reasoning_effort went from "low" to "high"' in verdict.reasons[0]
    assert "Record the cassette again" in verdict.reasons[0]


def test_under_strict_a_field_that_tare_does_not_know_fails_at_any_depth(guard):
    def program(in_message=(), in_tool=(), **more):
        tools = [{"type": "function", "function": {"name": "lookup"}, **dict(in_tool)}]
        messages = [{"role": "user", "content": [{"type": "text", "text": "one", **dict(in_message)}]}]
        return lambda agent: agent.client.chat.completions.create(
            model="gpt-4o", messages=messages, tools=tools, extra_body=more
        )

    guard.record(program())
    for changed in (
        program(in_message={"priority": 9}),
        program(in_tool={"eager": True}),
        program(turbo={"on": 1}),
    ):
        assert [guard.check(changed, strict=strict).passed for strict in (False, True)] == [True, False]
