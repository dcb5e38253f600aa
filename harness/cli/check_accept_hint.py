"""Builds the `check --update` or `record` command that a failed `check` tells the user to run."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from harness.guard.output.how_to_accept import Remedy, shell_command
from harness.guard.settings import Settings

# Files that CI asked for, and options that an update refuses or does not need.
_LEFT_OUT = (
    *("command", "update", "json_file", "markdown", "junit", "html"),
    *("kill_at", "resume", "base", "max_base_growth"),
)
_OF_RECORD = ("cassette", "allow_host", "redact", "deployment", "provider", "ceiling", "price")


def accepting_command(remedy: Remedy, given: Mapping[str, Any], settings: Settings, published: bool) -> str:
    """The command, from the parameters `given` to `check`. If `published`, it hides redaction patterns."""
    recording = remedy == "record"
    kept = [name for name in given if (name in _OF_RECORD if recording else name not in _LEFT_OUT)]
    options = [word for name in kept for word in _option(name.replace("_", "-"), given[name])]
    verb = ["record"] if recording else ["check", "--update"]
    private = (given["redact"] or ()) if published else ()
    command = shell_command([*_tare(), *verb, *options, "--", *given["command"]], settings, private)
    workspace = Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
    if workspace in Path.cwd().parents:
        return f"{shell_command(['cd', f'./{Path.cwd().relative_to(workspace)}'], settings)} && {command}"
    return command


def _option(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, bool):
        yield f"--{name}" if value else f"--no-{name}"
    elif value is not None:
        for each in value if isinstance(value, list | tuple) else [value]:
            yield from (f"--{name}", str(each))


def _tare() -> list[str]:
    """Tare as the user started it. A path on a CI runner would mean nothing where the command is pasted."""
    if Path(sys.argv[0]).name == "__main__.py":
        return ["python" if os.environ.get("GITHUB_ACTIONS") else sys.orig_argv[0], "-m", "harness"]
    return [
        "tare" if os.environ.get("GITHUB_ACTIONS") or shutil.which("tare") == sys.argv[0] else sys.argv[0]
    ]
