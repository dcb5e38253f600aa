"""Detects what kind of source a file or a URL is, and reads it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from harness.authoring.drafts import from_mcp
from harness.authoring.drafts.from_openapi import read_openapi
from harness.authoring.drafts.from_recording import read_recorded
from harness.authoring.drafts.model import DraftSource, mapping
from harness.errors import BadInput
from harness.files.json import parse_json
from harness.files.yaml import read_document
from harness.host.split_command import split_command
from harness.proxy_and_tls import without_credentials
from harness.recordings.formats import KNOWN_FORMATS, format_of
from harness.recordings.formats.read_json_values import Source
from harness.scenario.conversation_transcript import Conversations


def read_source(
    source: str, headers: Sequence[str], wanted: Callable[[str], bool]
) -> DraftSource | Conversations:
    if re.match(r"https?://", source, re.IGNORECASE):
        return from_mcp.read_tool_list(from_mcp.tools_at(source, headers), without_credentials(source))
    path = Path(source)
    file = Source(path)
    if path.is_dir() or format_of(file):
        return read_recorded(path)
    text = file.text()
    content = parse_json(text, path) if text.lstrip()[:1] in ("{", "[") else read_document(path).data
    fields = mapping(content)
    if fields.keys() & {"openapi", "swagger"}:
        return read_openapi(fields, source, wanted)
    tools = mapping(fields.get("result", fields)).get("tools", content)
    if isinstance(tools, list):
        return from_mcp.read_tool_list(tools, source)
    raise BadInput(
        f"{path}, line 1: this is no OpenAPI file, MCP tool list or cassette, because it has none of the "
        "keys `openapi`, `swagger`, `tools` and `interactions`. "
        f"The recordings that Tare reads are {KNOWN_FORMATS}."
    )


def read_server(command: str) -> DraftSource:
    words = split_command(command, "--from-command")
    if not words:
        raise BadInput("--from-command needs the command that starts an MCP server.")
    return from_mcp.read_tool_list(from_mcp.tools_behind(words), words[0])
