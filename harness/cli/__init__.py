"""The command line. Each command imports its heavy dependencies only when it runs."""

import gc
import io
import signal
import sys
from typing import Annotated

import typer

from harness import __version__
from harness.cli.adapter import adapter_app
from harness.cli.bisect import bisect_command
from harness.cli.cache import cache_command
from harness.cli.check import check_command
from harness.cli.compare import compare_command
from harness.cli.count import count_command
from harness.cli.doctor import doctor_command
from harness.cli.history import history_command
from harness.cli.inspect import inspect_command
from harness.cli.list import list_command
from harness.cli.merge import merge_command
from harness.cli.output import say
from harness.cli.record import record_command
from harness.cli.report import report_command
from harness.cli.run import run_command
from harness.cli.scenario import scenario_app
from harness.cli.serve import serve_command
from harness.errors import CannotMeasure, TareError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command("run")(run_command)
app.command("list")(list_command)
app.command("report")(report_command)
app.command("compare")(compare_command)
app.command("bisect")(bisect_command)
app.command("history")(history_command)
# Whatever follows the program's name belongs to the program, even where `--` was left out.
app.command("record", context_settings={"allow_interspersed_args": False})(record_command)
app.command("check", context_settings={"allow_interspersed_args": False})(check_command)
app.command("serve")(serve_command)
app.command("count")(count_command)
app.command("inspect")(inspect_command)
app.command("merge")(merge_command)
app.add_typer(adapter_app, name="adapter")
app.add_typer(scenario_app, name="scenario")
app.command("doctor")(doctor_command)
app.command("cache")(cache_command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"tare {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Tare weighs what an agent framework adds to the work."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # In an ASCII locale, printing an arrow would crash with exit code 1, which means a regression.
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app()
    except TareError as error:
        say(f"Error: {error}")
        sys.exit(error.exit_code)
    except OSError as error:
        say(f"Error: {error}")
        sys.exit(CannotMeasure.exit_code)
    finally:
        # Skips Python's last garbage collection, which would add noticeably to a short `check`.
        gc.freeze()
