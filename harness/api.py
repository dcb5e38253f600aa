"""The public Python API. `import harness` offers the same names."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import filterfalse
from pathlib import Path
from typing import Any

from harness.advice.rank import advise
from harness.cassette.model import CassetteMetadata
from harness.cassette.redact.redactor import Redactor
from harness.cassette.redact.rules import Rule, secret_rules
from harness.errors import BadInput, TareError, suggest
from harness.measure.recording_usage import count_recording, listed_calls
from harness.measure.usage import split_last
from harness.measure.usage_totals import Inspection
from harness.pricing.given_prices import read_price
from harness.pricing.prices import Price
from harness.recordings.call import ModelCall
from harness.recordings.formats import find_files, read_recordings
from harness.recordings.formats.recording import Recording
from harness.scenario.catalog import find_scenario, shipped_names
from harness.tokens import Count, count_request, count_text
from harness.tokens.categories import OwnText, Stretch
from harness.wire.conversation import ProtocolName, WireError
from harness.wire.protocols import PROTOCOLS
from harness.wire.protocols.recognise import read_whole

__all__ = [
    "BadInput",
    "Count",
    "Inspection",
    "Price",
    "Stretch",
    "TareError",
    "count",
    "inspect",
    "inspect_call",
]

_Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def count(
    request: Mapping[str, Any], endpoint: ProtocolName | None = None, model: str | None = None
) -> Count:
    """The input tokens that a provider would bill for a request, given as the JSON body that is sent.

    With no endpoint, the body's fields decide. A prompt that would be read only in part is refused.
    `model` is for a request that names none, as Gemini's and Bedrock's do not.
    """
    if endpoint is not None and endpoint not in PROTOCOLS:
        raise BadInput(f"there is no endpoint '{endpoint}'. {suggest(str(endpoint), PROTOCOLS)}")
    try:
        read = read_whole(dict(request) if isinstance(request, Mapping) else request, endpoint)
        return count_request(replace(read, model=read.model or model or ""))
    except WireError as error:
        raise BadInput(f"{error}.") from None


def inspect(
    cassette: _Paths, *, own_text: str | Iterable[str] = (), prices: Iterable[Price] = ()
) -> Inspection:
    """Count the tokens and cost in cassettes, traces or logs: a file, a folder, or several.

    `own_text` tells your own text from the framework's.
    """
    return inspect_with_calls(cassette, own_text, prices)[0]


def inspect_with_calls(
    cassette: _Paths, own_text: str | Iterable[str], prices: Iterable[Price], rules: Iterable[Rule] = ()
) -> tuple[Inspection, list[ModelCall], OwnText | None]:
    """`inspect`, with the model calls and the own text behind its figures. It is for Tare's commands."""
    try:
        given = [read_price(each) for each in prices]
    except ValueError as error:
        raise BadInput(f"prices: {error}.") from None
    recording, own = _open(paths := _listed(cassette), own_text)
    calls = recording.billed_calls()
    figures = count_recording(calls, own, given)
    # Most recordings have nothing to quote, and a folder's rules are slow to find.
    redactor = cache(lambda: Redactor([*project_rules(paths), *rules, *secret_rules(os.environ)]))
    found = Inspection(
        **figures,
        **advise(calls, figures["calls"], figures["prices"], lambda text: redactor().text(text))._asdict(),
        formats=recording.formats,
        cut_lines=recording.cut_lines,
        skipped_files=recording.skipped_files,
        split_by="author" if own else "role",
        recorded_from=recording.metadata.recorded_from if recording.metadata else None,
        failed_calls=len(recording.calls) - len(calls),
        other_requests=sum(recording.other_hosts.values()),
        other_hosts=recording.other_hosts,
    )
    return found, [call for call in listed_calls(calls) if not call.embeds], own


def project_rules(cassette: _Paths) -> list[Rule]:
    """The project's redaction rules for any of the files. It is for Tare's commands."""
    from harness.guard.settings import project_settings

    paths = _listed(cassette)
    # Only folders are searched, because a pipe can be read once.
    found = find_files(filter(Path.is_dir, paths)).by_format.values()
    files = [*filterfalse(Path.is_dir, paths), *(source.path for sources in found for source in sources)]
    return list(dict.fromkeys(rule for file in files for rule in project_settings(file, Path()).redact))


def inspect_call(cassette: _Paths, call: int, *, own_text: str | Iterable[str] = ()) -> tuple[Stretch, ...]:
    """The prompt of one model call, counted from 1, in the provider's order and cut into its parts."""
    recording, own = _open(paths := _listed(cassette), own_text)
    cassette = ", ".join(map(str, paths))
    calls = [each for each in recording.billed_calls() if not each.embeds]
    if not 1 <= call <= len(calls):
        known = f"Its model calls are 1 to {len(calls)}." if calls else "It holds no model call."
        raise BadInput(f"{cassette}: there is no call {call}. {known}")
    if calls[call - 1].parsed is None:
        raise BadInput(f"{cassette}: call {call} cannot be shown: {calls[call - 1].unread}.")
    return tuple(split_last(calls[:call], own))


def _listed(paths: _Paths) -> list[Path]:
    listed = [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(each) for each in paths]
    if not listed:
        raise BadInput("Name at least one file or folder.")
    return listed


def _open(paths: list[Path], own_text: str | Iterable[str]) -> tuple[Recording, OwnText | None]:
    recording = read_recordings(paths)
    texts = (own_text,) if isinstance(own_text, str) else tuple(own_text)
    shipped = _shipped_own_text(recording.metadata, paths[0].stem)
    if shipped:
        return recording, OwnText((*shipped.texts, *texts), shipped.tools, shipped.results)
    return recording, OwnText(texts) if any(texts) else None


def _shipped_own_text(metadata: CassetteMetadata | None, file_name: str) -> OwnText | None:
    """The user's text in the shipped scenario that a cassette was recorded for, if it was for one.

    The file's name suggests the parameters, and the hash in the cassette decides.
    """
    if metadata is None or metadata.scenario is None or metadata.scenario not in shipped_names():
        return None
    # Only such a cassette needs the workloads, which are slow to import.
    from harness.workloads.build_scenario import expand
    from harness.workloads.registry import workload_of

    file = find_scenario(metadata.scenario)
    named = {name: [value] for name, value in re.findall(r"(\w+)=([^,@]+)", file_name)}
    for settings in (named, {}):
        with suppress(BadInput):
            for params in file.combinations(settings):
                scenario = expand(file.document, params, count_text)
                if scenario.hash == metadata.scenario_hash:
                    return workload_of(scenario).own_text()
    return None
