"""Langfuse's observations: in the download of a trace, from its API, or from an export."""

from collections.abc import Iterator, Sequence

from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording
from harness.recordings.formats.spans.attributes import describe
from harness.recordings.formats.spans.span import Kind, Span
from harness.recordings.formats.spans.to_calls import read_spans
from harness.recordings.formats.times import read_time
from harness.wire.conversation import Usage
from harness.wire.logged.usage import read_logged_usage
from harness.wire.logged.values import Fields, fields_of, first_of, objects_in, text_of

NAME = "Langfuse traces"

_KINDS: dict[str, Kind] = {"GENERATION": "model", "EMBEDDING": "embedding", "AGENT": "agent", "TOOL": "tool"}
_OWN_FIELDS = {"traceId", "trace_id", "parentObservationId", "usageDetails"}


def detect(record: Fields) -> bool:
    return next(_observations(record, ""), None) is not None


def read(sources: Sequence[Source]) -> Recording:
    """A download has each observation twice, and only one of the two has its input and output."""
    found: dict[tuple[str, str], tuple[Source, int | None, Fields]] = {}
    for source in sources:
        for line, record in source.records():
            for observation in _observations(record, ""):
                key = text_of(observation, "traceId", "trace_id"), text_of(observation, "id")
                given = {name: value for name, value in observation.items() if value and value != "{}"}
                found[key] = source, line, (found[key][2] if key in found else {}) | given
    spans = []
    for key, (source, line, observation) in found.items():
        with source.errors_at(line):
            spans.append(_span(Span(*key), observation))
    return read_spans(spans)


def _observations(record: Fields, session: str) -> Iterator[Fields]:
    session = text_of(record, "sessionId", "session_id") or session
    session = session or text_of(fields_of(record, "trace"), "sessionId")
    keys = record.keys()
    if keys >= {"id", "type"} and keys & {"startTime", "start_time"} and keys & _OWN_FIELDS:
        yield record | {"sessionId": session}
    for name in ("trace", "traces", "data", "observations", "children"):
        for inner in objects_in(record.get(name)):
            yield from _observations(inner, session)


def _span(span: Span, observation: Fields) -> Span:
    name, metadata = text_of(observation, "name"), fields_of(observation, "metadata")
    # An observation that came over OpenTelemetry keeps its span's attributes, which say more.
    describe(span, name, fields_of(metadata, "attributes"))
    stated = _KINDS.get(text_of(observation, "type").strip().upper())
    usage = _usage(observation)
    span.kind = span.kind if span.kind != "other" and (usage or span.kind != "model") else stated or "other"
    span.usage = span.usage or usage if usage or stated else None
    span.parent = text_of(observation, "parentObservationId", "parent_observation_id")
    span.start = read_time(first_of(observation, "startTime", "start_time"))
    span.end = read_time(first_of(observation, "endTime", "end_time"))
    span.failed = observation.get("level") == "ERROR"
    model = text_of(observation, "model", "providedModelName", "provided_model_name")
    span.answered_by = span.answered_by or model
    span.session = text_of(observation, "sessionId") or span.session
    span.agent = span.agent or (name if span.kind == "agent" else "")
    span.library = text_of(fields_of(metadata, "scope"), "name")
    if span.usage or span.kind == "model":
        logged = span.logged
        logged.inputs += filter(None, [observation.get("input")])
        logged.outputs += filter(None, [observation.get("output")])
        logged.options = _options(observation) | logged.options
        logged.tools = logged.tools or metadata.get("tools") or _tool_definitions(observation)
    return span


def _options(observation: Fields) -> Fields:
    options = fields_of(first_of(observation, "modelParameters", "model_parameters"))
    # For the Vercel AI SDK, `system` is the provider's name.
    return {name: value for name, value in options.items() if name != "system"}


def _usage(observation: Fields) -> Usage | None:
    """Langfuse takes each key of the details as a count of its own, so `input` leaves cached tokens out."""
    older = fields_of(observation, "usage")
    if older.get("unit") not in (None, "TOKENS"):
        return None
    details = fields_of(first_of(observation, "usageDetails", "usage_details"))
    columns = {
        "input": first_of(observation, "inputUsage", "promptTokens"),
        "output": first_of(observation, "outputUsage", "completionTokens"),
    }
    return read_logged_usage(details, apart=True) or read_logged_usage(older) or read_logged_usage(columns)


def _tool_definitions(observation: Fields) -> list[Fields]:
    by_name = fields_of(first_of(observation, "toolDefinitions", "tool_definitions"))
    return [{"name": name, **fields_of(definition)} for name, definition in by_name.items()]
