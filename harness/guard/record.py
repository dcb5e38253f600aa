"""Starts a program and records it. The harness loads while the program does, so this imports little."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from harness.guard.dotenv_files import dotenv_variables
from harness.guard.overwrite_protection import claimed, refuse_foreign
from harness.guard.program_process import Program
from harness.guard.provider_env_vars import (
    base_url_variables,
    cloud_variables,
    dotenv_base_urls,
    pointed_providers,
    upstreams,
)
from harness.guard.settings import Settings
from harness.guard.traffic.proxy_variables import ProxyAddress


def record(
    command: Sequence[str], path: Path, given: Sequence[str], settings: Settings, tell: Callable[[str], None]
) -> None:
    """Record the command in a cassette. `given` holds the values of --upstream."""
    reachable = upstreams(os.environ, given)
    # Before the program starts, because a recording costs money.
    refuse_foreign(path)
    with claimed(path), ProxyAddress() as address:
        replaced = path.read_bytes() if path.is_file() else b""
        pointed = base_url_variables(address.url, pointed_providers(os.environ, given, settings.providers))
        pointed = cloud_variables(given) | pointed
        dotenv = dotenv_variables(command)
        routed = address.variables(settings, [dotenv[name] for name in dotenv_base_urls(dotenv)])
        with Program(command, pointed | routed, settings.redact, to_stderr=False) as program:
            from harness.guard.gateway_for_program import run_program
            from harness.guard.record_session import Recorder

            recorder = Recorder(settings, reachable, path, pointed, dotenv)
            try:
                notes = recorder.save(run_program(program, recorder, address))
            finally:
                if kept := recorder.keep_paid_calls():
                    tell(kept)
    for line in notes:
        tell(line)
    if replaced:
        from harness.guard.compare.two_recordings import change_from
        from harness.guard.output.one_cassette import before_and_after

        change = change_from(replaced, path, settings)
        tell(change if isinstance(change, str) else f"\n{before_and_after(change).rstrip()}")
