"""A trial's journal, parsed into the events and model calls that metrics and checks read."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from harness.journal.events import Event, Exited, Observed, Opened, Stamped, ToolCalled
from harness.recordings.call import ModelCall
from harness.recordings.formats.journal import read_calls
from harness.scenario.find_facts_in_text import VisibleText
from harness.scenario.model import Scenario
from harness.wire.conversation import WireError

Kind = TypeVar("Kind", bound=Stamped)


class TrialLog:
    def __init__(self, events: Sequence[Event]) -> None:
        self.events = events
        (self.opened,) = self.all(Opened)
        self.scenario = Scenario.model_validate(self.opened.scenario)
        self._visible: dict[ModelCall, VisibleText] = {}
        self.steps = [call for call in self.all(ToolCalled) if call.step is not None]
        """The tool calls that were steps of the scenario."""

    @cached_property
    def calls(self) -> list[ModelCall]:
        """All model calls. Raises WireError if one cannot be read."""
        calls = read_calls(self.events)
        if error := next((call.error for call in calls if call.error), None):
            raise WireError(error)
        return calls

    @cached_property
    def billed_calls(self) -> list[ModelCall]:
        """The calls that a provider would bill."""
        return [call for call in self.calls if not call.failed]

    @cached_property
    def generations(self) -> list[ModelCall]:
        """The billed calls that are not for embeddings."""
        return [call for call in self.billed_calls if not call.embeds]

    def visible(self, call: ModelCall) -> VisibleText:
        """The references and facts that a call's request shows."""
        if call not in self._visible:
            self._visible[call] = VisibleText(call.request.texts())
        return self._visible[call]

    def all(self, kind: type[Kind], process: int | None = None) -> list[Kind]:
        return [
            event for event in self.events if isinstance(event, kind) and process in (None, event.process)
        ]

    def first(self, kind: type[Kind], process: int | None = None) -> Kind | None:
        return next(iter(self.all(kind, process)), None)

    def observed(self, name: str, process: int | None = None) -> list[Observed]:
        return [event for event in self.all(Observed, process) if event.name == name]

    @cached_property
    def runs(self) -> list["TrialLog"]:
        """Each concurrent run or branch as a trial of its own."""
        records = []
        for run in range(1, self.scenario.runs + 1):
            opened = self.opened.model_copy(update={"scenario": self.scenario.for_run(run).model_dump()})
            records.append(TrialLog([opened, *(event for event in self.events[1:] if event.run in (0, run))]))
        return records

    @property
    def interrupted(self) -> bool:
        return len(self.all(Exited)) > 1
