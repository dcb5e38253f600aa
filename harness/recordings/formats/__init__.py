"""Lists the file formats that hold model calls, and reads files and folders in any of them.

A format is a module with `NAME`, `detect` and `read`. It gets all of its files at once, since one call can
stand in several.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from harness.cassette.head import begins_as_cassette
from harness.errors import BadInput
from harness.recordings.formats import (
    batch,
    chat_log,
    claude_code,
    codex,
    har,
    journal,
    langfuse,
    langsmith,
    opentelemetry,
    request_log,
    vcr,
)
from harness.recordings.formats.merge import merge
from harness.recordings.formats.read_json_values import Source
from harness.recordings.formats.recording import Recording


class Format(Protocol):
    NAME: str

    def detect(self, record: dict[str, Any]) -> bool:
        """Whether this object, from the top of a file or a list there, is one of the format's."""

    def read(self, sources: Sequence[Source]) -> Recording: ...


FORMATS: tuple[Format, ...] = (
    *(vcr, journal, opentelemetry, langfuse, langsmith, claude_code, codex),
    *(har, batch, request_log, chat_log),
)
KNOWN_FORMATS = ", ".join(each.NAME for each in FORMATS[:-1]) + f" and {FORMATS[-1].NAME}"

_RECORDS_TRIED = 200
_JSON = re.compile(r'(?:\s|```.*|#.*|//.*)*+(?:\{\s*["}]|\[\s*[\[{\]])')
_ABOUT_CALLS = re.compile(r'(?i)_?tokens\\?"|"(?:messages|entries|observations|\w*spans|run_type)"')


@dataclass
class Files:
    by_format: dict[Format, list[Source]] = field(default_factory=lambda: defaultdict(list))
    skipped: list[Path] = field(default_factory=list)
    """The files in a folder that are in no known format."""

    def read(self, wanted: Callable[[Format], bool] = lambda each: True) -> Recording:
        """The calls of all files, each once."""
        formats = [each for each in FORMATS if each in self.by_format and wanted(each)]
        try:
            recording = merge([each.read(self.by_format[each]) for each in formats])
        except RecursionError:
            first = self.by_format[formats[0]][0].path
            raise BadInput(f"{first}: a value in it, or in a file read with it, nests too deeply.") from None
        sources = [source for each in formats for source in self.by_format[each]]
        return replace(
            recording,
            formats={each.NAME: len(self.by_format[each]) for each in formats},
            cut_lines=tuple(source.place(source.cut_line) for source in sources if source.cut_line),
            skipped_files=tuple(map(str, self.skipped)),
        )


def read_recordings(paths: Iterable[Path]) -> Recording:
    return find_files(paths).read()


def find_files(paths: Iterable[Path]) -> Files:
    """Sort files, and those in and below folders, by their format. A file that is named must have one."""
    files = Files()
    seen = set()
    for path in paths:
        is_folder, found = path.is_dir(), False
        for source in map(Source, _files_in(path) if is_folder else [path]):
            if kind := _format_in_folder(source) if is_folder else format_of(source):
                found = True
                if (real := source.path.resolve()) not in seen:
                    seen.add(real)
                    files.by_format[kind].append(source)
            elif is_folder:
                files.skipped.append(source.path)
        if not found:
            raise BadInput(f"{_refusal(path, is_folder)} Tare reads {KNOWN_FORMATS}.")
    return files


def format_of(source: Source) -> Format | None:
    """The format that the content is in. Raises BadInput for a file that is damaged."""
    return _format_of(source, source.head())


def _format_of(source: Source, head: str) -> Format | None:
    if begins_as_cassette(head):
        return vcr
    if head.startswith(journal.OPENING):
        return journal
    if not _JSON.match(head):
        return vcr if vcr.is_yaml_cassette(head) or vcr.is_yaml_cassette(source.text()) else None
    records = (record for _, record in islice(source.records(), _RECORDS_TRIED))
    try:
        return next((each for record in records for each in FORMATS if each.detect(record)), None)
    except RecursionError:
        raise BadInput(f"{source.path}: the JSON nests too deeply.") from None


def _format_in_folder(source: Source) -> Format | None:
    """The format of a file in a folder. A damaged one is skipped, unless it looks like a recording."""
    head = source.head()
    is_yaml = {".yaml", ".yml"}.intersection(source.path.suffixes)
    if not (is_yaml or _JSON.match(head) or begins_as_cassette(head) or vcr.is_yaml_cassette(head)):
        return None
    try:
        return _format_of(source, head)
    except BadInput:
        if _ABOUT_CALLS.search(head) or "git-lfs" in head:
            raise
        return None


def _files_in(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise BadInput(f"{error.filename}: cannot be read: {error.strerror}.")

    for parent, inner, names in os.walk(folder, onerror=refuse):
        inner[:] = sorted(name for name in inner if not name.startswith(".") and name != "node_modules")
        for path in (Path(parent, name) for name in sorted(names)):
            # The pytest plugin keeps the traffic of a test's tools beside its cassette.
            if path.is_file() and not path.name.endswith(".tare-tools.yaml"):
                yield path


def _refusal(path: Path, is_folder: bool) -> str:
    if is_folder:
        return f"{path}: no file in this folder is a cassette, a trace or a log."
    if path.is_file() and not Source(path).head().strip():
        return f"{path}: the file is empty, so it holds no conversation and no model call."
    return f"{path}, line 1: this is not a cassette, a trace or a log in a known format."
