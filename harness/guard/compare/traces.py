"""Compares two traces or logs, or two folders of them. Each side is one recording."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from harness.cassette.match.request_key import with_texts_changed
from harness.errors import BadInput
from harness.guard.compare.judge_bills import judge_bills
from harness.guard.compare.two_recordings import Recorded, judge_recordings
from harness.guard.cost.prompt_timestamps import Clocks
from harness.guard.session import new_redactor
from harness.guard.settings import Settings
from harness.guard.verdict import NOT_MEASURED, Verdict
from harness.recordings.call import ModelCall
from harness.recordings.formats import find_files, journal, read_recordings, vcr
from harness.wire.conversation import Json, Message, Reply, Tool, ToolCall


def holds_traces(path: Path) -> bool:
    """Whether it is or has a recording that is no plain cassette. The folder of a run has journals."""
    with suppress(BadInput):
        if path.is_dir():
            return bool(find_files([path]).by_format.keys() - {journal, vcr})
        return path.is_file() and bool(find_files([path]))
    return False


def compare_traces(old: Path, new: Path, settings: Settings) -> Verdict:
    """Judge the requests as those of two cassettes if both sides hold them all, and else the bills."""
    recordings = [read_recordings([path]) for path in (old, new)]
    sides = [each.billed_calls() for each in recordings]
    for path, calls in zip((old, new), sides, strict=True):
        if not calls:
            raise BadInput(f"{path}: it holds no model call that succeeded.")
    if all(call.parsed for calls in sides for call in calls):
        before, after = (Recorded(list(_redacted(calls, settings)), Clocks()) for calls in sides)
        verdict = judge_recordings(before, after, settings)
    else:
        verdict = judge_bills(sides[0], sides[1], settings)
    if not (cut := recordings[1].cut_lines or recordings[0].cut_lines):
        return verdict
    reasons = (f"{cut[0]} is cut short, so calls may be missing.", *verdict.reasons)
    return verdict.model_copy(update={"verdict": "incomplete", "exit_code": NOT_MEASURED, "reasons": reasons})


def _redacted(calls: Sequence[ModelCall], settings: Settings) -> Iterator[ModelCall]:
    """The calls with their secrets hidden.

    A verdict quotes the requests, and can end up in a pull request.
    """
    hide: Callable[[str], str] = cache(new_redactor(settings).text)

    def value(each: Mapping[str, Json]) -> Json:
        return with_texts_changed(dict(each), hide)

    def made(tool_calls: Sequence[ToolCall]) -> tuple[ToolCall, ...]:
        return tuple(replace(each, arguments=hide(each.arguments)) for each in tool_calls)

    def message(each: Message) -> Message:
        attached = (replace(one, source=hide(one.source), text=hide(one.text)) for one in each.attachments)
        return replace(each, text=hide(each.text), calls=made(each.calls), attachments=tuple(attached))

    def tool(each: Tool) -> Tool:
        return replace(each, description=hide(each.description), parameters=value(each.parameters))

    for number, call in enumerate(calls, 1):
        request, reply = call.request, call.reply or Reply()
        schema = request.output_schema
        yield ModelCall(
            call.protocol,
            replace(
                request,
                messages=tuple(map(message, request.messages)),
                tools=tuple(map(tool, request.tools)),
                attachments=message(Message("system", attachments=request.attachments)).attachments,
                output_schema=schema
                and replace(schema, description=hide(schema.description), schema=value(schema.schema)),
            ),
            replace(reply, text=hide(reply.text), calls=made(reply.calls)),
            number=number,
            url=call.url,
            scripted=call.scripted,
        )
