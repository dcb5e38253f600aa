"""Reads suites: named sets of experiments, each a scenario with the parameter values to run it at."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from harness.errors import BadInput, refuse_newer, suggest
from harness.files.locations import bundled
from harness.files.yaml import Document, read_document
from harness.scenario.catalog import ScenarioFile, find_scenario
from harness.scenario.file_schema import Listed, Name, Section
from harness.scenario.model import ParamValue
from harness.wire import ModelProtocol

FORMAT = 1
CORE_EXPERIMENT = "core"
"""An experiment of this name takes the adapters, and gets the report, of a run without a suite."""

_Settings = dict[str, Annotated[list[ParamValue], Listed]]


class _ExperimentSpec(Section):
    name: Name
    scenario: str
    settings: Annotated[list[_Settings], Listed] = Field(default_factory=list, alias="set")
    everyone: bool = False
    only: Annotated[list[str], Listed] = Field(default_factory=list)
    trials: int = Field(default=1, ge=1, le=1_000)
    alone: bool = False
    protocol: Annotated[list[ModelProtocol], Listed] = Field(default_factory=list)


class _Included(Section):
    suite: str = Field(min_length=1)
    alone: bool = False


class _SuiteSpec(Section):
    format: Literal[1] = 1
    description: str = ""
    experiments: list[_ExperimentSpec] = Field(default_factory=list)
    include: list[_Included] = Field(default_factory=list)

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.experiments and not self.include:
            raise ValueError("a suite needs `experiments` or `include`")
        return self


@dataclass(frozen=True)
class Experiment:
    name: str
    scenario: ScenarioFile
    sweeps: tuple[dict[str, list[str]], ...]
    """Each is like the `--set` options of one run."""
    everyone: bool
    """Every adapter takes part. A variant does if its manifest names the experiment."""
    trials: int
    only: tuple[str, ...] = ()
    """If any, the labels of the adapters and variants that take part, whatever the manifests say."""
    alone: bool = False
    """Its trials are timed, so each runs with no other beside it, whatever `--jobs` is."""
    protocols: tuple[ModelProtocol, ...] = ()
    """If any, an adapter runs on each of these that it speaks, and not on its own protocol."""


def shipped_suites() -> list[str]:
    return sorted(path.name for path in (bundled("scenarios") / "suites").glob("*") if path.is_dir())


def only_in_topics(experiments: Collection[str]) -> bool:
    """Whether a cell ran only for shipped experiments, which the report shows by topic."""
    return bool(experiments) and studied_experiments().issuperset(experiments)


@cache
def studied_experiments() -> frozenset[str]:
    """The shipped experiments that have a section of their own in the report."""
    documents = map(read_document, (bundled("scenarios") / "suites").glob("*/*.yaml"))
    names = {each["name"] for document in documents for each in document.data.get("experiments", ())}
    return frozenset(names - {CORE_EXPERIMENT})


def find_suite(name_or_path: str, within: tuple[Path, ...] = ()) -> list[Experiment]:
    """Read a suite from a file or a folder. `within` are the files that include it, outermost first."""
    shipped = shipped_suites()
    place = (within[-1].parent if within else Path()) / name_or_path
    place = bundled("scenarios") / "suites" / name_or_path if name_or_path in shipped else place
    place = place.resolve() if within else place
    paths = sorted(place.glob("*.yaml")) if place.is_dir() else [place] if place.exists() else []
    if not paths:
        raise BadInput(f"There is no suite '{name_or_path}'. {suggest(name_or_path, shipped)}")
    if {path.resolve() for path in paths} & {path.resolve() for path in within}:
        raise BadInput(f"The suite '{name_or_path}' includes itself.")
    return [experiment for path in paths for experiment in _read(read_document(path), within)]


def _read(document: Document, within: tuple[Path, ...]) -> list[Experiment]:
    refuse_newer(document.path, document.data.get("format"), FORMAT)
    suite, experiments = document.validate(_SuiteSpec, document.data), []
    for index, spec in enumerate(suite.experiments):
        try:
            file = find_scenario(spec.scenario, document.path.parent)
        except BadInput as error:
            raise document.error(["experiments", index, "scenario"], str(error)) from None
        for name in (name for sweep in spec.settings for name in sweep if name not in file.settable):
            cause = f"'{file.name}' has no parameter '{name}'. {suggest(name, file.settable)}"
            raise document.error(["experiments", index, "set"], cause)
        sweeps = [{name: list(map(str, values)) for name, values in each.items()} for each in spec.settings]
        terms = spec.everyone, spec.trials, tuple(spec.only), spec.alone, tuple(spec.protocol)
        experiments.append(Experiment(spec.name, file, tuple(sweeps or [{}]), *terms))
    for index, included in enumerate(suite.include):
        try:
            found = find_suite(included.suite, (*within, document.path))
        except BadInput as error:
            raise document.error(["include", index, "suite"], str(error)) from None
        experiments += [replace(each, alone=each.alone or included.alone) for each in found]
    return experiments
