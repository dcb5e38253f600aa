"""Starts a program and checks it. The harness loads while the program does, so this imports little."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from harness.errors import BadInput
from harness.files.read import read_text
from harness.gateway.listener import Listener, new_token
from harness.guard.program_process import Program
from harness.guard.provider_env_vars import peek_urls, replay_variables
from harness.guard.settings import Settings

if TYPE_CHECKING:
    from harness.guard.verdict import Verdict


class Kill(NamedTuple):
    at_percent: float
    resume: Sequence[str]


def check(
    command: Sequence[str],
    path: Path,
    settings: Settings,
    update: bool,
    kill: Kill | None,
    quiet: bool,
    tell: Callable[[str], None],
) -> "Verdict":
    """Run the command against its cassette. `quiet` sends its standard output to standard error."""
    if not path.exists():
        raise BadInput(
            f"{path}: there is no such cassette. Make it with: record --cassette {path} -- COMMAND"
        )
    listener, token = Listener(), new_token()
    variables = replay_variables(
        listener.url(token), os.environ, peek_urls(read_text(path)), settings.providers
    )

    def start(command: Sequence[str]) -> Program:
        return Program(command, variables, settings.redact, to_stderr=quiet)

    with start(command) as program:
        from harness.guard.check_session import Checker
        from harness.guard.serve_program import run_program

        checker = Checker(path, settings, kill.at_percent if kill else None)
        notes = checker.missing_rules(path, update)
        resume = (lambda: start(kill.resume)) if kill else None
        verdict = checker.verdict(run_program(program, checker, listener, token, resume))
        if update:
            verdict, more = checker.update(verdict, path)
            notes += more
        for line in notes:
            tell(line)
        return verdict
