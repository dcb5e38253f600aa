"""Reads a span's attributes: OpenTelemetry's GenAI conventions, OpenLLMetry's and OpenInference's.

It also knows where the Vercel AI SDK, Google's ADK, Pydantic AI and Langfuse's SDK put the same facts.
"""

import re
from collections.abc import Sequence
from typing import Any

from harness.recordings.formats.spans.span import Kind, Span
from harness.wire.conversation import Json, Usage
from harness.wire.logged.calls import LoggedCall
from harness.wire.logged.usage import read_logged_usage
from harness.wire.logged.values import Fields, fields_of, first_of, objects_in, text_of

_KIND_FIELDS = (
    *("openinference.span.kind", "langfuse.observation.type", "langsmith.span.kind", "traceloop.span.kind"),
    *("gen_ai.operation.name", "llm.request.type", "ai.operationId", "mlflow.spanType"),
)
_KINDS: dict[Kind, str] = {
    "embedding": r"embeddings?|.*doembed",
    "model": r"llm|chat(_model)?|generation|(text_)?completion|generate_content|response"
    r"|.*\.do(generate|stream)",
    "agent": r"(invoke_)?agent",
    "tool": r"(execute_)?tool|ai\.toolcall|rerank(er)?",
}
_USAGE_PREFIXES = ("gen_ai.usage.", "llm.usage.", "llm.token_count.", "ai.usage.")
_SESSIONS = (
    *("gen_ai.conversation.id", "session.id", "langfuse.session.id", "gcp.vertex.agent.session_id"),
    *("traceloop.association.properties.session_id", "traceloop.association.properties.thread_id"),
    "ai.telemetry.metadata.sessionId",
)
_MESSAGE_EVENT = re.compile(r"gen_ai\.(system|user|assistant|tool)\.message")

Event = tuple[str, Fields]
"""The name of a span's event or log record, and its attributes and body together."""


def describe(span: Span, name: str, attributes: Fields, events: Sequence[Event] = ()) -> None:
    """Fill in what the attributes and events say."""
    listed = ((text_of(each, "event.name"), each) for each in objects_in(attributes.get("events")))
    events = [*events, *listed]
    for event, fields in events:
        if event.startswith("gen_ai.c") and event != "gen_ai.choice":
            # The details of the operation, or the older content of its prompt or completion.
            attributes = fields | attributes
    span.kind = _kind(attributes)
    span.usage = _usage(attributes)
    span.failed |= bool(attributes.get("error.type"))
    options = fields_of(attributes, "llm.invocation_parameters")
    span.model = text_of(attributes, "gen_ai.request.model", "ai.model.id") or text_of(options, "model")
    span.answered_by = text_of(
        attributes,
        *("gen_ai.response.model", "llm.model_name", "ai.response.model", "embedding.model_name"),
        "langfuse.observation.model.name",
    )
    span.reply_id = text_of(attributes, "gen_ai.response.id", "ai.response.id")
    span.finished = bool(first_of(attributes, "gen_ai.response.finish_reasons", "llm.finish_reason"))
    span.service_tier = text_of(
        attributes, "openai.response.service_tier", "gen_ai.openai.response.service_tier"
    )
    span.api = f"{text_of(attributes, 'openai.api.type', 'ai.model.provider')} {name}"
    host = text_of(attributes, "server.address")
    span.url = f"https://{host}" if re.fullmatch(r"[\w-]+(\.[\w-]+)+", host) else ""
    span.session = text_of(attributes, *_SESSIONS)
    span.agent = text_of(attributes, "gen_ai.agent.name", "agent.name", "agent_name")
    if span.kind == "agent" and not span.agent:
        span.agent = text_of(attributes, "traceloop.entity.name") or name.removeprefix("invoke_agent ")
    system = attributes.get("gen_ai.system_instructions")
    is_call = span.usage or span.kind in ("model", "embedding")
    span.logged = _logged(attributes, events, system, options) if is_call else LoggedCall(system=system)


def _kind(attributes: Fields) -> Kind:
    names = [text_of(attributes, field).strip('"').lower() for field in _KIND_FIELDS]
    for name in filter(None, names):
        for kind, pattern in _KINDS.items():
            if re.fullmatch(pattern, name):
                return kind
    return "model" if not any(names) and "gen_ai.request.model" in attributes else "other"


def _usage(attributes: Fields) -> Usage | None:
    counts = {
        key.removeprefix(prefix): value
        for key, value in attributes.items()
        if key.startswith(_USAGE_PREFIXES)
        for prefix in _USAGE_PREFIXES
        if key.startswith(prefix)
    }
    return (
        read_logged_usage(counts)
        or read_logged_usage(fields_of(attributes, "langfuse.observation.usage_details"), apart=True)
        or read_logged_usage(fields_of(attributes, "mlflow.chat.tokenUsage"))
    )


def _logged(attributes: Fields, events: Sequence[Event], system: Json, options: Fields) -> LoggedCall:
    def named(*names: str) -> list[Json]:
        return [_numbered(attributes, name) or attributes.get(name) for name in names]

    sent = [{"event.name": name, **fields} for name, fields in events if _MESSAGE_EVENT.fullmatch(name)]
    choices = [{"role": "assistant", **fields} for name, fields in events if name == "gen_ai.choice"]
    said = {
        "content": first_of(attributes, "ai.response.text", "ai.response.object"),
        "tool_calls": attributes.get("ai.response.toolCalls"),
    }
    inputs = [
        *named("gen_ai.input.messages", "llm.input_messages", "gen_ai.prompt", "llm.prompts"),
        sent,
        *named("ai.prompt.messages", "gcp.vertex.agent.llm_request", "langfuse.observation.input"),
        *named("input.value", "mlflow.spanInputs"),
    ]
    outputs = [
        *named("gen_ai.output.messages", "llm.output_messages", "gen_ai.completion"),
        [_with_message(each) for each in choices[:1]],
        said if any(said.values()) else None,
        *named("gcp.vertex.agent.llm_response", "langfuse.observation.output"),
        *named("output.value", "mlflow.spanOutputs"),
    ]
    parameters = fields_of(attributes, "model_request_parameters")
    tools = [
        *named("gen_ai.tool.definitions", "llm.tools", "llm.request.functions", "ai.prompt.tools"),
        [*objects_in(parameters.get("function_tools")), *objects_in(parameters.get("output_tools"))],
    ]
    return LoggedCall(
        list(filter(None, inputs)),
        list(filter(None, outputs)),
        system,
        next(filter(None, tools), None),
        options,
    )


def _with_message(choice: Fields) -> Fields:
    """The choice with its content. Strands gives a choice's `message` as the list of its parts."""
    return choice if fields_of(choice, "message") else {"content": choice.get("message"), **choice}


def _numbered(attributes: Fields, name: str) -> list[Json]:
    """The list that was flattened into the attributes `name.0.key`, `name.1.key` and so on."""
    tree: dict[str, Any] = {}
    prefix = f"{name}."
    for key, value in attributes.items():
        if key.startswith(prefix) and key[len(prefix) : len(prefix) + 1].isdecimal():
            *path, last = key.removeprefix(prefix).split(".")
            node = tree
            for step in path:
                if not isinstance(node.get(step), dict):
                    node[step] = {}
                node = node[step]
            node.setdefault(last, value)
    listed = _with_lists(tree)
    return listed if isinstance(listed, list) else []


def _with_lists(node: Json) -> Json:
    if not isinstance(node, dict):
        return node
    if node and all(key.isdecimal() and len(key) < 10 for key in node):
        return [_with_lists(node[key]) for key in sorted(node, key=int)]
    return {key: _with_lists(value) for key, value in node.items()}
