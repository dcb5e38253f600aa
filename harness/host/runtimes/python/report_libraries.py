"""Runs the functions that need matplotlib, NumPy or SciPy, and fetches those where they are not installed.

Fetched libraries are imported only in a second process. In this one, they could meet another release of
NumPy that the user's packages were built against, or that is already imported.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from harness.errors import CannotMeasure

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

REQUIREMENTS = Path(__file__).with_suffix(".in")
"""The same as the extra `report`, whose metadata a clone does not have."""
LOCK = Path(__file__).with_suffix(".txt")

_NAMES = "matplotlib, NumPy and SciPy"
# The fetched libraries come first on the path. Tare and its other dependencies follow.
_START = f"import sys; sys.path += sys.argv[1:]; from {__name__} import serve; serve()"
_calling = threading.Lock()
_serving = threading.Event()


def needs_report_libraries(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Decorate a top-level function that imports them in its body. Its arguments and result must pickle."""

    @wraps(function)
    def call(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Result:
        if _importable():
            return function(*arguments, **keywords)
        return cast(Result, _call_in_worker(partial(call, *arguments, **keywords)))

    return call


def ensure_report_libraries() -> None:
    """Fetch them now if they are needed, so that a command fails before it has done or changed anything."""
    if not _importable():
        _fetched_python()


def describe_report_libraries() -> tuple[bool, str]:
    """Whether a report can be written with no download, and where its libraries come from."""
    from harness.host.runtimes.python.environments import cached_environment

    if _importable():
        return True, f"{_NAMES} are installed"
    if environment := cached_environment(LOCK, timed=False):
        return True, f"{_NAMES} are in {environment.folder}"
    return False, f"{_NAMES} will be fetched at their first use"


@cache
def _importable() -> bool:
    return _serving.is_set() or _installed(REQUIREMENTS.read_text(encoding="utf-8").splitlines())


def _installed(requirements: Iterable[str]) -> bool:
    """Whether these are met, and all that they require: pip lets a later install downgrade NumPy."""
    from importlib.metadata import PackageNotFoundError, distribution

    from packaging.requirements import Requirement

    waiting, seen = list(requirements), set()
    try:
        while waiting:
            wanted = Requirement(waiting.pop())
            if wanted in seen or (wanted.marker and not wanted.marker.evaluate({"extra": ""})):
                continue
            seen.add(wanted)
            found = distribution(wanted.name)
            if not wanted.specifier.contains(found.version, prereleases=True):
                return False
            waiting += found.requires or ()
    except (PackageNotFoundError, ValueError):
        return False
    return True


@cache
def _fetched_python() -> Path:
    from harness.host.runtimes.python.environments import cached_environment, ensure_environment
    from harness.installer.uv import InstallFailed

    if not cached_environment(LOCK, timed=False):
        print(f"Fetching {_NAMES} into Tare's cache. This happens once.", file=sys.stderr)
    try:
        return ensure_environment(LOCK, timed=False, owner="the report's libraries").python
    except InstallFailed as error:
        raise CannotMeasure(
            f"Charts and statistics need {_NAMES}, which could not be fetched. uv said: {error}\n"
            "Check the package index with `tare doctor`. For a machine that cannot reach one, install "
            "Tare with its extra: pip install 'agent-tare[report]'"
        ) from None
    except CannotMeasure as error:
        raise CannotMeasure(f"{_NAMES} could not be fetched: {error}") from None


@cache
def _worker() -> "subprocess.Popen[bytes]":
    """Start the second process. multiprocessing would put the user's NumPy first on its path."""
    home = Path(__file__).parents[__name__.count(".")]
    process = subprocess.Popen(
        [_fetched_python(), "-I", "-c", _START, *sys.path, home],
        # A notebook names a backend that only its own environment has.
        env=os.environ | {"MPLBACKEND": "svg"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    )
    atexit.register(process.kill)
    return process


def _call_in_worker(work: Callable[[], object]) -> object:
    with _calling:
        worker = _worker()
        assert worker.stdin and worker.stdout
        try:
            worker.stdin.write(pickle.dumps(work))
            worker.stdin.flush()
            result, error = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            result, error = None, ImportError("their process ended")
    if isinstance(error, ImportError):
        raise CannotMeasure(
            f"The fetched {_NAMES} do not work: {error}. After `tare cache --clear` they are fetched again. "
            "`tare report` writes the report of a run that has ended."
        )
    if error:
        raise error
    return result


def serve() -> None:
    """Answer calls in the second process, until the first one closes the pipe or ends."""
    _serving.set()
    with suppress(EOFError, BrokenPipeError), os.fdopen(os.dup(1), "wb") as answers:
        # What a library prints must not land among the answers.
        os.dup2(2, 1)
        while True:
            work = pickle.load(sys.stdin.buffer)
            answer: tuple[Any, Exception | None]
            try:
                answer = work(), None
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = None, error
            answers.write(pickle.dumps(answer))
            answers.flush()
