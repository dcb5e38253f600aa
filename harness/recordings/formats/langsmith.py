"""LangSmith's runs, as its API lists them or as its SDK sends them."""

from collections.abc import Iterator, Sequence

from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording
from harness.recordings.formats.spans.span import Kind, Span
from harness.recordings.formats.spans.to_calls import read_spans
from harness.recordings.formats.times import read_time
from harness.wire.conversation import Usage
from harness.wire.logged.calls import LoggedCall
from harness.wire.logged.usage import read_logged_usage
from harness.wire.logged.values import Fields, fields_of, first_of, objects_in, text_of

NAME = "LangSmith runs"

_KINDS: dict[str, Kind] = {"llm": "model", "embedding": "embedding", "tool": "tool"}
_COLUMNS = (
    *("prompt_tokens", "completion_tokens", "total_tokens"),
    *("prompt_token_details", "completion_token_details"),
)


def detect(record: Fields) -> bool:
    return next(_runs(record), None) is not None


def read(sources: Sequence[Source]) -> Recording:
    """The SDK sends a run as two records with one id: when it starts, and when it ends."""
    found: dict[str, tuple[Source, int | None, Fields]] = {}
    for source in sources:
        for line, record in source.records():
            for run in _runs(record):
                key = text_of(run, "id", "run_id")
                merged = _merged(found[key][2] if key in found else {}, run)
                if _kind(merged) not in ("model", "embedding") and "run_type" in merged:
                    # A chain's inputs repeat the whole conversation.
                    merged["inputs"] = merged["outputs"] = merged["child_runs"] = None
                found[key] = source, line, merged
    spans = []
    for key, (source, line, run) in found.items():
        with source.errors_at(line):
            spans.append(_span(key, run))
    traces = {span.id: span.trace for span in spans}
    for span in sorted(spans, key=lambda span: span.start or 0):
        span.trace = traces[span.id] = span.trace or traces.get(span.parent) or span.id
    return read_spans(spans)


def _runs(record: Fields, parent: str = "") -> Iterator[Fields]:
    own = text_of(record, "id", "run_id")
    if own and record.keys() & {"run_type", "dotted_order"}:
        yield record | {"parent_run_id": record.get("parent_run_id") or parent}
    for name in ("runs", "post", "patch", "child_runs"):
        for inner in objects_in(record.get(name)):
            yield from _runs(inner, own)


def _merged(earlier: Fields, later: Fields) -> Fields:
    merged = dict(earlier)
    for name, value in later.items():
        if name in ("extra", "metadata") and isinstance(value, dict):
            merged[name] = _merged(fields_of(earlier, name), value)
        elif value:
            merged[name] = value
    return merged


def _kind(run: Fields) -> Kind:
    if not run.get("run_type") and fields_of(run, "outputs").keys() & {"generations", "choices"}:
        # The file begins after the run's first record.
        return "model"
    return _KINDS.get(text_of(run, "run_type").strip().lower(), "other")


def _span(key: str, run: Fields) -> Span:
    metadata = fields_of(run, "extra", "metadata") or fields_of(first_of(run, "metadata", "custom_metadata"))
    span = Span(
        text_of(run, "trace_id"),
        key,
        parent=text_of(run, "parent_run_id"),
        kind=_kind(run),
        start=read_time(run.get("start_time")),
        end=read_time(run.get("end_time")),
        failed=bool(run.get("error")),
        session=text_of(metadata, "thread_id", "session_id", "conversation_id"),
        agent=text_of(metadata, "lc_agent_name", "agent_name"),
    )
    if span.kind not in ("model", "embedding"):
        return span
    options, outputs = fields_of(run, "extra", "invocation_params"), fields_of(run, "outputs")
    generation = next(iter(objects_in(outputs.get("generations"))), outputs)
    message = fields_of(generation, "message") or fields_of(outputs, "output") or generation
    message = fields_of(message, "kwargs") or fields_of(message, "data") or message
    about_reply = fields_of(outputs, "llm_output") | fields_of(message, "response_metadata")
    span.usage = _usage(
        fields_of(message, "usage_metadata"),
        fields_of(outputs, "usage_metadata"),
        fields_of(metadata, "usage_metadata"),
        fields_of(first_of(about_reply, "token_usage", "tokenUsage", "usage") or outputs.get("usage")),
        fields_of(run, "token_usage") or {name: run.get(name) for name in _COLUMNS},
    )
    span.logged = LoggedCall([run.get("inputs")], [outputs], options=options)
    span.model = text_of(options, "model", "model_name") or text_of(metadata, "ls_model_name")
    span.model = span.model or text_of(fields_of(run, "inputs"), "model")
    span.answered_by = text_of(about_reply, "model_name", "model")
    span.reply_id = text_of(about_reply, "id")
    span.service_tier = text_of(about_reply, "service_tier")
    return span


def _usage(*places: Fields) -> Usage | None:
    for counts in places:
        # Anthropic's own usage has no total, and leaves the cache out of its input.
        if usage := read_logged_usage(counts, apart="cache_read_input_tokens" in counts):
            return usage
    return None
