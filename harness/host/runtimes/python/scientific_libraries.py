"""Runs the functions that need matplotlib and NumPy, and fetches those where they are not installed.

Fetched libraries are imported only in a second process. In this one, they could meet another release of
NumPy that the user's packages were built against, or that is already imported.
"""

import atexit
import os
import sys
from collections.abc import Callable, Iterable
from functools import cache, partial, wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from harness.errors import CannotMeasure
from harness.host.call_in_subprocess import WorkerEnded, WorkerProcess

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

REQUIREMENTS = Path(__file__).with_suffix(".in")
"""The same as the extra `report`, whose metadata a clone does not have."""
LOCK = Path(__file__).with_suffix(".txt")

_NAMES = "matplotlib and NumPy"
_IN_WORKER = "TARE_REPORT_WORKER"


def needs_report_libraries(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Decorate a top-level function that imports them in its body. Its arguments and result must pickle."""

    @wraps(function)
    def call(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Result:
        if _importable():
            return function(*arguments, **keywords)
        try:
            return _worker().call(partial(call, *arguments, **keywords))
        except (ImportError, WorkerEnded) as error:
            cause = "their process ended" if isinstance(error, WorkerEnded) else error
            raise CannotMeasure(
                f"The fetched {_NAMES} do not work: {cause}. After `tare cache --clear` they are fetched "
                "again."
            ) from None

    return call


def describe_report_libraries() -> tuple[bool, str]:
    """Whether `history` can draw with no download, and where its libraries come from."""
    from harness.host.runtimes.environments import cached_environment
    from harness.host.runtimes.python.runtime import python_spec

    if _importable():
        return True, f"{_NAMES} are installed"
    if environment := cached_environment(python_spec(LOCK, timed=False)):
        return True, f"{_NAMES} are in {environment.folder}"
    return False, f"{_NAMES} will be fetched at their first use"


@cache
def _importable() -> bool:
    return _IN_WORKER in os.environ or _installed(REQUIREMENTS.read_text(encoding="utf-8").splitlines())


def _installed(requirements: Iterable[str]) -> bool:
    """Whether the requirements and their dependencies are met. pip lets a later install downgrade NumPy."""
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
    from harness.host.runtimes.environments import cached_environment, ensure_environment
    from harness.host.runtimes.python.runtime import python_spec
    from harness.installer.process import InstallFailed

    if not cached_environment(python_spec(LOCK, timed=False)):
        print(f"Fetching {_NAMES} into Tare's cache. This happens once.", file=sys.stderr)
    try:
        return ensure_environment(python_spec(LOCK, timed=False), owner="the chart libraries").program
    except InstallFailed as error:
        raise CannotMeasure(
            f"The charts of `history` need {_NAMES}, which could not be fetched. uv said: {error}\n"
            "Check the package index with `tare doctor`. For a machine that cannot reach one, install "
            "Tare with its extra: pip install 'agent-tare[report]'"
        ) from None
    except CannotMeasure as error:
        raise CannotMeasure(f"{_NAMES} could not be fetched: {error}") from None


@cache
def _worker() -> WorkerProcess:
    # A notebook names a backend that only its own environment has.
    worker = WorkerProcess(_fetched_python(), MPLBACKEND="svg", **{_IN_WORKER: "1"})
    atexit.register(worker.close)
    return worker
