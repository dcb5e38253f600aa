"""Starts a program and checks it. The harness loads while the program does, so this imports little."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from harness.errors import BadInput
from harness.guard.compare.git import Commit
from harness.guard.dotenv_files import dotenv_variables
from harness.guard.dummy_credentials import credential_files
from harness.guard.overwrite_protection import claimed
from harness.guard.program_process import Program
from harness.guard.provider_env_vars import peek, replay_variables
from harness.guard.settings import Settings
from harness.guard.traffic.proxy_variables import ProxyAddress

if TYPE_CHECKING:
    from harness.guard.check_session import Checker
    from harness.guard.compare.model import BaseChange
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
    base_ref: str | None = None,
) -> tuple["Verdict", "BaseChange | None", "Checker"]:
    """Run the command against its cassette. `quiet` sends its standard output to standard error."""
    if not path.exists():
        raise BadInput(
            f"{path}: there is no such cassette. Make it with: record --cassette {path} -- COMMAND"
        )
    commit = None if base_ref is None else Commit(base_ref, path.resolve().parent, os.environ, "--base")
    with ProxyAddress() as address, claimed(path) if update else nullcontext():
        recorded, dotenv = peek(path), dotenv_variables(command)
        variables = (
            replay_variables(address.url, os.environ, dotenv, recorded, settings)
            | credential_files({**dotenv, **os.environ}, settings.allow_hosts, address.folder, recorded.urls)
            | address.variables(settings)
        )

        def start(command: Sequence[str]) -> Program:
            return Program(command, variables, settings.redact, to_stderr=quiet)

        with start(command) as program:
            from harness.guard.check_session import Checker
            from harness.guard.gateway_for_program import run_program

            checker = Checker(path, settings, kill.at_percent if kill else None)
            notes = checker.missing_rules(path, update)
            resume = (lambda: start(kill.resume)) if kill else None
            verdict = checker.verdict(run_program(program, checker, address, resume))
        base = None
        if commit:
            from harness.guard.compare.base_commit import Base, BaseCassette

            base = BaseCassette(Base(commit), path, checker.settings).compare(verdict, checker.journal.events)
        if verdict.passed:
            notes += checker.tools.unplayed_note()
        if update:
            verdict, more = checker.update(verdict, path)
            notes += more
    for line in notes:
        tell(line)
    return verdict, base, checker
