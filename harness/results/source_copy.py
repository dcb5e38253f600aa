"""The format of `sources/*.json`: an adapter's code as it was when it ran."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from harness.errors import BadInput, refuse_newer
from harness.files.json import parse_json
from harness.files.read import read_text

FORMAT = 1
_MAX_BYTES = 2**26


class SourceCopy(BaseModel, frozen=True):
    format: int = FORMAT
    adapter: str
    files: dict[str, str]
    """By their path in the adapter's folder, or under `_shared/` for the modules that Tare supplies."""
    left_out: tuple[str, ...] = ()
    """Code files that were too large, or no text."""


def read_source_copy(path: Path) -> SourceCopy:
    content = parse_json(read_text(path, _MAX_BYTES), path)
    if isinstance(content, dict):
        refuse_newer(path, content.get("format"), FORMAT)
    try:
        return SourceCopy.model_validate(content)
    except ValidationError:
        raise BadInput(f"{path}: this is not a copy of an adapter's code.") from None
