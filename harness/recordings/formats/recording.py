"""What every file format is read into."""

from dataclasses import dataclass, field, replace

from harness.cassette.model import CassetteMetadata
from harness.recordings.call import ModelCall
from harness.wire.hidden_errors import is_unbilled_error
from harness.wire.protocols import JSON, Payload
from harness.wire.providers import names_deployment

FAILED = Payload(500, JSON, "")
"""Stands for the response to a call of which a file says only that it failed."""


@dataclass(frozen=True)
class Recording:
    calls: list[ModelCall]
    other_hosts: dict[str, int] = field(default_factory=dict)
    """How many requests that are no model call went to each host."""
    metadata: CassetteMetadata | None = None
    """None for a file that does not say where its replies came from."""
    formats: dict[str, int] = field(default_factory=dict)
    """How many files were read in each."""
    cut_lines: tuple[str, ...] = ()
    """The file and the line of each last line that is cut short, and was left out."""
    skipped_files: tuple[str, ...] = ()
    """The files in a folder that are in no known format."""

    def billed_calls(self) -> list[ModelCall]:
        """The calls that a provider would bill, each with the model that it would bill for."""
        calls = self.with_real_models()
        return [call for call in calls if not (call.response and is_unbilled_error(call.response))]

    def with_real_models(self) -> list[ModelCall]:
        return list(map(self._with_real_model, self.calls))

    def _with_real_model(self, call: ModelCall) -> ModelCall:
        if not (call.parsed and call.reply):
            return call
        named = call.parsed.model
        listed = self.metadata.deployments.get(named) if self.metadata else None
        answered_by = call.reply.model if names_deployment(call.url) else ""
        model = listed or answered_by or named or call.reply.model
        return call if model == named else replace(call, parsed=replace(call.parsed, model=model))
