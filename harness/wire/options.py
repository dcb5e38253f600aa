"""Reads the options of a request that cost no input, such as its temperature or reasoning effort."""

import json

from harness.wire.validate import an_object, objects, parse_json, without_nulls

_NOT_OPTIONS = {
    # What the Conversation holds.
    *("model", "messages", "input", "instructions", "system", "tools", "functions", "previous_response_id"),
    *("response_format", "text", "output_format"),
    # What changes only how the reply is sent or filed.
    *(
        "stream",
        "stream_options",
        "encoding_format",
        "user",
        "safety_identifier",
        "metadata",
        "prompt_cache_key",
    ),
}


def read_options(body: str) -> dict[str, str]:
    request = without_nulls(an_object(parse_json(body, "the request"), "the request"))
    return {
        key: json.dumps(value, sort_keys=True) for key, value in request.items() if key not in _NOT_OPTIONS
    }


def strict_tools(body: str) -> list[str]:
    """The names of the tools for which the request asks that calls follow the schema exactly."""
    tools = objects(an_object(parse_json(body, "the request"), "the request").get("tools"), "tools")
    functions = (an_object(tool.get("function", tool), "a tool's function") for tool in tools)
    return [str(function.get("name")) for function in functions if function.get("strict")]
