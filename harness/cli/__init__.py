"""The command line. Each command imports its heavy dependencies only when it runs."""

import gc
import io
import signal
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any, TextIO

import click

from harness import __version__
from harness.cli.output import say
from harness.errors import INTERRUPTED, BadInput, CannotMeasure, TareError, escape_ci_commands

# Each is a module here that defines NAME_command, or for a group NAME_app.
_COMMANDS = (
    *("run", "list", "report", "compare", "bisect", "history", "record", "check"),
    *("serve", "count", "inspect", "merge", "doctor", "cache"),
)
_GROUPS = ("adapter", "scenario")


def build_app(first_word: str = "") -> click.Group:
    """The application with only the command of this name, which starts sooner, or else with all."""
    app = click.Group("tare", help="Tare weighs what an agent framework adds to the work.")
    click.version_option(__version__, message="tare %(version)s", help="Print the version.")(app)
    names = (*_COMMANDS, *_GROUPS)
    for name in [first_word] if first_word in names else names:
        module = import_module(f"{__name__}.{name}")
        command = getattr(module, f"{name}_app" if name in _GROUPS else f"{name}_command")
        # click would cut the first sentence off at the end of the line.
        command.short_help = command.get_short_help_str(limit=200)
        app.add_command(command)
    return app


def main() -> None:
    # Python's default collects hundreds of times while the libraries load, and finds next to nothing.
    gc.set_threshold(20_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # In an ASCII locale, printing an arrow would crash.
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with redirect_stdout(_EscapedStream(sys.stdout)), redirect_stderr(_EscapedStream(sys.stderr)):
        try:
            sys.exit(_run(sys.argv[1:]))
        except Exception as error:
            sys.exit(_report(error))
        finally:
            # Skips Python's last garbage collection, which would add noticeably to a short `check`.
            gc.freeze()


def _run(words: list[str]) -> int:
    """Run a command. click's own `main` would exit 1 on Ctrl-C or a closed pipe, which means a regression."""
    name = "python -m harness" if Path(sys.argv[0]).name == "__main__.py" else "tare"
    app = build_app(*words[:1])
    try:
        with app.make_context(name, words, max_content_width=120) as context:
            app.invoke(context)
    except click.exceptions.Exit as ending:
        return ending.exit_code
    except click.ClickException as error:
        error.show()
        return BadInput.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _report(error: Exception) -> int:
    """Show the error and give its exit code, which is never 1, because that means a regression."""
    # Frees what the failed call held, since printing needs memory too.
    traceback.clear_frames(error.__traceback__)
    if isinstance(error, MemoryError) or (isinstance(error, ExceptionGroup) and error.subgroup(MemoryError)):
        say("Error: Tare ran out of memory. Give it more, or split the input into smaller files.")
    elif isinstance(error, TareError | OSError):
        from harness.secrets.hide import hide_secrets

        # A message can quote the input that is wrong.
        say(f"Error: {hide_secrets(str(error), lambda *_: '<redacted>')}")
    else:
        traceback.print_exception(error)
    return error.exit_code if isinstance(error, TareError) else CannotMeasure.exit_code


class _EscapedStream:
    """Escapes CI commands in standard output or error as text is written, after any wrapping of lines."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(escape_ci_commands(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
