"""Reads the conversations in a file or a folder: chat JSON Lines, cassettes, traces or logs."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from harness.errors import BadInput
from harness.recordings.call import ModelCall
from harness.recordings.formats import chat_log, find_files
from harness.scenario.conversation_transcript import Conversations, FileSummary, LeftOut, Transcript
from harness.scenario.model import Scenario
from harness.scenario.parameters import ALWAYS_OPTIONAL, CONVERSATION_DEFAULTS, combinations
from harness.wire.chat_log import read_chat_log
from harness.wire.conversation import Tool, WireError
from harness.workloads.conversation.from_calls import Exchange, to_threads
from harness.workloads.conversation.from_messages import CannotReplay, to_transcript
from harness.workloads.conversation.items_in_request import shows

_PLAIN_ID = re.compile(r"[A-Za-z0-9_.:-]{1,64}")

_Entry = tuple[str, Callable[[str], Transcript]]
"""A conversation's name, and the function that reads it under that name."""


def recorded_scenarios(
    paths: Sequence[Path],
    sample: int | None,
    settings: Mapping[str, list[str]],
    prompt_marks: Mapping[str, Sequence[str]],
    own_models: bool,
    credit: str = "",
) -> list[Scenario]:
    """A scenario for each file and each combination of the settings, named by the file's stem."""
    files = {path.resolve(): path for path in paths}.values()
    for name, times in Counter(map(_stem, files)).items():
        if times > 1:
            raise BadInput(f"Two files of conversations are named '{name}'. Rename one of them.")
    scenarios = []
    for path in files:
        read = read_conversations(path, sample, prompt_marks)
        if credit and read.file:
            read = read.model_copy(update={"file": read.file.model_copy(update={"credit": credit})})
        if not own_models:
            transcripts = tuple(replace(each, model="") for each in read.transcripts)
            read = read.model_copy(update={"transcripts": transcripts})
        for params in combinations(CONVERSATION_DEFAULTS, settings, ALWAYS_OPTIONAL):
            scenarios.append(Scenario.of_conversations(_stem(path), "Recorded conversations.", params, read))
    return scenarios


def _stem(path: Path) -> str:
    if path.is_dir():
        return path.resolve().name
    return Path(path.stem).stem if path.suffix in (".gz", ".zst") else path.stem


def read_conversations(
    path: Path, sample: int | None = None, prompt_marks: Mapping[str, Sequence[str]] = {}
) -> Conversations:
    """Read a file's conversations. `prompt_marks` has phrases of each framework's own prompt."""
    transcripts: list[Transcript] = []
    left_out = []
    shared = _SharedParts()
    for name, read in _entries(path):
        try:
            transcripts.append(shared.of(read(name)))
        except (CannotReplay, WireError) as error:
            # A message about a wrong shape may quote the value that it found.
            left_out.append(
                LeftOut(conversation=name, cause=re.sub(r"'.*'(?=, which)", "a text", str(error)))
            )
    if not transcripts:
        causes = "".join(f"\n  {each.conversation}: {each.cause}." for each in left_out[:10])
        raise BadInput(f"{path}: it holds no conversation that can be replayed.{causes}")
    total = len(transcripts) + len(left_out)
    if sample is not None and sample < len(transcripts):
        # By content, so that the same ones are chosen however the file is ordered.
        chosen = sorted(range(len(transcripts)), key=lambda index: transcripts[index].digest())[:sample]
        transcripts = [transcripts[index] for index in sorted(chosen)]
    summary = FileSummary(
        conversations=total,
        sample=sample,
        left_out=tuple(left_out),
        models=Counter(each.model for each in transcripts if each.model),
        framework_prompts=Counter(name for each in transcripts for name in _prompts_in(each, prompt_marks)),
        trimmed=sum(any(reply.not_shown for reply in each.replies) for each in transcripts),
        begin_earlier=sum(each.begins_earlier for each in transcripts),
        overlapping=_overlapping(transcripts),
    )
    return Conversations.of(transcripts, summary)


def _entries(path: Path) -> Iterator[_Entry]:
    files = find_files([path])
    number = 0
    for source in files.by_format.get(chat_log, ()):
        for line, fields in chat_log.conversations_in(source):
            number += 1
            yield _name(number, fields.get("id"), line), partial(_of_chat_log, fields)
    recording = files.read(lambda each: each is not chat_log)
    for first_call, read in _of_calls(path, [call for call in recording.billed_calls() if not call.embeds]):
        number += 1
        yield f"conversation {number} (from call {first_call})", read
    for source in (source for sources in files.by_format.values() for source in sources if source.cut_line):
        yield f"line {source.cut_line}", partial(_refuse, "it is the last of its file, and is cut short")


def _name(number: int, given_id: object, line: int | None) -> str:
    """Name a conversation. Names get published, so an id is shown only if it is one plain word."""
    plain = type(given_id) in (str, int) and _PLAIN_ID.fullmatch(str(given_id))
    details = [str(given_id)] if plain else []
    details += [f"line {line}"] if line else []
    return f"conversation {number}" + (f" ({', '.join(details)})" if details else "")


def _of_chat_log(fields: dict[str, Any], name: str) -> Transcript:
    log = read_chat_log(fields)
    said = log.conversation
    return to_transcript(name, said.messages, said.tools, log.usages, said.model)


def _of_calls(path: Path, calls: Sequence[ModelCall]) -> list[tuple[int, Callable[[str], Transcript]]]:
    """The number of each conversation's first call, and the function that reads the conversation."""
    unreadable: dict[str, tuple[int, Callable[[str], Transcript]]] = {}
    for number, call in enumerate(calls, 1):
        if call.shown and call.reply and (call.sent or call.reply.text or call.reply.calls):
            continue
        if call.response and not call.missing and call.unread:
            raise BadInput(f"{path}: model call {number} cannot be read: {call.unread}.")
        cause = "the file holds no reply" if call.shown else call.missing
        unreadable.setdefault(call.conversation, (number, partial(_refuse, cause)))
    threads = to_threads(
        # The requests of a cassette are whole, so their history alone says which belong together.
        Exchange(number, call.shown, call.reply, "" if call.sent else call.conversation)
        for number, call in enumerate(calls, 1)
        if call.shown and call.reply and call.conversation not in unreadable
    )
    found = [*unreadable.values(), *((thread.first_call, thread.transcript) for thread in threads)]
    return sorted(found, key=lambda pair: pair[0])


def _refuse(cause: str, name: str) -> Transcript:
    raise CannotReplay(cause)


def _overlapping(transcripts: Sequence[Transcript]) -> int:
    """Count the conversations that are the beginning of a longer one."""
    wholes, beginnings = [], set()
    for transcript in transcripts:
        so_far = hash(transcript.instructions)
        for item in transcript.items():
            beginnings.add(so_far)
            so_far = hash((so_far, item.kind, item.text))
        wholes.append(so_far)
    return sum(whole in beginnings for whole in wholes)


def _prompts_in(transcript: Transcript, marks: Mapping[str, Sequence[str]]) -> list[str]:
    prompts = (transcript.instructions, transcript.turns[0].user)
    return [name for name, own in marks.items() if any(shows(text, mark) for mark in own for text in prompts)]


class _SharedParts:
    """Keeps one copy of the instructions and tools that conversations share. They are most of a file."""

    def __init__(self) -> None:
        self._instructions: dict[str, str] = {}
        self._tools: dict[str, tuple[Tool, ...]] = {}

    def of(self, transcript: Transcript) -> Transcript:
        return replace(
            transcript,
            instructions=self._instructions.setdefault(transcript.instructions, transcript.instructions),
            tools=self._tools.setdefault(repr(transcript.tools), transcript.tools),
        )
