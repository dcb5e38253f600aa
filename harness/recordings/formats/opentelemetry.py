"""OpenTelemetry's spans and log records: as OTLP JSON, from Tempo or Jaeger, or from a console exporter."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording
from harness.recordings.formats.spans.attributes import Event, describe
from harness.recordings.formats.spans.span import Span
from harness.recordings.formats.spans.to_calls import read_spans
from harness.recordings.formats.times import read_time
from harness.wire.conversation import Json
from harness.wire.logged.values import Fields, fields_of, first_of, objects_in, text_of

NAME = "OpenTelemetry traces (OTLP JSON, Tempo, Jaeger)"

_RESOURCES = ("resourceSpans", "resource_spans", "batches", "resourceLogs", "resource_logs")
_SCOPES = (
    *("scopeSpans", "scope_spans", "instrumentationLibrarySpans", "instrumentation_library_spans"),
    *("scopeLogs", "scope_logs"),
)
# Tempo's second API and Jaeger's third put OTLP under these.
_ENVELOPES = ("trace", "result")
_DETAILS = "gen_ai.client.inference.operation.details"
_ERROR = ("2", "STATUS_CODE_ERROR", "ERROR")


@dataclass
class _Found:
    span: Span
    name: str
    attributes: Fields
    events: list[Event]


def detect(record: Fields) -> bool:
    if any(fields_of(record, name).keys() & _RESOURCES for name in _ENVELOPES):
        return True
    is_otlp = record.keys() & {"resourceMetrics", *_RESOURCES, *_SCOPES}
    return bool(is_otlp or _is_span(record) or _jaeger_traces(record))


def read(sources: Sequence[Source]) -> Recording:
    """A span's messages can be log records in another file, so the files are read together."""
    found: list[tuple[Source, int | None, _Found]] = []
    logs: dict[tuple[str, str], dict[tuple[float, str], Event]] = defaultdict(dict)
    for source in sources:
        for line, record in source.records():
            found += ((source, line, each) for each in _spans(record))
            for log in (log for _, log in _in_scopes(record, "logRecords", "log_records")):
                time = text_of(log, "timeUnixNano", "observedTimeUnixNano", "time_unix_nano")
                event = _log_event(log)
                logs[_ids(log)][read_time(time) or 0, f"{time} {event!r}"] = event
    spanned = {(each.span.trace, each.span.id) for _, _, each in found}
    for (trace, parent), events in logs.items():
        details = [key for key, (name, _) in events.items() if name == _DETAILS]
        # Such a record has all that its call's span has, and stands for one that is not there.
        for key in details if len(details) > 1 or (trace, parent) not in spanned else ():
            span = Span(trace, f"{parent} {hash(key)}", parent, start=key[0] or None)
            found.append((sources[0], None, _Found(span, "", {}, [events.pop(key)])))
    for source, line, each in found:
        logged = sorted(logs.get((each.span.trace, each.span.id), {}).items(), key=lambda pair: pair[0][0])
        with source.errors_at(line):
            describe(each.span, each.name, each.attributes, [*each.events, *(event for _, event in logged)])
    return read_spans(each.span for _, _, each in found)


def _spans(record: Fields) -> Iterator[_Found]:
    for trace in _jaeger_traces(record):
        yield from map(_jaeger_span, objects_in(trace["spans"]))
    for scope, span in _in_scopes(record, "spans"):
        yield _otlp_span(span, scope)
    if _is_span(record):
        yield _otlp_span(record, text_of(fields_of(record, "instrumentationScope"), "name"))


def _is_span(record: Fields) -> bool:
    ids = record.keys() | fields_of(record, "context").keys()
    return "attributes" in record and bool(ids & {"spanId", "span_id"})


def _in_scopes(record: Fields, *names: str) -> Iterator[tuple[str, Fields]]:
    """Each span or log record, with the name of the library that wrote it."""
    record = next(filter(None, (fields_of(record, name) for name in _ENVELOPES)), record)
    resources = [each for name in _RESOURCES for each in objects_in(record.get(name))] or [record]
    for scope in (each for resource in resources for each in objects_in(first_of(resource, *_SCOPES))):
        library = fields_of(first_of(scope, "scope", "instrumentationLibrary", "instrumentation_library"))
        yield from ((text_of(library, "name"), each) for each in objects_in(first_of(scope, *names)))


def _otlp_span(fields: Fields, library: str) -> _Found:
    span = Span(
        *_ids(fields),
        parent=_id(text_of(fields, "parentSpanId", "parent_span_id", "parent_id")),
        start=read_time(first_of(fields, "startTimeUnixNano", "start_time_unix_nano", "start_time")),
        end=read_time(first_of(fields, "endTimeUnixNano", "end_time_unix_nano", "end_time")),
        failed=text_of(fields_of(fields, "status"), "code", "status_code") in _ERROR,
        library=library,
    )
    events = [
        (text_of(each, "name"), _attributes(each.get("attributes")))
        for each in objects_in(fields.get("events"))
    ]
    return _Found(span, text_of(fields, "name"), _attributes(fields.get("attributes")), events)


def _log_event(log: Fields) -> Event:
    attributes = _attributes(log.get("attributes"))
    name = text_of(log, "eventName", "event_name") or text_of(attributes, "event.name")
    return name, attributes | fields_of(_value(log.get("body")))


def _jaeger_traces(record: Fields) -> list[Fields]:
    traces = objects_in(record["data"]) if isinstance(record.get("data"), list) else [record]
    return [each for each in traces if each.keys() >= {"traceID", "spans"}]


def _jaeger_span(fields: Fields) -> _Found:
    tags = _attributes(fields.get("tags"))
    parents = [each for each in objects_in(fields.get("references")) if each.get("refType") == "CHILD_OF"]
    start, duration = read_time(fields.get("startTime")), fields.get("duration")
    span = Span(
        _id(text_of(fields, "traceID")),
        _id(text_of(fields, "spanID")),
        parent=_id(text_of(parents[0], "spanID") if parents else text_of(fields, "parentSpanID")),
        start=start,
        end=start + duration / 1e6 if start and isinstance(duration, int | float) else None,
        failed=tags.get("error") in (True, "true"),
        library=text_of(tags, "otel.scope.name", "otel.library.name"),
    )
    logs = (_attributes(each.get("fields")) for each in objects_in(fields.get("logs")))
    return _Found(
        span, text_of(fields, "operationName"), tags, [(text_of(log, "event"), log) for log in logs]
    )


def _ids(fields: Fields) -> tuple[str, str]:
    holder = fields_of(fields, "context") or fields
    return _id(text_of(holder, "traceId", "trace_id")), _id(text_of(holder, "spanId", "span_id"))


def _id(text: str) -> str:
    """An id in hex. OTLP asks for that, and exporters that use Protobuf's own JSON write base64."""
    if re.fullmatch(r"[\w+/]{11}=|[\w+/]{22}==", text):
        with suppress(ValueError):
            return base64.b64decode(text).hex()
    return text.lower().removeprefix("0x")


def _attributes(listed: Json) -> Fields:
    if isinstance(listed, dict):
        return listed
    return {text_of(each, "key"): _value(each.get("value")) for each in objects_in(listed)}


def _value(value: Json) -> Json:
    """The plain value of OTLP's `AnyValue`, which gives an integer as a string."""
    if not isinstance(value, dict):
        return value
    kind, inner = next(((kind, inner) for kind, inner in value.items() if inner is not None), ("", None))
    if kind.startswith("array"):
        return [_value(each) for each in objects_in(fields_of(inner).get("values"))]
    if kind.startswith("kvlist"):
        return _attributes(fields_of(inner).get("values"))
    return int(str(inner)) if kind.startswith("int") and re.fullmatch(r"-?[0-9]{1,19}", str(inner)) else inner
