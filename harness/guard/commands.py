"""Records or checks a command.

The program is started first, and the harness loads while the program does. So nothing heavy is imported here.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from harness.errors import BadInput
from harness.files.read import read_text
from harness.files.write import require_writable
from harness.gateway.listener import Listener, new_token
from harness.guard.program import Program
from harness.guard.providers import (
    only_in_dotenv,
    peek_urls,
    recording_variables,
    replay_variables,
    upstreams,
)
from harness.guard.settings import Settings

if TYPE_CHECKING:
    from harness.guard.verdict import Verdict

Tell = Callable[[str], None]


@dataclass(frozen=True)
class Kill:
    at_percent: float
    resume: Sequence[str]


def record(command: Sequence[str], path: Path, upstream: str | None, settings: Settings, tell: Tell) -> None:
    # Found out first, because a recording costs money.
    if path.is_dir():
        raise BadInput(f"--cassette {path}: a file cannot be written there.")
    require_writable(path.parent, "--cassette")
    _warn_of_tools(settings, tell)
    reachable = upstreams(os.environ, upstream)
    listener, token = Listener(), new_token()
    variables = recording_variables(listener.url(token), os.environ, reachable, settings.providers)
    unsure = set() if upstream else only_in_dotenv(os.environ, _dotenv())
    known = {name: url for name, url in reachable.items() if name not in unsure}
    with Program(command, variables, settings.redact, to_stderr=False) as program:
        from harness.guard import sessions

        sessions.record(program, listener, token, path, known, settings, tell)


def check(
    command: Sequence[str],
    path: Path,
    settings: Settings,
    update: bool,
    kill: Kill | None,
    quiet: bool,
    tell: Tell,
) -> "Verdict":
    """`quiet` sends the program's standard output to standard error."""
    if not path.exists():
        raise BadInput(
            f"{path}: there is no such cassette. Make it with: record --cassette {path} -- COMMAND"
        )
    _warn_of_tools(settings, tell)
    listener, token = Listener(), new_token()
    variables = replay_variables(
        listener.url(token), os.environ, peek_urls(read_text(path)), settings.providers
    )

    def start(command: Sequence[str]) -> Program:
        return Program(command, variables, settings.redact, to_stderr=quiet)

    with start(command) as program:
        from harness.guard import sessions

        kill_at = kill.at_percent if kill else None
        resume = kill.resume if kill else command
        return sessions.check(
            program, listener, token, path, settings, update, kill_at, lambda: start(resume), tell
        )


def _warn_of_tools(settings: Settings, tell: Tell) -> None:
    """No refusal, because one pyproject.toml serves the plugin and the commands."""
    if settings.tool_http:
        tell(
            "tool-http holds only in the pytest plugin. Here the tools' HTTP traffic is neither recorded nor "
            "replayed, and reaches its servers."
        )


def _dotenv() -> str:
    with suppress(OSError):
        # It can also be a folder, or a pipe that a password manager feeds.
        if (path := Path(".env")).is_file():
            return path.read_text(encoding="utf-8-sig", errors="replace")
    return ""
