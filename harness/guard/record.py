"""Starts a program and records it. The harness loads while the program does, so this imports little."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from harness.errors import BadInput
from harness.files.write import require_writable
from harness.gateway.listener import Listener, new_token
from harness.guard.program_process import Program
from harness.guard.provider_env_vars import only_in_dotenv, recording_variables, upstreams
from harness.guard.settings import Settings


def record(
    command: Sequence[str], path: Path, upstream: str | None, settings: Settings, tell: Callable[[str], None]
) -> None:
    # Found out first, because a recording costs money.
    if path.is_dir():
        raise BadInput(f"--cassette {path}: a file cannot be written there.")
    require_writable(path.parent, "--cassette")
    reachable = upstreams(os.environ, upstream)
    listener, token = Listener(), new_token()
    variables = recording_variables(listener.url(token), os.environ, reachable, settings.providers)
    unsure = set() if upstream else only_in_dotenv(os.environ, _dotenv())
    with Program(command, variables, settings.redact, to_stderr=False) as program:
        from harness.guard.record_session import Recorder
        from harness.guard.serve_program import run_program

        recorder = Recorder(settings, {name: url for name, url in reachable.items() if name not in unsure})
        for line in recorder.save(path, run_program(program, recorder, listener, token)):
            tell(line)


def _dotenv() -> str:
    with suppress(OSError):
        # It can also be a folder, or a pipe that a password manager feeds.
        if (path := Path(".env")).is_file():
            return path.read_text(encoding="utf-8-sig", errors="replace")
    return ""
