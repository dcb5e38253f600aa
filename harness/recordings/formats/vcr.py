"""Cassettes of Tare, vcrpy and Ruby VCR."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import Any
from urllib.parse import urlsplit

from harness.cassette.model import CassetteMetadata, Interaction
from harness.cassette.read import read_cassette
from harness.recordings.call import CallReader, ModelCall, finish_pending, without_usage
from harness.recordings.conversations import in_conversations
from harness.recordings.formats.merge import merge
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording
from harness.wire.conversation import WireError
from harness.wire.protocols import PROTOCOLS

NAME = "cassettes (Tare, vcrpy, Ruby VCR)"

_LISTS = {"interactions", "http_interactions"}
_YAML_LIST = re.compile(r"""^["']?(?:http_)?interactions["']? *:""", re.MULTILINE)


def detect(record: dict[str, Any]) -> bool:
    return bool(record.keys() & _LISTS)


def is_yaml_cassette(text: str) -> bool:
    return bool(_YAML_LIST.search(text))


def read(sources: Sequence[Source]) -> Recording:
    return merge([_read(source) for source in sources])


def _read(source: Source) -> Recording:
    with source.as_plain_file() as path:
        cassette = read_cassette(path)
    recording = read_traffic(source, cassette.interactions, cassette.metadata)
    other_hosts = Counter(recording.other_hosts)
    other_hosts.update(urlsplit(each.request.url).hostname or "no host" for each in cassette.tools)
    return replace(recording, other_hosts=dict(other_hosts))


def read_traffic(
    source: Source,
    interactions: Sequence[Interaction],
    metadata: CassetteMetadata | None = None,
    times: Iterable[float | None] = (),
) -> Recording:
    """Sort a file's requests into model calls and other traffic. `times` has one for each, if any."""
    found = iter(read_calls(interactions, metadata, strict=False))
    calls: list[ModelCall] = []
    other_hosts: Counter[str] = Counter()
    for interaction, time in zip(interactions, chain(times, repeat(None)), strict=False):
        if interaction.protocol and _is_model_call(call := next(found)):
            calls.append(replace(call, timestamp=time) if time else call)
        else:
            other_hosts[urlsplit(interaction.url).hostname or "no host"] += 1
    return Recording(in_conversations(calls, str(source.path)), dict(other_hosts), metadata)


def read_calls(
    interactions: Iterable[Interaction], metadata: CassetteMetadata | None = None, strict: bool = True
) -> list[ModelCall]:
    """Read every model call, failed ones too. With `strict`, one that cannot be read raises WireError."""
    scripted, stale = (
        bool(metadata and metadata.recorded_from == "scripted"),
        bool(metadata and metadata.stale),
    )
    reader = CallReader()
    calls: list[ModelCall] = []
    for index, each in enumerate(interactions):
        if protocol := each.protocol:
            call = reader.read(
                protocol,
                each.url,
                each.sent,
                each.response,
                number=len(calls) + 1,
                url=each.url,
                scripted=scripted,
                stale=stale,
            )
            if strict and call.error:
                raise WireError(f"interactions[{index}] cannot be replayed: {call.error}")
            calls.append(without_usage(call) if scripted else call)
        elif finished := reader.read_other(each.url, each.request, each.response):
            finish_pending(calls, finished)
    return calls


def _is_model_call(call: ModelCall) -> bool:
    """False for a request to another kind of service whose path only looks like a model's."""
    answered = call.reply and (call.reply.usage or call.reply.text or call.reply.calls)
    return bool(call.parsed or answered or PROTOCOLS[call.protocol].path_is_unique)
